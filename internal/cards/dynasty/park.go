package dynasty

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/cards/common"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Park is a ballpark chart and its weather.
type Park struct {
	ID      bb.ParkID `json:"id"`
	Name    string    `json:"name"`
	Surface Surface   `json:"surface"`
	// Carry is the feet added to a deep drive.
	Carry int8 `json:"carry" jsonschema:"minimum=-60,maximum=60"`
	// Background is how well hitters see the ball.
	Background    Grade      `json:"background"`
	FoulTerritory FoulGround `json:"foul_territory"`
	// Fences runs from the left-field line to the right.
	Fences  [Locations]Fence `json:"fences"`
	Wind    Chart[Wind]      `json:"wind"`
	Weather []WeatherSheet   `json:"weather" jsonschema:"minItems=1"`
}

// Label names the card in a message.
func (p Park) Label() string { return fmt.Sprintf("%s (%s)", p.Name, p.ID) }

// Check enforces the rules that the jsonschema tags cannot express.
func (p *Park) Check() error { return graded("background", p.Background) }

// Fence is the wall at one location. A drive that reaches it is a double, and
// one that goes its height farther is a home run.
type Fence struct {
	Feet   int16 `json:"feet" jsonschema:"minimum=150,maximum=600"`
	Height int16 `json:"height" jsonschema:"minimum=0,maximum=100"`
}

// Drive returns the result of a deep drive that goes so far, with all adjustments made.
func (p *Park) Drive(to Location, feet int) Result {
	fielder := [Locations]bb.Position{bb.LF, bb.LF, bb.CF, bb.CF, bb.CF, bb.RF, bb.RF}[to]
	switch fence := p.Fences[to]; {
	case feet >= int(fence.Feet+fence.Height):
		return Result{Play: HomeRun}
	case feet >= int(fence.Feet):
		return Result{DoubleOffWall, fielder, FirstMayScore}
	}
	return Result{CaughtDrive, fielder, SecondMayTag}
}

// WeatherSheet is a park's weather in one month, by day or by night.
type WeatherSheet struct {
	Month int               `json:"month" jsonschema:"minimum=1,maximum=12"`
	Night bool              `json:"night"`
	Rolls Chart[Conditions] `json:"rolls"`
}

// WeatherFor returns the sheet nearest to a month, at the right time of day if there is one.
func (p *Park) WeatherFor(month int, night bool) *WeatherSheet {
	return common.NearestWeather(p.Weather, month, night, func(w *WeatherSheet) (int, bool) { return w.Month, w.Night })
}

// The lowest and highest temperatures, in degrees Fahrenheit, and the number of tens between them.
const (
	Coldest, Hottest = 30, 90
	Temperatures     = (Hottest-Coldest)/10 + 1
)

// Conditions are the temperature and the sky. They print as "80s partly cloudy".
type Conditions struct {
	// Degrees is a multiple of ten.
	Degrees int8
	Sky     Sky
}

// Mild is a day with no effect on play.
var Mild = Conditions{70, Clear}

// Warmth grades the temperature for the umpire chart, from A for the 90s to F for under 50.
func (c Conditions) Warmth() Grade { return [Temperatures]Grade{F, F, D, C, C, B, A}[c.index()] }

func (c Conditions) index() int { return (max(int(c.Degrees), Coldest) - Coldest) / 10 }

func (c Conditions) String() string { return fmt.Sprintf("%ds %s", c.Degrees, c.Sky) }

var conditionsPattern = regexp.MustCompile(`^([3-9]0)'?s (.+)$`)

func (c *Conditions) UnmarshalText(text []byte) error {
	parts := conditionsPattern.FindSubmatch(text)
	if parts == nil {
		return fmt.Errorf("%q is not weather; write a temperature from 30s to 90s and a sky, as in 80s partly cloudy", text)
	}
	c.Degrees = int8(digits(string(parts[1])))
	return c.Sky.UnmarshalText(parts[2])
}

// Wind prints as "out 10-19". The zero value is a calm.
type Wind struct {
	Direction Direction
	// Speed is in whole tens of miles an hour, from 0 to 2.
	Speed uint8
}

var windSpeeds = [...]string{"0-9", "10-19", "20-29"}

func (w Wind) String() string { return w.Direction.String() + " " + windSpeeds[w.Speed] }

func (w *Wind) UnmarshalText(text []byte) error {
	space := strings.LastIndexByte(string(text), ' ')
	speed := slices.Index(windSpeeds[:], string(text[space+1:]))
	if space < 0 || speed < 0 {
		return fmt.Errorf("%q is not a wind; write a direction and then 0-9, 10-19 or 20-29, as in out 10-19", text)
	}
	w.Speed = uint8(speed)
	return w.Direction.UnmarshalText(text[:space])
}

// WeatherFeet returns what the temperature and the wind add to a drive. A
// cross wind gives half its feet to the side that it blows toward, and takes as many from the other.
func (k *Kit) WeatherFeet(c Conditions, wind Wind, to Location) int {
	feet, gust := int(k.DeepDrive.TemperatureFeet[c.index()]), int(k.DeepDrive.WindFeet[wind.Speed])
	switch {
	case c.Sky == Roof || wind.Direction >= LeftToRight && to == Center:
		return feet
	case wind.Direction == BlowingOut:
		return feet + gust
	case wind.Direction == BlowingIn:
		return feet - gust
	case (wind.Direction == LeftToRight) == (to > Center):
		return feet + gust/2
	}
	return feet - gust/2
}
