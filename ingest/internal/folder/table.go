package folder

import (
	"reflect"

	"github.com/waxpack/waxpack/schemas"
)

// csvFile is one CSV file of the folder.
type csvFile struct {
	file string
	// field is the slice of the Season that holds its rows.
	field string
	// keys are the text columns that no row may leave empty.
	keys []string
}

const playersFile = "players.csv"

// tables are read in this order, so that an id is listed before it is used.
var tables = []csvFile{
	{playersFile, "Players", []string{"player_id"}},
	{"parks.csv", "Parks", []string{"park"}},
	{"teams.csv", "Teams", []string{"team"}},
	{"batting.csv", "Batting", []string{"player_id", "split"}},
	{"pitching.csv", "Pitching", []string{"player_id", "split"}},
	{"fielding.csv", "Fielding", []string{"player_id", "position"}},
	{"running.csv", "Running", []string{"player_id"}},
	{"stints.csv", "Stints", []string{"player_id"}},
	{"starts.csv", "Starts", []string{"player_id", "position"}},
	{"opponents.csv", "Opponents", []string{"player_id", "role", "opponent"}},
	{"series.csv", "Series", []string{"away", "home"}},
	{"park_totals.csv", "ParkTotals", []string{"park", "team"}},
	{"weather.csv", "Weather", []string{"park"}},
	{"plays.csv", "Plays", []string{"kind"}},
	{"games.csv", "Games", []string{"away", "home"}},
	{"shape.csv", "Shape", []string{"team", "tally"}},
	{"habits.csv", "Habits", []string{"decision", "factor"}},
	{"roles.csv", "Roles", []string{"player_id", "role"}},
	{"published.csv", "Published", []string{"player_id", "statistic", "value"}},
	{"adjacent_fielding.csv", "AdjacentFielding", []string{"player_id", "position"}},
	{"adjacent_running.csv", "AdjacentRunning", []string{"player_id"}},
}

func (t csvFile) rows(s *schemas.Season) reflect.Value {
	return reflect.ValueOf(s).Elem().FieldByName(t.field)
}

// column is one field of a table's row type.
type column struct {
	name string
	typ  reflect.Type
	// optional is true of a column that older folders lack.
	optional bool
}

// columns lists the table's columns in the order in which they are written.
func (t csvFile) columns() []column {
	var columns []column
	for _, field := range reflect.VisibleFields(t.rows(&schemas.Season{}).Type().Elem()) {
		if name := field.Tag.Get("csv"); name != "" && name != "-" {
			columns = append(columns, column{name, field.Type, field.Tag.Get("folder") == "optional"})
		}
	}
	return columns
}

// isText reports whether the column can hold names and ids from a user's files.
func (c column) isText() bool { return c.typ.Kind() == reflect.String || c.typ == lineupType }
