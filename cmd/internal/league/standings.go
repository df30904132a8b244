package league

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Record is one team's line in the standings.
type Record struct {
	Team        bb.TeamID `json:"team"`
	Wins        int       `json:"w"`
	Losses      int       `json:"l"`
	Runs        int       `json:"r"`
	RunsAllowed int       `json:"ra"`
}

func (r Record) percentage() bb.Fixed { return bb.Ratio(int64(r.Wins), int64(r.Wins+r.Losses)) }

// Standing is one division, from first to last.
type Standing struct {
	League   string   `json:"league,omitempty"`
	Division string   `json:"division,omitempty"`
	Records  []Record `json:"teams"`
}

// recordOf counts a team's games against the opponents that it is asked to.
func recordOf(team bb.TeamID, games []Game, counts func(opponent bb.TeamID) bool) Record {
	r := Record{Team: team}
	for _, g := range games {
		opponent, runs, allowed := g.Home, g.AwayRuns.Int(), g.HomeRuns.Int()
		if g.Home == team {
			opponent, runs, allowed = g.Away, allowed, runs
		} else if g.Away != team {
			continue
		}
		if !counts(opponent) {
			continue
		}
		r.Runs, r.RunsAllowed = r.Runs+runs, r.RunsAllowed+allowed
		if runs > allowed {
			r.Wins++
		} else if runs < allowed {
			r.Losses++
		}
	}
	return r
}

func allOpponents(bb.TeamID) bool { return true }

// rank orders teams by percentage and games behind. The rules give no way to
// break a tie, so it goes by the games among the tied teams and then by runs.
func rank(records []Record, games []Game) {
	byRecord := func(a, b Record) int {
		return cmp.Or(cmp.Compare(b.percentage(), a.percentage()), (b.Wins-b.Losses)-(a.Wins-a.Losses))
	}
	amongTied := map[bb.TeamID]bb.Fixed{}
	for _, r := range records {
		amongTied[r.Team] = recordOf(r.Team, games, func(opponent bb.TeamID) bool {
			return slices.ContainsFunc(records, func(other Record) bool { return other.Team == opponent && byRecord(r, other) == 0 })
		}).percentage()
	}
	slices.SortStableFunc(records, func(a, b Record) int {
		return cmp.Or(byRecord(a, b), cmp.Compare(amongTied[b.Team], amongTied[a.Team]), (b.Runs-b.RunsAllowed)-(a.Runs-a.RunsAllowed))
	})
}

// Standings ranks each division by the games that have been played.
func Standings(a Alignment, games []Game) (all []Standing) {
	for _, division := range a.divisions() {
		s := Standing{League: division[0].League, Division: division[0].Division}
		for _, placement := range division {
			s.Records = append(s.Records, recordOf(placement.Team, games, allOpponents))
		}
		rank(s.Records, games)
		all = append(all, s)
	}
	return all
}

// Rows is the table as it is printed: a header, and a row for each record.
func (s Standing) Rows() [][]string {
	rows := [][]string{{strings.TrimSpace(s.League + " " + s.Division), "W", "L", "PCT", "GB", "R", "RA"}}
	// Games behind count from the best margin, which the best percentage may not have.
	lead := slices.MaxFunc(s.Records, func(a, b Record) int { return (a.Wins - a.Losses) - (b.Wins - b.Losses) })
	for _, r := range s.Records {
		behind := "-"
		if halves := (lead.Wins - lead.Losses) - (r.Wins - r.Losses); halves > 0 {
			behind = strconv.FormatFloat(float64(halves)/2, 'f', -1, 64)
		}
		thousandths := (r.percentage() * 1000).Round()
		percentage := strings.TrimPrefix(fmt.Sprintf("%d.%03d", thousandths/1000, thousandths%1000), "0")
		rows = append(rows, append(columns.Numbers(string(r.Team), r.Wins, r.Losses), percentage, behind, strconv.Itoa(r.Runs), strconv.Itoa(r.RunsAllowed)))
	}
	return rows
}

func printStandings(w io.Writer, all []Standing) {
	var rows [][]string
	for _, s := range all {
		rows = append(append(rows, nil), s.Rows()...)
	}
	fmt.Fprintln(w, "STANDINGS")
	columns.Print(w, "lr", rows)
}
