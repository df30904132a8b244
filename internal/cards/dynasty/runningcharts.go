package dynasty

// Try is a runner's try for an extra base.
type Try uint8

// The tries.
const (
	FirstToThird Try = iota
	SecondToHome
	FirstToHome
	TagToThird
	TagToHome
	Tries
)

func (t Try) String() string {
	return [Tries]string{"1-3 on a single", "2-H on a single", "1-H on a double", "2-3 on a fly", "3-H on a fly"}[t]
}

// AdvancementChart settles a try. The total is the runner's base running, the
// outfielder's throwing and the adjustments.
type AdvancementChart struct {
	// Adjustments is by Try, for left, center and right.
	Adjustments [Tries][3]int8 `json:"adjustments" jsonschema:"minimum=-10,maximum=10"`
	TwoOuts     int8           `json:"two_outs" jsonschema:"minimum=-10,maximum=10"`
	HitAndRun   int8           `json:"hit_and_run" jsonschema:"minimum=-10,maximum=10"`
	// BlockedPlate applies at home against a catcher who blocks the plate.
	BlockedPlate int8 `json:"blocked_plate" jsonschema:"minimum=-10,maximum=10"`
	// Safe is the rolls on which he is safe, by total from 0 up.
	Safe []int8 `json:"safe" jsonschema:"minItems=1,minimum=0,maximum=100"`
	// TrailFaces of the blue die let the men behind him move up on a throw. The
	// cut-off play concedes his base and holds them.
	TrailFaces int8 `json:"trail_faces" jsonschema:"minimum=0,maximum=10"`
}

// SafeFor returns the rolls on which a runner with this total is safe.
func (a *AdvancementChart) SafeFor(total int) int { return nearest(a.Safe, total) }

// nearest reads a list whose ends also take the totals beyond them.
func nearest(rolls []int8, total int) int { return int(rolls[min(max(total, 0), len(rolls)-1)]) }

// GroundBallCharts move the runners on a ground out. Each section is for hard,
// plain and soft grounders. The pivot man's rating is added to a roll for Force.
type GroundBallCharts struct {
	// Force has a runner on first and NoForce has none.
	Force   [3]Chart[GroundPlay] `json:"force"`
	NoForce [3]Chart[GroundPlay] `json:"no_force"`
	// InfieldIn has a runner on third.
	InfieldIn [3]Chart[GroundPlay] `json:"infield_in"`
	HitAndRun [3]Chart[GroundPlay] `json:"hit_and_run"`
}

// StealCharts are the attempt and steal charts.
type StealCharts struct {
	// Jump is the rolls that give a good jump, by hold and then by lead from 1 to 10.
	Jump [Grades][BestRating]int8 `json:"jump" jsonschema:"minimum=0,maximum=100"`
	// PickoffRolls, from 99 down, draw a throw. The runner is out if one die is under the pickoff rating.
	PickoffRolls int8 `json:"pickoff_rolls" jsonschema:"minimum=0,maximum=20"`
	// Safe is the rolls on which he is safe, by total from 0 up. The total is
	// his steal rating, the catcher's throwing, the pitcher's hold number and the adjustments.
	Safe []int8 `json:"safe" jsonschema:"minItems=1,minimum=0,maximum=100"`
	Turf int8   `json:"turf" jsonschema:"minimum=-5,maximum=5"`
}

// StrikeoutSteal is the rulebook's adjustment for a runner who was going on strike three.
const StrikeoutSteal = -2

// SafeFor returns the rolls on which a runner with this total is safe.
func (s *StealCharts) SafeFor(total int) int { return nearest(s.Safe, total) }

// BuntCharts settle a bunt.
type BuntCharts struct {
	// Sacrifice is by bunting.
	Sacrifice [Grades]Chart[BuntPlay] `json:"sacrifice"`
	// HitRolls beat out a bunt for a hit, by bunting. On other rolls the
	// sacrifice chart applies, and the batter is out at first on all that stay on the ground.
	HitRolls [Grades]int8 `json:"hit_rolls" jsonschema:"minimum=0,maximum=100"`
}
