package retrosheet

import (
	"fmt"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// visit is one club's games in one park.
type visit struct {
	park bb.ParkID
	team bb.TeamID
}

// parkTally is batting by the side of the plate.
type parkTally [hands]plateTally

// finish credits what is known only at the end of a game.
func (g *game) finish() {
	g.checkEnding()
	g.noteResult()
	g.shape.End()
	for s := range g.sides {
		t, opponent := &g.sides[s], &g.sides[side(s).other()]
		t.club.games++
		t.club.wins += count(t.runs > opponent.runs)
		t.club.losses += count(t.runs < opponent.runs)
		t.club.runs += t.runs
		t.club.runsAllowed += opponent.runs
		g.creditPitchers(t, opponent)
		g.noteOpponents(t, opponent)
		g.totals.noteVisit(g.park, t.id, &t.batted)
		g.totals.noteVisit(g.park, opponent.id, &t.batted)
	}
	g.sides[hosts].club.noteHomeGame(g.park)
	g.totals.noteWeather(g.account)
	g.totals.conventions.extraRunner = g.totals.conventions.extraRunner || g.extraRunner
}

// noteResult puts the score in the schedule, and shortens a game that was called
// for rain or darkness. An inning that stopped in its top half does not count.
func (g *game) noteResult() {
	played, scheduled := g.inning, &g.totals.games[len(g.totals.games)-1]
	if g.batting == g.batsFirst && g.outs < outsPerInning {
		played--
	}
	scheduled.Innings = min(scheduled.Innings, max(played, 1))
	scheduled.AwayR, scheduled.HomeR = bb.Known(g.sides[visitors].runs), bb.Known(g.sides[hosts].runs)
}

// checkEnding warns of an account that has lost its end. Rain can stop a game
// anywhere, so the signs are the decisions and the closing data records.
func (g *game) checkEnding() {
	var doubt string
	if !g.hasEarnedRuns {
		doubt = "it has no data records, so its pitchers' earned runs are unknown"
	}
	for s := range g.sides {
		t, opponent := &g.sides[s], &g.sides[side(s).other()]
		if t.findPitcher(g.winner) != nil && t.runs <= opponent.runs {
			doubt = fmt.Sprintf("its plays make the score %s %d, %s %d, yet %s is the winning pitcher", t.id, t.runs, opponent.id, opponent.runs, g.winner)
		}
	}
	if doubt != "" {
		g.warn(g.account.line, "the account may be cut short: %s", doubt)
	}
}

func (g *game) noteOpponents(t, opponent *team) {
	for _, man := range t.players {
		man.noteOpponent(bb.Batter, opponent.id, g.park, man.pa)
		man.noteOpponent(bb.Pitcher, opponent.id, g.park, man.faced)
	}
}

func (s *stint) noteOpponent(role bb.Role, opponent bb.TeamID, park bb.ParkID, pa int) {
	if pa == 0 {
		return
	}
	// Clubs play in series, so the latest line is the likeliest.
	for i := len(s.opponents) - 1; i >= 0; i-- {
		if line := &s.opponents[i]; line.Opponent == opponent && line.Park == park && line.Role == role {
			line.PA += pa
			return
		}
	}
	s.opponents = append(s.opponents, schemas.OpponentLine{Player: s.ID, Team: s.team, Role: role, Opponent: opponent, Park: park, PA: pa})
}

func (totals *seasonTotals) noteVisit(park bb.ParkID, team bb.TeamID, batted *parkTally) {
	total := entry(totals.visits, visit{park, team})
	for h := range batted {
		total[h].pa += batted[h].pa
		for r, n := range batted[h].results {
			total[h].results[r] += n
		}
	}
}
