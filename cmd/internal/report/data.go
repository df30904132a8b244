package report

import (
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/cardview"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// data is what the script builds the player table and the cards from.
type data struct {
	cardview.Directory
	Key   cardview.Key         `json:"key"`
	Stats map[bb.Role][]string `json:"stats"`
	// Cards follows the directory's players.
	Cards []card `json:"cards"`
	// Texts holds each cell of the cards once. Most recur on hundreds of cards,
	// so referring to them by number keeps the page small.
	Texts   []string `json:"texts"`
	numbers map[string]int
}

type card struct {
	Face    []section `json:"face"`
	Reasons []section `json:"reasons"`
}

// section is an audit.Section as lists of numbered texts: its title and layout,
// its notes, its head, and then each row.
type section [][]int

func dataOf(set *schemas.CardSet, index *audit.Index) data {
	d := data{Directory: cardview.List(set, index), Key: cardview.KeyOf(set), Stats: map[bb.Role][]string{}, numbers: map[string]int{}}
	for role, stats := range tableStats {
		for _, s := range stats {
			d.Stats[role] = append(d.Stats[role], s.label)
		}
	}
	for _, c := range index.Cards {
		e := index.Explain(c)
		d.Cards = append(d.Cards, card{d.pack(e.Face()), d.pack(e.Reasons())})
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
