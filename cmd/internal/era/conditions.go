// Package era moves targets from one league's conditions to another's, so that
// a man stands as far from the new league as he did from his own. [Of] measures
// the conditions, a [Move] translates one player, and [Season] a whole season.
//
// All of it is in integers, so that every processor gives the same targets.
package era

import (
	"cmp"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Conditions are what was usual in a league.
type Conditions struct {
	// Hitters, PitchersBatting and Allowed are the mean lines, against average
	// opponents in an average park, of position players, of pitchers at bat and of
	// pitchers on the mound. Keeping them apart makes leagues with and without a designated hitter alike.
	Hitters, PitchersBatting, Allowed bb.Odds
	// Attempts is steals tried for each time on first, and Success the share that worked.
	Attempts, Success bb.Fixed
	// These are for each plate appearance. Bunts are position players', and PitcherBunts pitchers'.
	Bunts, PitcherBunts, IntentionalWalks bb.Fixed
	// GameBF is the batters that a club faces in a game, StartLength the share of
	// them that its starter faces, and ReliefBF those in a reliever's outing.
	GameBF, StartLength, ReliefBF bb.Fixed
	// CompleteGames is a share of the starts, and AceStarts the share that a club's busiest starter makes.
	CompleteGames, AceStarts bb.Fixed
	// DH is the share of the games with a designated hitter.
	DH bb.Fixed
	// Season is for all the leagues that played that year.
	Season SeasonRates
	Habits []schemas.HabitChart
}

// SeasonRates are a season's totals for each plate appearance, and the line that gave them.
type SeasonRates struct {
	Average                                           bb.Odds
	Outs, Runs, DoublePlays, WildPitches, SafeOnError bb.Fixed
	Errors                                            [9]bb.Fixed
	// Grounders is a share of the outs in play.
	Grounders bb.Fixed
}

// Players indexes targets that have no cards yet.
func Players(targets *schemas.Targets) *rosters.Players {
	return rosters.Index(&schemas.CardSet{Evidence: schemas.Evidence{Targets: *targets}})
}

// Of measures one league of a whole season or, if league is empty, all of it.
func Of(players *rosters.Players, league bb.LeagueID) *Conditions {
	targets := &players.Set.Targets
	clubs := map[bb.TeamID]bool{}
	var t tally
	for i := range targets.Plan.Clubs {
		if club := &targets.Plan.Clubs[i]; league == "" || club.League == league {
			clubs[club.ID] = true
			t.addClub(club, players)
		}
	}
	var games, withDH int64
	for _, g := range targets.Plan.Schedule {
		if clubs[g.Home] {
			if games++; rosters.HasDH(g.HomeLineup) {
				withDH++
			}
		}
	}
	// A few usual plate appearances give rates even to a league whose pitchers never batted.
	const steadying = 100
	t.pitchersBatting.Add(Generic(targets).Plate.Neutral, steadying)
	t.pitcherBunts += steadying * neutralPitcherBunts
	gameBF := bb.Ratio(t.startBF+t.reliefBF, t.starts)
	return &Conditions{Hitters: t.hitters.Line(), PitchersBatting: t.pitchersBatting.Line(), Allowed: t.allowed.Line(),
		Attempts: (t.steals + t.caught).Over(t.onFirst), Success: t.steals.Over(t.steals + t.caught),
		Bunts: per(t.bunts, t.hitters.weight), PitcherBunts: per(t.pitcherBunts, t.pitchersBatting.weight), IntentionalWalks: per(t.walks, t.allowed.weight),
		GameBF: gameBF, StartLength: bb.Ratio(t.startBF, t.startBF+t.reliefBF), ReliefBF: bb.Ratio(t.reliefBF, t.reliefGames),
		CompleteGames: per(t.completeGames, t.starts), AceStarts: bb.Ratio(t.aceStarts, t.starts), DH: bb.Ratio(withDH, games),
		Season: seasonRates(targets), Habits: targets.Plan.Habits}
}

// Generic returns the hitting card that pitchers share.
func Generic(targets *schemas.Targets) *schemas.BatterTarget {
	return &targets.Batters[len(targets.Batters)-1]
}

// tally adds up a league's clubs.
type tally struct {
	hitters, pitchersBatting, allowed                 Mean
	steals, caught, onFirst                           bb.Fixed
	bunts, pitcherBunts, walks, completeGames         bb.Fixed
	starts, startBF, reliefGames, reliefBF, aceStarts int64
}

func (t *tally) addClub(club *schemas.Club, players *rosters.Players) {
	t.bunts, t.pitcherBunts, t.walks = t.bunts+club.Bunts.Season, t.pitcherBunts+club.PitcherBunts.Season, t.walks+club.IntentionalWalks.Season
	most := 0
	for _, m := range club.Roster {
		p := players.Get(m.ID)
		if b, pa := cmp.Or(p.Batter, Generic(&players.Set.Targets)), bb.Fixed(m.PA); p.Hits() {
			t.hitters.Add(b.Plate.Neutral, m.PA)
			t.steals, t.caught, t.onFirst = t.steals+b.Steals.Value*pa, t.caught+b.CaughtStealing.Value*pa, t.onFirst+onFirst(b.Plate.Neutral)*pa
		} else {
			t.pitchersBatting.Add(b.Plate.Neutral, m.PA)
		}
		if w := m.Pitching; w != nil {
			t.allowed.Add(p.Pitcher.Plate.Neutral, w.StartBF+w.ReliefBF)
			t.starts, t.startBF, t.completeGames = t.starts+int64(w.Starts), t.startBF+int64(w.StartBF), t.completeGames+w.CompleteGames
			t.reliefGames, t.reliefBF, most = t.reliefGames+int64(w.ReliefGames), t.reliefBF+int64(w.ReliefBF), max(most, w.Starts)
		}
	}
	t.aceStarts += int64(most)
}

// seasonRates takes the neutral era's outs and runs for a source that has none.
func seasonRates(targets *schemas.Targets) SeasonRates {
	league := &targets.League
	rate := func(total int) bb.Fixed { return bb.Ratio(int64(total), int64(league.PA)) }
	r := SeasonRates{Average: league.Average, Outs: cmp.Or(rate(league.Outs), neutralSeason.Outs), Runs: cmp.Or(rate(league.Runs), neutralSeason.Runs),
		DoublePlays: rate(league.DoublePlays), WildPitches: rate(league.WildPitches), SafeOnError: rate(league.SafeOnError), Grounders: league.Grounders}
	if recorded := len(league.DoublePlayClubs); recorded > 0 {
		r.DoublePlays = r.DoublePlays * bb.Fixed(len(targets.Plan.Clubs)) / bb.Fixed(recorded)
	}
	for i, errors := range league.Errors {
		r.Errors[i] = rate(errors)
	}
	return r
}

func per(total bb.Fixed, chances int64) bb.Fixed { return total / bb.Fixed(max(chances, 1)) }

func onFirst(line bb.Odds) bb.Fixed { return line[bb.Single] + line[bb.Walk] + line[bb.HitByPitch] }
