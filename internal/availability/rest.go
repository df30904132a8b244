package availability

import (
	"math"
	"slices"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Rest is a pitcher's recent work, for the table of required rest.
type Rest struct {
	// RestedOn is the first day that he may pitch again.
	RestedOn bb.Date
	// recent is the days of his last three appearances, the latest first. A doubleheader can count twice.
	recent [3]bb.Date
	// fullStart says that his last outing was a start of more than four innings.
	fullStart bool
}

const (
	// shortRest days after a full start cost shortRestBatters of endurance.
	shortRest, shortRestBatters = 3, 7
	// backToBack is a short reliever's endurance on a second or third day in a row.
	backToBack = 4
)

// restLine is a line of the table: an outing of up to so many innings needs so
// many days off. If that is none, he may make so many appearances in one day more than that.
type restLine struct{ innings, days, appearances int }

const anyLength = math.MaxInt16

var (
	starterRest = []restLine{{1, 1, 0}, {4, 2, 0}, {9, 3, 0}, {anyLength, 4, 0}}
	shortRelief = []restLine{{1, 0, 3}, {2, 0, 2}, {3, 1, 0}, {4, 2, 0}, {anyLength, 4, 0}}
	longRelief  = []restLine{{2, 0, 2}, {3, 1, 0}, {4, 2, 0}, {7, 3, 0}, {anyLength, 4, 0}}
)

// Pitched enters an outing. Short says that he is rated for short relief.
func (r *Rest) Pitched(today bb.Date, outs int, starter, short bool) {
	r.recent = [3]bb.Date{today, r.recent[0], r.recent[1]}
	lines := longRelief
	if starter {
		lines = starterRest
	} else if short {
		lines = shortRelief
	}
	line := lines[slices.IndexFunc(lines, func(l restLine) bool { return outs <= 3*l.innings })]
	r.fullStart = starter && line.days == shortRest
	if line.days > 0 {
		r.RestedOn = today + bb.Date(line.days) + 1
	} else {
		r.RestedOn = r.recent[line.appearances-1] + bb.Date(line.appearances) + 1
	}
}

// Rested reports whether he may pitch on a day.
func (r *Rest) Rested(today bb.Date) bool { return today >= r.RestedOn }

// Endurance is what recent work leaves of a pitcher's.
func (r *Rest) Endurance(printed int, today bb.Date, starter, short bool) int {
	switch {
	case starter && r.fullStart && today-r.recent[0] <= shortRest+1:
		return printed - shortRestBatters
	case !starter && short && today-r.recent[0] <= 1:
		return backToBack
	}
	return printed
}
