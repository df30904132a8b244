package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// cell is a place in a tally by result and bases.
type cell uint8

// cells is the length of such a tally.
const cells = 64

// commonest orders a tally's results, so that nine plays in ten are counted in one cache line.
var commonest = [NumResults]Result{Out, Strikeout, Single, Walk, Double, HomeRun, GroundedIntoDP, OnError,
	HitByPitch, SacrificeBunt, SacrificeFly, IntentionalWalk, Triple, Interference}

// resultCells gives the first of a result's cells.
var resultCells = func() (table [16]cell) {
	for rank, result := range commonest {
		table[result] = cell(rank) * cell(bb.NumBaseSituations)
	}
	return table
}()

func (c cell) result() Result { return commonest[c/cell(bb.NumBaseSituations)] }

// bySide counts results by the opponent's hand, the bases and the result.
type bySide [2 * cells]uint32

func (b *bySide) side(side bb.Side) *[cells]uint32 { return (*[cells]uint32)(b[side*cells:]) }

// byStage is a bySide for each stage of the game.
type byStage [int(bb.NumStages) * 2 * cells]uint32

func cellsOf(stage bb.Stage) uint16 { return uint16(stage) * 2 * cells }

func (b *byStage) stages() (all [bb.NumStages]bySide) {
	for stage := range bb.NumStages {
		all[stage] = bySide(b[cellsOf(stage):])
	}
	return all
}

// situationCells is by state, with its bases grouped as cards do.
var situationCells = func() (table [256]cell) {
	for b := range table {
		table[b] = cell(BaseOut(b).Bases().situation())
	}
	return table
}()

// role is whether a batter started today's game.
type role uint8

const (
	starting role = iota
	offTheBench
)

// BatterTally adds up a batter's replays.
type BatterTally struct {
	// plate is by role, so one increment keeps every split.
	plate                                            [2]bySide
	Games, Starts, Runs, RBI, Steals, CaughtStealing int64
	// This keeps a list of them in step with the cache lines.
	_ [16]byte
}

// PitcherTally adds up a pitcher's replays.
type PitcherTally struct {
	plate                                                            byStage
	Games, Starts, CompleteGames, Outs, ReliefOuts, Runs, EarnedRuns int64
	Wins, Losses, Saves, WildPitches, Balks, Steals, CaughtStealing  int64
}

// ClubTally adds up a club's replays.
type ClubTally struct {
	Games, Wins, Runs, RunsAllowed, DoublePlays int64
	LeftOn, PlacedRunners, PitcherBunts         int64
	// Errors is by position, from pitcher to right field.
	Errors [9]int64
	// WinTotals counts the seasons that ended with each number of wins.
	WinTotals []int64
}

func (t *PitcherTally) add(o *Outing) {
	t.Games++
	t.Outs += int64(o.Outs())
	t.Runs += int64(o.Runs)
	t.EarnedRuns += int64(o.EarnedRuns)
}

// Line counts each result.
type Line [NumResults]int64

// PA counts the plate appearances.
func (l *Line) PA() (n int64) {
	for _, count := range l {
		n += count
	}
	return n
}

// Hits counts the hits.
func (l *Line) Hits() int64 { return l[Single] + l[Double] + l[Triple] + l[HomeRun] }

// Add adds another line to this one.
func (l *Line) Add(other Line) { addAll(l[:], other[:]) }

// Line returns his results in a split. It is false for a split that a replay does not keep.
func (t *BatterTally) Line(split bb.Split) (Line, bool) {
	if split == bb.SplitBench {
		return sum(t.plate[1:], bb.SplitAll)
	}
	return sum(t.plate[:], split)
}

// Line returns his results in a split. It is false for a split that a replay does not keep.
func (t *PitcherTally) Line(split bb.Split) (Line, bool) {
	stages := map[bb.Split]bb.Stage{bb.SplitEarly: bb.FirstInning, bb.SplitLate: bb.LateInnings, bb.SplitRelief: bb.InRelief}
	plate := t.plate.stages()
	if stage, ok := stages[split]; ok {
		return sum(plate[stage:stage+1], bb.SplitAll)
	}
	return sum(plate[:], split)
}

func sum(plate []bySide, split bb.Split) (line Line, ok bool) {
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
				for result := range line {
					line[result] += int64(plate[i].side(side)[resultCells[result]+cell(bases)])
				}
			}
		}
	}
	return line, true
}

// Absorb adds the tallies of another worker's copy of the league.
func (l *League) Absorb(other *League) {
	for i, club := range l.Clubs {
		club.Tally.absorb(&other.Clubs[i].Tally)
		for j, p := range club.Players {
			twin := other.Clubs[i].Players[j]
			p.Batting.absorb(twin.Batting)
			if p.Pitching != nil {
				p.Pitching.absorb(twin.Pitching)
			}
		}
	}
	if l.Game.trial != nil {
		addStrategy(&l.Game.Strategy, &other.Game.Strategy)
		l.Game.trial.absorb(other.Game.trial)
	}
}

func (t *BatterTally) counters() []*int64 {
	return []*int64{&t.Games, &t.Starts, &t.Runs, &t.RBI, &t.Steals, &t.CaughtStealing}
}

func (t *PitcherTally) counters() []*int64 {
	return []*int64{&t.Games, &t.Starts, &t.CompleteGames, &t.Outs, &t.ReliefOuts, &t.Runs, &t.EarnedRuns,
		&t.Wins, &t.Losses, &t.Saves, &t.WildPitches, &t.Balks, &t.Steals, &t.CaughtStealing}
}

func (t *ClubTally) counters() []*int64 {
	return []*int64{&t.Games, &t.Wins, &t.Runs, &t.RunsAllowed, &t.DoublePlays, &t.LeftOn, &t.PlacedRunners, &t.PitcherBunts}
}

// Plus returns the sum of two tallies, as for a traded player.
func (t BatterTally) Plus(other *BatterTally) BatterTally { t.absorb(other); return t }

// Plus returns the sum of two tallies, as for a traded player.
func (t PitcherTally) Plus(other *PitcherTally) PitcherTally { t.absorb(other); return t }

func (t *BatterTally) absorb(other *BatterTally) {
	addCounters(t.counters(), other.counters())
	addPlate(t.plate[:], other.plate[:])
}

func (t *PitcherTally) absorb(other *PitcherTally) {
	addCounters(t.counters(), other.counters())
	addAll(t.plate[:], other.plate[:])
}

func (t *ClubTally) absorb(other *ClubTally) {
	addCounters(t.counters(), other.counters())
	addAll(t.Errors[:], other.Errors[:])
	addAll(t.WinTotals, other.WinTotals)
}

func addCounters(into, from []*int64) {
	for i := range into {
		*into[i] += *from[i]
	}
}

func addPlate(into, from []bySide) {
	for i := range into {
		addAll(into[i][:], from[i][:])
	}
}

func addAll[N int64 | uint32](into, from []N) {
	for i := range into {
		into[i] += from[i]
	}
}
