package hmb

import (
	"errors"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Charts are the seven charts. A number is the highest face of one die that
// gives the result, so 0 is never and 6 is always. Lists follow [Runners].
type Charts struct {
	// Starters is by place in the rotation.
	Starters [5]Totals `json:"starting_pitcher"`
	// Infield and Outfield are the faces that send a ball up the middle. The
	// others send it to the corner on the side that the batter pulls to.
	Infield  int `json:"hit_location_infield" jsonschema:"minimum=0,maximum=6"`
	Outfield int `json:"hit_location_outfield" jsonschema:"minimum=0,maximum=6"`
	// HitAndRun and CheckBunt are read when the decider die shows its bullet.
	HitAndRun Totals          `json:"hit_and_run"`
	CheckBunt Totals          `json:"check_bunt"`
	Bunt      [NumRunners]int `json:"bunt" jsonschema:"minimum=0,maximum=6"`
	// Attempt is read when the decider die is blank.
	Attempt [NumRunners]Totals `json:"steal_attempt"`
	// A total in neither Stolen nor Caught goes to RunnerSafe.
	Stolen     Totals                       `json:"stolen_base"`
	Caught     Totals                       `json:"caught_stealing"`
	RunnerSafe [NumRunners][NumCatchers]int `json:"runner_safe" jsonschema:"minimum=0,maximum=6"`
	// Pickoff is the 2-6-6 chart. Where it is 6, a 6 goes to the decider die.
	Pickoff [NumRunners]int `json:"pickoff" jsonschema:"minimum=0,maximum=6"`
}

// Standard returns the charts with their author's ranges.
func Standard() Charts {
	return Charts{
		Starters: [...]Totals{span(6, 7), 1<<5 | 1<<8, span(2, 4) | 1<<11, 1<<9 | 1<<12, 1 << 10},
		Infield:  4, Outfield: 2,
		HitAndRun: span(2, 3) | 1<<5, CheckBunt: span(6, 7) | span(9, 10),
		Bunt:    [...]int{0, 1, 2, 3, 5, 6},
		Attempt: [...]Totals{0, span(2, 4) | 1<<12, span(2, 6), span(2, 7) | 1<<12, span(3, 8), span(2, 8) | span(11, 12)},
		Stolen:  1<<5 | 1<<7 | 1<<11, Caught: 1 << 9,
		RunnerSafe: [...][NumCatchers]int{{0, 0, 0, 1, 2}, {0, 0, 1, 2, 3}, {1, 2, 3, 4, 5}, {2, 3, 4, 5, 6}, {3, 4, 5, 6, 6}, {4, 5, 6, 6, 6}},
		Pickoff:    [...]int{6, 2, 3, 4, 5, 6},
	}
}

// Check says whether every roll has one reading.
func (c *Charts) Check() error {
	var all Totals
	ways := 0
	for _, totals := range c.Starters {
		all, ways = all|totals, ways+totals.Ways()
	}
	switch {
	case all != AllTotals || ways != AllTotals.Ways():
		return errors.New("starting_pitcher must list each total from 2 to 12 once")
	case c.HitAndRun&c.CheckBunt != 0:
		return errors.New("hit_and_run and check_bunt share a total; give it to one of them")
	case c.Stolen&c.Caught != 0:
		return errors.New("stolen_base and caught_stealing share a total; give it to one of them")
	}
	return nil
}

// ClosePlay is the totals that go to the Runner Safe? chart.
func (c *Charts) ClosePlay() Totals { return AllTotals &^ (c.Stolen | c.Caught) }

// SafeWays counts the rolls of three dice, of 216, on which a steal succeeds
// when the Runner Safe? chart shows the number.
func (c *Charts) SafeWays(number int) int { return 6*c.Stolen.Ways() + number*c.ClosePlay().Ways() }

// Location reads the hit-location chart.
func (c *Charts) Location(batsLeft, outfield bool, die int) bb.Position {
	middle, corner, faces := bb.SS, bb.ThirdBase, c.Infield
	switch {
	case outfield && batsLeft:
		middle, corner, faces = bb.CF, bb.RF, c.Outfield
	case outfield:
		middle, corner, faces = bb.CF, bb.LF, c.Outfield
	case batsLeft:
		middle, corner = bb.SecondBase, bb.FirstBase
	}
	if die <= faces {
		return middle
	}
	return corner
}
