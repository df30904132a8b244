package engine

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Scorecard is one game as [Play] played it. Its lists are empty unless a box
// score was asked for.
type Scorecard struct {
	// Replay and Number count from 1.
	Replay  int     `json:"-"`
	Number  int     `json:"number"`
	Date    bb.Date `json:"date"`
	Innings int     `json:"innings"`
	// Sides starts with the club that batted first.
	Sides [2]Side `json:"sides"`
	Plays []Call  `json:"plays,omitempty"`
}

// Side is one club's part of a [Scorecard].
type Side struct {
	Team   bb.TeamID `json:"team"`
	Runs   int       `json:"runs"`
	Hits   int       `json:"hits"`
	Errors int       `json:"errors"`
	LeftOn int       `json:"left_on"`
	// Line is the runs in each inning that it batted.
	Line []int `json:"line,omitempty"`
	// ErrorsBy has a fielder's name for each error.
	ErrorsBy []string     `json:"errors_by,omitempty"`
	Batting  []BatterBox  `json:"batting,omitempty"`
	Pitching []PitcherBox `json:"pitching,omitempty"`
}

// Call is one line of the play-by-play. Outs and Score are as they stand after it.
type Call struct {
	Inning int    `json:"inning"`
	Bottom bool   `json:"bottom"`
	Outs   int    `json:"outs"`
	Score  [2]int `json:"score"`
	// Change marks a substitution.
	Change bool   `json:"change,omitempty"`
	Text   string `json:"text"`
	// Steps are the rolls, cards and chart lines that led to it.
	Steps []string `json:"steps,omitempty"`
}

// BatterBox is a batter's line in a box score.
type BatterBox struct {
	ID   bb.PlayerID `json:"id"`
	Name string      `json:"name"`
	// Slot is his place in the order, from 1 to 9.
	Slot int `json:"slot"`
	// Positions are in the order that he took them, and may start with PH or PR.
	Positions  []string `json:"positions"`
	Substitute bool     `json:"substitute"`
	AB         int      `json:"ab"`
	R          int      `json:"r"`
	H          int      `json:"h"`
	RBI        int      `json:"rbi"`
	BB         int      `json:"bb"`
	SO         int      `json:"so"`
	Doubles    int      `json:"doubles"`
	Triples    int      `json:"triples"`
	HR         int      `json:"hr"`
	HBP        int      `json:"hbp"`
	SH         int      `json:"sh"`
	SF         int      `json:"sf"`
	GIDP       int      `json:"gidp"`
	XI         int      `json:"xi"`
	SB         int      `json:"sb"`
	CS         int      `json:"cs"`
}

// PitcherBox is a pitcher's line in a box score.
type PitcherBox struct {
	ID   bb.PlayerID `json:"id"`
	Name string      `json:"name"`
	// Decision is W, L, S or empty.
	Decision string `json:"decision,omitempty"`
	Outs     int    `json:"outs"`
	BF       int    `json:"bf"`
	H        int    `json:"h"`
	R        int    `json:"r"`
	ER       int    `json:"er"`
	BB       int    `json:"bb"`
	SO       int    `json:"so"`
	HR       int    `json:"hr"`
	WP       int    `json:"wp"`
	BK       int    `json:"bk"`
}
