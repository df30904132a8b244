package league

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Order is the turns in the three phases of a draft.
type Order struct {
	Seed uint64 `json:"seed"`
	// Auction names the first player for bids.
	Auction   bb.TeamID `json:"auction"`
	Minors    []Pick    `json:"minor_league"`
	Prospects []Pick    `json:"prospects"`
}

// Pick is one team's turn.
type Pick struct {
	Round int       `json:"round"`
	Team  bb.TeamID `json:"team"`
}

const prospectRounds = 2

// DraftOrder draws the minor-league picks by lot, and gives the prospects to the
// worst of last season's records first. The lots also settle ties, and a team with no games counts as the worst.
func DraftOrder(teams []*rosters.Team, lastSeason []Game, seed uint64) *Order {
	drawn := slices.Clone(teams)
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(drawn), func(i, j int) { drawn[i], drawn[j] = drawn[j], drawn[i] })
	percentage := func(t *rosters.Team) bb.Fixed { return recordOf(t.Name, lastSeason, allOpponents).percentage() }
	worstFirst := slices.Clone(drawn)
	slices.SortStableFunc(worstFirst, func(a, b *rosters.Team) int { return cmp.Compare(percentage(a), percentage(b)) })
	o := &Order{Seed: seed, Auction: worstFirst[0].Name, Minors: []Pick{}, Prospects: []Pick{}}
	for round := 1; round <= minorLeaguers; round++ {
		o.Minors = append(o.Minors, picks(round, drawn, rosters.Minor, minorLeaguers)...)
		// Picks are paired: the first of one round has the last of the next.
		slices.Reverse(drawn)
	}
	for round := 1; round <= prospectRounds; round++ {
		o.Prospects = append(o.Prospects, picks(round, worstFirst, rosters.Prospect, mostProspects)...)
	}
	return o
}

// picks leaves out of a round the teams that by then have the most of such contracts.
func picks(round int, teams []*rosters.Team, contract rosters.Contract, most int) (all []Pick) {
	for _, t := range teams {
		held := round - 1
		for _, e := range t.Entries {
			if e.Contract == contract {
				held++
			}
		}
		if held < most {
			all = append(all, Pick{round, t.Name})
		}
	}
	return all
}

// Print lists the picks.
func (o *Order) Print(w io.Writer) {
	fmt.Fprintf(w, "Lots drawn with seed %d\n\nAuction: %s names the first player\n", o.Seed, o.Auction)
	for i, phase := range [][]Pick{o.Minors, o.Prospects} {
		fmt.Fprintf(w, "\n%s\n", []string{"Minor leaguers", "Prospects"}[i])
		rows := [][]string{{"Round", "Pick", "Team"}}
		for n, pick := range phase {
			rows = append(rows, []string{strconv.Itoa(pick.Round), strconv.Itoa(n + 1), string(pick.Team)})
		}
		if len(phase) == 0 {
			rows = [][]string{{"No team has an open place."}}
		}
		columns.Print(w, "l", rows)
	}
}
