package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Workings records how the compiler reached each rating.
type Workings struct {
	// Adjustments are the figures derived for this season as a whole.
	Adjustments []Adjustment  `json:"adjustments"`
	Scales      []Scale       `json:"scales"`
	Batters     []CardWorking `json:"batters"`
	Pitchers    []CardWorking `json:"pitchers"`
	// Unmatched are the overrides that were left out because they fit no player.
	Unmatched []UnmatchedOverride `json:"unmatched_overrides,omitempty"`
}

// UnmatchedOverride is an Override and its player, as they were written.
type UnmatchedOverride struct {
	Player string `json:"player"`
	Override
}

// Adjustment is one figure derived for the season.
type Adjustment struct {
	Name    string   `json:"name"`
	Value   bb.Fixed `json:"value"`
	Meaning string   `json:"meaning"`
}

// RatingName is a rating's name as the card prints it.
type RatingName string

// Scale says how a score becomes a rating.
type Scale struct {
	Role    bb.Role    `json:"role" jsonschema:"enum=batter,enum=pitcher"`
	Rating  RatingName `json:"rating"`
	Formula string     `json:"formula"`
	// Values are in order of rising score, and Cutoffs lie between them. A
	// rating that the solver picks has neither.
	Values  []string   `json:"values,omitempty"`
	Cutoffs []bb.Fixed `json:"cutoffs,omitempty"`
	// Adjustment names the season adjustment in the formula, if it has one.
	// "errors" stands for the one at the fielder's position.
	Adjustment string `json:"adjustment,omitempty"`
}

// CardWorking records how one card was made.
type CardWorking struct {
	ID bb.PlayerID `json:"id"`
	// Overall is the card's exact odds against the opponents of the replay,
	// with the managers' plays added. The sides leave those plays out.
	Overall bb.Odds `json:"overall"`
	VsLeft  bb.Odds `json:"vs_left"`
	VsRight bb.Odds `json:"vs_right"`
	// Edges lists the targets that lie beyond what the game can express.
	Edges   []Edge          `json:"edges,omitempty"`
	Ratings []RatingWorking `json:"ratings"`
	// Overrides are the rulings that were applied to it.
	Overrides []Override `json:"overrides,omitempty"`
	// Fingerprint tells whether the card has been edited since.
	Fingerprint string `json:"fingerprint,omitempty"`
}

// Override is a ruling that fixes one rating on one card.
type Override struct {
	Rating RatingName `json:"rating"`
	Where  string     `json:"where,omitempty"`
	Value  string     `json:"value"`
	Reason string     `json:"reason"`
}

// Edge says that a card is at the end of one of the game's scales.
type Edge struct {
	// Outcome is "hits", "home runs", "walks", "strikeouts" or "steals".
	Outcome EdgeOutcome `json:"outcome" jsonschema:"enum=hits,enum=home runs,enum=walks,enum=strikeouts,enum=steals"`
	Reason  string      `json:"reason"`
}

// EdgeOutcome names what a card cannot produce enough, or few enough, of.
type EdgeOutcome string

// The outcomes that can reach an edge.
const (
	EdgeHits       EdgeOutcome = "hits"
	EdgeHomeRuns   EdgeOutcome = "home runs"
	EdgeWalks      EdgeOutcome = "walks"
	EdgeStrikeouts EdgeOutcome = "strikeouts"
	EdgeSteals     EdgeOutcome = "steals"
)

// RatingWorking records one rating on one card.
type RatingWorking struct {
	Rating RatingName `json:"rating"`
	// Where is the position or the side that it applies to, if any.
	Where     string   `json:"where,omitempty"`
	Value     string   `json:"value"`
	Score     bb.Fixed `json:"score"`
	Basis     string   `json:"basis,omitempty"`
	Estimated bool     `json:"estimated,omitempty"`
	// Source names the record that led the score, where several could have.
	Source string `json:"source,omitempty"`
}

// Ruling asks for an Override on one player's card. The rating is named as on
// the card's [bb.Face], in any case. With no Where it applies to both sides, or
// to his first position, and with no Role to the busier of his cards that has it.
type Ruling struct {
	Player bb.PlayerID
	Role   bb.Role
	Override
	// File and Row say where it was written, for messages.
	File string
	Row  int
}
