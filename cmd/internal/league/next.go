package league

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/plural"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Transaction is what the offseason did, or leaves to be decided, about one player.
type Transaction struct {
	Team   bb.TeamID `json:"team"`
	Player string    `json:"player"`
	Why    string    `json:"why"`
}

// FreeAgent is a player of the pool who has no team.
type FreeAgent struct {
	Player   string      `json:"player"`
	ID       bb.PlayerID `json:"player_id"`
	Position string      `json:"position"`
	RealTeam string      `json:"real_team"`
	PA       int         `json:"pa"`
	BF       int         `json:"bf"`
}

// Offseason is a league moved on to a new season.
type Offseason struct {
	Released   []Transaction `json:"released"`
	Decisions  []Transaction `json:"decisions"`
	Payrolls   []Payroll     `json:"teams"`
	FreeAgents []FreeAgent   `json:"free_agents"`
}

// Changes are what the commissioner knows of an offseason that the cards do not say.
type Changes struct {
	// Keep is the players whom injury, suspension or a holdout left without a card.
	Keep []string
	// NewOwners is the teams whose new owners release everyone.
	NewOwners []string
}

// Next ages every contract, for a league opened with the new season's cards.
func (l *League) Next(changes Changes) (*Offseason, error) {
	l.defaultToWholeSet()
	kept := map[*contract]bool{}
	for _, name := range changes.Keep {
		c, err := l.contractOf(name)
		if err != nil {
			return nil, err
		}
		kept[c] = true
	}
	afresh := map[*rosters.Team]bool{}
	for _, name := range changes.NewOwners {
		team, err := teamsOf(l.Sheet).find(name)
		if err != nil {
			return nil, fmt.Errorf("--new-owner: %w", err)
		}
		afresh[l.Sheet.Team(string(team))] = true
	}
	offseason := &Offseason{Released: []Transaction{}, Decisions: []Transaction{}}
	for _, t := range l.teams {
		t.contracts = slices.DeleteFunc(t.contracts, func(c *contract) bool {
			if c.Contract.Left() {
				// It counted once, for the draft just past.
				return true
			}
			why := l.release(c, kept[c])
			if afresh[t.Team] {
				why = "the new owner starts afresh"
			}
			if why != "" {
				offseason.Released = append(offseason.Released, Transaction{t.Name, c.Name, why})
				return true
			}
			c.Absent = kept[c] && c.Contract.Held() && (c.Player == nil || !l.inPool(c.Player))
			if choice := c.age(); choice != "" {
				offseason.Decisions = append(offseason.Decisions, Transaction{t.Name, c.Name, choice})
			}
			return false
		})
		if choice := t.ageOwner(afresh[t.Team]); choice != "" {
			offseason.Decisions = append(offseason.Decisions, Transaction{t.Name, "(new owner)", choice})
		}
		offseason.Payrolls = append(offseason.Payrolls, t.payroll())
	}
	for _, p := range l.freeAgents() {
		offseason.FreeAgents = append(offseason.FreeAgents, FreeAgent{p.Name, p.ID, positionsOf(p), lists.Join(p.Clubs, "/"), p.PA, p.BF()})
	}
	return offseason, nil
}

func (l *League) contractOf(name string) (*contract, error) {
	var found []*contract
	for _, t := range l.teams {
		for _, c := range t.contracts {
			if !c.Contract.Left() && (rosters.SameName(name, c.Name) || name == string(c.ID)) {
				found = append(found, c)
			}
		}
	}
	if len(found) != 1 {
		return nil, fmt.Errorf("--keep %q fits %s of %s; give the name or the player_id as it is written there", name, plural.Of(len(found), "row"), l.Sheet.File)
	}
	return found[0], nil
}

// release says why a player leaves, if he does.
func (l *League) release(c *contract, kept bool) string {
	switch {
	case c.Contract == rosters.Option || c.Contract == rosters.Regular && c.year >= optionYear:
		return "his option year is over"
	case c.Contract == rosters.Guaranteed && c.yearsLeft() <= 1:
		return "his guarantee is over"
	case c.Contract == rosters.Minor && c.year >= minorYears:
		return "his second minor-league year is over"
	case kept || c.Contract == rosters.Prospect && c.Player == nil:
		return ""
	case c.Player == nil:
		return "automatic release: " + l.noCard[c.Entry].Error()
	case !l.inPool(c.Player):
		return fmt.Sprintf("automatic release: he is with %s, outside the pool", lists.Join(c.Player.Clubs, " and "))
	}
	return ""
}

// age moves a contract on a year. Where the owner has a choice it keeps the player, and says so.
func (c *contract) age() (choice string) {
	switch {
	case c.Contract == rosters.Prospect && c.Player == nil:
		return ""
	case c.Contract == rosters.Prospect:
		c.Contract, c.year, c.salary = rosters.Regular, 1, prospectSalary
		return fmt.Sprintf("he has a card, and is signed for $%d", prospectSalary)
	case c.Contract == rosters.Minor:
		c.year, c.salary = c.year+1, invitedSalary
		return fmt.Sprintf("he is invited back for $%d", invitedSalary)
	}
	if c.year++; c.Contract == rosters.Regular && c.year == optionYear {
		c.Contract, c.signedFor = rosters.Option, bb.Known(c.salary)
		return fmt.Sprintf("his option is taken at $%d; a guarantee would cost $%d for 1 year, $%d for 2, $%d for 3",
			c.salary, guaranteedSalary(c.salary, 1), guaranteedSalary(c.salary, 2), guaranteedSalary(c.salary, 3))
	}
	return ""
}

// freeAgents has the busiest first.
func (l *League) freeAgents() []*rosters.Player {
	held := l.held()
	free := slices.DeleteFunc(slices.Clone(l.players.All), func(p *rosters.Player) bool { return held[p] != nil || !l.inPool(p) })
	slices.SortStableFunc(free, func(a, b *rosters.Player) int { return rosters.Time(b.Member) - rosters.Time(a.Member) })
	return free
}

// rows is the sheet as it now stands, with the user's own title and columns kept.
func (l *League) rows() [][]string {
	s := l.Sheet
	s.Widen(rosters.IDColumn, rosters.SalaryColumn, rosters.ContractColumn, rosters.YearColumn, rosters.GuaranteeColumn, rosters.SignedForColumn, rosters.AbsentColumn)
	if slices.ContainsFunc(l.teams, func(t *team) bool { return t.ownersDraft > 0 }) {
		s.Widen(rosters.NewOwnerColumn)
	}
	rows := append(slices.Clone(s.Title), s.Header)
	for _, t := range l.teams {
		// A team's settings get a row of their own, which no release can take away.
		settings := map[sheet.Column]string{rosters.TeamColumn: string(t.Name)}
		for column, setting := range map[sheet.Column]rosters.Setting{rosters.FranchiseColumn: t.Franchise, rosters.LeagueColumn: t.League, rosters.DivisionColumn: t.Division} {
			if setting.Text != "" {
				settings[column] = setting.Text
			}
		}
		if t.ownersDraft > 0 {
			settings[rosters.NewOwnerColumn] = strconv.Itoa(t.ownersDraft)
		} else if s.Has(rosters.NewOwnerColumn) {
			settings[rosters.NewOwnerColumn] = ""
		}
		var own sheet.Row
		if s.Text(t.Row, rosters.PlayerColumn)+s.Text(t.Row, rosters.IDColumn) == "" {
			own = t.Row
		}
		rows = append(rows, s.Edited(own, settings))
		for _, c := range t.contracts {
			cells := c.cells()
			if s.Has(rosters.NewOwnerColumn) {
				cells[rosters.NewOwnerColumn] = ""
			}
			rows = append(rows, s.Edited(c.Row, cells))
		}
	}
	for _, row := range s.Pool {
		rows = append(rows, s.Edited(row, nil))
	}
	return rows
}

func (c *contract) cells() map[sheet.Column]string {
	cells := map[sheet.Column]string{rosters.ContractColumn: string(c.Contract), rosters.SignedForColumn: c.signedFor.String(), rosters.AbsentColumn: ""}
	if c.Contract != rosters.Prospect {
		cells[rosters.SalaryColumn], cells[rosters.YearColumn] = strconv.Itoa(c.salary), strconv.Itoa(c.year)
	}
	if c.guarantee > 0 {
		cells[rosters.GuaranteeColumn] = strconv.Itoa(c.guarantee)
	}
	if c.Player != nil {
		// The id keeps him apart from any namesake in a later season.
		cells[rosters.IDColumn] = string(c.Player.ID)
	}
	if c.Absent {
		cells[rosters.AbsentColumn] = "yes"
	}
	return cells
}

// Print lists the free agents, the releases, the owners' decisions and the payrolls.
func (offseason *Offseason) Print(w io.Writer) {
	fmt.Fprintf(w, "Free agents (%d)\n", len(offseason.FreeAgents))
	rows := [][]string{{"", "Player", "Id", "Position", "Real team", "PA", "BF"}}
	for _, f := range offseason.FreeAgents {
		rows = append(rows, append([]string{"", f.Player, string(f.ID), f.Position}, columns.Numbers(f.RealTeam, f.PA, f.BF)...))
	}
	columns.Print(w, "lllllr", append(rows, nil))
	printTransactions(w, "Released", offseason.Released)
	printTransactions(w, "For the owners to decide; remove a row to release the player free", offseason.Decisions)
	printPayrolls(w, offseason.Payrolls)
}

func printTransactions(w io.Writer, heading string, transactions []Transaction) {
	if len(transactions) == 0 {
		return
	}
	fmt.Fprintf(w, "%s (%d)\n", heading, len(transactions))
	var rows [][]string
	for _, m := range transactions {
		rows = append(rows, []string{"", string(m.Team), m.Player, m.Why})
	}
	columns.Print(w, "l", append(rows, nil))
}
