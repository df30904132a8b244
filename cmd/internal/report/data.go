package report

import (
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/internal/names"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// data is what the script builds the player table and the cards from.
type data struct {
	Stats   map[bb.Role][]string `json:"stats"`
	Players []row                `json:"players"`
	// Texts holds each cell of the cards once. Most recur on hundreds of cards,
	// so referring to them by number keeps the page small.
	Texts   []string `json:"texts"`
	numbers map[string]int
}

type row struct {
	Anchor string      `json:"anchor"`
	ID     bb.PlayerID `json:"id"`
	Name   string      `json:"name"`
	Role   bb.Role     `json:"role"`
	Teams  []bb.TeamID `json:"teams"`
	// Folded is his name as a search sees it.
	Folded  string    `json:"folded"`
	Face    []section `json:"face"`
	Reasons []section `json:"reasons"`
}

// section is an audit.Section as lists of numbered texts: its title and layout,
// its notes, its head, and then each row.
type section [][]int

func dataOf(index *audit.Index) data {
	d := data{Stats: map[bb.Role][]string{}, numbers: map[string]int{}}
	for role, stats := range tableStats {
		for _, s := range stats {
			d.Stats[role] = append(d.Stats[role], s.label)
		}
	}
	for _, p := range index.Cards {
		e := index.Explain(p)
		r := row{Anchor: anchor(p.Key()), ID: p.ID, Name: p.Name, Role: p.Role, Teams: e.Teams, Folded: names.Fold(p.Name),
			Face: d.pack(e.Face()), Reasons: d.pack(e.Reasons())}
		d.Players = append(d.Players, r)
	}
	return d
}

func figuresOf(players []*player) [][]string {
	figures := make([][]string, len(players))
	for i, p := range players {
		for _, s := range tableStats[p.Role] {
			figures[i] = append(figures[i], s.format(s.of(p.real)), s.format(s.of(p.sim)))
		}
	}
	return figures
}

func (d *data) pack(sections []audit.Section) (packed []section) {
	for _, s := range sections {
		var lists section
		for _, texts := range slices.Concat([][]string{{s.Title, string(s.Layout)}, s.Notes, s.Head}, s.Rows) {
			list := make([]int, len(texts))
			for i, text := range texts {
				list[i] = d.number(text)
			}
			lists = append(lists, list)
		}
		packed = append(packed, lists)
	}
	return packed
}

func (d *data) number(text string) int {
	n, seen := d.numbers[text]
	if !seen {
		n, d.Texts = len(d.Texts), append(d.Texts, text)
		d.numbers[text] = n
	}
	return n
}
