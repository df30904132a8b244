package saved

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Status says who is rested, hurt or near his limit.
type Status struct {
	Clubs []ClubStatus `json:"clubs"`
}

// ClubStatus is one club's, on the day of its next game or, with none, the day after the latest.
type ClubStatus struct {
	Team bb.TeamID `json:"team"`
	Name string    `json:"name"`
	Date bb.Date   `json:"date"`
	// RestEnforced is false when the table of rest is only a guide.
	RestEnforced bool           `json:"rest_enforced"`
	Players      []PlayerStatus `json:"players"`
	Breaches     []Breach       `json:"breaches"`
}

// PlayerStatus is that of a pitcher, or of a man who is hurt, is inactive or has a limit.
type PlayerStatus struct {
	ID   bb.PlayerID `json:"player_id"`
	Name string      `json:"name"`
	// Inactive marks a drafted man who was off the active roster for its last series.
	Inactive bool `json:"inactive,omitempty"`
	// Rested marks a pitcher who can pitch. RestedOn and BackOn are set only if they are yet to come.
	Rested      bool    `json:"rested"`
	LastPitched bb.Date `json:"last_pitched,omitzero"`
	RestedOn    bb.Date `json:"rested_on,omitzero"`
	BackOn      bb.Date `json:"back_on,omitzero"`
	Limits      []Spent `json:"limits,omitempty"`
}

// Spent is how much of one limit a man has used.
type Spent struct {
	Of    string `json:"of"`
	Used  int    `json:"used"`
	Limit int    `json:"limit"`
	// Near says that he has used at least four-fifths.
	Near bool `json:"near"`
}

// String says in words that a limit is 0, as a small one is when scaled to a series.
func (s Spent) String() string {
	switch {
	case s.Limit > 0:
		return fmt.Sprintf("%d of %d %s", s.Used, s.Limit, s.Of)
	case s.Used > 0:
		return fmt.Sprintf("%d %s, with none allowed", s.Used, s.Of)
	}
	return fmt.Sprintf("no %s allowed", s.Of)
}

// Status shows a club's or, with none named, the managed clubs' or else everyone's.
func (s *Season) Status(name string) (*Status, error) {
	teams, err := s.teamsMeant(name)
	if err != nil {
		return nil, err
	}
	var only bb.TeamID
	if len(teams) == 1 {
		only = teams[0]
	}
	if err := s.file.ReadLines(s.games, only); err != nil {
		return nil, err
	}
	// The report is of the postseason only once that has begun.
	report, err := s.walkRounds(len(s.games) > len(s.regular()), nil)
	if err != nil {
		return nil, err
	}
	status := new(Status)
	for _, team := range teams {
		status.Clubs = append(status.Clubs, s.clubStatus(report, team))
	}
	return status, nil
}

func (s *Season) nextDay(team bb.TeamID) (day bb.Date) {
	if g := firstOf(s.due(), team); g != nil {
		return g.Date
	}
	for _, g := range s.played() {
		day = max(day, g.Date+1)
	}
	return day
}

func (s *Season) clubStatus(report *useReport, team bb.TeamID) ClubStatus {
	c := ClubStatus{Team: team, Name: s.team(team).Name, Date: s.nextDay(team), RestEnforced: report.rest, Players: []PlayerStatus{},
		Breaches: slices.DeleteFunc(append([]Breach{}, report.breaches...), func(b Breach) bool { return b.Team != team })}
	for i := range s.Players {
		p := &s.Players[i]
		if p.Team != team || !withClub(p, c.Date) || p.Reserve == schemas.Scrub && !report.active(p) {
			continue
		}
		r := report.recordOf(p.ID)
		status := PlayerStatus{ID: p.ID, Name: p.Name, Inactive: !report.active(p), LastPitched: r.lastPitched, Limits: report.spent(p)}
		if r.backOn > c.Date {
			status.BackOn = r.backOn
		}
		if !r.Rested(c.Date) {
			status.RestedOn = r.RestedOn
		}
		if status.Rested = p.Pitches && !status.Inactive && status.BackOn == 0 && status.RestedOn == 0; p.Pitches || status.Inactive || status.BackOn != 0 || status.Limits != nil {
			c.Players = append(c.Players, status)
		}
	}
	return c
}

func (u *useReport) spent(p *store.Player) (all []Spent) {
	add := func(of string, used int, limit bb.Count) {
		if limit.IsKnown() {
			all = append(all, Spent{of, used, limit.Int(), 5*used >= 4*limit.Int()})
		}
	}
	r, limit := u.recordOf(p.ID), u.limitOf(p)
	add("AB vs LH", r.atBats[bb.VsLeft], limit.AtBats[bb.VsLeft])
	add("AB vs RH", r.atBats[bb.VsRight], limit.AtBats[bb.VsRight])
	add("starts", len(r.startedIn), limit.Starts)
	add("games up", min(u.gamesUp(p), limit.Games.Int()), limit.Games)
	return all
}

// Print writes each club's report.
func (s *Status) Print(w io.Writer) {
	for i, c := range s.Clubs {
		if i > 0 {
			fmt.Fprintln(w)
		}
		c.print(w)
	}
}

func (c *ClubStatus) print(w io.Writer) {
	var rested, inactive []string
	var resting, hurt, limits, breaches [][]string
	for _, p := range c.Players {
		switch {
		case p.Rested:
			rested = append(rested, p.Name)
		case p.BackOn != 0:
			hurt = append(hurt, []string{"  " + p.Name, "back on " + p.BackOn.String()})
		case p.Inactive:
			inactive = append(inactive, p.Name)
		case p.RestedOn != 0:
			resting = append(resting, []string{"  " + p.Name, "pitched on " + p.LastPitched.String(), "rested on " + p.RestedOn.String()})
		}
		row := []string{"  " + p.Name}
		for _, spent := range p.Limits {
			text := spent.String()
			if spent.Near {
				text += "*"
			}
			row = append(row, text)
		}
		if p.Limits != nil {
			limits = append(limits, row)
		}
	}
	for _, b := range c.Breaches {
		breaches = append(breaches, []string{"  " + b.String()})
	}
	fmt.Fprintf(w, "%s, on %s\n\nRested: %s\n", c.Name, c.Date, strings.Join(rested, ", "))
	if inactive != nil {
		fmt.Fprintf(w, "\nOff the active roster: %s\n", strings.Join(inactive, ", "))
	}
	section := func(title string, rows [][]string) {
		if rows != nil {
			fmt.Fprintf(w, "\n%s\n", title)
			columns.Print(w, "l", rows)
		}
	}
	if c.RestEnforced {
		section("Resting", resting)
	} else {
		section("Resting, by the table of rest, which this season does not enforce", resting)
	}
	section("Hurt", hurt)
	section("Limits (* near or reached)", limits)
	section("Used against the rules", breaches)
}
