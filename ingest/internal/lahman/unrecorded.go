package lahman

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// leagueLines is one league's lines from one table.
type leagueLines []map[string]*bb.Count

func countsByName[L counts.Line](line *L) map[string]*bb.Count {
	columns := map[string]*bb.Count{}
	for name, count := range counts.All(line) {
		columns[name] = count
	}
	return columns
}

func (l leagueLines) total(column string) (sum float64) {
	for _, line := range l {
		sum += line[column].Float()
	}
	return sum
}

// rate is column per unit, among the lines on which column is known.
func (l leagueLines) rate(column, unit string) float64 {
	units := 0.0
	for _, line := range l {
		if line[column].IsKnown() {
			units += line[unit].Float()
		}
	}
	return l.total(column) / max(units, 1)
}

// forget makes a column unknown, and reports whether any of it was known.
func (l leagueLines) forget(column string) (changed bool) {
	for _, line := range l {
		changed = changed || line[column].IsKnown()
		*line[column] = bb.Count{}
	}
	return changed
}

// A floor is a rate under which a league cannot have kept a statistic in
// full. Each is about half of the lowest rate in an AL or NL season that did.
type floor struct {
	column, unit string
	rate         float64
}

var (
	battingFloors = []floor{
		{"ibb", "ab", 0.0013}, {"gidp", "ab", 0.008}, {"cs", "sb", 0.1},
		{"sb", "ab", 0}, {"hbp", "ab", 0}, {"sh", "ab", 0}, {"sf", "ab", 0}, {"so", "ab", 0},
	}
	pitchingFloors = []floor{
		{"ibb", "outs", 0.0016}, {"gidp", "outs", 0.01},
		{"hbp", "outs", 0}, {"sh", "outs", 0}, {"sf", "outs", 0}, {"wp", "outs", 0}, {"bk", "outs", 0}, {"er", "outs", 0},
	}
	// twoSided are counted for both batter and pitcher, so each checks the other.
	twoSided = []string{"so", "hr", "hbp"}
)

// forgetUnrecorded makes unknown what a league did not keep, or kept for only
// a few games. The database often has zeros there.
func (db *database) forgetUnrecorded(batting []battingRow, pitching []pitchingRow) {
	for _, league := range db.Leagues {
		var batters, pitchers leagueLines
		for i := range batting {
			if batting[i].League == league {
				batters = append(batters, countsByName(&batting[i].BattingLine))
			}
		}
		for i := range pitching {
			if pitching[i].League == league {
				pitchers = append(pitchers, countsByName(&pitching[i].PitchingLine))
			}
		}
		db.forget(league, "batters", batters, slices.Concat(batters.under(battingFloors), batters.shortOf(pitchers)))
		db.forget(league, "pitchers", pitchers, slices.Concat(pitchers.under(pitchingFloors), pitchers.shortOf(batters)))
	}
}

func (l leagueLines) under(floors []floor) (columns []string) {
	for _, f := range floors {
		if l.rate(f.column, f.unit) <= f.rate {
			columns = append(columns, f.column)
		}
	}
	return columns
}

// shortOf compares rates per hit, since independent clubs' opponents are not
// all in the tables.
func (l leagueLines) shortOf(other leagueLines) (columns []string) {
	const enoughToJudge, share = 20, 0.5
	for _, column := range twoSided {
		if other.total(column) >= enoughToJudge && l.rate(column, "h") < share*other.rate(column, "h") {
			columns = append(columns, column)
		}
	}
	return columns
}

func (db *database) forget(league bb.LeagueID, who string, lines leagueLines, columns []string) {
	if db.season.Rules.SacrificeFlies != schemas.FliesSeparate {
		columns = append(columns, "sf")
	}
	var forgotten []string
	for _, column := range columns {
		if lines.forget(column) {
			forgotten = append(forgotten, column)
		}
	}
	if forgotten != nil {
		db.report(schemas.Note, "", fmt.Sprintf("not kept in full for %s %s, and so unknown: %s", league, who, strings.Join(forgotten, " ")), "")
	}
}
