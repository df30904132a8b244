package schemas

// Verification is a set's replays beside the real season, and the verdict.
type Verification struct {
	Replays int     `json:"replays"`
	Seed    uint64  `json:"seed"`
	Tactics Tactics `json:"tactics"`
	// Passed says that some check was judged and none failed. One realism check
	// of so many may fail by luck, so a single narrow miss there is forgiven.
	Passed   bool          `json:"passed"`
	Checks   []CheckRow    `json:"checks"`
	Teams    []TeamRow     `json:"teams"`
	Batting  []BattingRow  `json:"-"`
	Pitching []PitchingRow `json:"-"`
	// Failures has an entry for each failed check, those of single cards aside.
	Failures []Failure `json:"failures"`
	// Samples is empty for a set of format 1.
	Samples []CheckSamples `json:"-"`
}

// Failure names the players and the clubs that account for the most of a failed
// check's error. A measure of shape has neither, and a league total only clubs.
type Failure struct {
	Group   CheckGroup `json:"scope"`
	Check   string     `json:"check"`
	Players []Miss     `json:"players,omitempty"`
	Clubs   []Miss     `json:"clubs,omitempty"`
}

// Miss is one player's or one club's part in a Failure.
type Miss struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Real and Sim are nil for a club whose share is that of its players.
	Real *float64 `json:"real,omitempty"`
	Sim  *float64 `json:"sim,omitempty"`
	// Share is of the squared error, or of a league total's miss.
	Share float64 `json:"share"`
}

// CheckSamples has a realism check's figure in each of the first 100 replays. For
// players' lines that is the replay's own miss, as a multiple of luck.
type CheckSamples struct {
	Group   CheckGroup
	Check   string
	Figures []float64
}

// CheckGroup is a part of the accuracy standard or the realism standard.
type CheckGroup string

// The groups. The first two have an error among regulars, and the last two a row for each regular.
const (
	BatterChecks      CheckGroup = "batters"
	PitcherChecks     CheckGroup = "pitchers"
	LeagueChecks      CheckGroup = "league"
	PlatoonChecks     CheckGroup = "platoon"
	TeamChecks        CheckGroup = "teams"
	BatterCardChecks  CheckGroup = "batter card"
	PitcherCardChecks CheckGroup = "pitcher card"
)

// The groups of the realism standard: the shape of games, and players' other counts against luck.
const (
	ShapeChecks       CheckGroup = "shape"
	BatterLineChecks  CheckGroup = "batter lines"
	PitcherLineChecks CheckGroup = "pitcher lines"
)

// Realism reports whether the group is part of the realism standard.
func (g CheckGroup) Realism() bool {
	return g == ShapeChecks || g == BatterLineChecks || g == PitcherLineChecks
}

// CheckBasis says whether passing a check is evidence.
type CheckBasis string

// The compiler or the manager steers toward a Fitted figure. Nothing steers toward a Predicted one.
const (
	Fitted    CheckBasis = "fitted"
	Predicted CheckBasis = "predicted"
)

// CheckStatus is how a check came out.
type CheckStatus string

// The statuses. A card at the edge of the game's scale is excused its own check.
const (
	Pass      CheckStatus = "pass"
	Fail      CheckStatus = "fail"
	AtTheEdge CheckStatus = "edge"
	NotJudged CheckStatus = "not judged"
)

// CheckRow is one row of checks.parquet.
type CheckRow struct {
	Year     int32       `parquet:"year" json:"year" doc:"The season, or 0 if unknown"`
	Group    CheckGroup  `parquet:"scope,dict" json:"scope" doc:"batters, pitchers, league, platoon, teams, batter card, pitcher card, shape, batter lines or pitcher lines"`
	Check    string      `parquet:"check,dict" json:"check" doc:"The statistic; for a card, its worst one"`
	PlayerID *string     `parquet:"player_id,optional,dict" json:"player_id,omitempty" doc:"Whose card it is"`
	Name     *string     `parquet:"name,optional,dict" json:"name,omitempty" doc:"His name"`
	Real     *float64    `parquet:"real,optional" json:"real,omitempty" doc:"The real total or figure, a card's target, or the yardstick for wins"`
	Sim      *float64    `parquet:"sim,optional" json:"sim,omitempty" doc:"The replays' mean"`
	Value    *float64    `parquet:"value,optional" json:"value" doc:"The error: root-mean-square among regulars, a share of a league total, or a card's miss. For platoon checks, the correlation or slope. For shape and lines, the miss as a multiple of spread"`
	Limit    *float64    `parquet:"limit,optional" json:"limit" doc:"The most that value may be, sampling noise included. For platoon checks, the least"`
	Passed   *bool       `parquet:"passed,optional" json:"passed" doc:"Null when the check was not judged or was excused"`
	Status   CheckStatus `parquet:"status,dict" json:"status" doc:"pass, fail, edge or not judged"`
	Note     string      `parquet:"note,dict" json:"note,omitempty" doc:"How many were judged, or why nobody was"`
	Basis    CheckBasis  `parquet:"basis,dict" json:"basis" doc:"fitted if the compiler or the manager steers toward the figure, and predicted if nothing does"`
	Spread   *float64    `parquet:"spread,optional" json:"spread,omitempty" doc:"For shape and lines, the standard deviation from replay to replay"`
}
