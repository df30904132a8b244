package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/schemas/dynasty"
)

// plays is the power of two past dy.Plays, so that an index needs no check.
const plays = 64

// routines is by play.
type routines [plays]ballgame.Routine

var (
	noRoutines routines

	single      = ballgame.NewRoutine(ballgame.BasesEmpty, ballgame.Single)
	double      = ballgame.NewRoutine(ballgame.BasesEmpty, ballgame.Double)
	caught      = ballgame.NewRoutine(ballgame.Always, ballgame.Out)
	onTheGround = ballgame.NewRoutine(ballgame.NobodyRuns, ballgame.Out)
	inTheAir    = ballgame.NewRoutine(ballgame.NobodyTags, ballgame.Out)

	usualRoutines = routines{
		dy.GroundSingle: single, dy.LineSingle: single, dy.BloopSingle: single, dy.InfieldSingle: single,
		dy.DoubleDownLine: double, dy.DoubleOffWall: double, dy.DoubleIntoGap: double,
		dy.Triple:        ballgame.NewRoutine(ballgame.BasesEmpty, ballgame.Triple),
		dy.Walk:          ballgame.NewRoutine(ballgame.FirstOpen, ballgame.Walk),
		dy.HitByPitch:    ballgame.NewRoutine(ballgame.FirstOpen, ballgame.HitByPitch),
		dy.Strikeout:     ballgame.NewRoutine(ballgame.Always, ballgame.Strikeout),
		dy.HardGroundOut: onTheGround, dy.GroundOut: onTheGround, dy.SoftGroundOut: onTheGround, dy.LineDoublePlay: onTheGround,
		dy.LineOut: caught, dy.PopOut: caught, dy.FoulOut: caught,
		dy.HighFlyOut: inTheAir, dy.LongFlyOut: inTheAir, dy.CaughtDrive: inTheAir,
	}
)
