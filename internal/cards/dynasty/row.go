package dynasty

import (
	"errors"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/cards/notation"
)

// CardRolls is the number of rolls on one card. The hitter's start at 0 and the pitcher's at CardRolls.
const CardRolls = 500

// Situation is one entry of the situation key, other than the normal one.
type Situation uint8

// The situations in order of priority: the hit and run, and then as the key prints them.
const (
	HitAndRun Situation = iota
	Clutch
	Tired
	Jam
	InfieldIn
	RunnersOn
	Leadoff
	RestOrRust
	Situations
)

func (s Situation) String() string {
	return [Situations]string{"h&r", "clutch", "tired", "jam", "in", "on", "off", "rr"}[s]
}

// Key is a set of situations.
type Key uint8

// Key returns the set that holds only this situation.
func (s Situation) Key() Key { return 1 << s }

// Has reports whether the situation is in the set.
func (k Key) Has(s Situation) bool { return k&s.Key() != 0 }

// Spot is the state of the game, as far as the players' situation ratings ask about it.
type Spot uint8

// The parts of a Spot.
const (
	// Tight has the tying or go-ahead run on base or at bat from the seventh
	// inning on, or a runner in scoring position with two outs.
	Tight Spot = 1 << iota
	PitcherTired
	MenOn
	FirstUp
	Spots
)

// Key returns the situations in force, given those that the two men are rated
// for. A tired pitcher loses his ratings, and clutch and jam cancel each other.
func (s Spot) Key(rated Key) (key Key) {
	if s&PitcherTired != 0 {
		key, rated = Tired.Key(), rated&Clutch.Key()
	}
	if both := Clutch.Key() | Jam.Key(); s&Tight != 0 && rated&both != both {
		key |= rated & both
	}
	if s&MenOn != 0 {
		key |= rated & RunnersOn.Key()
	}
	if s&FirstUp != 0 {
		key |= rated & Leadoff.Key()
	}
	return key
}

// Row is a run of rolls, its normal result and its results in other situations.
type Row struct {
	From      int16  `json:"from" jsonschema:"minimum=0,maximum=999"`
	To        int16  `json:"to" jsonschema:"minimum=0,maximum=999"`
	Result    Result `json:"result"`
	Clutch    Result `json:"clutch,omitzero"`
	Tired     Result `json:"tired,omitzero"`
	Jam       Result `json:"jam,omitzero"`
	In        Result `json:"in,omitzero"`
	HitAndRun Result `json:"hit_and_run,omitzero"`
	On        Result `json:"on,omitzero"`
	Off       Result `json:"off,omitzero"`
	RR        Result `json:"rr,omitzero"`
}

// Label names the row in a message.
func (r Row) Label() string { return "rolls " + r.Rolls() }

// Rolls prints the row's rolls, as in "18-40".
func (r *Row) Rolls() string { return notation.Span(r.From, r.To) }

// Width is the number of rolls.
func (r *Row) Width() int { return int(r.To-r.From) + 1 }

// Alternatives returns the result for each situation, or no result where the normal one stands.
func (r *Row) Alternatives() [Situations]Result {
	return [Situations]Result{r.HitAndRun, r.Clutch, r.Tired, r.Jam, r.In, r.On, r.Off, r.RR}
}

// Read returns the result for the situation of highest priority that has one,
// and that situation. For the normal result it returns Situations.
func (r *Row) Read(key Key) (Result, Situation) {
	if key != 0 {
		for s, result := range r.Alternatives() {
			if result.Play != NoPlay && key.Has(Situation(s)) {
				return result, Situation(s)
			}
		}
	}
	return r.Result, Situations
}

// String prints the normal result and then the others, as in "WALK; off: Foul?".
func (r Row) String() string {
	text := r.Result.String()
	for s, result := range r.Alternatives() {
		if result.Play != NoPlay {
			text += fmt.Sprintf("; %s: %s", Situation(s), result)
		}
	}
	return text
}

// alwaysFinal reports whether the row ends the batter's turn in every situation.
func (r Row) alwaysFinal() bool {
	others := r.Alternatives()
	return !slices.ContainsFunc(append(others[:], r.Result), func(r Result) bool {
		return r.Play != NoPlay && !r.Play.Final() && (r.Play < InfieldRange || r.Play > DeepDrive)
	})
}

func checkRows(side string, rows []Row, first int16) error {
	err := notation.CheckRolls(rows, func(r Row) (from, to int16) { return r.From, r.To }, first, first+CardRolls-1)
	switch {
	case err != nil:
	case slices.ContainsFunc(rows, func(r Row) bool { return r.Result.Play == NoPlay }):
		err = errors.New("a row has no result; give it one")
	case !slices.ContainsFunc(rows, Row.alwaysFinal):
		err = errors.New("every row may end in another roll, so the batter might never finish; give some row a plain result")
	default:
		return nil
	}
	return fmt.Errorf("%s, rows: %w", side, err)
}
