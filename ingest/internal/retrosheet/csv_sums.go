package retrosheet

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"github.com/waxpack/waxpack/ingest/internal/era"
	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// tableSums adds up the rows of the CSV tables.
type tableSums struct {
	*reader
	lines  map[lineKey]*lineSum
	stints map[stintKey]*schemas.Stint
	games  map[string]*boxScore
	// totals keeps the clubs and their series, as it does for play-by-play.
	totals *seasonTotals
}

// lineKey names one line of the season. Only a fielding line has a position.
type lineKey struct {
	kind fileKind
	stintKey
	position bb.Position
}

// lineSum holds a line's counts by the season folder's names for them.
type lineSum struct {
	counts map[string]bb.Count
	games  map[*boxScore]bool
	origin schemas.Origin
}

func newTableSums(r *reader) *tableSums {
	return &tableSums{r, map[lineKey]*lineSum{}, map[stintKey]*schemas.Stint{}, map[string]*boxScore{}, newSeasonTotals(r.Year, r.directory)}
}

// add makes a count unknown for the season if it is unknown for one game.
func (l *lineSum) add(name string, n bb.Count) {
	if sum, begun := l.counts[name]; begun {
		n = n.Plus(sum)
	}
	l.counts[name] = n
}

// line returns the line that a row belongs to, with its game counted.
func (s *tableSums) line(key lineKey, row gameRow) *lineSum {
	l := s.lines[key]
	if l == nil {
		l = &lineSum{map[string]bb.Count{}, map[*boxScore]bool{}, schemas.Origin{Source: filepath.Base(row.File)}}
		s.lines[key] = l
	}
	l.games[row.game] = true
	return l
}

// flag reads a column in which a blank is 0. It is unknown if the table lacks the column.
func (s *tableSums) flag(row gameRow, name string) bb.Count {
	if row.column(name) < 0 {
		return bb.Count{}
	}
	return bb.Known(s.count(row, name).Int())
}

func (s *tableSums) add(row gameRow) {
	key := lineKey{kind: row.kind, stintKey: row.stint()}
	if row.kind == fieldingFile {
		position, ok := number(row.cell("d_pos"), int(bb.P), int(bb.RF))
		if !ok {
			// A box score may not say where a man played.
			return
		}
		key.position = bb.Position(position)
	}
	line := s.line(key, row)
	for _, name := range row.countNames {
		line.add(name, s.count(row, row.counts[name]))
	}
	for name, column := range row.flags {
		line.add(name, s.flag(row, column))
	}
	if row.kind == battingFile {
		s.addStart(row, line)
	}
	stint := entry(s.stints, key.stintKey)
	*stint = schemas.Stint{Player: key.player, Team: key.team, First: min(cmp.Or(stint.First, row.game.date), row.game.date), Last: max(stint.Last, row.game.date)}
	s.addToClub(row, key.team)
}

// addStart credits a start to the first man in a place of the order, and gives
// a designated hitter the fielding line that fielding.csv lacks.
func (s *tableSums) addStart(row gameRow, batting *lineSum) {
	started := bb.Count{}
	if row.column("b_seq") >= 0 {
		started = bb.Known(count(s.count(row, "b_seq").Int() == 1))
	}
	batting.add("gs", started)
	if s.flag(row, "dh").Int() > 0 {
		row.game.dh = true
		s.line(lineKey{fieldingFile, row.stint(), bb.DH}, row).add("gs", started)
	}
}

func (s *tableSums) addToClub(row gameRow, team bb.TeamID) {
	g := row.game
	if g.clubs[team] {
		return
	}
	g.clubs[team], s.games[g.id] = true, g
	club := entry(s.totals.clubs, team)
	club.games++
	club.wins += s.flag(row, "win").Int()
	club.losses += s.flag(row, "loss").Int()
	if team == g.teams[hosts] {
		club.noteHomeGame(g.park)
	}
}

func (s *tableSums) season() *schemas.Season {
	season := &schemas.Season{SeasonInfo: schemas.SeasonInfo{Year: s.Year, Rules: era.Rules(s.Year), Credits: []string{Notice}}}
	s.forgetUnrecorded()
	// Retrosheet marks sacrifice flies in some years whose official records do not.
	const rarestFlies = 500
	if flies := s.total(battingFile, "", "sf").Int(); flies > 0 && flies*rarestFlies > s.total(battingFile, "", "ab").Int() {
		season.Rules.SacrificeFlies = schemas.FliesSeparate
	}
	for _, stint := range slices.SortedFunc(maps.Values(s.stints), func(a, b *schemas.Stint) int {
		return cmp.Or(cmp.Compare(a.Player, b.Player), cmp.Compare(a.First, b.First), cmp.Compare(a.Team, b.Team))
	}) {
		player := s.directory.player(stint.Player, "")
		if n := len(season.Players); n == 0 || season.Players[n-1].ID != player.ID {
			season.Players = append(season.Players, player)
		}
		season.Stints = append(season.Stints, *stint)
		s.addLines(season, stintKey{stint.Player, stint.Team}, player.Name)
	}
	s.addClubs(season)
	return season
}

// total adds up a count for one club, which is unknown if any of its lines
// lacks it, or with no club all that is known of it.
func (s *tableSums) total(kind fileKind, team bb.TeamID, name string) bb.Count {
	sum := lineSum{counts: map[string]bb.Count{}}
	for key, line := range s.lines {
		if n := line.counts[name]; key.kind == kind && key.position != bb.DH && (key.team == team || team == "" && n.IsKnown()) {
			sum.add(name, n)
		}
	}
	return sum.counts[name]
}

// forgetUnrecorded makes unknown what is 0 for a whole league, since nobody kept it.
func (s *tableSums) forgetUnrecorded() {
	if s.total(battingFile, "", "ab").Int() < amplePA {
		return
	}
	for _, layout := range layouts {
		for _, name := range []string{"ibb", "sh", "sf", "gidp", "cs", "sv"} {
			if s.total(layout.kind, "", name).Int() > 0 {
				continue
			}
			for key, line := range s.lines {
				if key.kind == layout.kind {
					delete(line.counts, name)
				}
			}
		}
	}
}

func (s *tableSums) addLines(season *schemas.Season, stint stintKey, name string) {
	key := schemas.LineKey{Player: stint.player, Name: name, Team: stint.team, Split: bb.SplitAll}
	if sum := s.lines[lineKey{kind: battingFile, stintKey: stint}]; sum != nil {
		season.Batting = append(season.Batting, filled(schemas.BattingLine{LineKey: key, Origin: sum.origin}, sum))
	}
	if sum := s.lines[lineKey{kind: pitchingFile, stintKey: stint}]; sum != nil {
		season.Pitching = append(season.Pitching, filled(schemas.PitchingLine{LineKey: key, Origin: sum.origin}, sum))
	}
	for position := bb.P; position <= bb.DH; position++ {
		if sum := s.lines[lineKey{fieldingFile, stint, position}]; sum != nil {
			season.Fielding = append(season.Fielding, filled(schemas.FieldingLine{Player: key.Player, Team: key.Team, Position: position, Origin: sum.origin}, sum))
		}
	}
}

func filled[L counts.Line](line L, sum *lineSum) L {
	sum.counts["g"] = bb.Known(len(sum.games))
	for name, count := range counts.All(&line) {
		*count = sum.counts[name]
	}
	return line
}

func (s *tableSums) addClubs(season *schemas.Season) {
	season.Teams = s.totals.teamTable()
	for i := range season.Teams {
		t := &season.Teams[i]
		t.R, t.RA = s.total(battingFile, t.ID, "r"), s.total(pitchingFile, t.ID, "r")
		t.E, t.DP = s.total(fieldingFile, t.ID, "e"), bb.Count{}
		if t.W.Int()+t.L.Int() == 0 {
			t.W, t.L = bb.Count{}, bb.Count{}
		}
	}
	season.Parks = s.totals.parkTable(season.Teams)
	for _, g := range s.games {
		// An extract of one club's rows has no schedule to replay.
		if g.teams[visitors] != g.teams[hosts] && g.clubs[g.teams[visitors]] && g.clubs[g.teams[hosts]] {
			s.totals.series[schemas.Series{Away: g.teams[visitors], Home: g.teams[hosts], Park: g.park, DH: g.dh, Innings: regulationInnings}]++
		}
	}
	season.Series = s.totals.seriesTable()
}
