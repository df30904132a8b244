package ballgame

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/internal/schemas/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// TrialTally keeps the extra counts that the compiler asks of a trial replay.
type TrialTally struct {
	batters, pitchers []trials.Exposure
	// meetings is by batter's card, and nil when the trial does not need them.
	meetings []map[meeting]int32
}

// meeting packs the pitcher's card, his club, the park and both columns.
type meeting uint64

const meetingBits = 16

// KeepTrial makes the league keep a trial's counts from now on.
func (l *League) KeepTrial(set *schemas.CardSet, meetings bool) {
	batters, pitchers, _, _ := set.Cards.Roster()
	t := &TrialTally{batters: make([]trials.Exposure, len(batters)+1), pitchers: make([]trials.Exposure, len(pitchers))}
	if meetings {
		t.meetings = make([]map[meeting]int32, len(t.batters))
		for i := range t.meetings {
			t.meetings[i] = map[meeting]int32{}
		}
	}
	l.Game.trial = t
}

func (t *TrialTally) record(g *Game, result Result) {
	outcome, rated := result.Outcome()
	if !rated {
		return
	}
	p := &g.play
	for _, seen := range [2]*trials.Exposure{&t.batters[g.Batter.BatterCard], &t.pitchers[g.Pitcher.PitcherCard]} {
		if result == SacrificeFly {
			seen.SacrificeFlies++
		}
		if p.offCard || p.changed {
			seen.Tactics[outcome]++
		}
		if p.offCard {
			continue
		}
		if p.changed {
			seen.Tactics[p.carded]--
		}
		seen.Bases[p.situation]++
		seen.Stages[g.Stage()]++
		seen.Spots[p.spot]++
		seen.Fatigue += int64(p.fatigue)
	}
	if t.meetings != nil && !p.offCard {
		key := meeting(g.Pitcher.PitcherCard)<<meetingBits | meeting(g.Defense.Club.Index)
		key = (key<<meetingBits|meeting(g.Fixture.Park))<<2 | meeting(g.BatterColumn<<1|g.PitcherColumn)
		t.meetings[g.Batter.BatterCard][key]++
	}
}

func (t *TrialTally) absorb(other *TrialTally) {
	for i := range t.batters {
		t.batters[i].Add(&other.batters[i])
	}
	for i := range t.pitchers {
		t.pitchers[i].Add(&other.pitchers[i])
	}
	for i := range t.meetings {
		for key, count := range other.meetings[i] {
			t.meetings[i][key] += count
		}
	}
}

// Trial sums up the replays played since KeepTrial.
func (l *League) Trial(replays int) *trials.Trial {
	t := l.Game.trial
	trial := &trials.Trial{Replays: replays, Strategy: l.Game.Strategy, Pitchers: t.pitchers, Batters: make([]trials.Batter, len(t.batters))}
	for i := range t.batters {
		trial.Batters[i].Exposure = t.batters[i]
	}
	for batter, met := range t.meetings {
		from := len(trial.Meetings)
		for key, count := range met {
			trial.Meetings = append(trial.Meetings, trials.Meeting{
				Batter: int32(batter), Pitcher: int32(key >> (2*meetingBits + 2)),
				Defense: int16(key >> (meetingBits + 2)), Park: int16(key >> 2),
				BatterColumn: bb.Side(key >> 1 & 1), PitcherColumn: bb.Side(key & 1), Count: count,
			})
		}
		slices.SortFunc(trial.Meetings[from:], func(a, b trials.Meeting) int {
			return cmp.Or(cmp.Compare(a.Pitcher, b.Pitcher), cmp.Compare(a.Defense, b.Defense), cmp.Compare(a.Park, b.Park),
				cmp.Compare(a.BatterColumn, b.BatterColumn), cmp.Compare(a.PitcherColumn, b.PitcherColumn))
		})
	}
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
