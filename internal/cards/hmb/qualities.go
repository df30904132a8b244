// Package hmb holds David Gambrill's auto-strategy charts for History Maker
// Baseball, and the players' qualities that they read. It is not the base game.
package hmb

import "slices"

// Running is a runner's quality.
type Running string

// Catching is a catcher's quality.
type Catching string

// Batting says how weak a hitter is.
type Batting string

// The qualities. The sheet marks a semi with a dot, and leaves None blank.
const (
	None = "none"

	Stoic        Running = "STOIC"
	SemiStoic    Running = "semi-STOIC"
	SemiActive   Running = "semi-ACTIVE"
	Active       Running = "ACTIVE"
	DoubleActive Running = "DOUBLE ACTIVE"

	Gold     Catching = "GOLD"
	SemiGold Catching = "semi-GOLD"
	SemiIron Catching = "semi-IRON"
	Iron     Catching = "IRON"

	SemiSadSack Batting = "semi-SAD SACK"
	SadSack     Batting = "SAD SACK"
)

// The charts' numbers of rows and columns.
const NumRunners, NumCatchers = 6, 5

// Runners lists the charts' rows in order.
func Runners() [NumRunners]Running {
	return [...]Running{Stoic, SemiStoic, None, SemiActive, Active, DoubleActive}
}

// Catchers lists the columns of the Runner Safe? chart in order.
func Catchers() [NumCatchers]Catching { return [...]Catching{Gold, SemiGold, None, SemiIron, Iron} }

// Qualities are one player's. Only a catcher has a Catching.
type Qualities struct {
	Running  Running  `json:"running" jsonschema:"enum=STOIC,enum=semi-STOIC,enum=none,enum=semi-ACTIVE,enum=ACTIVE,enum=DOUBLE ACTIVE"`
	Catching Catching `json:"catching" jsonschema:"enum=GOLD,enum=semi-GOLD,enum=none,enum=semi-IRON,enum=IRON"`
	Batting  Batting  `json:"batting" jsonschema:"enum=none,enum=semi-SAD SACK,enum=SAD SACK"`
}

// RunnerRow is his row of the steal and pickoff charts.
func (q Qualities) RunnerRow() int {
	rows := Runners()
	return slices.Index(rows[:], q.Running)
}

// CatcherColumn is his column of the Runner Safe? chart.
func (q Qualities) CatcherColumn() int {
	columns := Catchers()
	return slices.Index(columns[:], q.Catching)
}

// BuntRow is his row of the bunt chart: the higher one, if he has two.
func (q Qualities) BuntRow() int {
	switch q.Batting {
	case SadSack:
		return NumRunners - 1
	case SemiSadSack:
		return max(q.RunnerRow(), NumRunners-2)
	}
	return q.RunnerRow()
}

// Names lists the qualities that he has.
func (q Qualities) Names() []string {
	return slices.DeleteFunc([]string{string(q.Running), string(q.Catching), string(q.Batting)}, func(name string) bool { return name == None })
}
