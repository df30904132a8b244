package dynasty

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/internal/cards/notation"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Kit is the charts. The solver and the engine both read it. A field that
// counts rolls means that many rolls of two dice, from 0 up, and one that
// counts faces means faces of one die. Lists by grade run from A+ to F.
type Kit struct {
	Name      string          `json:"name"`
	Errors    ErrorChart      `json:"errors"`
	Range     RangeCharts     `json:"range"`
	DeepDrive DeepDriveCharts `json:"deep_drive"`
	// Umpire takes two dice and Bizarre three.
	Umpire  []Question `json:"umpire" jsonschema:"minItems=1,maxItems=100"`
	Bizarre []Question `json:"bizarre" jsonschema:"minItems=1,maxItems=250"`
	// Crews lists each crew's strike zones, from A for wide to F for tight.
	Crews [][4]Grade `json:"umpire_crews" jsonschema:"minItems=1,maxItems=40"`
	// Foul is by the size of the park's foul territory, from small to large.
	Foul        [3]Chart[Result] `json:"foul_territory"`
	Advancement AdvancementChart `json:"advancement"`
	GroundBalls GroundBallCharts `json:"ground_balls"`
	Steals      StealCharts      `json:"steals"`
	Bunts       BuntCharts       `json:"bunts"`
	// Injury gives the days missed, by durability.
	Injury [Grades]Chart[Amount] `json:"injury"`
	// RainoutRolls call off a game whose sky is Rain? or Snow?.
	RainoutRolls int8 `json:"rainout_rolls" jsonschema:"minimum=0,maximum=90"`
}

// Game returns Name.
func (k *Kit) Game() string { return Name }

// Check enforces the rules that the jsonschema tags cannot express.
func (k *Kit) Check() error {
	for _, crew := range k.Crews {
		if err := graded("each umpire in umpire_crews", crew[:]...); err != nil {
			return err
		}
	}
	for _, chart := range k.Foul {
		if slices.ContainsFunc(chart[:], func(r Result) bool { return r.Play.Chart() }) {
			return fmt.Errorf("foul_territory: %w", errSecondChart)
		}
	}
	return cmp.Or(checkQuestions("umpire", k.Umpire, ChartRolls), checkQuestions("bizarre", k.Bizarre, 2*CardRolls))
}

var errSecondChart = errors.New("a chart cannot lead to another chart; write a result without a question mark")

// Amount is a number of feet or days.
type Amount int16

func (a Amount) String() string { return strconv.Itoa(int(a)) }

func (a *Amount) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if err != nil || n < 0 || n > 999 {
		return fmt.Errorf("%q is not a number from 0 to 999", text)
	}
	*a = Amount(n)
	return nil
}

// ErrorChart settles Error?.
type ErrorChart struct {
	// Positions is by one die.
	Positions [10]ErrorLine `json:"positions"`
	// Rolls are errors, by error rating from 5 to 100.
	Rolls [BestError / ErrorStep]int8 `json:"rolls" jsonschema:"minimum=0,maximum=100"`
	// TwoBaseFaces of that roll's blue die make a muffed ball a two-base error.
	TwoBaseFaces int8 `json:"two_base_faces" jsonschema:"minimum=0,maximum=10"`
}

// RollsFor returns the rolls on which a fielder with this rating errs.
func (e *ErrorChart) RollsFor(rating int8) int { return int(e.Rolls[max(rating/ErrorStep-1, 0)]) }

// ErrorLine is who has the chance, and of what kind.
type ErrorLine struct {
	Fielder bb.Position `json:"fielder"`
	Chance  Chance      `json:"chance"`
}

// Clean returns the result when the fielder makes no error. An error turns an
// out into a runner, adds a base to a single, and moves the runners up on a throw.
func (l ErrorLine) Clean() Result {
	switch l.Chance {
	case OnGrounder:
		return Result{GroundOut, l.Fielder, MayAdvance}
	case OnFly:
		return Result{Play: PopOut, Fielder: l.Fielder}
	case OnSingle:
		if l.Fielder.Outfield() {
			return Result{GroundSingle, l.Fielder, MayAdvance}
		}
		return Result{Play: InfieldSingle, Fielder: l.Fielder}
	}
	return Result{Play: Foul}
}

// Check enforces the rules that the jsonschema tags cannot express.
func (l *ErrorLine) Check() error {
	if l.Fielder < bb.P || l.Fielder > bb.RF || l.Chance == OnGrounder && l.Fielder > bb.SS {
		return errors.New("write a fielder from P to RF, or from P to SS for a grounder")
	}
	return nil
}

// Stance is the side that a batter hits from and his tendency: left spray, left pull, right spray, right pull.
type Stance uint8

// Stances is the number of them.
const Stances = 4

// StanceOf takes the column of the pitcher's card, which is the batter's side.
func StanceOf(bats bb.Side, hits Tendency) Stance { return Stance(2*uint8(bats) + uint8(hits)) }

func (s Stance) String() string {
	return [...]string{"Left", "Right"}[s/2] + "-" + Tendency(s%2).String()
}

// RangeCharts settle Infield Range? and Outfield Range?.
type RangeCharts struct {
	// Infield and Outfield are by Stance.
	Infield  [Stances]Chart[RangeBall] `json:"infield"`
	Outfield [Stances]Chart[RangeBall] `json:"outfield"`
	// HitAndRun replaces Infield for a hitter rated 1B when that play is on.
	HitAndRun Chart[RangeBall] `json:"hit_and_run"`
	// Balls is by the kind of ball.
	Balls []RangeResults `json:"balls" jsonschema:"minItems=1,maxItems=30"`
}

// RangeBall is a kind of ball and its fielder. It prints as "shot into the gap cf".
type RangeBall struct {
	Kind    string
	Fielder bb.Position
}

func (b RangeBall) String() string { return b.Kind + " " + strings.ToLower(b.Fielder.String()) }

func (b *RangeBall) UnmarshalText(text []byte) error {
	space := strings.LastIndexByte(string(text), ' ')
	if space < 0 || b.Fielder.UnmarshalText([]byte(strings.ToUpper(string(text[space+1:])))) != nil || b.Fielder < bb.P || b.Fielder > bb.RF {
		return fmt.Errorf("%q is not a ball for a range check; write its kind and its fielder, as in shot into the gap cf", text)
	}
	b.Kind = string(text[:space])
	return nil
}

// RangeResults says what becomes of one kind of ball. The results' own fielders
// give way to the man checked, or to the outfielder behind him.
type RangeResults struct {
	Kind   string `json:"kind"`
	Made   Result `json:"made"`
	Missed Result `json:"missed"`
	// Grass and Turf are the rolls on which the play is made, by range.
	Grass [Grades]int8 `json:"grass" jsonschema:"minimum=0,maximum=100"`
	Turf  [Grades]int8 `json:"turf" jsonschema:"minimum=0,maximum=100"`
}

// Rolls returns the rolls on which a fielder makes the play.
func (r *RangeResults) Rolls(on Surface, rated Grade) int {
	if on == Turf {
		return int(r.Turf[rated.Index()])
	}
	return int(r.Grass[rated.Index()])
}

// At returns the result as it falls to a fielder.
func (r Result) At(fielder bb.Position) Result {
	switch first, last, _ := r.Play.fielders(); {
	case fielder >= first && fielder <= last:
		r.Fielder = fielder
	case first == bb.LF:
		r.Fielder = [...]bb.Position{bb.P: bb.CF, bb.C: bb.CF, bb.FirstBase: bb.RF, bb.SecondBase: bb.RF, bb.ThirdBase: bb.LF, bb.SS: bb.LF}[fielder]
	}
	return r
}

// Check enforces the rules that the jsonschema tags cannot express.
func (r *RangeResults) Check() error {
	if !r.Made.Play.Final() || !r.Missed.Play.Final() {
		return errors.New("made and missed must each end the batter's turn; write a hit or an out")
	}
	return nil
}

// For returns the results of a kind of ball, or nil.
func (c *RangeCharts) For(ball RangeBall) *RangeResults {
	for i := range c.Balls {
		if c.Balls[i].Kind == ball.Kind {
			return &c.Balls[i]
		}
	}
	return nil
}

// Check enforces the rules that the jsonschema tags cannot express.
func (c *RangeCharts) Check() error {
	for _, chart := range slices.Concat(c.Infield[:], c.Outfield[:], []Chart[RangeBall]{c.HitAndRun}) {
		for _, ball := range chart {
			if c.For(ball) == nil {
				return fmt.Errorf("%q is not among the balls; add it there or check its spelling", ball.Kind)
			}
		}
	}
	return nil
}

// DeepDriveCharts settle Deep Drive?, with the park's fences.
type DeepDriveCharts struct {
	// Location is by Stance, and Distance, in feet, by power.
	Location [Stances]Chart[Location] `json:"location"`
	Distance [Grades]Chart[Amount]    `json:"distance"`
	// TemperatureFeet runs from the 30s to the 90s, and WindFeet from 0-9 miles an hour to 20-29.
	TemperatureFeet [Temperatures]int8 `json:"temperature_feet" jsonschema:"minimum=-50,maximum=50"`
	WindFeet        [3]int8            `json:"wind_feet" jsonschema:"minimum=0,maximum=50"`
}

// Question is a line of the umpire or bizarre chart. Then applies if the
// rating that it asks about is AtLeast or better, or if it asks nothing.
type Question struct {
	From    int16   `json:"from"`
	To      int16   `json:"to"`
	Text    string  `json:"text"`
	Asks    Subject `json:"asks,omitempty"`
	AtLeast Grade   `json:"at_least,omitempty"`
	Then    Result  `json:"then"`
	Else    Result  `json:"else,omitzero"`
}

// Answer returns the result for a rating.
func (q *Question) Answer(rated Grade) Result {
	if q.Asks == Always || rated <= q.AtLeast {
		return q.Then
	}
	return q.Else
}

// Check enforces the rules that the jsonschema tags cannot express.
func (q *Question) Check() error {
	switch asks := q.Asks != Always; {
	case q.Then.Play.Chart() || q.Else.Play.Chart():
		return errSecondChart
	case q.Then.Play == NoPlay || asks != (q.AtLeast != NoGrade) || asks != (q.Else.Play != NoPlay):
		return errors.New("a line has then, and either all or none of asks, at_least and else")
	}
	return nil
}

func checkQuestions(chart string, lines []Question, rolls int16) error {
	if err := notation.CheckRolls(lines, func(q Question) (from, to int16) { return q.From, q.To }, 0, rolls-1); err != nil {
		return fmt.Errorf("%s: %w", chart, err)
	}
	return nil
}
