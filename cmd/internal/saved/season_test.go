package saved

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var quiet task.Silent

// smallSchedule is the first half of the small league's games.
const smallSchedule = 100

var smallSets = map[schemas.GameName]*schemas.CardSet{}

// started returns the path of a new season of the small league, whose plan may first be changed.
func started(t testing.TB, game schemas.GameName, r Request, changes ...func(*schemas.CardSet)) string {
	t.Helper()
	if smallSets[game] == nil {
		smallSets[game] = testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: game})
	}
	set, dir := new(*smallSets[game]), t.TempDir()
	plan := &set.Targets.Plan
	plan.Clubs, plan.Schedule = slices.Clone(plan.Clubs), slices.Clone(plan.Schedule[:smallSchedule])
	for _, change := range changes {
		change(set)
	}
	r.Cards, r.Output, r.Seed = filepath.Join(dir, "cards.json"), filepath.Join(dir, "season.db"), 1
	must(0, new(safefile.Saver).Write(r.Cards, set.Write))
	must(Start(r, quiet))
	// The season has its own copy.
	must(0, os.Remove(r.Cards))
	return r.Output
}

func copyOf(t testing.TB, path string) string {
	copied := filepath.Join(t.TempDir(), "season.db")
	must(0, os.WriteFile(copied, must(os.ReadFile(path)), 0o644))
	return copied
}

func opened(t testing.TB, path string) *Season {
	s := must(Open(path))
	t.Cleanup(s.Close)
	return s
}

// sitting opens a season for one piece of work, as a command does.
func sitting[T any](path string, use func(*Season) (T, error)) (T, error) {
	s := must(Open(path))
	defer s.Close()
	return use(s)
}

func sim(t testing.TB, path string, opts SimOptions) *Sitting {
	return must(sitting(path, func(s *Season) (*Sitting, error) { return s.Sim(t.Context(), opts, quiet) }))
}

func gamesOf(path string) []*store.Game { return must(sitting(path, (*Season).Games)) }

func sameGames(a, b string) bool {
	return string(must(json.Marshal(gamesOf(a)))) == string(must(json.Marshal(gamesOf(b))))
}

func TestSittingsAndUndoingLeaveTheSameSeason(t *testing.T) {
	_, rules := schemas.Dynasty.OptionalRules()
	whole := started(t, schemas.Dynasty, Request{With: rules, Final: true})
	parts, opening := copyOf(t, whole), gamesOf(whole)[0].Date
	if end := sim(t, whole, SimOptions{Postseason: true}); end.GamesLeft != 0 || len(end.Postseason) == 0 || len(end.Champions) != 1 {
		t.Fatalf("the season ended as %+v", end.Overview)
	}
	for _, day := range []bb.Date{0, 25} {
		sim(t, parts, SimOptions{Through: opening + day})
		must(sitting(parts, func(s *Season) (*Change, error) { return s.Undo(UndoOptions{Day: day > 0}, quiet) }))
	}
	sim(t, parts, SimOptions{Postseason: true})
	must(sitting(parts, func(s *Season) (*Change, error) { return s.Undo(UndoOptions{}, quiet) }))
	if last := sim(t, parts, SimOptions{Postseason: true}); last.Played != 1 || !sameGames(whole, parts) {
		t.Errorf("the last sitting played %d, and the seasons should be the same", last.Played)
	}

	injuries, backOn := 0, map[bb.PlayerID]bb.Date{}
	for _, g := range gamesOf(whole) {
		for i, side := range g.Sides {
			if runs := bb.Known(side.Runs); boxscore.Total(side.Batting, boxscore.R) != runs || boxscore.Total(g.Sides[1-i].Pitching, boxscore.R) != runs {
				t.Errorf("game %d: the lines do not add up to the %d runs of %s", g.Number, side.Runs, side.Team)
			}
			for _, line := range slices.Concat(side.Batting, side.Pitching) {
				if g.Date < backOn[line.Player] {
					t.Errorf("game %d: %s is hurt until %s", g.Number, line.Player, backOn[line.Player])
				}
			}
			for _, injury := range side.Injuries {
				injuries, backOn[injury.Player] = injuries+1, injury.BackOn
			}
		}
	}
	if injuries == 0 {
		t.Error("nobody was hurt")
	}
}

// Box Seat has no such rules of its own, so only the season keeps these.
func TestRestAndLimitsHoldWithAnyCards(t *testing.T) {
	path := started(t, schemas.BoxSeat, Request{With: []string{restRule, limitsRule}}, func(set *schemas.CardSet) {
		set.Targets.Plan.Schedule = smallSets[schemas.BoxSeat].Targets.Plan.Schedule
	})
	excused := map[string]bool{}
	for _, b := range sim(t, path, SimOptions{}).Emergencies {
		excused[fmt.Sprint(b.Game, b.PlayerID)] = true
	}
	s, atBats, lastStart, spent := opened(t, path), map[bb.PlayerID][2]int{}, map[bb.PlayerID]bb.Date{}, 0
	for _, g := range must(s.Games()) {
		for _, side := range g.Sides {
			for _, line := range side.Batting {
				used, limit := atBats[line.Player], s.roster[rosterKey{side.Team, line.Player}].Limit.AtBats
				for arm, n := range line.AtBats() {
					if used[arm] += n; n > 0 && limit[arm].IsKnown() && used[arm] == limit[arm].Int() {
						spent++
					} else if n > 0 && limit[arm].IsKnown() && used[arm] > limit[arm].Int() && !excused[fmt.Sprint(g.Number, line.Player)] {
						t.Errorf("game %d: %s has %v at-bats of %v, and no report says so", g.Number, line.Player, used, limit)
					}
				}
				atBats[line.Player] = used
			}
			for _, line := range side.Pitching {
				if g.Date-lastStart[line.Player] <= 3 && !excused[fmt.Sprint(g.Number, line.Player)] {
					t.Errorf("game %d: %s made a full start on %s", g.Number, line.Player, lastStart[line.Player])
				}
				if line.Started() && line.Counts[boxscore.Outs].Int() > 12 {
					lastStart[line.Player] = g.Date
				}
			}
		}
	}
	if spent == 0 || len(excused) > len(s.games)/10 {
		t.Errorf("%d limits were reached, with %d emergencies in %d games", spent, len(excused), len(s.games))
	}
}

func TestFromStartsWithTheRealStandings(t *testing.T) {
	whole := started(t, schemas.BoxSeat, Request{})
	from, before := gamesOf(whole)[70].Date, 0
	path := started(t, schemas.BoxSeat, Request{From: from}, func(set *schemas.CardSet) {
		for i := range set.Targets.Plan.Schedule {
			g := &set.Targets.Plan.Schedule[i]
			if g.AwayR, g.HomeR = bb.Known(1), bb.Known(2); g.Date < from {
				before++
			}
		}
	})
	if o := opened(t, path).Overview(); o.GamesPlayed != before || o.Standings[0].Records[0].Runs == 0 {
		t.Errorf("%d games have real scores, and it starts as %+v", before, o)
	}
	if _, err := opened(t, path).Undo(UndoOptions{}, quiet); err == nil {
		t.Error("a real game was undone")
	}
	// A manager who owed the earlier months' relief would use far more of it.
	relievers := func(path string) (n int) {
		sim(t, path, SimOptions{})
		for _, g := range gamesOf(path)[before:] {
			n += len(g.Sides[0].Pitching) + len(g.Sides[1].Pitching) - 2
		}
		return n
	}
	if got, usual := relievers(path), relievers(whole); 5*got > 6*usual || 5*got < 4*usual {
		t.Errorf("the race used %d relievers, and the same games of a whole season %d", got, usual)
	}
}

func TestOneOfTwoCommandsStops(t *testing.T) {
	path := started(t, schemas.BoxSeat, Request{})
	first, second := opened(t, path), opened(t, path)
	played := must(first.Sim(t.Context(), SimOptions{Through: first.games[5].Date}, quiet)).Played
	if _, err := second.Enter(Results{Scores: []string{fmt.Sprintf("%s 30, %s 0", first.games[0].Away(), first.games[0].Home())}}, quiet); err == nil ||
		!strings.Contains(err.Error(), "another command has changed it") {
		t.Errorf("got %v", err)
	}
	if s := opened(t, path); s.Overview().GamesPlayed != played || s.games[0].PlayedBy != store.Sim {
		t.Errorf("the first game is %+v", s.games[0])
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	path := started(t, schemas.BoxSeat, Request{})
	sim(t, path, SimOptions{Through: gamesOf(path)[0].Date})
	for change, want := range map[string]string{
		"PRAGMA user_version = 2":                   "format version 2, which is newer",
		"PRAGMA application_id = 0":                 "not a saved season",
		"DROP TABLE injuries":                       "its tables have been changed",
		"DELETE FROM games WHERE game_number = 9":   "game 10 is out of place",
		"UPDATE batting SET player_id = 'nobody'":   "nobody cannot bat",
		"UPDATE cards SET gzip = substr(gzip, 100)": "it is damaged",
	} {
		changed := copyOf(t, path)
		db := must(sql.Open("sqlite", changed))
		must(db.Exec(change))
		db.Close()
		s, err := Open(changed)
		if err == nil {
			_, err = s.Sim(t.Context(), SimOptions{}, quiet)
			s.Close()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", change, err, want)
		}
	}
}

func BenchmarkSeason(b *testing.B) {
	set, dir := testset.Draft(b, testset.Embedded(b, 1996), compile.Options{}), b.TempDir()
	r := Request{Cards: filepath.Join(dir, "cards.json"), Output: filepath.Join(dir, "season.db")}
	must(0, new(safefile.Saver).Write(r.Cards, set.Write))
	must(Start(r, quiet))
	for b.Loop() {
		sim(b, copyOf(b, r.Output), SimOptions{})
	}
}
