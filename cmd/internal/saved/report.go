package saved

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/league"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// LeagueReport writes the commissioner's report on a saved season's regular
// season, with each team's injury and use form filled in, in the folder dir.
func LeagueReport(path, title, dir string, listener task.Listener) (*league.Report, error) {
	s, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	use, err := s.walk(false, nil)
	if err != nil {
		return nil, err
	}
	report := league.NewReport(title, s.alignment(), s.scores())
	for _, g := range s.regular() {
		for _, move := range g.Moves {
			if p := s.roster[rosterKey{move.Team, move.Player}]; p != nil {
				report.Transactions = append(report.Transactions, rosters.Move{Date: g.Scheduled, Team: p.Team, Name: p.Name, What: rosters.MoveOf(p.Reserve, move.Active)}.String())
			}
		}
	}
	var forms []league.Form
	for i, t := range s.Teams {
		forms = append(forms, s.leagueForm(use, i+1, t.ID))
	}
	for _, breach := range use.breaches {
		report.Breaches = append(report.Breaches, breach.String())
	}
	return report, report.Write(task.Saver(listener, path), dir, forms, listener)
}

// leagueForm numbers games as the club does, from its first.
func (s *Season) leagueForm(use *useReport, number int, team bb.TeamID) league.Form {
	games := slices.DeleteFunc(slices.Clone(s.regular()), func(g *store.Game) bool { return !g.Has(team) })
	form, bare := league.NewForm(number, team, len(games)), 0
	for i := range s.Players {
		if p := &s.Players[i]; p.Team == team && (p.Reserve != schemas.Scrub || use.recordOf(p.ID).calledUpBy == team) {
			form.Limits = append(form.Limits, use.leagueLimits(p)...)
		}
	}
	for n, g := range games {
		if g.Played() && !g.HasLines() {
			bare++
		}
		for _, injury := range g.Side(team).Injuries {
			missed := slices.DeleteFunc(slices.Clone(games[n+1:]), func(later *store.Game) bool { return later.Date >= injury.BackOn })
			form.Injuries = append(form.Injuries, league.Injury{Player: s.name(team, injury.Player), Game: n + 1, GamesOut: len(missed)})
		}
	}
	if bare > 0 {
		form.Notes = append(form.Notes, fmt.Sprintf("Of %s entered as a score alone, only the starting pitcher is counted.", plural.Of(bare, "game")))
	}
	for _, breach := range use.breaches {
		if breach.Team == team {
			form.Notes = append(form.Notes, "Against the rules: "+breach.String())
		}
	}
	return form
}

func (u *useReport) leagueLimits(p *store.Player) (limits []league.Limit) {
	r, limit := u.recordOf(p.ID), u.limitOf(p)
	used := &league.Used{AtBats: r.atBats, StartedIn: r.startedIn}
	if r.calledUpBy == p.Team {
		used.CalledUpFor = r.calledUpAfter + 1
	}
	if limit.AtBats[bb.VsLeft].IsKnown() {
		limits = append(limits, league.Limit{Player: p.Name, Used: used, AtBats: &[2]int{limit.AtBats[0].Int(), limit.AtBats[1].Int()}, Barred: limit.Barred})
	}
	if limit.Starts.IsKnown() {
		limits = append(limits, league.Limit{Player: p.Name, Used: used, Starts: new(limit.Starts.Int())})
	}
	if limit.Games.IsKnown() {
		limits = append(limits, league.Limit{Player: p.Name, Used: used, Games: new(limit.Games.Int())})
	}
	return limits
}
