package print

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// clubPiles returns each club's chosen cards, and then those of the players who are on no team.
func (pr *Printer) clubPiles() (piles []pile) {
	if !pr.wants(Cards) {
		return nil
	}
	changed := pr.changedCards()
	chosen := func(p *design.Player) bool {
		return changed(p) && (len(pr.Players) == 0 || slices.Contains(pr.Players, p.ID) || p == pr.cards.generic)
	}
	genericPrinted := false
	for _, club := range append(pr.clubs(), pr.unattached()) {
		players := slices.DeleteFunc(pr.cardsOf(club), func(p *design.Player) bool { return !chosen(p) })
		// A whole team gets its own copy of the generic card.
		if pr.needsGeneric(club) && chosen(pr.cards.generic) && !(genericPrinted && pr.picksCards()) {
			players, genericPrinted = append(players, pr.cards.generic), true
		}
		pile := pr.newPile(clubName(club), string(club.ID), pr.coloursOf(club), pr.title())
		for _, p := range players {
			pile.cards = append(pile.cards, pr.layOut(*p, club)...)
		}
		piles = append(piles, pile)
	}
	return piles
}

// PlayerCards returns a player's card as it is printed with a team, which may be empty. There is none if
// he has no card in that role, and more than one only if an edited card overflows.
func (pr *Printer) PlayerCards(id bb.PlayerID, role bb.Role, team bb.TeamID) []Card {
	p := pr.cards.byKey[cardKey{id, role}]
	if role == bb.Batter && (id == schemas.GenericBatter || pr.cards.usesGeneric[id]) {
		p = pr.cards.generic
	}
	if p == nil {
		return nil
	}
	return pr.layOut(*p, cmp.Or(pr.players.Club(team), new(schemas.Club)))
}

func (pr *Printer) layOut(p design.Player, club *schemas.Club) (cards []Card) {
	p.Club, p.Position = design.If(club.ID != "", clubName(club)), pr.position(&p, club)
	// A picked card shows its own years and real club, in the colours of the team that picked it.
	if from := pr.set.Translation.Card(p.ID, p.Role); from != nil && pr.set.Translation.Picked {
		if p.Year = from.Years(); len(from.Clubs) > 0 {
			p.Club = string(from.Clubs[0]) + design.If(p.Club != "", " · "+p.Club)
		}
	}
	colours := pr.coloursOf(club)
	if p.StandIn {
		colours = paper.Neutral
	}
	name := p.Name + design.If(p.Role == bb.Batter && pr.cards.byKey[cardKey{p.ID, bb.Pitcher}] != nil, " (batting)")
	for i, front := range pr.template.Fronts(pr.pen.Narrowed(design.CardType), &p) {
		cards = append(cards, Card{name + design.If(i > 0, " (continued)"), colours, front, p.Back})
	}
	return cards
}

// position gives the one that a man played most, with the club if he played any there.
func (pr *Printer) position(p *design.Player, club *schemas.Club) string {
	man := pr.players.Get(p.ID)
	if man == nil || p.Role == bb.Batter && !pr.hits(p.ID) {
		return "P"
	}
	if work := workOf(man.Member); p.Role == bb.Pitcher {
		switch {
		case !man.Pitches():
			return "P"
		case work.Starts >= work.ReliefGames:
			return "SP"
		}
		return "RP"
	}
	positions := man.Positions
	if i := slices.IndexFunc(club.Roster, func(m schemas.Member) bool { return m.ID == p.ID }); i >= 0 {
		positions = slices.Concat(club.Roster[i].Positions, positions)
	}
	if len(positions) == 0 {
		return "PH"
	}
	return positions[0].String()
}

func (pr *Printer) needsGeneric(club *schemas.Club) bool {
	return slices.ContainsFunc(club.Roster, func(m schemas.Member) bool {
		return pr.cards.usesGeneric[m.ID] && (len(pr.Players) == 0 || slices.Contains(pr.Players, m.ID))
	})
}

// unattached returns a club of the players who should be printed and are on no roster.
func (pr *Printer) unattached() *schemas.Club {
	club := &schemas.Club{Name: "Players on no team"}
	if len(pr.Teams) > 0 || pr.Drafted && len(pr.Players) == 0 {
		return club
	}
	placed := names.Teams(&pr.set.Targets.Plan)
	for _, p := range pr.cards.inOrder {
		if len(placed[p.ID]) == 0 {
			placed[p.ID], club.Roster = []bb.TeamID{""}, append(club.Roster, schemas.Member{ID: p.ID})
		}
	}
	return club
}

// cardsOf returns a club's hitters, its pitchers and then their hitting cards, each by surname.
func (pr *Printer) cardsOf(club *schemas.Club) []*design.Player {
	var hitters, pitchers, pitchersBatting []*design.Player
	for _, member := range pr.bySurname(club.Roster) {
		batter, pitcher := pr.cards.byKey[cardKey{member.ID, bb.Batter}], pr.cards.byKey[cardKey{member.ID, bb.Pitcher}]
		if pitcher != nil {
			pitchers = append(pitchers, pitcher)
		}
		switch {
		case batter == nil:
		case pr.hits(member.ID):
			hitters = append(hitters, batter)
		default:
			pitchersBatting = append(pitchersBatting, batter)
		}
	}
	return slices.Concat(hitters, pitchers, pitchersBatting)
}

// hits reports whether a player bats as more than a pitcher.
func (pr *Printer) hits(id bb.PlayerID) bool {
	p := pr.players.Get(id)
	return pr.cards.byKey[cardKey{id, bb.Pitcher}] == nil || p != nil && p.Hits()
}

// card returns one of a player's cards, for his name.
func (pr *Printer) card(id bb.PlayerID) *design.Player {
	return cmp.Or(pr.cards.byKey[cardKey{id, bb.Batter}], pr.cards.byKey[cardKey{id, bb.Pitcher}])
}

func (pr *Printer) bySurname(roster []schemas.Member) []schemas.Member {
	keys := map[bb.PlayerID]string{}
	for _, member := range roster {
		card := pr.card(member.ID)
		if keys[member.ID] = surnameFirst(card.Name); card.StandIn {
			keys[member.ID] = string(unicode.MaxRune)
		}
	}
	return slices.SortedStableFunc(slices.Values(roster), func(a, b schemas.Member) int { return strings.Compare(keys[a.ID], keys[b.ID]) })
}

func surnameFirst(name string) string {
	words := strings.Fields(names.Fold(name))
	for len(words) > 2 && slices.Contains([]string{"jr", "sr", "ii", "iii", "iv"}, words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	if len(words) == 0 {
		return ""
	}
	return words[len(words)-1] + " " + strings.Join(words, " ")
}
