// Package published lists the fielding and running statistics of Baseball
// Savant, Baseball-Reference and FanGraphs that can lead a rating. The reader
// of their tables, the season's checks and the ratings all work from this list.
package published

import (
	"fmt"
	"slices"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Skill is what a statistic measures.
type Skill string

// The skills, as the manual names them.
const (
	Range    Skill = "range"
	Arm      Skill = "arm"
	Pivot    Skill = "pivot"
	Blocking Skill = "blocking"
	Running  Skill = "running"
)

// Statistic is one publisher's measure of a skill.
type Statistic struct {
	// Name is as the season folder has it, and Unit follows a figure in an explanation.
	Name, Unit string
	Skill      Skill
	// Positions are those that it rates. Running has none.
	Positions bb.Positions
	// Headers are its columns, as the publishers spell them.
	Headers string
	// Mean and Spread are the usual ones among regulars. Mean is 0 for a total
	// above average, whose Spread is for a full season. Spread is negative when less is better.
	Mean, Spread float64
}

var (
	fielders    = bb.Positions{bb.FirstBase, bb.SecondBase, bb.ThirdBase, bb.SS, bb.LF, bb.CF, bb.RF, bb.OF}
	outfielders = bb.Positions{bb.LF, bb.CF, bb.RF, bb.OF}
	middleMen   = bb.Positions{bb.SecondBase, bb.SS}
	catchers    = bb.Positions{bb.C}
)

// Statistics has the most direct measure of each skill first. The usual figures
// are rounded from 2022's tables of outs above average, sprint speed, Defensive
// Runs Saved and Total Zone. The others are estimates, by likeness to those.
var Statistics = []Statistic{
	{"oaa", "outs above average", Range, fielders, "outs_above_average n_outs_above_average OAA", 0, 8},
	{"statcast_range", "range runs (Statcast)", Range, fielders, "range_runs", 0, 6},
	{"drs_range", "range runs (Defensive Runs Saved)", Range, append(bb.Positions{bb.P}, fielders...), "Rpm", 0, 8},
	{"uzr_range", "range runs (Ultimate Zone Rating)", Range, fielders, "RngR", 0, 5},
	{"tz_range", "range runs (Total Zone)", Range, fielders, "Rtz", 0, 9},
	{"drs", "Defensive Runs Saved", Range, fielders, "Rdrs DRS", 0, 9},
	{"uzr", "runs (Ultimate Zone Rating)", Range, fielders, "UZR", 0, 6},
	{"tz", "runs (Total Zone)", Range, fielders, "Rtot TZ", 0, 9},

	{"statcast_arm", "arm runs (Statcast)", Arm, outfielders, "arm_runs fielder_runs", 0, 2},
	{"drs_arm", "arm runs (Defensive Runs Saved)", Arm, outfielders, "rARM", 0, 3},
	{"uzr_arm", "arm runs (Ultimate Zone Rating)", Arm, outfielders, "ARM", 0, 3},
	{"tz_arm", "arm runs (Total Zone)", Arm, outfielders, "Rof", 0, 3},
	{"arm_strength", "miles an hour on his throws", Arm, outfielders, "arm_of arm_overall", 88, 3.5},
	{"statcast_throwing", "throwing runs (Statcast)", Arm, catchers, "catcher_stealing_runs throwing_runs", 0, 3},
	{"drs_throwing", "throwing runs (Defensive Runs Saved)", Arm, catchers, "RsbC rSB", 0, 3},
	{"pop_time", "seconds of pop time to second", Arm, catchers, "pop_2b_sba", 1.97, -0.05},

	{"statcast_dp", "double-play runs (Statcast)", Pivot, middleMen, "dp_runs", 0, 1},
	{"drs_dp", "double-play runs (Defensive Runs Saved)", Pivot, middleMen, "rGDP", 0, 1.5},
	{"uzr_dp", "double-play runs (Ultimate Zone Rating)", Pivot, middleMen, "DPR", 0, 1.5},
	{"tz_dp", "double-play runs (Total Zone)", Pivot, middleMen, "Rdp", 0, 2},

	{"blocks", "blocks above average", Blocking, catchers, "blocks_above_average", 0, 8},
	{"statcast_blocking", "blocking runs (Statcast)", Blocking, catchers, "blocking_runs", 0, 2},

	{"sprint_speed", "feet a second", Running, nil, "sprint_speed", 27.3, 1.4},
}

// Named returns the statistic with a name, or nil.
func Named(name string) *Statistic {
	if i := slices.IndexFunc(Statistics, func(s Statistic) bool { return s.Name == name }); i >= 0 {
		return &Statistics[i]
	}
	return nil
}

// IsTotal is true of a figure that grows with playing time, and false of a speed.
func (s *Statistic) IsTotal() bool { return s.Mean == 0 }

// Rates reports whether the statistic bears on a man at a position. A figure
// with no position is for wherever he played.
func (s *Statistic) Rates(position bb.Position) bool {
	return position == bb.NoPosition || s.Skill == Running || slices.Contains(s.Positions, position)
}

// mostSpreads is further from the mean than any real season.
const mostSpreads = 10

// Check refuses a figure that must be something else, such as a percentile.
func (s *Statistic) Check(value float64) error {
	if spreads := (value - s.Mean) / s.Spread; !(spreads >= -mostSpreads && spreads <= mostSpreads) {
		return fmt.Errorf("%v %s is not believable", value, s.Unit)
	}
	return nil
}

const sourcePrefix = "published figures"

// Source names the tables that led a rating, for its explanation.
func Source(files []string) string {
	return strings.TrimSuffix(sourcePrefix+" in "+strings.Join(files, " and "), " in ")
}

// Formula returns a rating's formula as it applies to a score from a source.
func Formula(source, usual string) string {
	if !strings.HasPrefix(source, sourcePrefix) {
		return usual
	}
	return "the published figure, steadied if it is a total, in standard deviations among his peers, takes the place of our own score in: " + usual
}

// Covers reports whether a figure for one position applies at another: the
// outfield's applies in each field, and a field's to a man known only as an outfielder.
func Covers(given, played bb.Position) bool {
	return given == played || given.Outfield() && played.Outfield() && (given == bb.OF || played == bb.OF)
}
