package fit

import (
	"iter"

	"github.com/waxpack/waxpack/internal/trials"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Column is one side of one card.
type Column struct {
	Card int32
	Side bb.Side
}

// ColumnOf returns the column that one role's card was read in.
func ColumnOf(m *trials.Meeting, role bb.Role) Column {
	if role == bb.Batter {
		return Column{m.Batter, m.BatterColumn}
	}
	return Column{m.Pitcher, m.PitcherColumn}
}

// Met is the meetings of one column, or of many.
type Met struct {
	Meetings []trials.Meeting
	Total    int64
}

// Add adds a meeting.
func (m *Met) Add(meeting trials.Meeting) {
	m.Meetings, m.Total = append(m.Meetings, meeting), m.Total+int64(meeting.Count)
}

// Runs yields each stretch of meetings with one column of the given role.
// A trial lists those together, so an opponent's card need be read only once.
func (m *Met) Runs(role bb.Role) iter.Seq2[Column, Met] {
	return func(yield func(Column, Met) bool) {
		for rest := m.Meetings; len(rest) > 0; {
			column, n, total := ColumnOf(&rest[0], role), 0, int64(0)
			for ; n < len(rest) && ColumnOf(&rest[n], role) == column; n++ {
				total += int64(rest[n].Count)
			}
			if !yield(column, Met{rest[:n], total}) {
				return
			}
			rest = rest[n:]
		}
	}
}

// ByColumn groups meetings by one role's card and side, keeping their order.
func ByColumn(meetings []trials.Meeting, cards int, role bb.Role) [][2]Met {
	sizes := make([][2]int, cards)
	for i := range meetings {
		column := ColumnOf(&meetings[i], role)
		sizes[column.Card][column.Side]++
	}
	groups, room := make([][2]Met, cards), make([]trials.Meeting, len(meetings))
	for card := range groups {
		for side, size := range sizes[card] {
			groups[card][side].Meetings, room = room[:0:size], room[size:]
		}
	}
	for i := range meetings {
		column := ColumnOf(&meetings[i], role)
		groups[column.Card][column.Side].Add(meetings[i])
	}
	return groups
}
