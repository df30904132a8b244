package replay

import (
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Line returns his results in a split. It is false for a split that a replay does not keep.
func (t *BatterTally) Line(split bb.Split) (scoring.Line, bool) {
	if split == bb.SplitBench {
		return lineOf(t.plate[1:], bb.SplitAll)
	}
	return lineOf(t.plate[:], split)
}

var stageSplits = map[bb.Split]bb.Stage{bb.SplitEarly: bb.FirstInning, bb.SplitLate: bb.LateInnings, bb.SplitRelief: bb.InRelief}

// Line returns his results in a split. It is false for a split that a replay does not keep.
func (t *PitcherTally) Line(split bb.Split) (scoring.Line, bool) {
	if stage, ok := stageSplits[split]; ok {
		return lineOf(t.plate[stage:stage+1], bb.SplitAll)
	}
	return lineOf(t.plate[:], split)
}

func lineOf(plate []plateCounts, split bb.Split) (line scoring.Line, ok bool) {
	sides, from := bb.Sides[:], bb.BasesEmpty
	switch split {
	case bb.SplitAll:
	case bb.SplitVsLeft:
		sides = sides[:1]
	case bb.SplitVsRight:
		sides = sides[1:]
	case bb.SplitRunnersOn:
		from = bb.FirstOnly
	case bb.SplitScoringPosition:
		from = bb.ScoringPosition
	default:
		return line, false
	}
	for i := range plate {
		for _, side := range sides {
			for bases := from; bases < bb.NumBaseSituations; bases++ {
				for result, n := range plate[i][side][bases] {
					line[result] += int64(n)
				}
			}
		}
	}
	return line, true
}

// add takes in another worker's tally.
func (t *Tally) add(other *Tally) {
	for i := range t.Batters {
		t.Batters[i].Add(&other.Batters[i])
		t.Pitchers[i].Add(&other.Pitchers[i])
	}
	for i := range t.Clubs {
		club, more := &t.Clubs[i], &other.Clubs[i]
		addCounters(club.counters(), more.counters())
		addAll(club.Errors[:], more.Errors[:])
		club.WinTotals = append(club.WinTotals, more.WinTotals...)
	}
	if t.trial != nil {
		t.addTrial(other)
	}
}

// Add adds another tally to this one, as for a traded player.
func (t *BatterTally) Add(other *BatterTally) {
	addCounters(t.counters(), other.counters())
	addPlate(t.plate[:], other.plate[:])
}

// Add adds another tally to this one, as for a traded player.
func (t *PitcherTally) Add(other *PitcherTally) {
	addCounters(t.counters(), other.counters())
	addPlate(t.plate[:], other.plate[:])
}

func (t *BatterTally) counters() []*int64 {
	return []*int64{&t.Games, &t.Starts, &t.Runs, &t.RBI, &t.Steals, &t.CaughtStealing}
}

func (t *PitcherTally) counters() []*int64 {
	return []*int64{&t.Games, &t.Starts, &t.CompleteGames, &t.Outs, &t.ReliefOuts, &t.Runs, &t.EarnedRuns,
		&t.Wins, &t.Losses, &t.Saves, &t.WildPitches, &t.Balks, &t.Steals, &t.CaughtStealing}
}

func (t *ClubTally) counters() []*int64 {
	return []*int64{&t.Games, &t.Wins, &t.Runs, &t.RunsAllowed, &t.DoublePlays, &t.PitcherBunts}
}

func addCounters(into, from []*int64) {
	for i := range into {
		*into[i] += *from[i]
	}
}

func addPlate(into, from []plateCounts) {
	for i := range into {
		for side := range into[i] {
			for bases := range into[i][side] {
				addAll(into[i][side][bases][:], from[i][side][bases][:])
			}
		}
	}
}

func addAll[N int64 | uint32](into, from []N) {
	for i := range into {
		into[i] += from[i]
	}
}
