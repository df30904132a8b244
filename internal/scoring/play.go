package scoring

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Play is what the scorer sees of one plate appearance, or of a steal, wild
// pitch or other runners' play in the course of one.
type Play struct {
	// Outs and Bases are as they stood before it.
	Outs  int8
	Bases Bases

	Pitch   Pitch
	Result  Result
	Ball    Ball
	Fielder bb.Position
	// Error is the fielder who is charged with one.
	Error     bb.Position
	InfieldIn bool
	// EndsGame says that the winning run scored.
	EndsGame bool
	// Advances is by the base that each man started on.
	Advances [Home]Advance

	// Runs and RBI are filled in by [Book.Score].
	Runs, RBI int8
}

var nobodyMoved = Play{Advances: [Home]Advance{
	First: {To: First, Unaided: First}, Second: {To: Second, Unaided: Second}, Third: {To: Third, Unaided: Third},
}}

// Begin starts a play on which nobody has moved yet.
func (p *Play) Begin(outs int, bases Bases) {
	*p = nobodyMoved
	p.Outs, p.Bases = int8(outs), bases
}

// After returns the outs and the runners that the play left.
func (p *Play) After() (outs int, bases Bases) {
	outs = int(p.Outs)
	for from, advance := range p.Advances {
		if advance.Out {
			outs++
		} else if Base(from) == Plate || p.Bases.Has(Base(from)) {
			bases = bases.With(advance.To)
		}
	}
	return outs, bases
}

// Advance is what became of the batter or a runner.
type Advance struct {
	// To is the base that he ended on, or was put out at.
	To Base
	// Unaided is as far as he got without an error or a passed ball.
	Unaided Base
	Out     bool
	Cause   Cause
}

// Scored reports whether he came home safely.
func (a Advance) Scored() bool { return a.To == Home && !a.Out }

// Cause explains an advance or an out that the batter's result does not.
type Cause uint8

// The causes.
const (
	NoCause Cause = iota
	StolenBase
	CaughtStealing
	Pickoff
	// FieldersChoice is an out on a runner, made in place of one on the batter or before it.
	FieldersChoice
	// Muffed is a man who would be out but for an error.
	Muffed
)

// Pitch marks one that moves the runners.
type Pitch uint8

// The pitches.
const (
	OrdinaryPitch Pitch = iota
	WildPitch
	PassedBall
	Balk
)

// Ball is how the ball was hit, as far as the game says.
type Ball uint8

// The kinds of Ball.
const (
	NoBall Ball = iota
	Grounder
	HardGrounder
	SlowGrounder
	Bunt
	PoppedBunt
	FoulBunt
	Liner
	PopUp
	FoulPop
	ShortFly
	Fly
	LongFly
	DeepFly
	Bloop
	InfieldHit
	DownTheLine
	OffTheWall
)

// OnTheGround reports whether it is a grounder or a fair bunt.
func (b Ball) OnTheGround() bool { return b >= Grounder && b <= Bunt }

// Fly reports whether it is a fly to the outfield.
func (b Ball) Fly() bool { return b >= ShortFly && b <= DeepFly }
