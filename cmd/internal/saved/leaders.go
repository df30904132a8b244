package saved

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/internal/boxscore"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Leaders is each league's best in each figure.
type Leaders struct {
	Boards []Board `json:"leaders"`
}

// Board is one league's leaders in one figure.
type Board struct {
	League  string   `json:"league"`
	Figure  string   `json:"figure"`
	Leaders []Leader `json:"players"`
}

// Leader is one place on a Board, with his figure as a scorer writes it.
type Leader struct {
	PlayerID bb.PlayerID `json:"player_id"`
	Name     string      `json:"name"`
	// Team is the club that he has played most for.
	Team  bb.TeamID `json:"team"`
	Value string    `json:"value"`
	Real  string    `json:"real"`
}

// category is a figure that has leaders.
type category struct {
	heading          string
	pitching, lowest bool
	// A rate needs perTenGames of its time for each ten of his club's games, by Rule 9.22.
	time        boxscore.Stat
	perTenGames int
}

var categories = []category{
	{heading: "AVG", time: boxscore.PA, perTenGames: 31}, {heading: "OBP", time: boxscore.PA, perTenGames: 31}, {heading: "SLG", time: boxscore.PA, perTenGames: 31},
	{heading: "HR"}, {heading: "RBI"}, {heading: "R"}, {heading: "H"}, {heading: "SB"},
	{heading: "ERA", pitching: true, lowest: true, time: boxscore.Outs, perTenGames: 30},
	{heading: "W", pitching: true}, {heading: "SO", pitching: true}, {heading: "SV", pitching: true},
}

// These have the statistics that the categories need.
var (
	leadingBatting = store.Batting.Only(boxscore.PA, boxscore.AB, boxscore.R, boxscore.H, boxscore.Doubles, boxscore.Triples, boxscore.HR, boxscore.RBI,
		boxscore.BB, boxscore.HBP, boxscore.SF, boxscore.SB)
	leadingPitching = store.Pitching.Only(boxscore.GS, boxscore.Outs, boxscore.ER, boxscore.SO, boxscore.W, boxscore.SV)
)

const leadersShown = 5

// Leaders shows those of the regular season, league by league, or those of the whole postseason.
func (s *Season) Leaders(postseason bool) (*Leaders, error) {
	all, err := s.bothLines(leadingBatting, leadingPitching, store.Filter{Postseason: postseason})
	if err != nil {
		return nil, err
	}
	// A game known only by its score asks nothing of a man who would qualify.
	boxScores := map[bb.TeamID]int{}
	for _, l := range all.Pitching {
		boxScores[l.Team] += l.Counts[boxscore.GS].Int()
	}
	leagueOf := map[bb.TeamID]string{}
	var leagues []string
	for _, t := range s.Teams {
		if !postseason {
			leagueOf[t.ID] = t.League
		}
		leagues = append(leagues, leagueOf[t.ID])
	}
	leaders := &Leaders{[]Board{}}
	for _, league := range slices.Compact(leagues) {
		elsewhere := func(l Line) bool { return leagueOf[l.Team] != league }
		batting, pitching := joinClubs(slices.DeleteFunc(slices.Clone(all.Batting), elsewhere)), joinClubs(slices.DeleteFunc(slices.Clone(all.Pitching), elsewhere))
		for _, c := range categories {
			lines := batting
			if c.pitching {
				lines = pitching
			}
			leaders.Boards = append(leaders.Boards, Board{league, c.heading, c.best(lines, boxScores)})
		}
	}
	return leaders, nil
}

// joinClubs gives a traded man one line.
func joinClubs(lines []Line) (joined []Line) {
	at := map[bb.PlayerID]int{}
	for _, l := range lines {
		i, seen := at[l.PlayerID]
		if !seen {
			at[l.PlayerID], joined = len(joined), append(joined, l)
			continue
		}
		if joined[i].Counts.AddAll(&l.Counts); joined[i].Real != nil && l.Real != nil && joined[i].Real != l.Real {
			joined[i].Real = new(*joined[i].Real)
			joined[i].Real.AddAll(l.Real)
		}
	}
	return joined
}

func (c category) best(lines []Line, boxScores map[bb.TeamID]int) []Leader {
	f := figures[c.heading]
	var qualified []*Line
	for i := range lines {
		l := &lines[i]
		if value, known := f.value(&l.Counts); known && (value > 0 || c.lowest) && 10*l.Counts[c.time].Int() >= c.perTenGames*boxScores[l.Team] {
			qualified = append(qualified, l)
		}
	}
	slices.SortStableFunc(qualified, func(a, b *Line) int {
		x, _ := f.value(&a.Counts)
		y, _ := f.value(&b.Counts)
		if c.lowest {
			return cmp.Compare(x, y)
		}
		return cmp.Compare(y, x)
	})
	leaders := []Leader{}
	for _, l := range qualified[:min(len(qualified), leadersShown)] {
		leaders = append(leaders, Leader{l.PlayerID, l.Name, l.Team, f.text(&l.Counts), f.text(l.Real)})
	}
	return leaders
}

// Print writes the boards two abreast.
func (l *Leaders) Print(w io.Writer) {
	var rows [][]string
	for pair := range slices.Chunk(l.Boards, 2) {
		block := make([][]string, leadersShown+1)
		for _, board := range pair {
			block[0] = append(block[0], strings.TrimSpace(board.League+" "+board.Figure), "", "", "Real", "")
			for i := range leadersShown {
				var leader Leader
				if i < len(board.Leaders) {
					leader = board.Leaders[i]
				}
				block[i+1] = append(block[i+1], leader.Name, string(leader.Team), leader.Value, leader.Real, "")
			}
		}
		if len(pair[0].Leaders) > 0 || len(pair[1].Leaders) > 0 {
			rows = append(append(rows, block...), nil)
		}
	}
	if rows == nil {
		fmt.Fprintln(w, "There are no box scores yet.")
	}
	columns.Print(w, "llrrlllrrl", rows)
}
