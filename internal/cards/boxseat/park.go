package boxseat

import (
	"errors"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/cards/common"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The rows of a ballpark card.
const (
	FirstParkRow, LastParkRow = -4, 4
	ParkRows                  = LastParkRow - FirstParkRow + 1
)

// ParkColumn is a column of a ballpark card, for the rows -4 to 4.
type ParkColumn [ParkRows]ParkResult

// EntryName names a cell by its row.
func (ParkColumn) EntryName(i int) string { return fmt.Sprint("row ", i+FirstParkRow) }

// Park is a ballpark card and its weather sheets.
type Park struct {
	ID   bb.ParkID `json:"id"`
	Name string    `json:"name"`
	// HomeRunLeft and HomeRunRight are by the side that the batter hits from.
	HomeRunLeft  int8 `json:"home_run_left" jsonschema:"minimum=-20,maximum=20"`
	HomeRunRight int8 `json:"home_run_right" jsonschema:"minimum=-20,maximum=20"`
	// Singles also serves grounders and normal flies, and Doubles long flies.
	Singles ParkColumn `json:"singles"`
	Doubles ParkColumn `json:"doubles"`
	// TripleFaces is how many faces of the red die, from 0 up, make a hit in
	// row -4 of Doubles a triple for a batter who runs B or better.
	TripleFaces int8         `json:"triple_faces" jsonschema:"minimum=0,maximum=10"`
	Peculiarity *Peculiarity `json:"peculiarity,omitempty"`
	Weather     []Weather    `json:"weather" jsonschema:"minItems=1"`
}

// Peculiarity replaces the description and base advance of a starred hit.
type Peculiarity struct {
	Description string `json:"description"`
	// Bases is how far every runner goes, or as far as the batter forces him.
	Bases int8 `json:"bases" jsonschema:"minimum=1,maximum=3"`
}

// Label names the card in a message.
func (p Park) Label() string { return fmt.Sprintf("%s (%s)", p.Name, p.ID) }

// Check enforces the rules that the jsonschema tags cannot express.
func (p *Park) Check() error {
	if p.Peculiarity == nil && (slices.Contains(p.Singles[:], ParkPeculiarHit) || slices.Contains(p.Doubles[:], ParkPeculiarHit)) {
		return errors.New("it has a starred hit and no peculiarity; add one or remove the star")
	}
	return nil
}

// HomeRun returns the rating for the side that the batter hits from.
func (p *Park) HomeRun(side bb.Side) int8 {
	if side == bb.VsLeft {
		return p.HomeRunLeft
	}
	return p.HomeRunRight
}

// WeatherFor returns the sheet nearest to a month and time of day.
func (p *Park) WeatherFor(month int, night bool) *Weather {
	return common.NearestWeather(p.Weather, month, night, func(w *Weather) (int, bool) { return w.Month, w.Night })
}

// ParkRow returns the index of the row that a flip card's BP number picks.
// With the optional adjustment, the fielder's range moves it.
func ParkRow(number, fielderRange int8, adjust bool) int {
	if adjust {
		number += [...]int8{1: 2, 2: 1, 3: -1, 4: -2}[fielderRange]
	}
	return int(min(max(number, FirstParkRow), LastParkRow) - FirstParkRow)
}
