// Package replay plays a set's schedule with computer managers, and adds up what happened.
package replay

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/manager"
	"github.com/waxpack/waxpack/engine/internal/tactics"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// League is a set's clubs and schedule, ready to play. It never changes, so workers share it.
type League struct {
	Clubs []*game.Club
	// Players is by Number.
	Players  []*game.Player
	Schedule []game.Fixture

	set   *schemas.CardSet
	cards game.Cards
	// tactics is nil for the game's own.
	tactics tactics.Tactics
	plans   []*manager.Plan
}

// NewLeague sets up a set that has passed its Check, with tactics that suit it.
func NewLeague(set *schemas.CardSet, cards game.Cards, sheet schemas.Tactics) *League {
	l := &League{set: set, cards: cards, tactics: tactics.New(sheet, set)}
	l.schedule(l.signPlayers())
	games := make([][]*game.Fixture, len(l.Clubs))
	for i := range l.Schedule {
		for _, lineup := range &l.Schedule[i].Lineups {
			games[lineup.Club.Number] = append(games[lineup.Club.Number], &l.Schedule[i])
		}
	}
	managers := manager.NewLeague(set)
	for i, club := range l.Clubs {
		l.plans = append(l.plans, managers.NewPlan(club, games[i], set.Targets.Plan.Daring))
	}
	return l
}

// rosters finds a man by his club and his id.
type rosters map[bb.TeamID]map[bb.PlayerID]*game.Player

func (l *League) signPlayers() rosters {
	targets := &l.set.Targets
	batters, pitchers, ownHitters, _ := l.set.Cards.Roster()
	batterCards, pitcherCards, ownCards := indexOf(batters), indexOf(pitchers), indexOf(ownHitters)
	people, all := map[bb.PlayerID]schemas.Person{}, rosters{}
	for i := range targets.Batters {
		people[targets.Batters[i].ID] = targets.Batters[i].Person
	}
	for i := range targets.Pitchers {
		people[targets.Pitchers[i].ID] = targets.Pitchers[i].Person
	}
	for i := range targets.Plan.Clubs {
		club := &game.Club{Plan: &targets.Plan.Clubs[i], Number: i}
		all[club.Plan.ID] = map[bb.PlayerID]*game.Player{}
		for place := range club.Plan.Roster {
			member := &club.Plan.Roster[place]
			p := &game.Player{BatterCard: batterCards[member.ID], PitcherCard: game.NoCard, Place: place, Number: len(l.Players),
				Club: club, Name: cmp.Or(people[member.ID].Name, string(member.ID)), Member: member}
			if card, pitches := pitcherCards[member.ID]; pitches {
				p.PitcherCard = card
				if _, own := ownCards[member.ID]; !own {
					p.BatterCard = len(batters)
				}
			}
			p.Scout(l.cards)
			l.sizeUp(p)
			club.Players, l.Players, all[club.Plan.ID][member.ID] = append(club.Players, p), append(l.Players, p), p
		}
		club.TwoWay = pitchersPlayTheField(club)
		l.Clubs = append(l.Clubs, club)
	}
	l.linkTraded(people)
	return all
}

// linkTraded leaves out stand-ins, who fill out every club that needs them and may be in two places.
func (l *League) linkTraded(people map[bb.PlayerID]schemas.Person) {
	byID := map[bb.PlayerID][]*game.Player{}
	for _, p := range l.Players {
		byID[p.Member.ID] = append(byID[p.Member.ID], p)
	}
	for _, p := range l.Players {
		if same := byID[p.Member.ID]; len(same) > 1 && !people[p.Member.ID].StandIn {
			p.Traded = slices.DeleteFunc(slices.Clone(same), func(other *game.Player) bool { return other == p })
		}
	}
}

// sizeUp reads how well a man's card hits, runs and fields. A draft's cards have no workings yet, so it reads what they aim at.
func (l *League) sizeUp(p *game.Player) {
	if p.BatterCard >= len(l.set.Targets.Batters) {
		return
	}
	target := &l.set.Targets.Batters[p.BatterCard]
	left, right := target.Plate.VsLeft, target.Plate.VsRight
	if workings := l.set.Workings.Batters; p.BatterCard < len(workings) {
		left, right = workings[p.BatterCard].VsLeft, workings[p.BatterCard].VsRight
	}
	p.Hitting[bb.VsLeft], p.Hitting[bb.VsRight], p.Speed = habits.Worth(left), habits.Worth(right), target.Running.Value
	for _, at := range target.Fielding {
		p.Range[at.Position] = at.Range.Value
	}
}

func pitchersPlayTheField(club *game.Club) bool {
	byFielders, all := 0, 0
	for _, p := range club.Players {
		if work := p.Member.Pitching; work != nil {
			if all += work.StartBF + work.ReliefBF; p.Everyday() {
				byFielders += work.StartBF + work.ReliefBF
			}
		}
	}
	return 2*byFielders > all
}

func (l *League) schedule(all rosters) {
	lineup := func(team bb.TeamID, pitcher bb.PlayerID, spots bb.Lineup) game.Lineup {
		lineup := game.Lineup{Club: all[team][pitcher].Club, Pitcher: all[team][pitcher]}
		for slot, spot := range spots {
			lineup.Order[slot], lineup.Positions[slot] = all[team][spot.Player], spot.Position
		}
		return lineup
	}
	_, _, _, parks := l.set.Cards.Roster()
	plan, parkCards := &l.set.Targets.Plan, indexOf(parks)
	for i, g := range plan.Schedule {
		f := game.Fixture{Date: g.Date, Park: parkCards[g.Park], Month: int(g.Date.Month()), Night: g.Night, Innings: g.Innings,
			Lineups: [2]game.Lineup{lineup(g.Away, g.AwayPitcher, g.AwayLineup), lineup(g.Home, g.HomePitcher, g.HomeLineup)}}
		if g.HomeBatsFirst {
			f.Lineups[0], f.Lineups[1] = f.Lineups[1], f.Lineups[0]
		}
		// The called games are spread evenly over the schedule.
		if n := len(plan.Schedule); (i+1)*plan.CalledGames/n > i*plan.CalledGames/n {
			f.Innings = max(f.Innings-2, 1)
		}
		l.Schedule = append(l.Schedule, f)
	}
}

func indexOf[ID comparable](ids []ID) map[ID]int {
	index := make(map[ID]int, len(ids))
	for i, id := range ids {
		index[id] = i
	}
	return index
}
