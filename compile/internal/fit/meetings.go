package fit

import (
	"github.com/waxpack/waxpack/internal/trials"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Column is one side of one card.
type Column struct {
	Card int32
	Side bb.Side
}

// ColumnOf returns the column that one role's card was read in.
func ColumnOf(m trials.Meeting, role bb.Role) Column {
	if role == bb.Batter {
		return Column{m.Batter, m.BatterColumn}
	}
	return Column{m.Pitcher, m.PitcherColumn}
}

// Meetings are those of one column, or of many.
type Meetings []trials.Meeting

// FewMeetings is the plate appearances under which a column's own opponents say
// less than the league's, and it is fitted to those instead.
const FewMeetings = 30

// Total counts the plate appearances.
func (meetings Meetings) Total() (total int64) {
	for _, m := range meetings {
		total += int64(m.Count)
	}
	return total
}

// ByColumn groups the meetings by one role's card and side.
func (meetings Meetings) ByColumn(cards int, role bb.Role) [][2]Meetings {
	groups := make([][2]Meetings, cards)
	for _, m := range meetings {
		column := ColumnOf(m, role)
		groups[column.Card][column.Side] = append(groups[column.Card][column.Side], m)
	}
	return groups
}

// Counts returns the plate appearances of each of one role's cards, by side.
func (meetings Meetings) Counts(cards int, role bb.Role) [][2]int64 {
	counts := make([][2]int64, cards)
	for _, m := range meetings {
		column := ColumnOf(m, role)
		counts[column.Card][column.Side] += int64(m.Count)
	}
	return counts
}
