package quantum

import bb "github.com/waxpack/waxpack/schemas/baseball"

// StealCards is how many are drawn for a steal, and for an intentional walk.
const StealCards = 4

// Steals reports whether a runner with so many red cards reaches the base, where home is 4.
func Steals(base, reds int) bool {
	switch base {
	case 2:
		return reds != 2
	case 3:
		return reds == 2
	}
	return reds == 0 || reds == StealCards
}

// Result is a line of a chart, in the words that are printed for it.
type Result string

// The results of a bunt.
const (
	BuntSingle     Result = "single, runners up one"
	Strike         Result = "strike"
	Foul           Result = "foul"
	Ball           Result = "ball"
	OutAtFirst     Result = "out at first, runners up one"
	FieldersChoice Result = "fielder's choice"
	PopOut         Result = "pop out, runners hold"
	OneBaseError   Result = "one-base error"
	HitByPitch     Result = "hit by pitch"
	Balk           Result = "balk"
)

// Bunt reads the chart for a bunt single, a sacrifice and a squeeze.
func Bunt(c Card, runnersOn bool) Result {
	empty, on := Ball, PopOut
	switch {
	case c == blackJoker:
		return OneBaseError
	case c == redJoker:
		empty, on = HitByPitch, Balk
	case c.rank() == ace:
		return BuntSingle
	case c.odd() && c.Red():
		return Foul
	case !c.even():
		empty, on = Strike, OutAtFirst
	case !c.Red():
		empty, on = OutAtFirst, FieldersChoice
	}
	if runnersOn {
		return on
	}
	return empty
}

// The other results of a hit and run.
const (
	HomeRun      Result = "home run"
	Triple       Result = "triple"
	Double       Result = "double, runner scores"
	LongSingle   Result = "single, runner scores"
	Single       Result = "single, runner to third"
	FlyOut       Result = "fly out, runners hold"
	PickedOff    Result = "strike, runner picked off"
	WildPitch    Result = "wild pitch"
	PassedBall   Result = "passed ball"
	TwoBaseError Result = "two-base error"
)

// HitAndRun reads the next card beside the colour of the event indicator.
func HitAndRun(indicator, c Card) Result {
	like, opposite := Foul, FieldersChoice
	switch {
	case c == blackJoker:
		like, opposite = TwoBaseError, OneBaseError
	case c == redJoker:
		like, opposite = WildPitch, PassedBall
	case c.rank() == ace:
		like, opposite = HomeRun, FlyOut
	case c.rank() == king && c.Red():
		like, opposite = Triple, OutAtFirst
	case c.rank() >= queen:
		like, opposite = Double, OutAtFirst
	case c.rank() == jack:
		like, opposite = Single, OutAtFirst
	case c.odd() && c.Fielder() == bb.LF:
		like, opposite = LongSingle, PickedOff
	case c.odd():
		like, opposite = Single, PickedOff
	}
	if c.Red() == indicator.Red() {
		return like
	}
	return opposite
}

// Fielder says where a numbered card sends the ball. Other cards send it nowhere.
func (c Card) Fielder() bb.Position {
	return [king + 1]bb.Position{1: bb.LF, 3: bb.LF, 5: bb.CF, 7: bb.RF, 9: bb.RF, 2: bb.ThirdBase, 4: bb.SS, 6: bb.SS, 8: bb.SecondBase, 10: bb.SecondBase}[c.rank()]
}

// IsSingle reports whether the card can give a single its direction.
func (c Card) IsSingle() bool { return c.odd() && !c.Red() }

// IsFly reports whether the card can give a fly out its direction.
func (c Card) IsFly() bool { return c.odd() && c.Red() }

// IsGrounder reports whether the card can give a ground out its direction.
func (c Card) IsGrounder() bool { return c.even() }

// The results for runners on a ball in play.
const (
	ScoresFromSecond Result = "runner on second scores"
	ToThird          Result = "runner on second goes to third"
	Holds            Result = "runner on second holds"
	LeadOut          Result = "batter safe, lead runner out"
	SecondLeadOut    Result = "batter safe, second runner out, or a lone one"
	LeadHolds        Result = "out at first, lead runner holds unless forced"
)

// Advance reads the card of a single, a fly out or a ground out.
func Advance(c Card) Result {
	switch {
	case c.IsSingle() && c.Fielder() == bb.LF:
		return ScoresFromSecond
	case c.IsSingle(), c.IsFly() && c.Fielder() == bb.RF:
		return ToThird
	case c.IsFly():
		return Holds
	case c.Red():
		return Choice(c)
	case c.rank() <= 4:
		return LeadHolds
	}
	return OutAtFirst
}

// Choice says who is out on a fielder's choice.
func Choice(c Card) Result {
	if c.rank() <= 6 {
		return LeadOut
	}
	return SecondLeadOut
}
