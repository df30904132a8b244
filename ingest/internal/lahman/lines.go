package lahman

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// byClub adds up the stints of a player who left a club and came back. The
// keys come in order of player and stint.
func byClub[Row tableRow, L counts.Line](rows []Row, open func(*Row) (Key, *L)) ([]Key, map[playerClub]*L) {
	var keys []Key
	lines := map[playerClub]*L{}
	for i := range rows {
		key, line := open(&rows[i])
		if first, back := lines[key.club()]; back {
			counts.Add(first, line)
		} else {
			keys, lines[key.club()] = append(keys, key), line
		}
	}
	slices.SortStableFunc(keys, byStint)
	return keys, lines
}

func byStint(a, b Key) int {
	return cmp.Or(cmp.Compare(a.Player, b.Player), cmp.Compare(a.Stint.Int(), b.Stint.Int()))
}

func (k Key) lineKey(names map[bb.PlayerID]string) schemas.LineKey {
	return schemas.LineKey{Player: k.Player, Name: names[k.Player], Team: k.Team, Split: bb.SplitAll}
}

func (db *database) addBatting(rows []battingRow, names map[bb.PlayerID]string, appearances map[playerClub]appearancesRow) {
	keys, lines := byClub(rows, func(row *battingRow) (Key, *schemas.BattingLine) { return row.Key, &row.BattingLine })
	for _, key := range keys {
		line := lines[key.club()]
		line.LineKey, line.Source = key.lineKey(names), key.Source
		// A man who starts as both pitcher and designated hitter is counted twice.
		if line.GS = appearances[key.club()].Starts; line.GS.Int() > line.G.Int() {
			line.GS = line.G
		}
		if line.Doubles.Int()+line.Triples.Int()+line.HR.Int() > line.H.Int() {
			line.Doubles, line.Triples, line.HR = bb.Count{}, bb.Count{}, bb.Count{}
			db.report(schemas.Warning, key.Source, line.Name+" has more long hits than hits, so they are taken as unknown", "")
		}
		if line.H.Int()+line.SO.Int() > line.AB.Int() && line.H.Int() <= line.AB.Int() {
			line.SO = bb.Count{}
			db.report(schemas.Warning, key.Source, line.Name+" has more strikeouts than outs, so they are taken as unknown", "")
		}
		line.PA = line.AB.Plus(line.BB).Plus(line.HBP).Plus(line.SH)
		if db.season.Rules.SacrificeFlies == schemas.FliesSeparate {
			line.PA = line.PA.Plus(line.SF)
		}
		if line.PA.IsKnown() {
			line.Derived = "pa"
		}
		db.season.Batting = append(db.season.Batting, *line)
	}
}

func (db *database) addPitching(rows []pitchingRow, names map[bb.PlayerID]string) {
	keys, lines := byClub(rows, func(row *pitchingRow) (Key, *schemas.PitchingLine) {
		if tooFewBatters(&row.PitchingLine) {
			row.BF = bb.Count{}
		}
		return row.Key, &row.PitchingLine
	})
	for _, key := range keys {
		line := lines[key.club()]
		line.LineKey, line.Source = key.lineKey(names), key.Source
		db.season.Pitching = append(db.season.Pitching, *line)
	}
}

// tooFewBatters is true where batters faced were counted in only some games,
// or entered as 0. At most a third of a pitcher's outs are made on the bases,
// give or take one triple play.
func tooFewBatters(l *schemas.PitchingLine) bool {
	reached := l.H.Int() + l.BB.Int() + l.HBP.Int()
	retired := max(l.SO.Int()+l.SH.Int()+l.SF.Int(), l.Outs.Int()*2/3-2)
	return l.BF.Int() < reached+retired
}
