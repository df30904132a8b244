package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Kind is batting or pitching.
type Kind struct {
	table string
	stats []boxscore.Stat
	of    func(*boxscore.Side) *[]boxscore.Line
}

// The kinds of line.
var (
	Batting  = Kind{"batting", boxscore.BattingStats, func(s *boxscore.Side) *[]boxscore.Line { return &s.Batting }}
	Pitching = Kind{"pitching", boxscore.PitchingStats, func(s *boxscore.Side) *[]boxscore.Line { return &s.Pitching }}
)

// Only returns the kind with just some of its statistics, which are quicker to add up.
func (k Kind) Only(stats ...boxscore.Stat) Kind {
	k.stats = stats
	return k
}

// columns lists its statistics, each in a pattern such as "sum(%s)".
func (k Kind) columns(pattern string) string {
	names := make([]string, len(k.stats))
	for i, stat := range k.stats {
		names[i] = fmt.Sprintf(pattern, stat)
	}
	return strings.Join(names, ", ")
}

func (k Kind) fields(counts *boxscore.Counts, first ...any) []any {
	for _, stat := range k.stats {
		first = append(first, count{&counts[stat]})
	}
	return first
}

type lineRow struct {
	kind       Kind
	game, line int
	team       bb.TeamID
	boxscore.Line
}

func (r *lineRow) fields() []any {
	return r.kind.fields(&r.Counts, &r.game, &r.team, &r.line, &r.Player, &r.Name, &r.Order, list[string]{&r.Positions}, optional(&r.Role))
}

type injuryRow struct {
	game int
	team bb.TeamID
	boxscore.Injury
}

func (r *injuryRow) fields() []any { return []any{&r.game, &r.team, &r.Player, date{&r.BackOn}} }

type moveRow struct {
	game int
	Move
}

func (r *moveRow) fields() []any { return []any{&r.game, &r.Team, &r.Player, &r.Active} }

func (f *File) putLines(g *Game) error {
	for _, move := range g.Moves {
		if err := f.insert("moves", (&moveRow{g.Number, move}).fields()...); err != nil {
			return err
		}
	}
	for i := range g.Sides {
		side := &g.Sides[i]
		for _, kind := range []Kind{Batting, Pitching} {
			for n, line := range *kind.of(side) {
				if err := f.insert(kind.table, (&lineRow{kind, g.Number, n + 1, side.Team, line}).fields()...); err != nil {
					return err
				}
			}
		}
		for _, injury := range side.Injuries {
			if err := f.insert("injuries", (&injuryRow{g.Number, side.Team, injury}).fields()...); err != nil {
				return err
			}
		}
	}
	return nil
}

// ReadLines gives games their lines, injuries and moves. If a club is named, it
// reads only those of that club's men, whoever they then played for.
func (f *File) ReadLines(games []*Game, club bb.TeamID) error {
	byNumber := map[int]*Game{}
	for _, g := range games {
		byNumber[g.Number], g.Moves = g, nil
		for i := range g.Sides {
			side := &g.Sides[i]
			side.Batting, side.Pitching, side.Injuries = nil, nil, nil
		}
	}
	const ofGames = " WHERE game_number IN (SELECT value FROM json_each(?1)) AND (?2 = '' OR player_id IN (SELECT player_id FROM players WHERE team = ?2))"
	wanted := "[" + lists.Join(slices.Collect(maps.Keys(byNumber)), ",") + "]"
	readLines := func(kind Kind) error {
		return each(f, lineRow{kind: kind}, func(r lineRow) {
			lines := kind.of(byNumber[r.game].Side(r.team))
			*lines = append(*lines, r.Line)
		}, "SELECT game_number, team, line, player_id, name, place, positions, role, "+kind.columns("%s")+" FROM "+kind.table+ofGames+" ORDER BY 1, 2, 3", wanted, club)
	}
	return cmp.Or(readLines(Batting), readLines(Pitching),
		each(f, injuryRow{}, func(r injuryRow) {
			side := byNumber[r.game].Side(r.team)
			side.Injuries = append(side.Injuries, r.Injury)
		}, "SELECT game_number, team, player_id, back_on FROM injuries"+ofGames+" ORDER BY rowid", wanted, club),
		each(f, moveRow{}, func(r moveRow) {
			byNumber[r.game].Moves = append(byNumber[r.game].Moves, r.Move)
		}, "SELECT game_number, team, player_id, active FROM moves"+ofGames+" ORDER BY rowid", wanted, club))
}

// Total is one man's lines for one club, added up.
type Total struct {
	kind   Kind
	Team   bb.TeamID
	Player bb.PlayerID
	Counts boxscore.Counts
}

func (t *Total) fields() []any { return t.kind.fields(&t.Counts, &t.Team, &t.Player) }

// Filter chooses lines. An empty Team or Player stands for any.
type Filter struct {
	Postseason bool
	Team       bb.TeamID
	Player     bb.PlayerID
}

// Totals adds up the lines that a filter chooses.
func (f *File) Totals(kind Kind, only Filter) ([]Total, error) {
	return all(f, Total{kind: kind}, "SELECT team, player_id, "+kind.columns("sum(%s)")+" FROM "+kind.table+`
		WHERE game_number IN (SELECT game_number FROM games WHERE (round IS NOT NULL) = ?1 AND ?2 IN ('', away, home)) AND ?2 IN ('', team) AND ?3 IN ('', player_id)
		GROUP BY team, player_id`, only.Postseason, only.Team, only.Player)
}

// Real returns the real season's lines. The team is empty for a traded man who is known only by his total.
func (f *File) Real(kind Kind) ([]Total, error) {
	return all(f, Total{kind: kind}, "SELECT team, player_id, "+kind.columns("%s")+" FROM real_"+kind.table)
}

func (f *File) insertReal(real *schemas.RealLines) error {
	var batting, pitching []Total
	for _, l := range real.Batting {
		if l.Split == bb.SplitAll {
			batting = append(batting, Total{Batting, l.Team, l.Player, boxscore.OfBatting(&l)})
		}
	}
	for _, l := range real.Pitching {
		if l.Split == bb.SplitAll {
			pitching = append(pitching, Total{Pitching, l.Team, l.Player, boxscore.OfPitching(&l)})
		}
	}
	return cmp.Or(insertAll(f, "real_batting", batting), insertAll(f, "real_pitching", pitching))
}
