package shape

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// tally is one thing that is added up.
type tally uint8

const (
	homeWins tally = iota
	extraInnings
	oneRunGames
	shutouts
	homeScore
	awayScore
	lateLeadsHeld
	pitchersUsed
	battersUsed
	starterFaced
	changesMidInning
	sameHand
	// entersToSave is kept by pitcher, since the closers are known only when the season is over.
	entersToSave
	safeOnError
	pitcherBatsLate
	lateIntentionalWalks
	runsFromFirst
	runsFromSecond
	runsFromThird
	tallies
)

// tallyNames are those of a season folder's shape.csv.
var tallyNames = [tallies]string{
	"home_wins", "extra_inning_games", "one_run_games", "shutouts", "home_score", "away_score", "late_leads_held",
	"pitchers_used", "batters_used", "starter_faced", "changes_mid_inning", "same_hand_on_entry", "enters_to_save",
	"safe_on_error", "pitcher_bats_late_behind", "late_intentional_walks",
	"runs_from_first_none_out", "runs_from_second_two_out", "runs_from_third_one_out",
}

// sum adds up whole numbers, so that the order of the games cannot change a figure.
// Its squares are kept only by add.
type sum struct{ cases, total, squares int }

func (s *sum) add(value int) { s.merge(sum{1, value, value * value}) }

func (s *sum) note(happened bool) {
	if s.cases++; happened {
		s.total++
	}
}

func (s *sum) merge(other sum) {
	*s = sum{s.cases + other.cases, s.total + other.total, s.squares + other.squares}
}

// mean is NaN when there were no cases.
func (s sum) mean() float64 {
	if s.cases == 0 {
		return math.NaN()
	}
	return float64(s.total) / float64(s.cases)
}

func (s sum) variance() float64 {
	// The conversion keeps some processors from fusing the two operations.
	return max(float64(s.squares)/float64(s.cases)-float64(s.mean()*s.mean()), 0)
}

// Counts adds up the games of a club or a league. The zero value is empty.
type Counts struct {
	sums    [tallies]sum
	entries map[bb.PlayerID]*sum
}

func (c *Counts) entriesOf(pitcher bb.PlayerID) *sum {
	if c.entries == nil {
		c.entries = map[bb.PlayerID]*sum{}
	}
	if c.entries[pitcher] == nil {
		c.entries[pitcher] = new(sum)
	}
	return c.entries[pitcher]
}

// Lines returns a club's rows of the season's table. Only a pitcher with a save
// can be a closer, so the others' entries are left out.
func (c *Counts) Lines(team bb.TeamID, saves map[bb.PlayerID]int) (lines []schemas.ShapeLine) {
	add := func(t tally, player bb.PlayerID, s sum) {
		if s.cases > 0 {
			lines = append(lines, schemas.ShapeLine{Team: team, Tally: tallyNames[t], Player: player, Cases: s.cases, Total: s.total, Squares: s.squares})
		}
	}
	for t, s := range c.sums {
		add(tally(t), "", s)
	}
	for _, pitcher := range slices.Sorted(maps.Keys(c.entries)) {
		if saves[pitcher] > 0 {
			add(entersToSave, pitcher, *c.entries[pitcher])
		}
	}
	return lines
}

// Saves returns each pitcher's, over all his clubs.
func Saves(pitching []schemas.PitchingLine) map[bb.PlayerID]int {
	saves := map[bb.PlayerID]int{}
	for i := range pitching {
		if line := &pitching[i]; line.Split == bb.SplitAll && line.SV.Int() > 0 {
			saves[line.Player] += line.SV.Int()
		}
	}
	return saves
}

// Closers returns the ten pitchers with the most saves.
func Closers(pitching []schemas.PitchingLine) []bb.PlayerID {
	saves := Saves(pitching)
	ranked := slices.SortedFunc(maps.Keys(saves), func(a, b bb.PlayerID) int { return cmp.Or(saves[b]-saves[a], cmp.Compare(a, b)) })
	return ranked[:min(len(ranked), 10)]
}

// Real returns a season's figures. It has none unless the tallies are of just
// the games that the clubs played, which an edit of its tables may have changed.
func Real(season *schemas.Season) (figures []schemas.ShapeFigure) {
	var league Counts
	for _, line := range season.Shape {
		s := sum{line.Cases, line.Total, line.Squares}
		if t := slices.Index(tallyNames[:], line.Tally); t == int(entersToSave) {
			league.entriesOf(line.Player).merge(s)
		} else if t >= 0 {
			league.sums[t].merge(s)
		}
	}
	games := 0
	for _, team := range season.Teams {
		games += team.G.Int()
	}
	if games != league.sums[homeScore].cases+league.sums[awayScore].cases {
		return nil
	}
	closers := Closers(season.Pitching)
	for _, m := range Measures {
		if value, ok := m.Of(&league, closers); ok {
			figures = append(figures, schemas.ShapeFigure{Measure: m.Name, Value: bb.Fix(value)})
		}
	}
	return figures
}
