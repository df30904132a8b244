package retrosheet

import (
	"slices"

	"github.com/waxpack/waxpack/ingest/internal/era"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// chance is one at which a manager could have made a decision. It waits for the
// end of the season, which gives the man's record.
type chance struct {
	habits.Spot
	decision habits.Decision
	made     bool
	// subject is the pitcher, or the batter who may be walked or bunt.
	subject *stint
}

// moves is what a club's manager has done since the last batter began.
type moves struct {
	// pitcher was the last to face a batter, in lastInning, and had pitcherSlot in the order.
	pitcher                 *appearance
	lastInning, pitcherSlot int
	// relieved is the spot in which he was replaced on the mound, and hitFor that in which a man was hit for.
	relieved, hitFor *habits.Spot
	// lifted is the man who was hit for, and ranFor says that a pinch runner came in.
	lifted *appearance
	ranFor bool
	// pitcherLeft says that the pitcher has been hit or run for.
	pitcherLeft bool
	// substitutes counts the fielders who came in for men who had fielded.
	substitutes int
}

// spot describes the game for a club's manager, and a pitcher whom he is thinking about.
func (g *game) spot(s side, pitcher *appearance) habits.Spot {
	t := &g.sides[s]
	spot := habits.Spot{InningsLeft: int16(g.innings - g.inning), Lead: int16(t.runs - g.sides[s.other()].runs), Outs: int16(g.outs),
		Faced: int16(pitcher.faced), Runs: int16(pitcher.runsCharged), PitcherDue: t.pitcherDue(), Reached: g.reached, Scored: g.scored}
	for b := first; b <= third; b++ {
		if g.occupied(b) {
			spot.Bases = spot.Bases.With(scoring.Base(b))
		}
	}
	if batter := g.pa.batter; batter != nil {
		batSide, arm := matchup(batter.Bats, pitcher.Throws)
		spot.LeftHander, spot.SameHand = arm == leftHand, arm == batSide
		spot.SwitchHitter, spot.PinchHitter = batter.Bats == bb.Both, g.offense().moves.lifted != nil
	}
	spot.NewPitcher = pitcher.faced == 0 && g.defense().moves.lastInning == g.inning
	return spot
}

func (t *team) slotOf(man *appearance) int {
	return slices.IndexFunc(t.order[:], func(s spot) bool { return s.appearance == man })
}

func (t *team) pitcherDue() int16 {
	slot := t.moves.pitcherSlot
	if t.moves.pitcher == nil {
		slot = t.slotOf(t.pitcher())
	}
	if slot <= 0 {
		return habits.NeverDue
	}
	return int16((slot - t.lastUp - 1 + lineupSlots) % lineupSlots)
}

// noteSubstitute comes before a sub record takes effect.
func (g *game) noteSubstitute(s side, leaving spot, entering *appearance, role int, fresh bool) {
	t := &g.sides[s]
	t.moves.pitcherLeft = t.moves.pitcherLeft || role >= pinchHitter && leaving.appearance == t.moves.pitcher
	switch {
	case g.inning == 0:
	case role == int(bb.P):
		if t.moves.relieved == nil && t.moves.pitcher != nil && entering != t.moves.pitcher {
			t.moves.relieved = new(g.spot(s, t.moves.pitcher))
		}
	case !fresh:
	case role == pinchHitter:
		if entering.roles[habits.PinchHitter]++; t.moves.lifted == nil {
			t.moves.hitFor = new(g.spot(s, g.defense().pitcher()))
			t.moves.lifted = leaving.appearance
		}
	case role == pinchRunner:
		entering.roles[habits.PinchRunner]++
		t.moves.ranFor = true
	default:
		entering.roles[habits.Defense]++
		t.moves.substitutes += count(leaving.position > bb.P && leaving.position != bb.DH)
	}
}

// scoreHabits notes, as a batter begins, what each manager could have done and whether he did.
func (g *game) scoreHabits() {
	g.noteBattingMoves()
	g.notePitchingMoves()
	offense, defense := &g.offense().moves, g.defense()
	offense.lifted, offense.ranFor = nil, false
	defense.moves = moves{pitcher: defense.pitcher(), lastInning: g.inning, pitcherSlot: defense.slotOf(defense.pitcher())}
}

func (g *game) note(d habits.Decision, spot habits.Spot, subject *appearance, made bool) {
	g.totals.chances = append(g.totals.chances, chance{spot, d, made, subject.stint})
}

func (g *game) noteBattingMoves() {
	t, against := g.offense(), g.defense().pitcher()
	due, spot := g.pa.batter, g.spot(g.batting, against)
	if spot.InningsLeft <= habits.BenchInnings && g.reached && spot.Bases != 0 {
		g.note(habits.PinchRun, spot, against, t.moves.ranFor)
	}
	if t.moves.lifted != nil {
		due, spot = t.moves.lifted, *t.moves.hitFor
	}
	switch {
	case due == t.moves.pitcher && t.moves.pitcherSlot > 0:
		g.note(habits.HitForStarter.For(due == t.starter), g.spot(g.batting, due), due, t.moves.lifted != nil)
	case spot.InningsLeft <= habits.BenchInnings && due.started:
		g.note(habits.HitForFielder, spot, against, t.moves.lifted != nil)
	}
}

func (g *game) notePitchingMoves() {
	t, fielding := g.defense(), g.batting.other()
	was, now := t.moves.pitcher, t.pitcher()
	if was == nil {
		return
	}
	spot, changed, inInning := g.spot(fielding, was), now != was, t.moves.lastInning == g.inning
	if changed && t.moves.relieved != nil {
		spot = *t.moves.relieved
	}
	switch {
	case inInning && (changed || was.faced >= era.Rules(g.totals.year).FewestBatters()):
		g.note(habits.StarterInInning.For(was == t.starter), spot, was, changed)
	case !inInning && !t.moves.pitcherLeft:
		g.note(habits.StarterBeforeInning.For(was == t.starter), spot, was, changed)
	}
	if changed {
		g.noteReliever(spot, inInning)
	}
	if !inInning && spot.InningsLeft <= habits.BenchInnings {
		for range t.moves.substitutes {
			g.note(habits.DefensiveSubstitute, spot, now, true)
		}
		g.note(habits.DefensiveSubstitute, spot, now, false)
	}
}

func (g *game) noteReliever(spot habits.Spot, inInning bool) {
	t := g.defense()
	reliever := t.pitcher()
	if !reliever.pitched {
		reliever.roles[spot.Role()]++
	}
	if inInning {
		g.note(habits.SameHand, spot, reliever, g.pa.batter.Bats == reliever.Throws)
	}
	if t.moves.pitcherSlot > 0 && !t.moves.pitcherLeft {
		g.note(habits.DoubleSwitch, spot, reliever, t.slotOf(reliever) != t.moves.pitcherSlot)
	}
}

// notePlay keeps what the next decisions need to know of a play, before anyone moves.
func (g *game) notePlay(p *play) {
	t := g.offense()
	g.scored = slices.ContainsFunc(p.moves[:], func(m move) bool { return m.scored() })
	if p.result == stillBatting {
		return
	}
	if g.scoringPosition() && g.pa.batter != t.pitcher() {
		spot := g.spot(g.batting.other(), g.defense().pitcher())
		spot.PitcherDue = t.pitcherDue()
		g.note(habits.IntentionalWalk, spot, g.pa.batter, p.result == intentionalWalk)
	}
	if g.runnersOn() && g.outs < 2 && g.pa.batter != t.pitcher() {
		g.note(habits.Bunt, g.spot(g.batting, g.defense().pitcher()), g.pa.batter, p.bunt && !p.atBat() && !p.sacrificeFly)
	}
	g.reached, t.lastUp = p.outs() == 0, t.slotOf(g.pa.batter)
}

func (totals *seasonTotals) habitTable() []schemas.HabitLine {
	var learner habits.Learner
	for i := range totals.chances {
		c := &totals.chances[i]
		counts, faced := &c.subject.pitcherCounts, &c.subject.pitching
		batters, games := faced[relief].pa, counts.games-counts.starts
		if c.decision < habits.RelieverBeforeInning {
			batters, games = faced[all].pa-faced[relief].pa, counts.starts
		}
		c.Usual, c.Closer = int16(bb.Ratio(int64(batters), int64(games)).Round()), habits.CloserOf(counts.saves, counts.games-counts.starts)
		batting := &c.subject.batting[all]
		if c.Record = int16(1000 * batting.sh / max(batting.pa, 1)); c.decision == habits.IntentionalWalk {
			c.Record = int16(1000 * batting.results[intentionalWalk] / max(batting.pa, 1))
		}
		learner.Add(c.decision, &c.Spot, c.made)
	}
	return learner.Lines()
}

func (s *stint) roleLines() (lines []schemas.RoleLine) {
	for role, games := range s.roles {
		if games > 0 {
			lines = append(lines, schemas.RoleLine{Player: s.ID, Team: s.team, Role: habits.RoleNames[role], Games: games})
		}
	}
	return lines
}
