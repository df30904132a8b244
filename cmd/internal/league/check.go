package league

import (
	"fmt"
	"io"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Phase is a time of the league's year. The roster and cap rules differ with it.
type Phase string

// The phases.
const (
	BeforeDraft Phase = "before-draft"
	AfterDraft  Phase = "after-draft"
	InSeason    Phase = "in-season"
)

// Rule names one of the league rules.
type Rule string

// The rules.
const (
	RosterSize       Rule = "roster size"
	SalaryCap        Rule = "salary cap"
	MinimumSalary    Rule = "minimum salary"
	RegularContract  Rule = "regular contract"
	OptionYear       Rule = "option year"
	Guarantee        Rule = "guarantee"
	MinorContract    Rule = "minor-league contract"
	ProspectContract Rule = "prospect contract"
	BuyoutRule       Rule = "buyout"
	NewOwnerRule     Rule = "new owner"
	PlayerPool       Rule = "player pool"
	OneTeam          Rule = "one team"
)

// Breach is one rule broken. It has no player if the whole team breaks it.
type Breach struct {
	Team    bb.TeamID `json:"team"`
	Player  string    `json:"player,omitempty"`
	Row     int       `json:"row,omitempty"`
	Rule    Rule      `json:"rule"`
	Message string    `json:"message"`
}

func (b Breach) String() string {
	if b.Player == "" {
		return fmt.Sprintf("%s: %s: %s", b.Team, b.Rule, b.Message)
	}
	return fmt.Sprintf("%s, %s (row %d): %s: %s", b.Team, b.Player, b.Row, b.Rule, b.Message)
}

// Verdict is what a check finds.
type Verdict struct {
	Phase    Phase     `json:"when"`
	Passed   bool      `json:"passed"`
	Payrolls []Payroll `json:"teams"`
	Breaches []Breach  `json:"breaches"`
	// Limits are for a season of Games.
	Games  int     `json:"games"`
	Limits []Limit `json:"limits"`
}

// Check holds every team to the rules. Games may be 0, for the rulebook's season.
func (l *League) Check(phase Phase, games int) (*Verdict, error) {
	if !slices.Contains([]Phase{BeforeDraft, AfterDraft, InSeason}, phase) {
		return nil, fmt.Errorf("--when %q is not known; choose %s, %s or %s", phase, BeforeDraft, AfterDraft, InSeason)
	}
	l.defaultToWholeSet()
	v, owners := &Verdict{Phase: phase, Breaches: []Breach{}, Limits: []Limit{}}, map[string]string{}
	for _, t := range l.teams {
		payroll := t.payroll()
		v.Payrolls = append(v.Payrolls, payroll)
		payroll.check(phase, v.breachFunc(t, nil))
		t.checkReleases(v.breachFunc(t, nil))
		var roster []schemas.Member
		for _, c := range t.contracts {
			c.check(v.breachFunc(t, c))
			l.checkCard(c, v.breachFunc(t, c))
			who := "name " + c.Name
			if c.Player != nil {
				if who = "id " + string(c.Player.ID); c.Contract.Held() && !c.Absent {
					roster = append(roster, c.Player.Member)
				}
			}
			if c.Contract.Left() {
				continue
			}
			if owners[who] != "" {
				v.breachFunc(t, c)(OneTeam, "he is also with %s", owners[who])
			}
			owners[who] = fmt.Sprintf("%s, on row %d", t.Name, c.Row.Number)
		}
		if phase != BeforeDraft {
			l.players.WarnOfGaps(l.Sheet, t.Team, roster)
		}
	}
	var err error
	if v.Games, err = l.Games(games); err != nil {
		l.Notes = append(l.Notes, "use limits are left out: "+err.Error())
	} else {
		v.Limits = append(v.Limits, limits(l.players, l.Sheet.Teams, v.Games)...)
	}
	v.Passed = len(v.Breaches) == 0
	return v, nil
}

// breachFunc records one breach.
type breachFunc func(rule Rule, format string, args ...any)

func (v *Verdict) breachFunc(t *team, c *contract) breachFunc {
	return func(rule Rule, format string, args ...any) {
		b := Breach{Team: t.Name, Rule: rule, Message: fmt.Sprintf(format, args...)}
		if c != nil {
			b.Player, b.Row = c.Name, c.Row.Number
		}
		v.Breaches = append(v.Breaches, b)
	}
}

func (p Payroll) check(phase Phase, breach breachFunc) {
	if p.Prospects > mostProspects {
		breach(RosterSize, "it has %d prospects, and may have %d", p.Prospects, mostProspects)
	}
	if phase == InSeason {
		// Trades may pass the cap, and may swap a minor leaguer for a regular.
		if players := p.Active + p.Minors; players < activePlayers || players > activePlayers+minorLeaguers {
			breach(RosterSize, "it has %s, and needs %d active with up to %d more in the minors", plural.Of(players, "player"), activePlayers, minorLeaguers)
		}
		return
	}
	size := func(has, full int, what string) {
		if has > full || has < full && phase == AfterDraft {
			breach(RosterSize, "it has %s, and a full roster has %d", plural.Of(has, what), full)
		}
	}
	size(p.Active, activePlayers, "active player")
	size(p.Minors, minorLeaguers, "minor leaguer")
	limit := fmt.Sprintf("the $%d cap", salaryCap)
	if p.Buyouts > 0 {
		limit = fmt.Sprintf("the $%d that $%d of buyouts leave of the cap", salaryCap-p.Buyouts, p.Buyouts)
	}
	if open := activePlayers - p.Active; p.Room < 0 {
		breach(SalaryCap, "its salaries of $%d are $%d over %s", p.Salaries, -p.Room, limit)
	} else if phase == BeforeDraft && p.Room < open*leastSalary {
		breach(SalaryCap, "it has $%d under %s, and needs $%d for each of %s", p.Room, limit, leastSalary, plural.Of(open, "open place"))
	}
}

func (l *League) checkCard(c *contract, breach breachFunc) {
	switch {
	case c.Contract == rosters.Prospect && c.Player != nil:
		breach(ProspectContract, "he has a card; sign him to a regular contract for $%d, or release him", prospectSalary)
	case !c.Contract.Held() || c.Absent:
	case c.Player == nil:
		breach(PlayerPool, "%v", l.noCard[c.Entry])
	case !l.inPool(c.Player):
		breach(PlayerPool, "he played for %s, outside the pool", lists.Join(c.Player.Clubs, " and "))
	}
}

// Print shows the use limits, each team's payroll and the breaches.
func (v *Verdict) Print(w io.Writer) {
	if len(v.Limits) > 0 {
		fmt.Fprintf(w, "Use limits for %d games\n", v.Games)
		var rows [][]string
		for _, u := range v.Limits {
			rows = append(rows, []string{"", string(u.Team), u.Player, u.String()})
		}
		columns.Print(w, "l", append(rows, nil))
	}
	printPayrolls(w, v.Payrolls)
	fmt.Fprintln(w)
	for _, b := range v.Breaches {
		fmt.Fprintln(w, b)
	}
	switch n := len(v.Breaches); n {
	case 0:
		fmt.Fprintf(w, "PASS: every team keeps the %s rules\n", v.Phase)
	case 1:
		fmt.Fprintf(w, "FAIL: 1 breach of the %s rules\n", v.Phase)
	default:
		fmt.Fprintf(w, "FAIL: %d breaches of the %s rules\n", n, v.Phase)
	}
}

func printPayrolls(w io.Writer, payrolls []Payroll) {
	rows := [][]string{{"Team", "Active", "Minors", "Prospects", "Salaries", "Buyouts", "Room"}}
	for _, p := range payrolls {
		rows = append(rows, columns.Numbers(string(p.Team), p.Active, p.Minors, p.Prospects, p.Salaries, p.Buyouts, p.Room))
	}
	columns.Print(w, "lr", rows)
}
