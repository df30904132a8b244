package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// day counts from a little before opening day.
type day int32

const firstDay, lastDay day = 2, 1<<(31-restBits) - 8

func dayOf(date, opening bb.Date) day {
	return firstDay + min(max(day(date-opening), 0), lastDay-firstDay)
}

// arm is a reliever's rest, as a line of the ledger. From the top it has the
// first day on which he is fit, the low bits of the last on which he pitched,
// and the days in a row that he had then pitched.
type arm int32

const (
	fresh                 arm = 0
	runningBits, restBits     = 2, 10
	restMask              arm = 1<<restBits - 1
)

func (s *Side) arm(p *Player) *arm { return (*arm)(&s.ledger[p.arm]) }

func (a arm) rested(today day) bool { return day(a>>restBits) <= today }

func (a *arm) restUntil(fit day) { *a = max(*a, arm(fit)<<restBits|*a&restMask) }

// pitchOn ends a reliever's day, and gives him one off after three in a row.
func (a *arm) pitchOn(today day) {
	running := *a&(1<<runningBits-1)*arm(Count(uint8(today)-uint8(*a>>runningBits) <= 1)) + 1
	tired := Count(running >= 3)
	*a = *a&^restMask | arm(uint8(today))<<runningBits | running*arm(1-tired)
	a.restUntil(today + 1 + day(tired))
}
