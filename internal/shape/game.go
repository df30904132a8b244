// Package shape measures how a season's games went: how many were close, how
// pitchers were changed, and how many runs came of each situation. Real
// play-by-play and replays both feed a [Game], so they are measured alike.
package shape

import (
	"slices"

	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	firstLateInning = 7
	// lastFullInning is the last that a winning run cannot cut short.
	lastFullInning = 8
	// closeLead is the largest lead that counts as close, as it does for a save.
	closeLead = 3
)

// Play is a plate appearance, or a runners' play in the course of one.
type Play struct {
	Inning int
	Bottom bool
	// Outs and Bases are as they stood before it.
	Outs  int
	Bases scoring.Bases
	Runs  int
	// Batter is nil unless the play ends his plate appearance. A man's id has one
	// address throughout a game, which is quicker to compare than its text.
	Batter, Pitcher          *bb.PlayerID
	Bats, Throws             bb.Hand
	OnError, IntentionalWalk bool
}

// Game follows one game. The zero value is ready for [Game.Begin], and can be used again.
type Game struct {
	away, home club
	// inning and batting are those of the latest play.
	inning  int
	batting *club
	// waiting counts this half-inning's batters who came up in each of the situations.
	waiting [len(situations)]int
}

// club is one club's part in a game.
type club struct {
	counts               *Counts
	runs, runsAfterEight int
	batters, pitchers    []*bb.PlayerID
	// pitcher faced the last batter, in pitchedIn.
	pitcher                 *bb.PlayerID
	pitchedIn, starterFaced int
}

// situations are those whose runs to the end of the inning are tallied.
var situations = [...]tally{runsFromFirst, runsFromSecond, runsFromThird}

// situation returns an index of situations, or -1.
func (p *Play) situation() int {
	switch {
	case p.Outs == 0 && p.Bases == scoring.OnFirst:
		return 0
	case p.Outs == 2 && p.Bases == scoring.OnSecond:
		return 1
	case p.Outs == 1 && p.Bases.Has(scoring.Third):
		return 2
	}
	return -1
}

// Begin starts a game that is added to the two clubs' counts, which may be the
// same. Whichever club bats last counts as the home club.
func (g *Game) Begin(away, home *Counts) {
	*g = Game{
		away: club{counts: away, batters: g.away.batters[:0], pitchers: g.away.pitchers[:0]},
		home: club{counts: home, batters: g.home.batters[:0], pitchers: g.home.pitchers[:0]},
	}
}

// Add takes the game's next play.
func (g *Game) Add(p *Play) {
	offense, defense := &g.away, &g.home
	if p.Bottom {
		offense, defense = defense, offense
	}
	if p.Inning != g.inning || offense != g.batting {
		g.inning, g.batting, g.waiting = p.Inning, offense, [len(situations)]int{}
	}
	if p.Batter != nil {
		deficit := defense.runs - offense.runs
		lateAndClose := p.Inning >= firstLateInning && deficit >= 1 && deficit <= closeLead
		offense.bat(p, lateAndClose)
		defense.pitch(p, lateAndClose)
	}
	offense.runs += p.Runs
	if p.Inning > lastFullInning {
		return
	}
	offense.runsAfterEight = offense.runs
	if i := p.situation(); i >= 0 && p.Batter != nil {
		g.waiting[i]++
		offense.counts.sums[situations[i]].cases++
	}
	if p.Runs > 0 {
		for i, batters := range g.waiting {
			offense.counts.sums[situations[i]].total += batters * p.Runs
		}
	}
}

func (c *club) bat(p *Play, justBehind bool) {
	if !slices.Contains(c.batters, p.Batter) {
		c.batters = append(c.batters, p.Batter)
	}
	c.counts.sums[safeOnError].note(p.OnError)
	c.counts.sums[pitcherBatsLate].note(justBehind && slices.Contains(c.pitchers, p.Batter))
	if p.IntentionalWalk {
		c.counts.sums[lateIntentionalWalks].note(p.Inning >= firstLateInning)
	}
}

func (c *club) pitch(p *Play, justAhead bool) {
	if p.Pitcher != c.pitcher {
		if c.pitcher != nil {
			c.relieve(p, justAhead)
		}
		if !slices.Contains(c.pitchers, p.Pitcher) {
			c.pitchers = append(c.pitchers, p.Pitcher)
		}
	}
	if p.Pitcher == c.pitchers[0] {
		c.starterFaced++
	}
	c.pitcher, c.pitchedIn = p.Pitcher, p.Inning
}

func (c *club) relieve(p *Play, justAhead bool) {
	midInning := p.Inning == c.pitchedIn
	c.counts.sums[changesMidInning].note(midInning)
	if midInning && p.Bats != bb.UnknownHand && p.Throws != bb.UnknownHand {
		c.counts.sums[sameHand].note(p.Bats == p.Throws)
	}
	c.counts.entriesOf(*p.Pitcher).note(justAhead)
}

// End follows the last play. What belongs to the game as a whole goes to the home club.
func (g *Game) End() {
	for _, c := range []*club{&g.away, &g.home} {
		c.counts.sums[shutouts].note(c.runs == 0)
		c.counts.sums[pitchersUsed].add(len(c.pitchers))
		c.counts.sums[battersUsed].add(len(c.batters))
		c.counts.sums[starterFaced].add(c.starterFaced)
	}
	g.away.counts.sums[awayScore].add(g.away.runs)
	sums, margin := &g.home.counts.sums, g.home.runs-g.away.runs
	sums[homeScore].add(g.home.runs)
	sums[extraInnings].note(g.inning > lastFullInning+1)
	sums[oneRunGames].note(margin == 1 || margin == -1)
	if margin != 0 {
		sums[homeWins].note(margin > 0)
	}
	if lead := g.home.runsAfterEight - g.away.runsAfterEight; g.inning > lastFullInning && lead != 0 && max(lead, -lead) <= closeLead {
		sums[lateLeadsHeld].note(margin*lead > 0)
	}
}
