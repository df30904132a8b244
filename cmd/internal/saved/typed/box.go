package typed

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/internal/names"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// A sheet of box scores has a row for each man's batting, and one for each man's pitching.
const (
	teamColumn     sheet.Column = "team"
	lineColumn     sheet.Column = "line"
	orderColumn    sheet.Column = "order"
	playerColumn   sheet.Column = "player"
	positionColumn sheet.Column = "pos"
	ipColumn       sheet.Column = "ip"
	decisionColumn sheet.Column = "decision"
	daysOutColumn  sheet.Column = "days_out"
	idColumn       sheet.Column = "player_id"

	battingLine, pitchingLine = "batting", "pitching"
)

// typedStats are the counts that have a column, with the usual ones first. The others are worked out.
var typedStats = []boxscore.Stat{
	boxscore.AB, boxscore.R, boxscore.H, boxscore.RBI, boxscore.BB, boxscore.SO, boxscore.HR, boxscore.ER, boxscore.Doubles, boxscore.Triples,
	boxscore.HBP, boxscore.SH, boxscore.SF, boxscore.SB, boxscore.CS, boxscore.E, boxscore.GIDP, boxscore.IBB, boxscore.XI,
	boxscore.WP, boxscore.BK, boxscore.BF, boxscore.ABVsLeft,
}

func columnOf(stat boxscore.Stat) sheet.Column { return sheet.Column(stat.String()) }

// boxColumns is in the order of the sheet.
var boxColumns = func() []sheet.Column {
	all := []sheet.Column{numberColumn, dateColumn, teamColumn, lineColumn, orderColumn, playerColumn, positionColumn, ipColumn, decisionColumn}
	for _, stat := range typedStats {
		all = append(all, columnOf(stat))
	}
	return append(all, daysOutColumn, idColumn)
}()

var boxLayout = sheet.Layout{
	Needed:   []sheet.Column{teamColumn, playerColumn, orderColumn, ipColumn, columnOf(boxscore.AB), columnOf(boxscore.R), columnOf(boxscore.H)},
	Optional: boxColumns,
	Aliases: map[string]sheet.Column{"game": numberColumn, "name": playerColumn, "position": positionColumn, "dec": decisionColumn,
		"2b": columnOf(boxscore.Doubles), "3b": columnOf(boxscore.Triples), "k": columnOf(boxscore.SO), "gdp": columnOf(boxscore.GIDP)},
}

var decisions = map[string]boxscore.Stat{"w": boxscore.W, "win": boxscore.W, "l": boxscore.L, "loss": boxscore.L, "s": boxscore.SV, "sv": boxscore.SV, "save": boxscore.SV}

func (r reader) boxScores() (entries []*Entry) {
	// A row that names nobody, or is headed Totals, sums up the others.
	r.Rows = slices.DeleteFunc(r.Rows, func(row sheet.Row) bool {
		return slices.Contains([]string{"", "total", "totals"}, names.Fold(r.Text(row, playerColumn)+r.Text(row, idColumn)))
	})
	r.DropRepeats(r.filledIn, "if they are of two games, give each its "+string(numberColumn))
	type gameKey struct {
		number int
		date   bb.Date
	}
	var keys []gameKey
	games := map[gameKey][]sheet.Row{}
	for i, date := range r.dates() {
		key := gameKey{r.Whole(r.Rows[i], numberColumn).Int(), date}
		if games[key] == nil {
			keys = append(keys, key)
		}
		games[key] = append(games[key], r.Rows[i])
	}
	for _, key := range keys {
		if rows := games[key]; slices.ContainsFunc(rows, r.filledIn) {
			entries = append(entries, r.boxScore(rows, key.date))
		}
	}
	return entries
}

// filledIn reports whether a row has any result.
func (r reader) filledIn(row sheet.Row) bool {
	return r.Text(row, ipColumn)+r.Text(row, decisionColumn)+r.Text(row, daysOutColumn) != "" ||
		slices.ContainsFunc(typedStats, func(stat boxscore.Stat) bool { return strings.Trim(r.Text(row, columnOf(stat)), "0-") != "" })
}

func (r reader) boxScore(rows []sheet.Row, date bb.Date) *Entry {
	e := r.newEntry(rows[0], date)
	for _, row := range rows {
		if !r.filledIn(row) && r.Text(row, orderColumn) == "" {
			continue
		}
		team := r.team(row, teamColumn)
		at := slices.IndexFunc(e.Sides[:], func(s boxscore.Side) bool { return s.Team == team || s.Team == "" })
		switch {
		case team == "":
		case at < 0:
			r.Fail(row, teamColumn, fmt.Sprintf("%s is a third club in one game", team), fmt.Sprintf("correct it, or give each game its %s", numberColumn))
		default:
			e.Sides[at].Team = team
			r.addLine(e, at, row)
		}
	}
	if e.Sides[0].Team != "" && e.Sides[1].Team == "" && r.Problems.Err() == nil {
		r.Fail(rows[0], teamColumn, fmt.Sprintf("this game has lines only for %s", e.Sides[0].Team), "give both clubs' rows the same game number and date")
	}
	for i := range e.Sides {
		side := &e.Sides[i]
		side.Runs = boxscore.Total(side.Batting, boxscore.R).Int()
		slices.SortStableFunc(side.Batting, func(a, b boxscore.Line) int { return a.Order - b.Order })
		// Pitchers with no number follow the others, as they are listed.
		slices.SortStableFunc(side.Pitching, func(a, b boxscore.Line) int { return cmp.Or(a.Order, mostInAGame) - cmp.Or(b.Order, mostInAGame) })
	}
	return e
}

func (r reader) addLine(e *Entry, at int, row sheet.Row) {
	side := &e.Sides[at]
	player, found := r.player(row, side.Team)
	if !found {
		return
	}
	line, lines := boxscore.Line{Player: player.ID, Name: player.Name, Order: r.count(row, orderColumn).Int()}, &side.Batting
	if r.pitches(row) {
		lines, line.Counts = &side.Pitching, r.pitching(row, player.Name)
	} else {
		line.Counts, line.Positions = r.counts(row, battingLine, boxscore.BattingStats), r.positions(row)
		if line.Order < 1 || line.Order > 9 {
			r.Fail(row, orderColumn, player.Name+" has no place in the batting order", "give it from 1 to 9; a substitute takes that of the man he replaced")
		}
	}
	if slices.ContainsFunc(*lines, func(l boxscore.Line) bool { return l.Player == player.ID }) {
		r.Fail(row, playerColumn, player.Name+" already has such a line in this game", "keep one")
	}
	*lines = append(*lines, line)
	// The game's date may not be known yet, so the days stand in for it until Settle.
	if days := r.count(row, daysOutColumn); days.IsKnown() {
		side.Injuries = append(side.Injuries, boxscore.Injury{Player: player.ID, BackOn: bb.Date(days.Int() + 1)})
	}
}

// player goes by the name, so that one may be typed over another. The id tells namesakes apart.
func (r reader) player(row sheet.Row, team bb.TeamID) (names.Player, bool) {
	name := r.Text(row, playerColumn)
	if byID, err := r.season.FindPlayer(team, r.Text(row, idColumn)); err == nil && names.Fold(byID.Name) == names.Fold(name) {
		return byID, true
	}
	player, err := r.season.FindPlayer(team, cmp.Or(name, r.Text(row, idColumn)))
	if err != nil {
		r.Fail(row, playerColumn, err.Error(), "")
	}
	return player, err == nil
}

func (r reader) pitches(row sheet.Row) bool {
	kind := names.Fold(r.Text(row, lineColumn))
	if !slices.Contains([]string{"", battingLine, pitchingLine}, kind) {
		r.Fail(row, lineColumn, fmt.Sprintf("%q is not a kind of line", r.Text(row, lineColumn)), "write batting or pitching")
	}
	if kind == battingLine && r.Text(row, ipColumn)+r.Text(row, decisionColumn) != "" {
		r.Fail(row, ipColumn, "a batting line has no innings or decision", "put them on his pitching line")
	}
	return kind == pitchingLine || kind == "" && r.Text(row, ipColumn) != ""
}

// counts takes an empty cell for 0. It leaves unknown a missing column, and the two that few scorers keep.
func (r reader) counts(row sheet.Row, kind string, stats []boxscore.Stat) (counts boxscore.Counts) {
	for _, stat := range typedStats {
		switch n := r.count(row, columnOf(stat)); {
		case !slices.Contains(stats, stat):
			if n.Int() > 0 {
				r.Fail(row, columnOf(stat), fmt.Sprintf("a %s line has no %s", kind, stat), "clear it, or move it to the right row")
			}
		case stat == boxscore.BF || stat == boxscore.ABVsLeft:
			counts[stat] = n
		case r.Has(columnOf(stat)):
			counts.Add(stat, n.Int())
		}
	}
	return counts
}

func (r reader) pitching(row sheet.Row, name string) boxscore.Counts {
	counts := r.counts(row, pitchingLine, boxscore.PitchingStats)
	switch outs, ok := celltext.Innings(r.Text(row, ipColumn)); {
	case r.Text(row, ipColumn) == "":
		r.Fail(row, ipColumn, name+" has no innings", "give them, as 6.1 or 0; if he did not pitch, clear his row")
	case !ok || outs > mostInAGame:
		r.Fail(row, ipColumn, fmt.Sprintf("%q is not a number of innings in a game", r.Text(row, ipColumn)), "write 6, 6.1 or 6.2")
	default:
		counts.Add(boxscore.Outs, outs)
	}
	if text := r.Text(row, decisionColumn); text != "" {
		stat, known := decisions[names.Fold(text)]
		if counts.Add(stat, 1); !known {
			r.Fail(row, decisionColumn, fmt.Sprintf("%q is not a decision", text), "write W, L or S, or nothing")
		}
	}
	return counts
}

func (r reader) positions(row sheet.Row) []string {
	positions := strings.FieldsFunc(strings.ToUpper(r.Text(row, positionColumn)), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	for _, text := range positions {
		if text != boxscore.PinchHitter && text != boxscore.PinchRunner && new(bb.Position).UnmarshalText([]byte(text)) != nil {
			r.Fail(row, positionColumn, fmt.Sprintf("%q is not a position", text), "write one such as SS, DH or PH, or several as PH-LF")
		}
	}
	return positions
}

// Form is a game to be written in a sheet. A line whose Order is 0 is of a man who may yet come in.
type Form struct {
	Number int
	*boxscore.Game
}

// BoxRows returns a sheet of box scores, with whatever counts they have.
func BoxRows(games []Form) [][]string {
	header := columnsFor(&games[0].Sides[0])
	rows := [][]string{sheet.Headers(header...)}
	for _, g := range games {
		for i := range g.Sides {
			side := &g.Sides[i]
			injuries := side.Injuries
			for n, line := range slices.Concat(side.Batting, side.Pitching) {
				cells := lineCells(&line, n >= len(side.Batting))
				cells[numberColumn], cells[dateColumn], cells[teamColumn] = strconv.Itoa(g.Number), g.Date.String(), string(side.Team)
				if at := slices.IndexFunc(injuries, func(hurt boxscore.Injury) bool { return hurt.Player == line.Player }); at >= 0 {
					cells[daysOutColumn] = strconv.Itoa(int(injuries[at].BackOn-g.Date) - 1)
					injuries = slices.Delete(slices.Clone(injuries), at, at+1)
				}
				var row []string
				for _, c := range header {
					row = append(row, cells[c])
				}
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// columnsFor leaves out the counts that a finished game does not know, since an empty cell would be read as 0.
func columnsFor(side *boxscore.Side) []sheet.Column {
	columns, batter, pitcher := slices.Clone(boxColumns), &side.Batting[0].Counts, &side.Pitching[0].Counts
	for _, stat := range typedStats {
		if batter[boxscore.AB].IsKnown() && !batter[stat].IsKnown() && !pitcher[stat].IsKnown() && stat != boxscore.BF {
			columns = slices.DeleteFunc(columns, func(c sheet.Column) bool { return c == columnOf(stat) })
		}
	}
	return columns
}

func lineCells(line *boxscore.Line, pitching bool) map[sheet.Column]string {
	cells := map[sheet.Column]string{lineColumn: battingLine, playerColumn: line.Name, idColumn: string(line.Player), positionColumn: strings.Join(line.Positions, "-")}
	if line.Order > 0 {
		cells[orderColumn] = strconv.Itoa(line.Order)
	}
	for _, stat := range typedStats {
		cells[columnOf(stat)] = line.Counts[stat].String()
	}
	if pitching {
		cells[lineColumn], cells[ipColumn], cells[decisionColumn] = pitchingLine, line.Counts.Innings(), line.Counts.Decision()
	}
	return cells
}
