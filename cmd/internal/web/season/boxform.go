package season

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/saved/typed"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/internal/boxscore"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var sideNames = [2]string{boxscore.Away: "away", boxscore.Home: "home"}

// lineKind is a table of the form. Its fields are named SIDE-KIND-COLUMN, and repeat in each row.
type lineKind struct {
	Name, Title string
	// Columns follow the player, with the usual ones first.
	Columns []column
	// spareRows are for the men who come in.
	spareRows int
}

type column struct {
	Name           sheet.Column
	Heading, About string
}

var (
	batting = lineKind{"batting", "Batting", []column{
		{"order", "Bats", "place in the order"}, {"pos", "Pos", "positions"},
		{"ab", "AB", "at-bats"}, {"r", "R", "runs"}, {"h", "H", "hits"}, {"rbi", "RBI", "runs batted in"}, {"bb", "BB", "walks"}, {"so", "SO", "strikeouts"},
		{"doubles", "2B", "doubles"}, {"triples", "3B", "triples"}, {"hr", "HR", "home runs"}, {"hbp", "HBP", "times hit by a pitch"},
		{"sh", "SH", "sacrifice bunts"}, {"sf", "SF", "sacrifice flies"}, {"sb", "SB", "steals"}, {"cs", "CS", "times caught stealing"},
		{"e", "E", "errors"}, {"gidp", "GDP", "double plays"}, {"ibb", "IBB", "intentional walks"}, {"xi", "XI", "awards on interference"},
		{"ab_vs_left", "v LH", "at-bats against left-handers"}, {"days_out", "Hurt", "days out"},
	}, 3}
	pitching = lineKind{"pitching", "Pitching", []column{
		{"ip", "IP", "innings"}, {"h", "H", "hits"}, {"r", "R", "runs"}, {"er", "ER", "earned runs"}, {"bb", "BB", "walks"}, {"so", "SO", "strikeouts"},
		{"hr", "HR", "home runs"}, {"decision", "Dec", "decision: W, L or S"}, {"hbp", "HBP", "hit batters"}, {"ibb", "IBB", "intentional walks"},
		{"wp", "WP", "wild pitches"}, {"bk", "BK", "balks"}, {"e", "E", "errors"}, {"bf", "BF", "batters faced"}, {"days_out", "Hurt", "days out"},
	}, 3}
)

const playerField sheet.Column = "player_id"

// Keyboard is the inputmode of its fields.
func (c column) Keyboard() string {
	switch c.Name {
	case "pos", "decision":
		return "text"
	case "ip":
		return "decimal"
	}
	return "numeric"
}

// Adds reports whether it has a total.
func (c column) Adds() bool {
	return c.Keyboard() != "text" && c.Name != "order" && c.Name != "days_out"
}

type sideForm struct {
	Name              string
	Club              club
	Batting, Pitching lineTable
}

type lineTable struct {
	lineKind
	Prefix string
	Rows   []typed.Fields
	// Others are the men of the club who are not expected to play.
	Available, Others []boxscore.Line
}

func newSideForm(v *view, name string, side *boxscore.Side) sideForm {
	form := sideForm{name, v.ClubOf(side.Team), newLineTable(name, batting, side.Batting), newLineTable(name, pitching, side.Pitching)}
	for _, p := range v.Players {
		if p.Team != side.Team {
			continue
		}
		if form.Batting.offer(p.ID, p.Name); p.Pitches {
			form.Pitching.offer(p.ID, p.Name)
		}
	}
	return form
}

func newLineTable(side string, kind lineKind, lines []boxscore.Line) lineTable {
	t := lineTable{lineKind: kind, Prefix: kind.prefix(side), Available: lines}
	for _, l := range lines {
		if l.Order > 0 {
			t.Rows = append(t.Rows, typed.Fields{playerField: string(l.Player), "order": strconv.Itoa(l.Order), "pos": strings.Join(l.Positions, "-")})
		}
	}
	t.Rows = append(t.Rows, make([]typed.Fields, kind.spareRows)...)
	return t
}

func (k lineKind) prefix(side string) string { return side + "-" + k.Name + "-" }

func (t *lineTable) offer(id bb.PlayerID, name string) {
	if !slices.ContainsFunc(t.Available, func(l boxscore.Line) bool { return l.Player == id }) {
		t.Others = append(t.Others, boxscore.Line{Player: id, Name: name})
	}
}

// playerList is a table's men, with one of them or none chosen.
type playerList struct {
	lineTable
	Chosen bb.PlayerID
}

func (t lineTable) Choosing(row typed.Fields) playerList {
	return playerList{t, bb.PlayerID(row[playerField])}
}

var errMissingFields = errors.New("the form lacks some of its fields; reload the page and try again")

// boxFields turns the form into the rows of a sheet of box scores.
func boxFields(form url.Values, v *view) (all []typed.Fields, err error) {
	for _, side := range sideNames {
		for _, kind := range []lineKind{batting, pitching} {
			rows, err := kind.read(form, side, v)
			if err != nil {
				return nil, err
			}
			all = append(all, rows...)
		}
	}
	if all == nil {
		return nil, errMissingFields
	}
	return all, nil
}

func (k lineKind) read(form url.Values, side string, v *view) (rows []typed.Fields, err error) {
	team, ids := bb.TeamID(form.Get(side)), form[k.prefix(side)+string(playerField)]
	for i, id := range ids {
		row, filled := typed.Fields{"team": string(team), "line": k.Name, playerField: id}, false
		for _, c := range k.Columns {
			values := form[k.prefix(side)+string(c.Name)]
			if len(values) != len(ids) {
				return nil, errMissingFields
			}
			row[c.Name] = strings.TrimSpace(values[i])
			filled = filled || row[c.Name] != ""
		}
		switch {
		case id == "" && filled:
			return nil, fmt.Errorf("row %d of the %s of %s has no player; choose him, or clear the row", i+1, k.Name, team)
		case id == "":
			continue
		}
		player, err := v.FindPlayer(team, id)
		if err != nil {
			return nil, err
		}
		// With no place at all, a sheet's reader would leave a defensive substitute on the bench.
		if row["player"] = player.Name; k.Name == batting.Name && row["order"] == "" {
			row["order"] = "0"
		}
		rows = append(rows, row)
	}
	return rows, nil
}
