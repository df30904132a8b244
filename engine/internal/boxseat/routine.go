package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
)

// routines is by whether the red die calls for an error check, and by play.
type routines [2][plays]ballgame.Routine

// usualRoutines is by whether it is late enough to guard the lines, which may let a hard grounder through.
var noRoutines, usualRoutines = routines{}, [2]routines{routinesFor(false), routinesFor(true)}

func routinesFor(late bool) (r routines) {
	for i := range r {
		r[i][bs.K] = ballgame.NewRoutine(ballgame.Always, ballgame.Strikeout)
		r[i][bs.BB] = ballgame.NewRoutine(ballgame.FirstOpen, ballgame.Walk)
		r[i][bs.HBP] = ballgame.NewRoutine(ballgame.FirstOpen, ballgame.HitByPitch)
	}
	out := func(states ballgame.States, plays ...bs.Play) {
		for _, play := range plays {
			r[0][play] = ballgame.NewRoutine(states, ballgame.Out)
		}
	}
	out(ballgame.Always, bs.FP, bs.PU)
	out(ballgame.NobodyTags, bs.SF, bs.NF, bs.LF)
	if out(ballgame.NobodyRuns, bs.RG, bs.SG, bs.LO); !late {
		out(ballgame.NobodyRuns, bs.HG)
	}
	return r
}
