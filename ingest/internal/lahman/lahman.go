// Package lahman reads one season from the tables of the SABR Lahman Baseball
// Database. Either Batting or Pitching is needed; each other table adds what
// it has.
package lahman

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/era"
	"github.com/waxpack/waxpack/ingest/internal/table"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const credit = "Statistics from the SABR Lahman Baseball Database (https://sabr.org/lahman-database/), " +
	"copyright SABR, donated by Sean Lahman, with Negro Leagues data from Seamheads. " +
	"Licensed under CC BY-SA 3.0 (https://creativecommons.org/licenses/by-sa/3.0/), as is what is made from it."

// Options choose the season.
type Options struct {
	// Year may be 0 when the tables hold only one.
	Year int
	// Leagues defaults to AL and NL, or to all in a year that has neither.
	Leagues  []bb.LeagueID
	Encoding string
}

// Claims reports whether the files include the database's Batting or Pitching.
func Claims(files []source.File) bool { return slices.ContainsFunc(files, holdsLines) }

// Uses reports whether a file is one of the tables that are read.
func Uses(file source.File) bool {
	return holdsLines(file) || slices.ContainsFunc(otherTables, func(kind table.Kind) bool { return kind.Holds(file) })
}

// holdsLines is false of a table that someone has joined to names, which is
// better read as his own spreadsheet.
func holdsLines(file source.File) bool {
	header := append(battingTable.Header(file), pitchingTable.Header(file)...)
	return header != nil && !strings.Contains(strings.Join(header, " "), "name")
}

// database is the reading of one season.
type database struct {
	Options
	tables   *Tables
	season   *schemas.Season
	problems schemas.Problems
	// only, unless it is nil, has the players whose rows are read.
	only map[bb.PlayerID]bool
}

// Read returns the chosen season. It is nil when the problems include an error.
func Read(files []source.File, opts Options) (*schemas.Season, schemas.Problems) {
	return Open(files, opts.Encoding).Read(opts)
}

// Read is the package's [Read], for tables that have been opened.
func (t *Tables) Read(opts Options) (*schemas.Season, schemas.Problems) {
	db := &database{Options: opts, tables: t}
	if db.Year == 0 && !db.findYear() {
		return nil, db.problems
	}
	batting, pitching := load[battingRow](db, battingTable, battingCounts), load[pitchingRow](db, pitchingTable, pitchingCounts)
	var stints []Key
	for _, row := range batting {
		stints = append(stints, row.Key)
	}
	for _, row := range pitching {
		stints = append(stints, row.Key)
	}
	if db.problems.Err() != nil || !db.chooseLeagues(stints) {
		return nil, db.problems
	}
	stints = slices.DeleteFunc(stints, db.leftOut)
	batting = slices.DeleteFunc(batting, func(row battingRow) bool { return db.leftOut(row.Key) })
	pitching = slices.DeleteFunc(pitching, func(row pitchingRow) bool { return db.leftOut(row.Key) })

	db.season = &schemas.Season{SeasonInfo: schemas.SeasonInfo{Year: db.Year, Rules: era.Rules(db.Year), Credits: []string{credit}}}
	names := db.addPlayers(stints)
	db.addTeams(stints)
	appearances := db.appearances()
	db.forgetUnrecorded(batting, pitching)
	db.addBatting(batting, names, appearances)
	db.addPitching(pitching, names)
	db.reconcileBattersFaced()
	db.addFielding(appearances)
	if db.problems.Err() != nil {
		return nil, db.problems
	}
	db.addAdjacent(db.Year - 1)
	db.addAdjacent(db.Year + 1)
	return db.season, append(db.problems, db.season.Check()...)
}

func (db *database) appearances() map[playerClub]appearancesRow {
	appearances := map[playerClub]appearancesRow{}
	for _, row := range load[appearancesRow](db, appearancesTable, appearancesCounts) {
		appearances[row.club()] = row
	}
	return appearances
}

// playerClub is one player with one team, however many stints he had there.
type playerClub struct {
	player bb.PlayerID
	team   bb.TeamID
}

func (k Key) club() playerClub { return playerClub{k.Player, k.Team} }

func (db *database) leftOut(k Key) bool { return !slices.Contains(db.Leagues, k.League) }

func (db *database) findYear() bool {
	years := db.years()
	if len(years) == 1 {
		db.Year = years[0]
		return true
	}
	db.report(schemas.Error, "", "the Lahman tables hold "+era.Span(years), "choose one with --year")
	return false
}

func (db *database) years() []int {
	years, problems := db.tables.Years()
	db.problems = append(db.problems, problems...)
	return years
}

func (db *database) chooseLeagues(stints []Key) bool {
	var present, majors, others []bb.LeagueID
	for _, stint := range stints {
		present = append(present, stint.League)
	}
	slices.Sort(present)
	if present = slices.Compact(present); len(present) == 0 {
		db.report(schemas.Error, "", fmt.Sprintf("the Lahman tables hold %s, and nothing for %d", era.Span(db.years()), db.Year), "choose another --year")
		return false
	}
	for _, league := range db.Leagues {
		if !slices.Contains(present, league) {
			db.report(schemas.Error, "", fmt.Sprintf("the Lahman tables have no league %s in %d", league, db.Year), "choose from --league "+lists.Join(present, ","))
			return false
		}
	}
	if len(db.Leagues) > 0 {
		return true
	}
	for _, league := range present {
		if isMajor(league) {
			majors = append(majors, league)
		} else {
			others = append(others, league)
		}
	}
	if majors == nil {
		majors, others = others, nil
	}
	db.Leagues = majors
	var fix string
	if others != nil {
		fix = "the year also has " + lists.Join(others, ",") + ", which --league chooses"
	}
	db.report(schemas.Note, "", fmt.Sprintf("read %s for %d from the Lahman tables", lists.Join(majors, ","), db.Year), fix)
	return true
}

func (db *database) report(severity schemas.Severity, file, message, fix string) {
	db.problems = append(db.problems, schemas.Problem{Severity: severity, File: file, Message: message, Fix: fix})
}
