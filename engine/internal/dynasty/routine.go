package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
)

// plays is the power of two past dy.Plays, so that an index needs no check.
const plays = 64

var (
	single = ballgame.CleanSingle
	double = ballgame.CleanDouble

	// routines is by play.
	routines = [plays]ballgame.Routine{
		dy.GroundSingle: single, dy.LineSingle: single, dy.BloopSingle: single, dy.InfieldSingle: single,
		dy.DoubleDownLine: double, dy.DoubleOffWall: double, dy.DoubleIntoGap: double,
		dy.Triple: ballgame.NewRoutine(ballgame.Tripled), dy.Walk: ballgame.NewRoutine(ballgame.Walked), dy.HitByPitch: ballgame.NewRoutine(ballgame.HitBatter),
		dy.Strikeout:     ballgame.NewRoutine(ballgame.StruckOut),
		dy.HardGroundOut: ballgame.OnTheGround, dy.GroundOut: ballgame.OnTheGround, dy.SoftGroundOut: ballgame.OnTheGround, dy.LineDoublePlay: ballgame.OnTheGround,
		dy.LineOut: ballgame.Caught, dy.PopOut: ballgame.Caught, dy.FoulOut: ballgame.Caught,
		dy.HighFlyOut: ballgame.InTheAir, dy.LongFlyOut: ballgame.InTheAir, dy.CaughtDrive: ballgame.InTheAir,
	}

	// noPitch is by play: the states in which nothing comes of it.
	noPitch = [plays]ballgame.States{
		dy.Foul: ballgame.Caught.States, dy.WildPitch: single.States, dy.PassedBall: single.States, dy.Balk: single.States, dy.RunnerOut: single.States,
	}
)
