package schemas

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Check finds what cannot be true of a season: impossible lines, rows that
// appear twice, and players or teams that are used but not listed. A problem's
// File is the row's [Origin] Source, or its table's name when it has none.
func (s *Season) Check() Problems {
	c := seasonCheck{players: map[bb.PlayerID]bool{}, teams: map[bb.TeamID]bool{}, rows: map[rowKey]string{}}
	if len(s.Batting) == 0 && len(s.Pitching) == 0 {
		c.report(Error, place{}, "", "the season has no batting or pitching lines", "give a source with at least one of them")
	}
	c.rosters(s)
	for i := range s.Batting {
		c.batting(&s.Batting[i])
	}
	for i := range s.Pitching {
		c.pitching(&s.Pitching[i])
	}
	for i := range s.Fielding {
		c.fielding(&s.Fielding[i])
	}
	for i := range s.Published {
		c.published(&s.Published[i])
	}
	c.usage(s)
	c.schedule(s)
	return c.problems
}

type seasonCheck struct {
	players  map[bb.PlayerID]bool
	teams    map[bb.TeamID]bool
	rows     map[rowKey]string
	problems Problems
}

// rowKey is what no two rows may share.
type rowKey struct {
	table  string
	player bb.PlayerID
	team   bb.TeamID
	part   string
}

// place is a row, and whose it is.
type place struct{ file, who string }

// term is a count with the words that a message uses for it.
type term struct {
	words string
	count bb.Count
}

func (c *seasonCheck) report(severity Severity, at place, column, message, fix string) {
	if at.who != "" {
		message = at.who + " " + message
	}
	c.problems = append(c.problems, Problem{Severity: severity, File: at.file, Column: column, Message: message, Fix: fix, FromTables: true})
}

func (c *seasonCheck) rosters(s *Season) {
	for _, p := range s.Players {
		switch {
		case p.ID == "":
			c.report(Error, place{"players", cmp.Or(p.Name, "a player")}, "player_id", "has no id", "give every player one")
		case c.players[p.ID]:
			c.report(Error, place{"players", string(p.ID)}, "player_id", "is listed twice", "remove one row, or give each player his own id")
		}
		c.players[p.ID] = true
	}
	for _, t := range s.Teams {
		switch {
		case t.ID == "":
			c.report(Error, place{"teams", cmp.Or(t.Name, "a team")}, "team", "has no id", "give every team a short code")
		case c.teams[t.ID]:
			c.report(Error, place{"teams", string(t.ID)}, "team", "is listed twice", "remove one row, or give each team its own code")
		}
		c.teams[t.ID] = true
		c.within(Warning, place{"teams", string(t.ID)}, "g", term{"games", t.G}, term{"wins", t.W}, term{"losses", t.L})
	}
}

func (c *seasonCheck) batting(l *BattingLine) {
	at := c.line("batting", l.LineKey, l.Origin)
	if c.negative(at, reflect.ValueOf(l).Elem()) {
		return
	}
	c.plate(at, "pa", term{"plate appearances", l.PA}, &l.PlateCounts)
	c.within(Warning, at, "gs", term{"games", l.G}, term{"starts", l.GS})
}

func (c *seasonCheck) pitching(l *PitchingLine) {
	at := c.line("pitching", l.LineKey, l.Origin)
	if c.negative(at, reflect.ValueOf(l).Elem()) {
		return
	}
	c.plate(at, "bf", term{"batters faced", l.BF}, &l.PlateCounts)
	// These do not shape a card's odds, so a slip in them need not stop the work.
	c.within(Warning, at, "er", term{"runs", l.R}, term{"earned runs", l.ER})
	c.within(Warning, at, "gs", term{"games", l.G}, term{"starts", l.GS})
	c.within(Warning, at, "cg", term{"starts", l.GS}, term{"complete games", l.CG})
}

func (c *seasonCheck) fielding(l *FieldingLine) {
	at := place{cmp.Or(l.Source, "fielding"), string(l.Player)}
	c.listed(at.file, l.Player, l.Team)
	c.once(at, rowKey{"fielding", l.Player, l.Team, l.Position.String()})
	c.negative(at, reflect.ValueOf(l).Elem())
	if l.Position == bb.NoPosition {
		c.report(Error, at, "position", "has a fielding line with no position", "fill it in, or remove the row")
	}
}

func (c *seasonCheck) line(table string, key LineKey, origin Origin) place {
	at := place{cmp.Or(origin.Source, table), cmp.Or(key.Name, string(key.Player))}
	c.listed(at.file, key.Player, key.Team)
	c.once(at, rowKey{table, key.Player, key.Team, string(key.Split)})
	if key.Split == "" {
		c.report(Error, at, "split", "has a line with no split", "write all, vs_left or vs_right")
	}
	return at
}

// plate reports the first way in which the results overflow, since one wrong
// cell often breaks several sums.
func (c *seasonCheck) plate(at place, column string, trips term, p *PlateCounts) {
	atBats, hits, strikeouts := term{"at-bats", p.AB}, term{"hits", p.H}, term{"strikeouts", p.SO}
	walks, homeRuns := term{"walks", p.BB}, term{"home runs", p.HR}
	others := []term{walks, {"hit by pitch", p.HBP}, {"sacrifice bunts", p.SH}, {"sacrifice flies", p.SF}}
	charged := []term{atBats}
	if !p.AB.IsKnown() {
		charged = []term{hits, strikeouts}
	}
	_ = c.within(Error, at, "h", atBats, hits) &&
		c.within(Error, at, "so", atBats, hits, strikeouts) &&
		c.within(Error, at, "h", hits, term{"doubles", p.Doubles}, term{"triples", p.Triples}, homeRuns) &&
		c.within(Error, at, "hr", atBats, homeRuns) &&
		c.within(Error, at, "ibb", walks, term{"intentional walks", p.IBB}) &&
		c.within(Error, at, column, trips, append(charged, others...)...) &&
		c.within(Error, at, "hr", trips, homeRuns)
}

// within reports whether the known parts fit in the whole, and records a
// problem when they do not.
func (c *seasonCheck) within(severity Severity, at place, column string, whole term, parts ...term) bool {
	sum := 0
	for _, part := range parts {
		sum += part.count.Int()
	}
	if !whole.count.IsKnown() || sum <= whole.count.Int() {
		return true
	}
	var words []string
	for _, part := range parts {
		if part.count.Int() > 0 {
			words = append(words, part.count.String()+" "+part.words)
		}
	}
	message := fmt.Sprintf("has %s but only %s %s", strings.Join(words, " + "), whole.count, whole.words)
	c.report(severity, at, column, message, "correct the figure that is wrong")
	return false
}

// negative reports the counts below zero in a line and in what it embeds.
func (c *seasonCheck) negative(at place, line reflect.Value) (found bool) {
	for i := range line.NumField() {
		if count, ok := reflect.TypeAssert[bb.Count](line.Field(i)); ok {
			if count.Int() < 0 {
				c.report(Error, at, line.Type().Field(i).Tag.Get("csv"), "has a count of "+count.String(), "a count cannot be negative")
				found = true
			}
		} else if line.Field(i).Kind() == reflect.Struct {
			found = c.negative(at, line.Field(i)) || found
		}
	}
	return found
}

func (c *seasonCheck) once(at place, key rowKey) {
	first, seen := c.rows[key]
	if !seen {
		c.rows[key] = at.file
		return
	}
	message := fmt.Sprintf("has a second %s line for %s", key.table, strings.TrimSpace(cmp.Or(string(key.team), "no team")+" "+key.part))
	if first != at.file {
		message += " (the first is at " + first + ")"
	}
	c.report(Error, at, "", message, "remove one, or add them together")
}

// listed reports a missing player or team once, at its first use.
func (c *seasonCheck) listed(file string, player bb.PlayerID, teams ...bb.TeamID) {
	if !c.players[player] {
		c.players[player] = true
		c.report(Error, place{file: file}, "player_id", fmt.Sprintf("player %q is not among the season's players", player), "add him to players.csv, or correct the id")
	}
	c.clubs(file, teams...)
}

func (c *seasonCheck) clubs(file string, teams ...bb.TeamID) {
	for _, team := range teams {
		if team != "" && !c.teams[team] {
			c.teams[team] = true
			c.report(Error, place{file: file}, "team", fmt.Sprintf("team %q is not among the season's teams", team), "add it to teams.csv, or correct the code")
		}
	}
}

func (c *seasonCheck) usage(s *Season) {
	for _, l := range s.Running {
		c.listed("running", l.Player, l.Team)
		c.once(place{"running", string(l.Player)}, rowKey{"running", l.Player, l.Team, ""})
	}
	for _, l := range s.AdjacentFielding {
		c.listed("adjacent fielding", l.Player)
		c.once(place{"adjacent fielding", string(l.Player)}, rowKey{"adjacent fielding", l.Player, "", fmt.Sprint(l.Year, " ", l.Position)})
	}
	for _, l := range s.AdjacentRunning {
		c.listed("adjacent running", l.Player)
		c.once(place{"adjacent running", string(l.Player)}, rowKey{"adjacent running", l.Player, "", fmt.Sprint(l.Year)})
	}
	for _, l := range s.Stints {
		c.listed("stints", l.Player, l.Team)
	}
	for _, l := range s.Starts {
		c.listed("starts", l.Player, l.Team)
	}
	for _, l := range s.Roles {
		c.listed("roles", l.Player, l.Team)
	}
	for _, l := range s.Opponents {
		c.listed("opponents", l.Player, l.Team, l.Opponent)
	}
}

func (c *seasonCheck) schedule(s *Season) {
	for _, l := range s.Series {
		c.clubs("series", l.Away, l.Home)
	}
	for _, l := range s.ParkTotals {
		c.clubs("park totals", l.Team)
	}
	for _, g := range s.Games {
		c.listed("games", g.AwayPitcher, g.Away)
		c.listed("games", g.HomePitcher, g.Home)
		for _, lineup := range []bb.Lineup{g.AwayLineup, g.HomeLineup} {
			for _, spot := range lineup {
				c.listed("games", spot.Player)
			}
		}
	}
}
