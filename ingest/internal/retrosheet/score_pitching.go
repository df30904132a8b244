package retrosheet

import (
	"fmt"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// pitcherTally is the part of a pitcher's line that is not plate appearances.
type pitcherTally struct {
	games, starts, completeGames, finishes int
	outs, reliefOuts                       int
	runs, earnedRuns                       int
	wins, losses, saves                    int
	wildPitches, balks, pickoffs           int
	steals, caughtStealing, stealChances   int
	// earnedUnknown and decisionsUnknown mark a pitcher who was in a game
	// whose account does not give them.
	earnedUnknown, decisionsUnknown bool
}

// notePitcher notes who really pitches. A man who is announced and then hurt
// while warming up is given neither a game nor a start.
func (t *team) notePitcher() {
	if !t.starter.pitched {
		t.starter = t.pitcher()
	}
	t.pitcher().pitched = true
}

func (g *game) scorePitcher(p *play) {
	pitcher := g.defense().pitcher()
	t := &pitcher.pitcherCounts
	t.outs += p.outs()
	if pitcher != g.defense().starter {
		t.reliefOuts += p.outs()
	}
	t.wildPitches += count(p.wildPitch)
	t.balks += count(p.balk)
	for _, m := range p.moves {
		t.steals += count(m.stole)
		t.caughtStealing += count(m.caughtStealing)
		t.pickoffs += count(m.pickedOff && m.out && m.pickedOffBy == bb.P)
	}
}

// dataRecord reads a pitcher's earned runs, which are the official scorer's
// judgement and cannot be worked out from the plays.
func (g *game) dataRecord(f fields) error {
	if !strings.EqualFold(f[1], "er") {
		return nil
	}
	const mostRuns = 99
	runs, ok := number(f[3], 0, mostRuns)
	if !ok {
		return fmt.Errorf("%s is not a number of earned runs", quote(f[3]))
	}
	for s := range g.sides {
		if pitcher := g.sides[s].findPitcher(playerID(f[2])); pitcher != nil {
			pitcher.earnedRuns, g.hasEarnedRuns = bb.Known(runs), true
			return nil
		}
	}
	if runs > 0 {
		return fmt.Errorf("%s is given earned runs, but did not pitch in this game", quote(f[2]))
	}
	return nil
}

func (t *team) findPitcher(id bb.PlayerID) *appearance {
	if man := t.find(id); man != nil && man.played[bb.P] {
		return man
	}
	return nil
}

// creditPitchers credits a club's pitchers with the game.
func (g *game) creditPitchers(t, opponent *team) {
	var decided *appearance
	switch {
	case t.runs > opponent.runs:
		if decided = t.findPitcher(g.winner); decided != nil {
			decided.pitcherCounts.wins++
		}
		if saver := t.findPitcher(g.saver); saver != nil {
			saver.pitcherCounts.saves++
			g.totals.conventions.saves++
		}
	case t.runs < opponent.runs:
		if decided = t.findPitcher(g.loser); decided != nil {
			decided.pitcherCounts.losses++
		}
	}
	used := 0
	for _, man := range t.players {
		if !man.pitched && man.faced == 0 && man.runsCharged == 0 && man != t.starter && man != decided {
			continue
		}
		used++
		m := &man.pitcherCounts
		m.games++
		m.runs += man.runsCharged
		if man.earnedRuns.IsKnown() {
			m.earnedRuns += man.earnedRuns.Int()
		} else {
			// An old account may skip one pitcher's data record.
			m.earnedRuns += man.runsCharged - man.markedUnearned
		}
		m.earnedUnknown = m.earnedUnknown || !g.hasEarnedRuns && man.runsCharged > 0
		m.decisionsUnknown = m.decisionsUnknown || decided == nil && t.runs != opponent.runs && g.winner == "" && g.loser == ""
	}
	t.starter.pitcherCounts.starts++
	if used == 1 {
		t.starter.pitcherCounts.completeGames++
	} else if last := t.pitcher(); last != t.starter && last.pitched {
		last.pitcherCounts.finishes++
	}
}
