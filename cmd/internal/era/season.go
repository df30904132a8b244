package era

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Season returns a copy of one season's targets, moved, and where each card
// came from. The clubs keep their schedule, lineups and parks.
func Season(targets *schemas.Targets, year int, m Move) (*schemas.Targets, []schemas.TranslatedCard) {
	players, moved := Players(targets), *targets
	moved.Batters, moved.Pitchers = slices.Clone(targets.Batters), slices.Clone(targets.Pitchers)
	var cards []schemas.TranslatedCard
	add := func(card schemas.TranslatedCard) {
		if p := players.Get(card.ID); p != nil && !p.StandIn {
			card.FirstYear, card.LastYear, card.Clubs = year, year, append([]bb.TeamID{}, p.Clubs...)
			cards = append(cards, card)
		}
	}
	for i, t := range targets.Batters {
		var card schemas.TranslatedCard
		moved.Batters[i], card = m.Batter(t, t.ID != schemas.GenericBatter && players.Get(t.ID).Hits())
		add(card)
	}

	// The pitchers still meet these lineups, with or without a designated hitter, so they move as the lineups did.
	before, after := Offense(players, targets.Plan.Clubs...), Offense(Players(&moved), targets.Plan.Clubs...)
	to := *m.To
	to.Allowed, m.To = Against(m.From.Allowed, after.Line, before.Line), &to
	for i, t := range targets.Pitchers {
		var card schemas.TranslatedCard
		moved.Pitchers[i], card = m.Pitcher(t)
		add(card)
	}

	league := &moved.League
	league.Average = Against(league.Average, after.Line, before.Line)
	was, is := m.From.Season.For(targets.League.Average), m.To.Season.For(league.Average)
	// The same outs now take more or fewer plate appearances.
	grow := func(count int) int { return scale(count, is.Outs, was.Outs) }
	move := func(total *int, was, is bb.Fixed) { *total = scale(grow(*total), was, is) }
	move(&league.Runs, was.Runs, is.Runs)
	move(&league.Steals, before.Steals, after.Steals)
	move(&league.CaughtStealing, before.Caught, after.Caught)
	move(&league.DoublePlays, was.DoublePlays, is.DoublePlays)
	move(&league.SacrificeFlies, was.Average[bb.InPlayOut], is.Average[bb.InPlayOut])
	move(&league.WildPitches, was.WildPitches, is.WildPitches)
	move(&league.SafeOnError, was.SafeOnError, is.SafeOnError)
	for i := range league.Errors {
		move(&league.Errors[i], was.Errors[i], is.Errors[i])
	}
	league.PA = grow(league.PA)

	moved.Plan.Habits, moved.Plan.Clubs = m.To.Habits, slices.Clone(targets.Plan.Clubs)
	for i := range moved.Plan.Clubs {
		m.club(&moved.Plan.Clubs[i], grow, players.SeasonGames)
	}
	return &moved, cards
}

func (m Move) club(club *schemas.Club, grow func(int) int, seasonGames int) {
	club.Bunts = *ScaleHabit(&club.Bunts, m.From.Bunts, m.To.Bunts)
	club.PitcherBunts = *ScaleHabit(&club.PitcherBunts, m.From.PitcherBunts, m.To.PitcherBunts)
	club.IntentionalWalks = *ScaleHabit(&club.IntentionalWalks, m.From.IntentionalWalks, m.To.IntentionalWalks)
	club.Running = scale(club.Running, m.From.Attempts, m.To.Attempts)
	club.Roster = slices.Clone(club.Roster)
	var faced, inStarts int
	for i, member := range club.Roster {
		club.Roster[i] = m.Member(member)
		club.Roster[i].PA = grow(member.PA)
		if work := member.Pitching; work != nil {
			faced, inStarts = faced+work.StartBF+work.ReliefBF, inStarts+club.Roster[i].Pitching.StartBF
		}
	}
	// What a small staff's relievers cannot take stays with its starters.
	left := ShareRelief(club.Roster, max(grow(faced)-inStarts, 0), seasonGames)
	for _, member := range club.Roster {
		if work := member.Pitching; work != nil {
			work.StartBF = scale(work.StartBF, bb.Fixed(inStarts), bb.Fixed(inStarts+left))
		}
	}
}

// Batting is what some clubs' batters should do in a plate appearance.
type Batting struct {
	// Line is against the opponents that they meet, and Neutral against average ones.
	Line, Neutral  bb.Odds
	Steals, Caught bb.Fixed
}

// Offense weighs the clubs' batters by their playing time.
func Offense(players *rosters.Players, clubs ...schemas.Club) Batting {
	var line, neutral Mean
	var steals, caught bb.Fixed
	for _, club := range clubs {
		for _, m := range club.Roster {
			b := cmp.Or(players.Get(m.ID).Batter, Generic(&players.Set.Targets))
			line.Add(b.Plate.Overall, m.PA)
			neutral.Add(b.Plate.Neutral, m.PA)
			steals, caught = steals+b.Steals.Value*bb.Fixed(m.PA), caught+b.CaughtStealing.Value*bb.Fixed(m.PA)
		}
	}
	return Batting{line.Line(), neutral.Line(), per(steals, line.weight), per(caught, line.weight)}
}
