package league

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// League is a league's spreadsheet, read beside one season's cards.
type League struct {
	// Sheet is nil for a league that has none yet.
	Sheet *rosters.Sheet
	// Notes tell the user of choices that were made for him.
	Notes      []string
	players    *rosters.Players
	teams      []*team
	size       int
	franchises map[*rosters.Team]*schemas.Club
	// noCard says why, for each row without a card.
	noCard map[*rosters.Entry]error
	// pool is the real clubs whose players may be drafted. It is nil until some
	// beyond the franchises are named.
	pool []*schemas.Club
}

// Planned returns a league of some size that has no spreadsheet yet.
func Planned(set *schemas.CardSet, teams int) *League {
	return &League{players: rosters.Index(set), size: teams}
}

// Open reads a league's spreadsheet.
func Open(set *schemas.CardSet, path string) (*League, error) {
	s, err := rosters.Read(path)
	if err != nil {
		return nil, err
	}
	l := Planned(set, len(s.Teams))
	l.Sheet, l.teams, l.franchises, l.noCard = s, readTeams(s), l.players.Franchises(s), l.players.Match(s)
	for _, row := range s.Pool {
		if err := l.addToPool(s.Text(row, rosters.FranchiseColumn)); err != nil {
			s.Fail(row, rosters.FranchiseColumn, err.Error(), "")
		}
	}
	for _, t := range l.teams {
		for _, c := range t.contracts {
			// A name that fits two men must be settled before anything is judged.
			if err := l.noCard[c.Entry]; err != nil && !c.Contract.Left() && !errors.Is(err, rosters.ErrNoCard) {
				s.Fail(c.Row, rosters.PlayerColumn, err.Error(), "")
			}
		}
	}
	return l, s.Problems.Err()
}

// undrafted returns the free agents of a sheet whose contracts need not be in order.
func (l *League) undrafted(s *rosters.Sheet) []*rosters.Player {
	l.franchises = l.players.Franchises(s)
	for _, t := range s.Teams {
		own := &team{Team: t}
		for _, e := range t.Entries {
			own.contracts = append(own.contracts, &contract{Entry: e})
		}
		l.teams = append(l.teams, own)
	}
	for _, row := range s.Pool {
		if err := l.addToPool(s.Text(row, rosters.FranchiseColumn)); err != nil {
			s.Warn(row, rosters.FranchiseColumn, err.Error(), "")
		}
	}
	l.fillPool()
	return l.freeAgents()
}

// SetPool makes the pool the franchises and these clubs or real leagues, in place of the sheet's.
func (l *League) SetPool(clubs []string) error {
	l.pool = nil
	for _, name := range clubs {
		if err := l.addToPool(name); err != nil {
			return err
		}
	}
	return nil
}

func (l *League) addToPool(name string) error {
	if l.pool == nil {
		l.pool = l.franchiseClubs()
	}
	clubs := slices.DeleteFunc(l.realClubs(), func(c *schemas.Club) bool {
		return !strings.EqualFold(name, "all") && !rosters.SameName(name, string(c.League))
	})
	if len(clubs) == 0 {
		club, err := l.players.FindClub(name)
		if err != nil {
			return err
		}
		clubs = append(clubs, club)
	}
	for _, club := range clubs {
		if !slices.Contains(l.pool, club) {
			l.pool = append(l.pool, club)
		}
	}
	return nil
}

func (l *League) realClubs() (clubs []*schemas.Club) {
	for i, club := range l.players.Set.Targets.Plan.Clubs {
		if !club.StandIn {
			clubs = append(clubs, &l.players.Set.Targets.Plan.Clubs[i])
		}
	}
	return clubs
}

func (l *League) franchiseClubs() (clubs []*schemas.Club) {
	for _, t := range l.teams {
		if club := l.franchises[t.Team]; club != nil && !slices.Contains(clubs, club) {
			clubs = append(clubs, club)
		}
	}
	return clubs
}

const poolAdvice = "give each added club a row of the spreadsheet with only its franchise, or use --pool"

// defaultToWholeSet lets anyone be drafted if no pool was named.
func (l *League) defaultToWholeSet() {
	if l.pool == nil {
		l.pool = l.realClubs()
		l.Notes = append(l.Notes, "no player pool is named, so it is the whole set; to limit it, "+poolAdvice)
	}
}

// fillPool fills the pool to the rulebook's size if none was named. Owners
// vote on the added clubs; this takes those nearest .500, from the franchises'
// league if they share one and otherwise evenly from each.
func (l *League) fillPool() {
	if l.pool != nil {
		return
	}
	extra := formats[len(formats)-1].ExtraClubs
	if i := slices.IndexFunc(formats, func(f Format) bool { return f.Teams >= l.size }); i >= 0 {
		extra = formats[i].ExtraClubs
	}
	l.pool = l.franchiseClubs()
	margin, members := map[bb.TeamID]int{}, map[bb.LeagueID]int{}
	for _, t := range l.players.Set.Real.Teams {
		margin[t.ID] = max(t.W.Int()-t.L.Int(), t.L.Int()-t.W.Int())
	}
	for _, club := range l.pool {
		members[club.League]++
	}
	fewestFirst := 1
	if len(members) == 1 {
		fewestFirst = -1
	}
	for len(l.pool) < l.size+extra {
		rest := slices.DeleteFunc(l.realClubs(), func(c *schemas.Club) bool { return slices.Contains(l.pool, c) })
		if len(rest) == 0 {
			l.Notes = append(l.Notes, fmt.Sprintf("the rules ask for a pool of %d clubs, and the set has only %d", l.size+extra, len(l.pool)))
			return
		}
		club := slices.MinFunc(rest, func(a, b *schemas.Club) int {
			return cmp.Or(fewestFirst*(members[a.League]-members[b.League]), margin[a.ID]-margin[b.ID])
		})
		l.pool = append(l.pool, club)
		members[club.League]++
	}
	l.Notes = append(l.Notes, fmt.Sprintf("the pool was filled to %d clubs with those nearest .500; to keep or change it, %s", len(l.pool), poolAdvice))
}

func (l *League) inPool(p *rosters.Player) bool {
	return !p.StandIn && slices.ContainsFunc(l.pool, func(club *schemas.Club) bool { return slices.Contains(p.Clubs, club.ID) })
}

// held returns the players who are under contract.
func (l *League) held() map[*rosters.Player]*contract {
	held := map[*rosters.Player]*contract{}
	for _, t := range l.teams {
		for _, c := range t.contracts {
			if c.Player != nil && !c.Contract.Left() {
				held[c.Player] = c
			}
		}
	}
	return held
}

// Games is the length of the season: that given or, for 0, the rulebook's.
func (l *League) Games(given int) (int, error) {
	if given > 0 {
		return given, nil
	}
	f, err := FormatOf(l.size)
	if err != nil {
		return 0, fmt.Errorf("%w; give the length of the season with --games", err)
	}
	return f.Games(), nil
}
