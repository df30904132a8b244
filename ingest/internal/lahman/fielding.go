package lahman

import (
	"strings"

	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// positionLines is one player's lines for one club, by position.
type positionLines [bb.OF + 1]*schemas.FieldingLine

// outfieldGames holds games in left, center and right.
type outfieldGames [3]int

func (f outfieldGames) total() int { return f[0] + f[1] + f[2] }

func (db *database) addFielding(appearances map[playerClub]appearancesRow) {
	rows := load[fieldingRow](db, fieldingTable, fieldingCounts)
	byPosition := db.byPosition(rows)
	games := db.gamesByField(rows)
	for _, stint := range db.season.Stints {
		at := playerClub{stint.Player, stint.Team}
		lines, seen := byPosition[at], appearances[at]
		if games[at].total() == 0 {
			games[at] = outfieldGames{seen.Left.Int(), seen.Center.Int(), seen.Right.Int()}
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

func (db *database) byPosition(rows []fieldingRow) map[playerClub]positionLines {
	byPosition, catchers := map[playerClub]positionLines{}, map[bb.LeagueID]leagueLines{}
	for i := range rows {
		row, line := &rows[i], &rows[i].FieldingLine
		var position bb.Position
		if position.UnmarshalText([]byte(row.Pos)) != nil || position == bb.NoPosition || db.leftOut(row.Key) {
			continue
		}
		line.Source = row.Key.Source
		if position != bb.C {
			line.PB, line.SB, line.CS = bb.Count{}, bb.Count{}, bb.Count{}
		}
		lines := byPosition[row.club()]
		if lines[position] != nil {
			counts.Add(lines[position], line)
			continue
		}
		lines[position] = line
		byPosition[row.club()] = lines
		if position == bb.C {
			catchers[row.League] = append(catchers[row.League], countsByName(line))
		}
	}
	for _, league := range catchers {
		for _, column := range league.under([]floor{{"pb", "g", 0}, {"sb", "g", 0}, {"cs", "g", 0.05}}) {
			league.forget(column)
		}
	}
	return byPosition
}

// gamesByField reads FieldingOF, which names the stint but not the club.
func (db *database) gamesByField(rows []fieldingRow) map[playerClub]outfieldGames {
	clubs := map[Key]playerClub{}
	for _, row := range rows {
		clubs[Key{Player: row.Key.Player, Stint: row.Stint}] = row.club()
	}
	games := map[playerClub]outfieldGames{}
	for _, row := range load[outfieldRow](db, outfieldTable, outfieldCounts) {
		at := clubs[Key{Player: row.Player, Stint: row.Stint}]
		sum := games[at]
		games[at] = outfieldGames{sum[0] + row.Left.Int(), sum[1] + row.Center.Int(), sum[2] + row.Right.Int()}
	}
	return games
}

// settleOutfield leaves either the three fields or the whole outfield, never
// both. It prefers the fields wherever they cover most of his games.
func (lines *positionLines) settleOutfield(games outfieldGames) {
	whole := lines[bb.OF]
	if whole == nil {
		return
	}
	covers := func(f outfieldGames) bool { return f.total() > 0 && 4*f.total() >= 3*whole.G.Int() }
	var split outfieldGames
	for i := range split {
		if line := lines[bb.LF+bb.Position(i)]; line != nil {
			split[i] = line.G.Int()
		}
	}
	if covers(split) {
		lines[bb.OF] = nil
		return
	}
	lines[bb.LF], lines[bb.CF], lines[bb.RF] = nil, nil, nil
	if !covers(games) {
		return
	}
	lines[bb.OF] = nil
	before := 0
	for i, played := range games {
		if played > 0 {
			lines[bb.LF+bb.Position(i)] = share(*whole, before, played, games.total())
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
