package dynasty

import (
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// arm is a pitcher's recent work, for the table of required rest.
type arm struct {
	lastPitched, restedOn bb.Date
	// daysRunning counts the days in a row, ending with lastPitched, that he has worked.
	daysRunning int
	// fullStart says that his last outing was a start of more than four innings.
	fullStart bool
}

const (
	// shortRest days after a full start cost shortRestBatters of endurance.
	shortRest, shortRestBatters = 3, 7
	// backToBack is a short reliever's endurance on a second or third day in a row.
	backToBack = 4
)

// daysOfRest reads the table. With no rest due, inARow is the most days running that he may work.
func daysOfRest(outs int, starter bool, relief dy.Relief) (days, inARow int) {
	// past counts the limits, in whole innings, that the outing went past.
	past := func(innings ...int) (n int) {
		for _, limit := range innings {
			n += count(outs > 3*limit)
		}
		return n
	}
	switch {
	case starter:
		return 1 + past(1, 4, 9), 1
	case relief == dy.Short:
		return past(2, 3, 4, 4), 3 - past(1)
	}
	return past(2, 3, 4, 7), 2
}

func (a *arm) pitched(today bb.Date, outs int, starter bool, relief dy.Relief) {
	if today == a.lastPitched+1 {
		a.daysRunning++
	} else if today != a.lastPitched {
		a.daysRunning = 1
	}
	days, inARow := daysOfRest(outs, starter, relief)
	if a.daysRunning >= inARow {
		days = max(days, 1)
	}
	// With no rest due he may also work the second game of a doubleheader.
	if a.lastPitched, a.fullStart = today, starter && days == shortRest; days > 0 {
		a.restedOn = today + bb.Date(days) + 1
	}
}

func (a *arm) rested(today bb.Date) bool { return today >= a.restedOn }

// wearDown applies what rest and warm-ups do to a pitcher as he comes in.
func (c *clubhouse) wearDown(m *mound) {
	r := c.records[m.outing.Pitcher]
	if r.warmUps >= mostWarmUps {
		m.tiresAt = 0
	}
	switch {
	case !c.options.PitcherRest:
	case m.outing.Starter && r.fullStart && c.today-r.lastPitched <= shortRest+1:
		m.endurance -= shortRestBatters
	case !m.outing.Starter && m.Relief == dy.Short && c.today-r.lastPitched <= 1:
		m.endurance = backToBack
	}
}
