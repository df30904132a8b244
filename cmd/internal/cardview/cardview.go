// Package cardview is what the report and the served pages share to show
// cards: the search for a player, and a card's explanation and key. The report
// has too many cards to hold as HTML, so scripts draw them for both.
package cardview

import (
	"cmp"
	"embed"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/print"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Files has the scripts and their styles, in the folder "static". The scripts
// import nothing, so that the report can join them to its own.
//
//go:embed static
var Files embed.FS

// Anchor names a card in an address.
func Anchor(key audit.Key) string { return string(key.Role) + "-" + string(key.ID) }

// Directory is what search.js looks through.
type Directory struct {
	// Players follows the index's cards.
	Players []Player `json:"players"`
	// Clubs has each club's name, and then that name folded.
	Clubs map[bb.TeamID][2]string `json:"clubs"`
}

// ClubName falls back on the id.
func (d Directory) ClubName(id bb.TeamID) string { return cmp.Or(d.Clubs[id][0], string(id)) }

// Player is one card.
type Player struct {
	Anchor string      `json:"anchor"`
	ID     bb.PlayerID `json:"id"`
	Name   string      `json:"name"`
	// Folded spells letters such as ø in a way that a browser cannot.
	Folded    string      `json:"folded"`
	Role      bb.Role     `json:"role"`
	Teams     []bb.TeamID `json:"teams"`
	Positions []string    `json:"positions"`
	PA        int         `json:"pa"`
	Regular   bool        `json:"regular"`
	// Other is the card that he bats or pitches with besides, if any.
	Other *Link `json:"other,omitempty"`
}

// Link leads to a card.
type Link struct {
	Anchor string `json:"anchor"`
	Text   string `json:"text"`
}

// List makes a set's directory.
func List(set *schemas.CardSet, index *audit.Index) Directory {
	d, stints := Directory{Clubs: map[bb.TeamID][2]string{}}, map[bb.PlayerID][]schemas.Member{}
	for _, club := range set.Targets.Plan.Clubs {
		d.Clubs[club.ID] = [2]string{club.Name, names.Fold(club.Name)}
		for _, member := range club.Roster {
			stints[member.ID] = append(stints[member.ID], member)
		}
	}
	_, _, ownHitters, _ := set.Cards.Roster()
	for _, c := range index.Cards {
		p := Player{Anchor(c.Key()), c.ID, c.Name, names.Fold(c.Name), c.Role, append([]bb.TeamID{}, c.Teams...), positions(c.Role, stints[c.ID]), c.PA(), c.Regular, nil}
		switch pitching := (audit.Key{ID: c.ID, Role: bb.Pitcher}); {
		case c.Role == bb.Batter && index.Card(pitching) != nil:
			p.Other = &Link{Anchor(pitching), "His pitching card"}
		case c.Role == bb.Pitcher && slices.Contains(ownHitters, c.ID):
			p.Other = &Link{Anchor(audit.Key{ID: c.ID, Role: bb.Batter}), "His batting card"}
		case c.Role == bb.Pitcher:
			p.Other = &Link{Anchor(audit.Key{ID: schemas.GenericBatter, Role: bb.Batter}), "He bats with the generic card"}
		}
		d.Players = append(d.Players, p)
	}
	return d
}

// positions gives those that he played with a card, SP and RP among them.
func positions(role bb.Role, stints []schemas.Member) []string {
	all := []string{}
	add := func(position string, played bool) {
		if played && !slices.Contains(all, position) {
			all = append(all, position)
		}
	}
	for _, stint := range stints {
		for _, position := range stint.Positions {
			add(position.String(), role == bb.Batter)
		}
		if work := stint.Pitching; work != nil {
			add("SP", role == bb.Pitcher && work.Starts > 0)
			add("RP", role == bb.Pitcher && work.ReliefGames > 0)
		}
	}
	return all
}

// Key is what the PDF prints to explain the cards.
type Key struct {
	Codes []audit.Section `json:"codes"`
	// Guide takes a reader through a plate appearance, and has the codes that call for a check.
	Guide []audit.Section `json:"guide"`
}

// KeyOf returns the key to a set's cards.
func KeyOf(set *schemas.CardSet) Key {
	codes, guide := print.Key(set)
	return Key{sectionsOf(codes), sectionsOf(guide)}
}

func sectionsOf(tables []paper.Table) (sections []audit.Section) {
	for _, t := range tables {
		s := audit.Section{Title: t.Title, Rows: t.Rows}
		if t.Note != "" {
			s.Notes = []string{t.Note}
		}
		sections = append(sections, s)
	}
	return sections
}
