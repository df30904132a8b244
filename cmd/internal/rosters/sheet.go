package rosters

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/internal/names"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The columns of a roster sheet. Only the first two are needed.
const (
	TeamColumn      sheet.Column = "team"
	PlayerColumn    sheet.Column = "player"
	IDColumn        sheet.Column = "player_id"
	SalaryColumn    sheet.Column = "salary"
	ContractColumn  sheet.Column = "contract"
	YearColumn      sheet.Column = "contract_year"
	GuaranteeColumn sheet.Column = "guaranteed_years"
	SignedForColumn sheet.Column = "signed_for"
	AbsentColumn    sheet.Column = "absent"
	FranchiseColumn sheet.Column = "franchise"
	LeagueColumn    sheet.Column = "league"
	DivisionColumn  sheet.Column = "division"
	NewOwnerColumn  sheet.Column = "new_owner"
)

// Layout is a roster sheet's columns.
var Layout = sheet.Layout{
	Needed:   []sheet.Column{TeamColumn, PlayerColumn},
	Optional: []sheet.Column{IDColumn, SalaryColumn, ContractColumn, YearColumn, GuaranteeColumn, SignedForColumn, AbsentColumn, FranchiseColumn, LeagueColumn, DivisionColumn, NewOwnerColumn},
	Aliases: map[string]sheet.Column{
		"tm": TeamColumn, "club": TeamColumn, "team name": TeamColumn, "name": PlayerColumn, "player name": PlayerColumn,
		"id": IDColumn, "playerid": IDColumn, "$": SalaryColumn, "price": SalaryColumn, "contract type": ContractColumn,
		"year": YearColumn, "guarantee": GuaranteeColumn, "original salary": SignedForColumn, "lg": LeagueColumn, "div": DivisionColumn,
	},
}

// Contract is the kind of hold that a team has on a player.
type Contract string

// The contracts. A prospect has no card yet, and a player who is bought out or released has left.
const (
	Regular    Contract = "regular"
	Option     Contract = "option"
	Guaranteed Contract = "guaranteed"
	Minor      Contract = "minor"
	Prospect   Contract = "prospect"
	Buyout     Contract = "buyout"
	Released   Contract = "released"
)

// Held reports whether a player with this contract is one of his team's carded players.
func (c Contract) Held() bool { return c != Prospect && !c.Left() }

// Left reports whether the row is only a record of a player who has gone.
func (c Contract) Left() bool { return c == Buyout || c == Released }

var contracts = map[string]Contract{
	"": Regular, "regular": Regular, "option": Option, "guaranteed": Guaranteed, "guarantee": Guaranteed,
	"minor": Minor, "minors": Minor, "minor league": Minor, "prospect": Prospect, "prospects": Prospect,
	"buyout": Buyout, "buy out": Buyout, "bought out": Buyout, "released": Released, "release": Released,
}

// Sheet is a league's spreadsheet.
type Sheet struct {
	*sheet.Table
	// Teams are in the order of their first rows.
	Teams []*Team
	// Pool is the rows that add a real club to the player pool.
	Pool []sheet.Row
}

// Team is one owner's rows.
type Team struct {
	Name    bb.TeamID
	Entries []*Entry
	// Franchise is the real club whose park and rules it plays under.
	Franchise, League, Division Setting
	// NewOwner is which of his drafts is at hand, for an owner who started afresh.
	NewOwner Setting
	Row      sheet.Row
}

// Setting is something said of a team, on any of its rows.
type Setting struct {
	Text string
	Row  sheet.Row
}

// Entry is one player's row.
type Entry struct {
	Row      sheet.Row
	Name     string
	ID       bb.PlayerID
	Contract Contract
	// Absent marks a man who is injured, suspended or holding out, and so needs no card.
	Absent bool
	// Player is set by Match, unless he has no card.
	Player *Player
}

// Read reads a roster sheet, without looking its players up.
func Read(path string) (*Sheet, error) {
	table, err := sheet.Read(path, Layout)
	if err != nil {
		return nil, err
	}
	s := &Sheet{Table: table}
	s.DropRepeats(func(row sheet.Row) bool { return s.Text(row, PlayerColumn)+s.Text(row, IDColumn) != "" }, "remove one of them")
	for _, row := range table.Rows {
		team, player, id := s.Text(row, TeamColumn), s.Text(row, PlayerColumn), s.Text(row, IDColumn)
		switch {
		case team == "" && player+id != "":
			s.Fail(row, TeamColumn, cmp.Or(player, id)+" has no team", "write it on every row, or remove the row")
		case team == "" && s.Text(row, FranchiseColumn) != "":
			s.Pool = append(s.Pool, row)
		case player+id == "" && (s.Text(row, SalaryColumn) != "" || strings.HasPrefix(names.Fold(team), "total")):
			s.Warn(row, PlayerColumn, "there is no player, so the row is taken for a total and is not read", "")
		case player+id != "" || names.Fold(team) != "":
			s.addRow(s.team(team, row), row)
		}
	}
	if len(s.Teams) == 0 && s.Problems.Err() == nil {
		s.Fail(sheet.Row{}, "", "it lists no teams", "give each player a row with his team and his name")
	}
	return s, s.Problems.Err()
}

// Team returns the team with a name, in any case, or nil.
func (s *Sheet) Team(name string) *Team {
	if i := slices.IndexFunc(s.Teams, func(t *Team) bool { return SameName(string(t.Name), name) }); i >= 0 {
		return s.Teams[i]
	}
	return nil
}

// SameName reports whether two names differ only in case, accents and punctuation.
func SameName(a, b string) bool {
	folded := names.Fold(a)
	return a == b || folded != "" && folded == names.Fold(b)
}

// mostTeams is far past any league, and bounds the work that a wrong file can cause.
const mostTeams = 200

func (s *Sheet) team(name string, row sheet.Row) *Team {
	if t := s.Team(name); t != nil {
		return t
	}
	t := &Team{Name: bb.TeamID(name), Row: row}
	if len(s.Teams) == mostTeams {
		s.Fail(row, TeamColumn, fmt.Sprintf("there are more than %d teams", mostTeams), "check that this column holds teams")
		return t
	}
	s.Teams = append(s.Teams, t)
	return t
}

func (s *Sheet) addRow(t *Team, row sheet.Row) {
	for i, setting := range []*Setting{&t.Franchise, &t.League, &t.Division, &t.NewOwner} {
		column := []sheet.Column{FranchiseColumn, LeagueColumn, DivisionColumn, NewOwnerColumn}[i]
		switch text := s.Text(row, column); {
		case text == "":
		case setting.Text == "":
			*setting = Setting{text, row}
		case !SameName(text, setting.Text):
			s.Fail(row, column, fmt.Sprintf("%s has %q here and %q on row %d", t.Name, text, setting.Text, setting.Row.Number), "give each team one "+string(column))
		}
	}
	e := &Entry{Row: row, Name: s.Text(row, PlayerColumn), ID: bb.PlayerID(s.Text(row, IDColumn))}
	if e.Name = cmp.Or(e.Name, string(e.ID)); e.Name == "" {
		return
	}
	var known bool
	text := s.Text(row, ContractColumn)
	if e.Contract, known = contracts[names.Fold(text)]; !known {
		s.Fail(row, ContractColumn, fmt.Sprintf("%q is not a contract", text), "write regular, option, guaranteed, minor, prospect, buyout or released, and put its year under contract_year")
	}
	e.Absent = !slices.Contains([]string{"", "no", "n", "false", "0"}, names.Fold(s.Text(row, AbsentColumn)))
	t.Entries = append(t.Entries, e)
}
