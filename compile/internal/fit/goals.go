package fit

import (
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Aims is every card's goal and steadied exposure, for one role.
type Aims struct {
	Goals []Goal
	Seen  []trials.Exposure
}

// AimsFor works out both roles' goals from a trial with meetings, or from the
// usual ones given nil. A whole league's are balanced.
func AimsFor(targets *schemas.Targets, trial *trials.Trial, flyRule schemas.SacrificeFlyRule) (batters, pitchers Aims) {
	league := LeagueExposure(trial)
	if trial == nil {
		trial = &trials.Trial{Replays: 1, Batters: make([]trials.Batter, len(targets.Batters)), Pitchers: make([]trials.Exposure, len(targets.Pitchers))}
	}
	batterMet, pitcherMet := make([][2]int64, len(targets.Batters)), make([][2]int64, len(targets.Pitchers))
	for _, m := range trial.Meetings {
		batterMet[m.Batter][m.BatterColumn] += int64(m.Count)
		pitcherMet[m.Pitcher][m.PitcherColumn] += int64(m.Count)
	}
	add := func(to *Aims, role bb.Role, plate *schemas.PlateTarget, own *trials.Exposure, met [2]int64) {
		seen := steadied(own, &league)
		to.Seen, to.Goals = append(to.Seen, seen), append(to.Goals, NewGoal(plate, role, &seen, met, trial.Replays, flyRule))
	}
	for i := range targets.Batters {
		add(&batters, bb.Batter, &targets.Batters[i].Plate, &trial.Batters[i].Exposure, batterMet[i])
	}
	for i := range targets.Pitchers {
		add(&pitchers, bb.Pitcher, &targets.Pitchers[i].Plate, &trial.Pitchers[i], pitcherMet[i])
	}
	if !targets.Partial {
		Balance(&targets.Plan, trial.Meetings, batters.Goals, pitchers.Goals)
	}
	return batters, pitchers
}
