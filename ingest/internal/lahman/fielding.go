package lahman

import (
	"strings"

	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// glove is one player's lines for one club, by position.
type glove [bb.OF + 1]*schemas.FieldingLine

// fields holds games in left, center and right.
type fields [3]int

func (f fields) total() int { return f[0] + f[1] + f[2] }

func (db *database) addFielding(appearances map[club]appearancesRow) {
	rows := load[fieldingRow](db, fieldingTable, fieldingCounts)
	gloves := db.gloves(rows)
	games := db.outfieldGames(rows)
	for _, stint := range db.season.Stints {
		at := club{stint.Player, stint.Team}
		lines, seen := gloves[at], appearances[at]
		if games[at].total() == 0 {
			games[at] = fields{seen.Left.Int(), seen.Center.Int(), seen.Right.Int()}
		}
		lines.settleOutfield(games[at])
		if lines[bb.DH] == nil && seen.DH.Int() > 0 {
			lines[bb.DH] = &schemas.FieldingLine{G: seen.DH, Origin: schemas.Origin{Source: seen.Source}}
		}
		for position, line := range lines {
			if line != nil {
				line.Player, line.Team, line.Position = stint.Player, stint.Team, bb.Position(position)
				db.season.Fielding = append(db.season.Fielding, *line)
			}
		}
	}
}

func (db *database) gloves(rows []fieldingRow) map[club]glove {
	type post struct {
		Key
		position bb.Position
	}
	gloves, catchers, read := map[club]glove{}, map[bb.LeagueID]ledger{}, map[post]bool{}
	for i := range rows {
		row, line := &rows[i], &rows[i].FieldingLine
		var position bb.Position
		if position.UnmarshalText([]byte(row.Pos)) != nil || position == bb.NoPosition || db.leftOut(row.Key) {
			continue
		}
		// Some editions have the three fields in Fielding as well as in FieldingOFsplit.
		at := post{Key{Player: row.Key.Player, Team: row.Key.Team, Stint: row.Stint}, position}
		if read[at] {
			continue
		}
		read[at] = true
		line.Source = row.Key.Source
		if position != bb.C {
			line.PB, line.SB, line.CS = bb.Count{}, bb.Count{}, bb.Count{}
		}
		lines := gloves[row.club()]
		if lines[position] != nil {
			counts.Add(lines[position], line)
			continue
		}
		lines[position] = line
		gloves[row.club()] = lines
		if position == bb.C {
			catchers[row.League] = append(catchers[row.League], entry(line))
		}
	}
	for _, league := range catchers {
		for _, column := range league.under([]floor{{"pb", "g", 0}, {"sb", "g", 0}, {"cs", "g", 0.05}}) {
			league.forget(column)
		}
	}
	return gloves
}

// outfieldGames reads FieldingOF, which names the stint but not the club.
func (db *database) outfieldGames(rows []fieldingRow) map[club]fields {
	clubs := map[Key]club{}
	for _, row := range rows {
		clubs[Key{Player: row.Key.Player, Stint: row.Stint}] = row.club()
	}
	games := map[club]fields{}
	for _, row := range load[outfieldRow](db, outfieldTable, outfieldCounts) {
		at := clubs[Key{Player: row.Player, Stint: row.Stint}]
		sum := games[at]
		games[at] = fields{sum[0] + row.Left.Int(), sum[1] + row.Center.Int(), sum[2] + row.Right.Int()}
	}
	return games
}

// settleOutfield leaves either the three fields or the whole outfield, never
// both. It prefers the fields wherever they cover most of his games.
func (g *glove) settleOutfield(games fields) {
	whole := g[bb.OF]
	if whole == nil {
		return
	}
	covers := func(f fields) bool { return f.total() > 0 && 4*f.total() >= 3*whole.G.Int() }
	var split fields
	for i := range split {
		if line := g[bb.LF+bb.Position(i)]; line != nil {
			split[i] = line.G.Int()
		}
	}
	if covers(split) {
		g[bb.OF] = nil
		return
	}
	g[bb.LF], g[bb.CF], g[bb.RF] = nil, nil, nil
	if !covers(games) {
		return
	}
	g[bb.OF] = nil
	before := 0
	for i, played := range games {
		if played > 0 {
			g[bb.LF+bb.Position(i)] = share(*whole, before, played, games.total())
			before += played
		}
	}
}

// share gives one field its part of an outfielder's counts, by games. Cutting
// at running totals makes the parts add up exactly.
func share(line schemas.FieldingLine, before, games, total int) *schemas.FieldingLine {
	var shared []string
	for name, count := range counts.All(&line) {
		if count.IsKnown() && name != "g" && games < total {
			upTo := func(games int) int { return (count.Int()*games + total/2) / total }
			*count = bb.Known(upTo(before+games) - upTo(before))
			shared = append(shared, name)
		}
	}
	line.G, line.Derived = bb.Known(games), strings.Join(shared, " ")
	return &line
}
