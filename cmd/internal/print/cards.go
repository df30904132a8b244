package print

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// teams prints each team's sheet and cards, and then the players who are on no team.
func (j *job) teams(ctx context.Context) error {
	changed := j.changedCards()
	chosen := func(p *design.Player) bool {
		return j.wants(Cards) && changed(p) && (len(j.Players) == 0 || slices.Contains(j.Players, p.ID) || p == j.cards.generic)
	}
	genericPrinted := false
	clubs := append(j.clubs(), j.unattached())
	for i, club := range clubs {
		if err := ctx.Err(); err != nil {
			return err
		}
		if j.Progress != nil {
			j.Progress(i, len(clubs))
		}
		cards := slices.DeleteFunc(j.cardsOf(club), func(p *design.Player) bool { return !chosen(p) })
		// A whole team gets its own copy of the generic card.
		if j.needsGeneric(club) && chosen(j.cards.generic) && !(genericPrinted && j.picksCards()) {
			cards, genericPrinted = append(cards, j.cards.generic), true
		}
		sheet := j.wants(Sheets) && club.ID != ""
		if len(cards) == 0 && !sheet {
			continue
		}
		j.doc.Bookmark(clubName(club), 0)
		if sheet {
			j.teamSheet(club)
		}
		if !j.picksCards() {
			j.doc.EndCards()
		}
		j.drawCards(club.ID, cards)
	}
	return nil
}

func (j *job) drawCards(team bb.TeamID, cards []*design.Player) {
	for _, card := range cards {
		p := *card
		if card != j.cards.generic {
			p.Team = team
		}
		// A picked card shows its own years and real club.
		if from := j.set.Translation.Card(p.ID, p.Role); from != nil && j.set.Translation.Picked {
			if p.Year = from.Years(); len(from.Clubs) > 0 {
				p.Team = from.Clubs[0]
			}
		}
		j.doc.Bookmark(p.Name+design.If(p.Role == bb.Batter && j.cards.byKey[cardKey{p.ID, bb.Pitcher}] != nil, " (batting)"), 1)
		j.template.Draw(j.doc, j.doc.Card(), &p)
		j.result.Cards++
	}
}

func (j *job) needsGeneric(club *schemas.Club) bool {
	return slices.ContainsFunc(club.Roster, func(m schemas.Member) bool {
		return j.cards.usesGeneric[m.ID] && (len(j.Players) == 0 || slices.Contains(j.Players, m.ID))
	})
}

// unattached returns a club of the players who should be printed and are on no roster.
func (j *job) unattached() *schemas.Club {
	club := &schemas.Club{Name: "Players on no team"}
	if len(j.Teams) > 0 || j.Drafted && len(j.Players) == 0 {
		return club
	}
	placed := names.Teams(&j.set.Targets.Plan)
	for _, p := range j.cards.inOrder {
		if len(placed[p.ID]) == 0 {
			placed[p.ID], club.Roster = []bb.TeamID{""}, append(club.Roster, schemas.Member{ID: p.ID})
		}
	}
	return club
}

// cardsOf returns a club's hitters, its pitchers and then their hitting cards, each by surname.
func (j *job) cardsOf(club *schemas.Club) []*design.Player {
	var hitters, pitchers, pitchersBatting []*design.Player
	for _, member := range j.bySurname(club.Roster) {
		batter, pitcher := j.cards.byKey[cardKey{member.ID, bb.Batter}], j.cards.byKey[cardKey{member.ID, bb.Pitcher}]
		if pitcher != nil {
			pitchers = append(pitchers, pitcher)
		}
		switch {
		case batter == nil:
		case j.hits(member.ID):
			hitters = append(hitters, batter)
		default:
			pitchersBatting = append(pitchersBatting, batter)
		}
	}
	return slices.Concat(hitters, pitchers, pitchersBatting)
}

// hits reports whether a player bats as more than a pitcher.
func (j *job) hits(id bb.PlayerID) bool {
	p := j.players.Get(id)
	return j.cards.byKey[cardKey{id, bb.Pitcher}] == nil || p != nil && p.Hits()
}

// card returns one of a player's cards, for his name.
func (j *job) card(id bb.PlayerID) *design.Player {
	return cmp.Or(j.cards.byKey[cardKey{id, bb.Batter}], j.cards.byKey[cardKey{id, bb.Pitcher}])
}

func (j *job) bySurname(roster []schemas.Member) []schemas.Member {
	keys := map[bb.PlayerID]string{}
	for _, member := range roster {
		card := j.card(member.ID)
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
