package saved

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/plural"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Line is one man's batting or pitching for a club, beside his real season's.
type Line struct {
	Team     bb.TeamID       `json:"team"`
	PlayerID bb.PlayerID     `json:"player_id"`
	Name     string          `json:"name"`
	Counts   boxscore.Counts `json:"replay"`
	// Real is with the same club where that is known, and otherwise his whole season. It is nil if he had none.
	Real *boxscore.Counts `json:"real"`
}

// lines returns those that a filter chooses, with the busiest man first.
func (s *Season) lines(kind store.Kind, only store.Filter) ([]Line, error) {
	totals, err := s.file.Totals(kind, only)
	if err != nil {
		return nil, err
	}
	real, err := s.realLines(kind)
	lines := []Line{}
	for _, t := range totals {
		lines = append(lines, Line{t.Team, t.Player, s.name(t.Team, t.Player), t.Counts, cmp.Or(real[rosterKey{t.Team, t.Player}], real[rosterKey{"", t.Player}])})
	}
	time := func(l Line) int { return l.Counts[boxscore.PA].Int() + l.Counts[boxscore.Outs].Int() }
	slices.SortStableFunc(lines, func(a, b Line) int { return time(b) - time(a) })
	return lines, err
}

// realLines has each man's whole season under an empty team.
func (s *Season) realLines(kind store.Kind) (map[rosterKey]*boxscore.Counts, error) {
	totals, err := s.file.Real(kind)
	real := map[rosterKey]*boxscore.Counts{}
	for _, t := range totals {
		whole := rosterKey{"", t.Player}
		if real[whole] == nil {
			real[whole] = new(boxscore.Counts)
		}
		if real[whole].AddAll(&t.Counts); t.Team != "" && !s.Drafted {
			real[rosterKey{t.Team, t.Player}] = &t.Counts
		}
	}
	return real, err
}

// Lines are batting and pitching.
type Lines struct {
	Batting  []Line `json:"batting"`
	Pitching []Line `json:"pitching"`
}

func (s *Season) bothLines(batting, pitching store.Kind, only store.Filter) (l Lines, err error) {
	if l.Batting, err = s.lines(batting, only); err == nil {
		l.Pitching, err = s.lines(pitching, only)
	}
	return l, err
}

// sum adds up the replay's counts.
func sum(lines []Line) *boxscore.Counts {
	total := new(boxscore.Counts)
	for i := range lines {
		total.AddAll(&lines[i].Counts)
	}
	return total
}

// Club is one club's record and its players' lines.
type Club struct {
	store.Team
	Games       int `json:"g"`
	Wins        int `json:"w"`
	Losses      int `json:"l"`
	Runs        int `json:"r"`
	RunsAllowed int `json:"ra"`
	Lines
}

// Club shows a club's regular season, or its postseason.
func (s *Season) Club(name string, postseason bool) (*Club, error) {
	team, err := s.FindTeam(name)
	if err != nil {
		return nil, err
	}
	c := &Club{Team: *s.team(team)}
	for _, g := range s.played() {
		if !g.Has(team) || postseason != (g.Round != "") {
			continue
		}
		runs := g.Side(team).Runs
		allowed := g.Sides[0].Runs + g.Sides[1].Runs - runs
		if c.Games, c.Runs, c.RunsAllowed = c.Games+1, c.Runs+runs, c.RunsAllowed+allowed; runs > allowed {
			c.Wins++
		} else if runs < allowed {
			c.Losses++
		}
	}
	c.Lines, err = s.bothLines(store.Batting, store.Pitching, store.Filter{Postseason: postseason, Team: team})
	return c, err
}

// LeftOut says what the lines lack, if any game is known only by its score.
func (c *Club) LeftOut() string {
	bare := c.Games - sum(c.Pitching)[boxscore.GS].Int()
	if bare <= 0 {
		return ""
	}
	return fmt.Sprintf("The lines leave out %s known only by the score, in which it scored %d and allowed %d.",
		plural.Of(bare, "game"), c.Runs-sum(c.Batting)[boxscore.R].Int(), c.RunsAllowed-sum(c.Pitching)[boxscore.R].Int())
}

// Print writes a table of batters and one of pitchers.
func (c *Club) Print(w io.Writer) {
	fmt.Fprintf(w, "%s: %d-%d, with %s scored and %d allowed\n", c.Name, c.Wins, c.Losses, plural.Of(c.Runs, "run"), c.RunsAllowed)
	if note := c.LeftOut(); note != "" {
		fmt.Fprintln(w, note)
	}
	for _, table := range c.Tables() {
		table.print(w)
	}
}

// Player is one man's lines, club by club.
type Player struct {
	ID   bb.PlayerID `json:"player_id"`
	Name string      `json:"name"`
	Lines
	Postseason Lines `json:"postseason"`
	// RealBatting and RealPitching are his whole real season, or nil.
	RealBatting  *boxscore.Counts `json:"real_batting"`
	RealPitching *boxscore.Counts `json:"real_pitching"`
}

// Player shows one man's season.
func (s *Season) Player(name string) (*Player, error) {
	found, err := s.FindPlayer("", name)
	if err != nil {
		return nil, err
	}
	regular, errRegular := s.bothLines(store.Batting, store.Pitching, store.Filter{Player: found.ID})
	october, errOctober := s.bothLines(store.Batting, store.Pitching, store.Filter{Player: found.ID, Postseason: true})
	batting, errBatting := s.realLines(store.Batting)
	pitching, errPitching := s.realLines(store.Pitching)
	whole := rosterKey{"", found.ID}
	return &Player{found.ID, found.Name, regular, october, batting[whole], pitching[whole]}, cmp.Or(errRegular, errOctober, errBatting, errPitching)
}

// Print writes his lines above his real ones.
func (p *Player) Print(w io.Writer) {
	fmt.Fprintf(w, "%s (%s)\n", p.Name, p.ID)
	for _, table := range p.Tables() {
		table.print(w)
	}
}
