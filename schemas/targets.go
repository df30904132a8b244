package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Regress says how far targets may leave the real season.
type Regress string

// The two kinds of target.
const (
	// RegressReplay keeps a regular's real line and steadies thin samples.
	RegressReplay Regress = "replay"
	// RegressTalent moves everyone toward similar players.
	RegressTalent Regress = "talent"
)

// GenericBatter is the id of the hitting card shared by pitchers who seldom batted.
const GenericBatter bb.PlayerID = "(generic pitcher)"

// Targets is what each card should produce, in any game.
type Targets struct {
	Regress Regress `json:"regress" jsonschema:"enum=replay,enum=talent"`
	// Partial marks a season that is not a whole league. Its clubs play
	// against stand-ins who are average in the league given as context.
	Partial bool         `json:"partial,omitempty"`
	League  LeagueTarget `json:"league"`
	// Batters ends with GenericBatter.
	Batters  []BatterTarget  `json:"batters"`
	Pitchers []PitcherTarget `json:"pitchers"`
	Parks    []ParkTarget    `json:"parks"`
	Plan     Plan            `json:"plan"`
}

// LeagueTarget holds the season's totals, with gaps estimated.
type LeagueTarget struct {
	// Average is the line of the average plate appearance.
	Average bb.Odds `json:"average"`
	// RegularPA is the playing time that makes a player a regular.
	RegularPA      int `json:"regular_pa"`
	PA             int `json:"pa"`
	Outs           int `json:"outs"`
	Runs           int `json:"runs"`
	Steals         int `json:"steals"`
	CaughtStealing int `json:"caught_stealing"`
	DoublePlays    int `json:"grounded_into_double_plays"`
	SacrificeFlies int `json:"sacrifice_flies"`
	WildPitches    int `json:"wild_pitches"`
	// Errors is by position, from pitcher to right field.
	Errors [9]int `json:"errors"`
	// DoublePlayClubs, when only some clubs recorded them, lists those that DoublePlays is for.
	DoublePlayClubs []bb.TeamID `json:"double_play_clubs,omitempty"`
	// Estimated names the totals that the source lacks.
	Estimated []string `json:"estimated,omitempty"`
	// SafeOnError counts the errors that put the batter on.
	SafeOnError int `json:"safe_on_error,omitzero"`
	// Grounders is the share of outs in play that were on the ground.
	Grounders bb.Fixed `json:"grounders,omitzero"`
	// HomeWins is the home clubs' share of the wins.
	HomeWins bb.Fixed `json:"home_wins,omitzero"`
}

// Measure is one skill, as a number that a game turns into a rating.
type Measure struct {
	Value bb.Fixed `json:"value"`
	// Estimated says that the source has no direct record of the skill.
	Estimated bool `json:"estimated,omitempty"`
	// Basis gives the counts behind it and the league figure that they are held
	// against. A set saves it with the rating.
	Basis string `json:"-"`
	// Source names the record that led a fielding or running score: "play-by-play",
	// "season totals" or a published table. It too is saved with the rating.
	Source string `json:"-"`
}

// PlateTarget is the line that a card should produce against the opponents
// and in the parks that the player met. Rates leave out intentional walks and
// sacrifice bunts, and count errors as outs.
type PlateTarget struct {
	// PA is his real number of such plate appearances.
	PA int `json:"pa" jsonschema:"minimum=0"`
	// Trust is the share of the overall line that is his own, on average.
	Trust   bb.Fixed `json:"trust"`
	Overall bb.Odds  `json:"overall"`
	VsLeft  bb.Odds  `json:"vs_left"`
	VsRight bb.Odds  `json:"vs_right"`
	// Neutral is Overall against average opponents in an average park.
	Neutral bb.Odds `json:"neutral"`
	// Flies is the share that were sacrifice flies, and so not at-bats.
	Flies bb.Fixed `json:"sacrifice_flies"`
}

// Side returns the line against one hand.
func (p *PlateTarget) Side(side bb.Side) bb.Odds {
	if side == bb.VsLeft {
		return p.VsLeft
	}
	return p.VsRight
}

// Person is what batters' and pitchers' targets have in common.
type Person struct {
	ID   bb.PlayerID `json:"id"`
	Name string      `json:"name"`
	// StandIn marks an average player made up to complete a club.
	StandIn bool `json:"stand_in,omitempty"`
	// Estimated names what the source lacks for him.
	Estimated []string    `json:"estimated,omitempty"`
	Plate     PlateTarget `json:"plate"`
	// Grounders is the share of his outs in play that were on the ground,
	// less the league's share.
	Grounders Measure `json:"grounders"`
	Traits    Traits  `json:"-"`
	// Identity has his other ids and his age.
	Identity Identity `json:"identity,omitzero"`
}

// BatterTarget is what a batter's card should produce. A score is in standard
// deviations from the average, and higher is better.
type BatterTarget struct {
	Person
	Bats bb.Hand `json:"bats"`
	// Clutch is his hit rate with runners in scoring position less his hit
	// rate otherwise, beyond the league's difference.
	Clutch Measure `json:"clutch"`
	// Steals and CaughtStealing are per plate appearance.
	Steals         Measure `json:"steals"`
	CaughtStealing Measure `json:"caught_stealing"`
	// Running is a score.
	Running Measure `json:"running"`
	// Bunting is sacrifices per plate appearance over those of his peers.
	Bunting Measure `json:"bunting"`
	// Fielding lists his positions, the most played first.
	Fielding []FieldingTarget `json:"fielding"`
	// DoublePlays is those that he grounded into, per plate appearance.
	DoublePlays Measure `json:"double_plays,omitzero"`
}

// FieldingTarget is a player's skill at one position.
type FieldingTarget struct {
	Position bb.Position `json:"position"`
	// Outs is his time there, in thirds of an inning.
	Outs int `json:"outs"`
	// Range, Arm and Pivot are scores.
	Range Measure `json:"range"`
	Arm   Measure `json:"arm,omitzero"`
	Pivot Measure `json:"pivot,omitzero"`
	// Errors is his error rate over the position's.
	Errors Measure `json:"errors"`
	// Blocking is a catcher's score for passed balls. A set saves it only with the rating that it gave.
	Blocking Measure `json:"-"`
}

// PitcherTarget is what a pitcher's card should produce. Differences in hit
// rate are beyond the league's own difference, and ratios are to the league's rate.
type PitcherTarget struct {
	Person
	Throws bb.Hand `json:"throws"`
	Bats   bb.Hand `json:"bats"`
	// Starter says that his endurance is measured in starts.
	Starter bool `json:"starter"`
	// Endurance is batters faced in a game, and EnduranceOuts the outs made.
	Endurance     Measure  `json:"endurance"`
	EnduranceOuts bb.Fixed `json:"endurance_outs"`
	// RunnersOn, Early and Late are differences in hit rate.
	RunnersOn Measure `json:"runners_on"`
	Early     Measure `json:"early"`
	Late      Measure `json:"late"`
	// StealSuccess is the difference in runners' success rate against him.
	StealSuccess Measure `json:"steal_success"`
	// StealAttempts, WildPitches and Errors are ratios.
	StealAttempts Measure `json:"steal_attempts"`
	WildPitches   Measure `json:"wild_pitches"`
	Errors        Measure `json:"errors"`
	// Move is his pickoff ratio less his balk ratio.
	Move Measure `json:"move"`
}

// ParkTarget is how a park plays. Factors are ratios to the average park.
type ParkTarget struct {
	ID   bb.ParkID `json:"id"`
	Name string    `json:"name"`
	// HomersLeft and HomersRight are by the side that the batter hits from.
	HomersLeft  Measure `json:"homers_left"`
	HomersRight Measure `json:"homers_right"`
	Singles     Measure `json:"singles"`
	Doubles     Measure `json:"doubles"`
	Triples     Measure `json:"triples"`
	// Strikeouts, like Climate, is saved only with the card that it gave.
	Strikeouts Measure `json:"-"`
	// Climate is by month and time of day. The park's card saves it.
	Climate []Climate `json:"-"`
}

// Climate is a park's weather in one month, by day or by night.
type Climate struct {
	Month int
	Night bool
	// Indoors is the share of games under a roof.
	Indoors bb.Fixed
	// Temperatures are in degrees Fahrenheit and winds in miles an hour.
	TempLow, TempMean, TempHigh int
	WindMean, WindHigh          int
	// Directions weighs the winds: out to left, center and right, left to
	// right, in from left, center and right, and right to left.
	Directions [8]int
	Estimated  bool
}
