package ballgame

import (
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// TrialTally keeps the extra counts that the compiler asks of a trial replay.
type TrialTally struct {
	batters, pitchers []trials.Exposure
	// meetings is nil when the trial does not need them.
	meetings *meetings
}

// KeepTrial makes the league keep a trial's counts from now on.
func (l *League) KeepTrial(set *schemas.CardSet, keepMeetings bool) {
	batters, pitchers, _, _ := set.Cards.Roster()
	t := &TrialTally{batters: make([]trials.Exposure, len(batters)+1), pitchers: make([]trials.Exposure, len(pitchers))}
	if keepMeetings {
		t.meetings = new(meetings)
	}
	l.Game.trial = t
}

// watch plays one batter. It faces him itself, since the rules may not.
func (t *TrialTally) watch(g *Game) {
	g.watch, g.fatigue = 0, 0
	g.Face(g.Up())
	if g.rules.PlayBatters(); !g.play.abandoned {
		t.record(g)
	}
}

func (t *TrialTally) record(g *Game) {
	result := g.play.cell.result()
	p, batter, pitcher := &g.play, &t.batters[g.Batter.BatterCard], &t.pitchers[g.Pitcher().PitcherCard]
	if p.offCard || p.changed || result == SacrificeFly || result >= SacrificeBunt {
		outcome, rated := result.Outcome()
		if !rated {
			return
		}
		for _, seen := range [2]*trials.Exposure{batter, pitcher} {
			seen.SacrificeFlies += int64(Count(result == SacrificeFly))
			seen.Tactics[outcome] += int64(Count(p.offCard || p.changed))
			seen.Tactics[p.carded] -= int64(Count(p.changed && !p.offCard))
		}
		if p.offCard {
			return
		}
	}
	g.expose(batter)
	g.expose(pitcher)
	if t.meetings != nil {
		t.meetings.record(g)
	}
}

func (g *Game) expose(seen *trials.Exposure) {
	seen.Bases[situationCells[g.play.from]]++
	seen.Stages[g.Stage()]++
	seen.Spots[g.play.spot&15]++
	seen.Fatigue += int64(g.fatigue)
}

func (t *TrialTally) absorb(other *TrialTally) {
	for i := range t.batters {
		t.batters[i].Add(&other.batters[i])
	}
	for i := range t.pitchers {
		t.pitchers[i].Add(&other.pitchers[i])
	}
	if t.meetings != nil {
		t.meetings.days = append(t.meetings.days, other.meetings.days...)
	}
}

// Trial sums up the replays played since KeepTrial.
func (l *League) Trial(replays int) *trials.Trial {
	t := l.Game.trial
	trial := &trials.Trial{Replays: replays, Strategy: l.Game.Strategy, Pitchers: t.pitchers, Batters: make([]trials.Batter, len(t.batters))}
	for i := range t.batters {
		trial.Batters[i].Exposure = t.batters[i]
	}
	trial.Meetings = t.meetings.merged(len(t.batters), len(t.pitchers))
	for _, club := range l.Clubs {
		trial.Clubs = append(trial.Clubs, club.addTo(trial))
	}
	return trial
}

func (c *Club) addTo(trial *trials.Trial) trials.Club {
	club := trials.Club{Bunts: -c.Tally.PitcherBunts, PitcherBunts: c.Tally.PitcherBunts, Starts: make([]trials.Starts, len(c.Players))}
	trial.Runs += c.Tally.Runs
	addAll(trial.Errors[:], c.Tally.Errors[:])
	for i, p := range c.Players {
		line, _ := p.Batting.Line(bb.SplitAll)
		batter := &trial.Batters[p.BatterCard]
		batter.PA += line.PA()
		batter.OnFirst += line[Single] + line[Walk] + line[HitByPitch] + line[IntentionalWalk] + line[OnError]
		batter.Sacrifices += line[SacrificeBunt]
		batter.Steals += p.Batting.Steals
		batter.CaughtStealing += p.Batting.CaughtStealing
		club.Bunts += line[SacrificeBunt]
		trial.PA += line.PA()
		trial.DoublePlays += line[GroundedIntoDP]
		club.DoublePlays += line[GroundedIntoDP]
		trial.SacrificeFlies += line[SacrificeFly]
		if t := p.Pitching; t != nil {
			all, _ := t.Line(bb.SplitAll)
			relief, _ := t.Line(bb.SplitRelief)
			club.Starts[i] = trials.Starts{Starts: t.Starts, BF: all.PA() - relief.PA(), CompleteGames: t.CompleteGames}
			club.IntentionalWalks += all[IntentionalWalk]
			trial.Outs += t.Outs
			trial.WildPitches += t.WildPitches
		}
	}
	return club
}
