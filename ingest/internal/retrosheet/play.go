package retrosheet

import bb "github.com/waxpack/waxpack/schemas/baseball"

// base is where a man starts or ends a play.
type base uint8

const (
	plate base = iota
	first
	second
	third
	home
)

func (b base) String() string {
	return [...]string{"the plate", "first", "second", "third", "home"}[b]
}

// result is how a plate appearance ended.
type result uint8

const (
	// stillBatting is the result of a play that concerns only the runners.
	stillBatting result = iota
	strikeout
	walk
	intentionalWalk
	hitByPitch
	interference
	fieldedOut
	fieldersChoice
	safeOnError
	single
	double
	triple
	homeRun
)

func (r result) isWalk() bool { return r == walk || r == intentionalWalk }
func (r result) isHit() bool  { return r >= single }

// isAward reports whether the batter was given first base.
func (r result) isAward() bool { return r >= walk && r <= interference }

// isBatted reports whether the batter hit the ball, fair or foul.
func (r result) isBatted() bool { return r >= fieldedOut }

// trajectory is a batted ball's type.
type trajectory uint8

const (
	unknownTrajectory trajectory = iota
	grounder
	fly
	liner
	popup
	trajectories
)

// rbiMark is what an advance's notes say about a run batted in.
type rbiMark uint8

const (
	rbiUnmarked rbiMark = iota
	rbiGiven
	rbiDenied
)

// move is what became of the batter or of one runner.
type move struct {
	// to is the base he reached or was put out at. It is plate for a runner
	// whom the play does not mention.
	to  base
	out bool
	// putout is the fielder who retired him, when the record says.
	putout bb.Position
	// forced marks a runner retired in place of the batter.
	forced bool
	// onError marks an advance that a misplay helped.
	onError  bool
	rbi      rbiMark
	unearned bool
	// teamUnearned marks a run that is earned for the reliever alone, by rule 9.16(i).
	teamUnearned bool

	stole, caughtStealing bool
	// pickedOff and pickedOffBy are set even if an error then saved him.
	pickedOff   bool
	pickedOffBy bb.Position
}

func (m move) scored() bool { return m.to == home && !m.out }

// byFielder holds a count for each position from P to RF. Index NoPosition
// takes what belongs to an unknown fielder.
type byFielder [bb.RF + 1]int

// play is one parsed event. It does not depend on the state of the game.
type play struct {
	result result
	// moves is indexed by the base that each man started from.
	moves [home]move
	// fielder was the first to handle a batted ball.
	fielder bb.Position
	// thrown says that a batted ball passed from one fielder to another.
	thrown          bool
	trajectory      trajectory
	assists, errors byFielder
	// location is where a batted ball went, with + or - for how hard, as in 56D+.
	location string

	bunt, foul                  bool
	sacrificeHit, sacrificeFly  bool
	groundedIntoDP, noDP        bool
	wildPitch, passedBall, balk bool

	// oddity says what was repaired or passed over. It completes "the play".
	oddity string
}

func (p *play) outs() int {
	outs := 0
	for from := range p.moves {
		outs += count(p.moves[from].out)
	}
	return outs
}

func (p *play) hasError() bool { return p.errors != byFielder{} }

func (p *play) doublePlay() bool { return p.outs() >= 2 && !p.noDP }

// fielded reports a batted ball that was not a hit.
func (p *play) fielded() bool { return p.result.isBatted() && !p.result.isHit() }

// atBat follows rule 9.02(a)(1).
func (p *play) atBat() bool {
	return p.result == strikeout || p.result.isBatted() && !p.sacrificeHit && !p.sacrificeFly
}

// inferTrajectory fills in what older accounts leave to the reader: 63 is a
// ground ball and 8 a fly. A lone 1 or 3 could be anything, and stays unknown.
func (p *play) inferTrajectory() {
	if p.sacrificeHit && !p.fielder.Outfield() {
		p.bunt = true
	}
	if p.trajectory != unknownTrajectory || !p.fielded() {
		return
	}
	caught := p.result == fieldedOut && p.moves[plate].out && !p.thrown
	switch {
	case p.sacrificeFly, p.fielder.Outfield() && p.result != fieldersChoice:
		p.trajectory = fly
	case p.foul:
		p.trajectory = popup
	case p.fielder == bb.NoPosition && p.result != fieldersChoice:
	case !caught:
		p.trajectory = grounder
	case p.fielder != bb.P && p.fielder != bb.FirstBase:
		p.trajectory = popup
	}
}
