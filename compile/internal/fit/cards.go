package fit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Card is a card's place among those of its role, and the hand that it is played with.
type Card struct {
	Index int
	Hand  bb.Hand
}

// Directory finds a set's cards by id.
type Directory struct {
	// Batters gives a pitcher with no batting card the generic one, with his own hand.
	Batters, Pitchers map[bb.PlayerID]Card
	Parks             map[bb.ParkID]int
}

// NewDirectory takes what a game's cards say of hands: how the batter with an
// index bats, and how the pitcher with an index throws and bats.
func NewDirectory(cards schemas.Cards, batter func(int) bb.Hand, pitcher func(int) (throws, bats bb.Hand)) *Directory {
	batters, pitchers, ownHitters, parks := cards.Roster()
	d := &Directory{map[bb.PlayerID]Card{}, map[bb.PlayerID]Card{}, map[bb.ParkID]int{}}
	for i, id := range append(batters, schemas.GenericBatter) {
		d.Batters[id] = Card{i, batter(i)}
	}
	for i, id := range pitchers {
		throws, bats := pitcher(i)
		d.Pitchers[id] = Card{i, throws}
		if !slices.Contains(ownHitters, id) {
			d.Batters[id] = Card{len(batters), bats}
		}
	}
	for i, id := range parks {
		d.Parks[id] = i
	}
	return d
}

// Check reports the first player or park in a matchup that has no card.
func (d *Directory) Check(m schemas.Matchup) error {
	if _, known := d.Pitchers[m.Pitcher]; !known {
		return fmt.Errorf("%s has no pitcher's card", m.Pitcher)
	}
	for _, spot := range append(bb.Lineup{{Player: m.Batter}}, m.Defense...) {
		if _, known := d.Batters[spot.Player]; !known {
			return fmt.Errorf("%s has no card", spot.Player)
		}
	}
	if _, known := d.Parks[m.Park]; !known && m.Park != "" {
		return fmt.Errorf("%s has no park card", m.Park)
	}
	return nil
}

// Person returns the target of one role's card.
func Person(targets *schemas.Targets, role bb.Role, card int) *schemas.Person {
	if role == bb.Batter {
		return &targets.Batters[card].Person
	}
	return &targets.Pitchers[card].Person
}

// MeetsAverage reports whether a card is fitted to average opponents, whoever he
// really meets. That is so for the stand-ins who fill out part of a league.
func MeetsAverage(targets *schemas.Targets, p *schemas.Person) bool {
	return p.StandIn && targets.Partial
}

// LeagueGrounders returns the share of the league's outs in play that were on the
// ground. A source that has no batted balls gets the long-run share.
func LeagueGrounders(targets *schemas.Targets) bb.Fixed {
	return cmp.Or(targets.League.Grounders, bb.One*47/100)
}

// BatsAgainst returns the side of the plate that a batter takes against an arm.
func BatsAgainst(bats bb.Hand, arm bb.Side) bb.Side {
	_, side := bb.Matchup(bats, [2]bb.Hand{bb.Left, bb.Right}[arm])
	return side
}
