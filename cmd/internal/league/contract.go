package league

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The league rules' figures. Money is in dollars.
const (
	salaryCap, leastSalary                      = 300, 1
	activePlayers, minorLeaguers, mostProspects = rosters.ActivePlayers, 4, 3
	// A regular contract runs three years, and the fourth is the team's option.
	contractYears, optionYear = 3, 4
	// guaranteeRaise is added to the salary for each year guaranteed.
	guaranteeRaise = 5
	// A minor leaguer is free for a year, and may be invited back for one more.
	minorYears, invitedSalary = 2, 10
	prospectSalary            = 10
)

// contract is a player's row, with its terms.
type contract struct {
	*rosters.Entry
	salary int
	// year counts from 1, and guarantee is the years added from the option year on.
	year, guarantee int
	// signedFor is his first salary, if the sheet gives it.
	signedFor bb.Count
}

// team is one owner's contracts.
type team struct {
	*rosters.Team
	contracts []*contract
	// ownersDraft counts from 1 for a new owner, and is 0 for any other.
	ownersDraft int
}

// buyout is the one charge for ending a contract before its present year: half
// the salary, rounded up, for each year left.
func (c *contract) buyout() int { return (c.salary + 1) / 2 * max(c.yearsLeft(), 0) }

// yearsLeft includes the present year, and not an option that is yet to be taken.
func (c *contract) yearsLeft() int { return contractYears + c.guarantee - c.year + 1 }

func guaranteedSalary(signedFor, years int) int { return signedFor + guaranteeRaise*years }

// active reports whether he is one of the 25.
func (c *contract) active() bool { return c.Contract.Held() && c.Contract != rosters.Minor }

// Payroll is a team's roster and money in sum.
type Payroll struct {
	Team      bb.TeamID `json:"team"`
	Active    int       `json:"active"`
	Minors    int       `json:"minors"`
	Prospects int       `json:"prospects"`
	Salaries  int       `json:"salaries"`
	Buyouts   int       `json:"buyouts"`
	// Room is the cap less buyouts and salaries.
	Room int `json:"room"`
}

func (t *team) payroll() Payroll {
	p := Payroll{Team: t.Name}
	for _, c := range t.contracts {
		switch c.Contract {
		case rosters.Buyout:
			p.Buyouts += c.buyout()
			continue
		case rosters.Released:
			continue
		case rosters.Prospect:
			p.Prospects++
		case rosters.Minor:
			p.Minors++
		default:
			p.Active++
		}
		p.Salaries += c.salary
	}
	p.Room = salaryCap - p.Buyouts - p.Salaries
	return p
}

// The rulebook's own roster writes a year as 2-4, 1-2 in the minors, or
// "4 AR 5" for a guarantee with its automatic release in the fifth year.
var (
	yearOfTerm    = regexp.MustCompile(`^'?(\d{1,2}) ?(?:-|–|/|of) ?([24])$`)
	yearOfRelease = regexp.MustCompile(`(?i)^(\d{1,2}) ?AR ?(\d{1,2})$`)
	looksLikeDate = regexp.MustCompile(`^\d{4}-\d\d-\d\d|^\d+-[A-Za-z]{3}|^\d+/\d+/\d+`)
)

// readTeams reads the terms on each row. It adds to the sheet's problems.
func readTeams(s *rosters.Sheet) (teams []*team) {
	warned := false
	for _, t := range s.Teams {
		teams = append(teams, &team{Team: t})
		teams[len(teams)-1].readNewOwner(s)
		for _, e := range t.Entries {
			if !s.Has(rosters.SalaryColumn) && !warned {
				s.Fail(sheet.Row{}, "", "it has no salary column", "add one, with what each player costs")
				warned = true
			}
			c := &contract{Entry: e, salary: s.Whole(e.Row, rosters.SalaryColumn).Int(),
				guarantee: s.Whole(e.Row, rosters.GuaranteeColumn).Int(), signedFor: s.Whole(e.Row, rosters.SignedForColumn)}
			c.readYear(s)
			teams[len(teams)-1].contracts = append(teams[len(teams)-1].contracts, c)
		}
	}
	return teams
}

func (c *contract) readYear(s *rosters.Sheet) {
	text, unstated := s.Text(c.Row, rosters.YearColumn), s.Text(c.Row, rosters.ContractColumn) == ""
	switch term, release := yearOfTerm.FindStringSubmatch(text), yearOfRelease.FindStringSubmatch(text); {
	case term != nil:
		if c.year, _ = strconv.Atoi(term[1]); unstated && term[2] == strconv.Itoa(minorYears) {
			c.Contract = rosters.Minor
		}
	case release != nil:
		c.year, _ = strconv.Atoi(release[1])
		gone, _ := strconv.Atoi(release[2])
		c.guarantee = gone - optionYear
	case looksLikeDate.MatchString(text):
		s.Fail(c.Row, rosters.YearColumn, fmt.Sprintf("%q is a date, which is what a spreadsheet makes of 2-4", text), "write only the year of the contract, such as 2")
	default:
		year := s.Whole(c.Row, rosters.YearColumn)
		switch c.year = year.Int(); {
		case year.IsKnown():
		case c.Contract == rosters.Option || c.Contract == rosters.Guaranteed || c.Contract == rosters.Regular && c.guarantee > 0:
			c.year = optionYear
		default:
			c.year = 1
		}
	}
	switch {
	case c.Contract != rosters.Regular:
	case c.guarantee > 0:
		c.Contract = rosters.Guaranteed
	case c.year == optionYear:
		c.Contract = rosters.Option
	}
}

// check reports the ways in which the terms break the rules.
func (c *contract) check(breach breachFunc) {
	if c.active() && c.salary < leastSalary {
		breach(MinimumSalary, "he has no salary; every drafted player costs at least $%d", leastSalary)
	}
	switch c.Contract {
	case rosters.Regular:
		if c.year < 1 || c.year > contractYears {
			breach(RegularContract, "he is in year %d of a contract that runs %d years and an option year; release him, or record his guarantee", c.year, contractYears)
		}
	case rosters.Option:
		if c.year != optionYear {
			breach(OptionYear, "he is in year %d, and only year %d is the option year", c.year, optionYear)
		}
		if c.guarantee > 0 {
			breach(OptionYear, "an option has no guaranteed years; make the contract guaranteed, or clear them")
		}
	case rosters.Guaranteed:
		c.checkGuarantee(breach)
	case rosters.Minor:
		if c.year < 1 || c.year > minorYears {
			breach(MinorContract, "he is in year %d, and must go back into the draft after year %d", c.year, minorYears)
		} else if due := invitedSalary * (c.year - 1); c.salary != due {
			breach(MinorContract, "he has a salary of $%d, and year %d costs $%d", c.salary, c.year, due)
		}
	case rosters.Prospect:
		if c.salary != 0 {
			breach(ProspectContract, "he has a salary of $%d, and a prospect has none until he is signed", c.salary)
		}
	case rosters.Buyout:
		switch {
		case c.salary < leastSalary:
			breach(BuyoutRule, "his salary is missing, and the charge is worked out from it")
		case c.year < 2:
			breach(BuyoutRule, "a contract is bought out before its second year or a later one; give the year that he was about to begin")
		case c.yearsLeft() < 1:
			breach(BuyoutRule, "his contract has no years left in year %d; remove the row to release him free", c.year)
		}
	}
	if sameSalary := c.Contract == rosters.Regular || c.Contract == rosters.Option; sameSalary && c.signedFor.IsKnown() && c.salary != c.signedFor.Int() {
		breach(map[rosters.Contract]Rule{rosters.Regular: RegularContract, rosters.Option: OptionYear}[c.Contract],
			"he signed for $%s and has a salary of $%d; it changes only with a guarantee", c.signedFor, c.salary)
	}
}

func (c *contract) checkGuarantee(breach breachFunc) {
	switch due := guaranteedSalary(c.signedFor.Int(), c.guarantee); {
	case c.guarantee < 1:
		breach(Guarantee, "the number of years is missing; write it under %s", rosters.GuaranteeColumn)
	case c.year < optionYear:
		breach(Guarantee, "he is in year %d, and a guarantee begins with year %d", c.year, optionYear)
	case c.yearsLeft() < 1:
		breach(Guarantee, "he is in year %d, and his guarantee ended with year %d; he goes back into the draft", c.year, contractYears+c.guarantee)
	case c.signedFor.IsKnown() && c.salary != due:
		breach(Guarantee, "he has a salary of $%d, and $%s with %d × $%d for the guarantee makes $%d", c.salary, c.signedFor, c.guarantee, guaranteeRaise, due)
	case c.salary < guaranteedSalary(leastSalary, c.guarantee):
		breach(Guarantee, "he has a salary of $%d, and %d guaranteed years cost at least $%d", c.salary, c.guarantee, guaranteedSalary(leastSalary, c.guarantee))
	}
}
