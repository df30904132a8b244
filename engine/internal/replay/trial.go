package replay

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/internal/trials"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// trialTally keeps the extra counts that the compiler asks of a trial replay.
type trialTally struct {
	// batters and pitchers are by card.
	batters, pitchers []trials.Exposure
	// meetings is nil when the trial does not need them. Its keys have no Count.
	meetings map[trials.Meeting]int32
	matchups trials.Matchups
}

// NewTrialTally returns an empty tally that can make a [Tally.Trial].
func (l *League) NewTrialTally(meetings bool) *Tally {
	batters, pitchers, _, _ := l.set.Cards.Roster()
	t := l.NewTally()
	t.trial = &trialTally{batters: make([]trials.Exposure, len(batters)+1), pitchers: make([]trials.Exposure, len(pitchers))}
	if meetings {
		t.trial.meetings = map[trials.Meeting]int32{}
	}
	return t
}

func (t *Tally) addToTrial(p *game.Play, g *game.Game) {
	if t.League.tactics != nil {
		t.League.tactics.Count(&t.strategy, p)
	}
	if side := &g.Sides[p.Situation().Batting()]; p.Result == scoring.SacrificeBunt && side.SlotOf(p.Batter()) == side.PitcherSlot && !side.NeedsPitcher && !side.Club.TwoWay {
		t.Clubs[side.Club.Number].PitcherBunts++
	}
	if work := g.OutingOf(&g.Sides[1-p.Situation().Batting()]); work.BF == 1 && p.Result != scoring.NoResult && (p.Outs > 0 || p.Bases.Has(scoring.First)) {
		t.trial.matchups.Add(p.Batter().Bats == p.Pitcher.Throws)
	}
	outcome, rated := p.Result.Outcome()
	if !rated {
		return
	}
	batter, pitcher := p.Batter().BatterCard, p.Pitcher.PitcherCard
	expose(&t.trial.batters[batter], p, outcome)
	expose(&t.trial.pitchers[pitcher], p, outcome)
	if t.trial.meetings != nil && !p.OffCard {
		t.trial.meetings[trials.Meeting{Batter: int32(batter), Pitcher: int32(pitcher), Defense: int16(p.Pitcher.Club.Number), Park: int16(g.Fixture.Park),
			BatterColumn: p.BatterColumn, PitcherColumn: p.PitcherColumn}]++
	}
}

func expose(card *trials.Exposure, p *game.Play, outcome bb.Outcome) {
	if p.OffCard {
		card.Tactics[outcome]++
		return
	}
	if p.Overruled {
		card.Tactics[outcome]++
		card.Tactics[p.Carded]--
	}
	if p.Result == scoring.SacrificeFly {
		card.SacrificeFlies++
	}
	card.Bases[p.Bases.Situation()]++
	card.Stages[p.Stage]++
	card.Spots[p.Spot]++
	card.Fatigue += int64(p.Fatigue)
}

func (t *Tally) addTrial(other *Tally) {
	for i := range t.trial.batters {
		t.trial.batters[i].Add(&other.trial.batters[i])
	}
	for i := range t.trial.pitchers {
		t.trial.pitchers[i].Add(&other.trial.pitchers[i])
	}
	for meeting, n := range other.trial.meetings {
		t.trial.meetings[meeting] += n
	}
	t.trial.matchups.Entries += other.trial.matchups.Entries
	t.trial.matchups.SameHand += other.trial.matchups.SameHand
	into, from := &t.strategy, &other.strategy
	for row := range into.StealSpots {
		addAll(into.StealSpots[row][:], from.StealSpots[row][:])
	}
	addAll(into.Steals[:], from.Steals[:])
	addAll(into.Caught[:], from.Caught[:])
	addAll(into.BuntSpots[:], from.BuntSpots[:])
	addAll(into.Sacrifices[:], from.Sacrifices[:])
	into.Bunts += from.Bunts
}

// Trial sums up so many replays for the compiler.
func (t *Tally) Trial(replays int) *trials.Trial {
	trial := &trials.Trial{Replays: replays, Strategy: t.strategy, Matchups: t.trial.matchups, Pitchers: t.trial.pitchers, Batters: make([]trials.Batter, len(t.trial.batters))}
	for i, exposure := range t.trial.batters {
		trial.Batters[i].Exposure = exposure
	}
	for meeting, n := range t.trial.meetings {
		meeting.Count = n
		trial.Meetings = append(trial.Meetings, meeting)
	}
	slices.SortFunc(trial.Meetings, func(a, b trials.Meeting) int {
		return cmp.Or(int(a.Batter-b.Batter), int(a.Pitcher-b.Pitcher), int(a.Defense-b.Defense), int(a.Park-b.Park),
			int(a.BatterColumn)-int(b.BatterColumn), int(a.PitcherColumn)-int(b.PitcherColumn))
	})
	for _, club := range t.League.Clubs {
		trial.Clubs = append(trial.Clubs, t.addClub(trial, club))
	}
	return trial
}

func (t *Tally) addClub(trial *trials.Trial, c *game.Club) trials.Club {
	tally := &t.Clubs[c.Number]
	club := trials.Club{Bunts: -tally.PitcherBunts, PitcherBunts: tally.PitcherBunts, Starts: make([]trials.Starts, len(c.Players)), Calls: make([]trials.Calls, len(c.Players))}
	trial.Runs += tally.Runs
	addAll(trial.Errors[:], tally.Errors[:])
	for i, p := range c.Players {
		batting, pitching, batter := &t.Batters[p.Number], &t.Pitchers[p.Number], &trial.Batters[p.BatterCard]
		line, _ := batting.Line(bb.SplitAll)
		batter.PA += line.PA()
		batter.OnFirst += line[scoring.Single] + line[scoring.Walk] + line[scoring.HitByPitch] + line[scoring.IntentionalWalk] + line[scoring.OnError]
		batter.Sacrifices += line[scoring.SacrificeBunt]
		batter.DoublePlays += line[scoring.GroundedIntoDP]
		batter.Steals += batting.Steals
		batter.CaughtStealing += batting.CaughtStealing
		club.Bunts += line[scoring.SacrificeBunt]
		club.Calls[i] = trials.Calls{Sacrifices: line[scoring.SacrificeBunt], IntentionalWalks: line[scoring.IntentionalWalk]}
		club.DoublePlays += line[scoring.GroundedIntoDP]
		trial.PA += line.PA()
		trial.DoublePlays += line[scoring.GroundedIntoDP]
		trial.SafeOnError += line[scoring.OnError]
		trial.SacrificeFlies += line[scoring.SacrificeFly]

		all, _ := pitching.Line(bb.SplitAll)
		relief, _ := pitching.Line(bb.SplitRelief)
		club.Starts[i] = trials.Starts{Starts: pitching.Starts, BF: all.PA() - relief.PA(), CompleteGames: pitching.CompleteGames}
		club.IntentionalWalks += all[scoring.IntentionalWalk]
		trial.Outs += pitching.Outs
		trial.WildPitches += pitching.WildPitches
	}
	return club
}
