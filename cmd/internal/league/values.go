package league

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/internal/plural"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// job is a kind of player that every roster needs some of.
type job uint8

const (
	catcher job = iota
	firstBase
	secondBase
	thirdBase
	shortstop
	outfield
	starter
	reliever
	jobs
)

// leastOfJob is how many of each the guide expects a team to carry, out of 15
// hitters and 10 pitchers, as on the rulebook's sample roster.
var leastOfJob = [jobs]int{2, 1, 1, 1, 1, 4, 5, 4}

const staffSize = 10

func jobAs(p *rosters.Player, role bb.Role) job {
	switch {
	case role == bb.Pitcher && p.Pitching.StartBF > p.Pitching.ReliefBF:
		return starter
	case role == bb.Pitcher:
		return reliever
	case len(p.Positions) == 0 || p.Positions[0] == bb.DH:
		return firstBase
	case p.Positions[0].Outfield():
		return outfield
	}
	return catcher + job(p.Positions[0]-bb.C)
}

func jobOf(p *rosters.Player) job {
	if p.Pitches() && (!p.Hits() || p.BF() > p.PA) {
		return jobAs(p, bb.Pitcher)
	}
	return jobAs(p, bb.Batter)
}

func positionsOf(p *rosters.Player) string {
	var list []string
	if p.Pitches() {
		list = append(list, map[job]string{starter: "SP", reliever: "RP"}[jobAs(p, bb.Pitcher)])
	}
	for _, position := range p.Positions {
		if p.Hits() {
			list = append(list, position.String())
		}
	}
	return joinIDs(list, "/")
}

// Lot is one player in the draft guide.
type Lot struct {
	Player   string      `json:"player"`
	ID       bb.PlayerID `json:"player_id"`
	Position string      `json:"position"`
	RealTeam string      `json:"real_team"`
	PA       int         `json:"pa"`
	BF       int         `json:"bf"`
	// Batting and Pitching are each card's runs above average in 100 plate appearances.
	Batting  *bb.Fixed `json:"batting_runs_per_100,omitempty"`
	Pitching *bb.Fixed `json:"pitching_runs_per_100,omitempty"`
	// Value is his runs above a replacement in the league's season.
	Value bb.Fixed `json:"value"`
	// Price is 0 for a player who is not expected to be drafted.
	Price int `json:"price,omitempty"`
	job   job
}

// Guide prices the free agents of a pool.
type Guide struct {
	Pool  []bb.TeamID `json:"pool"`
	Teams int         `json:"teams"`
	Games int         `json:"games"`
	// Money is what the teams have to fill their open Places with.
	Money  int    `json:"money"`
	Places int    `json:"places"`
	Lots   []*Lot `json:"players"`
}

// Values writes the draft guide. Games may be 0, for the rulebook's season.
func (l *League) Values(games int) (*Guide, error) {
	games, err := l.Games(games)
	if err != nil {
		return nil, err
	}
	l.standardPool()
	g := &Guide{Teams: l.size, Games: games}
	for _, club := range l.pool {
		g.Pool = append(g.Pool, club.ID)
	}
	if g.Money, g.Places, err = l.purse(); err != nil {
		return nil, err
	}
	rates, err := runValues(l.players)
	if err != nil {
		return nil, err
	}
	replacement := l.replacementLevels(rates)
	for _, p := range l.freeAgents() {
		lot := &Lot{Player: p.Name, ID: p.ID, Position: positionsOf(p), RealTeam: joinIDs(p.Clubs, "/"), PA: p.PA, BF: p.BF(), job: jobOf(p)}
		for role, shown := range map[bb.Role]**bb.Fixed{bb.Batter: &lot.Batting, bb.Pitcher: &lot.Pitching} {
			rate, carded := rates[cardKey{p.ID, role}]
			if carded {
				*shown = new(100 * rate)
			}
			if time := timeAs(p, role); time > 0 {
				lot.Value += (rate - replacement[jobAs(p, role)]) * bb.Fixed(time*games) / bb.Fixed(l.players.SeasonGames)
			}
		}
		g.Lots = append(g.Lots, lot)
	}
	if len(g.Lots) < g.Places {
		return nil, fmt.Errorf("the pool has %d free players for %d open places; add clubs with --pool", len(g.Lots), g.Places)
	}
	slices.SortStableFunc(g.Lots, func(a, b *Lot) int { return cmp.Compare(b.Value, a.Value) })
	auction(l.drafted(g), g.Money)
	slices.SortStableFunc(g.Lots, func(a, b *Lot) int { return b.Price - a.Price })
	return g, nil
}

// purse adds up the teams that have a place to fill.
func (l *League) purse() (money, places int, err error) {
	if l.Sheet == nil {
		return l.size * salaryCap, l.size * activePlayers, nil
	}
	for _, t := range l.teams {
		p := t.payroll()
		open := activePlayers - p.Active
		if open <= 0 {
			continue
		}
		if p.Room < open*leastSalary {
			return 0, 0, fmt.Errorf("%s has $%d for %s; get it under the cap first, as 'league check --when %s' shows", t.Name, p.Room, plural.Of(open, "open place"), BeforeDraft)
		}
		money, places = money+p.Room, places+open
	}
	if places == 0 {
		return 0, 0, fmt.Errorf("every team in %s is full; move it on with 'league next', or give --teams in place of --rosters", l.Sheet.File)
	}
	return money, places, nil
}

// replacementLevels finds, for each job, the best playing time that the league
// would leave unused: it needs only its teams' share of what the pool's clubs used.
func (l *League) replacementLevels(rates map[cardKey]bb.Fixed) (levels [jobs]bb.Fixed) {
	type supply struct {
		rate bb.Fixed
		time int
	}
	var supplies [jobs][]supply
	var totals [jobs]int
	for _, p := range l.players.All {
		for _, role := range []bb.Role{bb.Batter, bb.Pitcher} {
			if time := timeAs(p, role); time > 0 && l.inPool(p) {
				j := jobAs(p, role)
				supplies[j], totals[j] = append(supplies[j], supply{rates[cardKey{p.ID, role}], time}), totals[j]+time
			}
		}
	}
	// Even in a pool with no club to spare, the last tenth of the time is anyone's for $1.
	used := min(bb.Ratio(int64(l.size), int64(len(l.pool))), bb.One*9/10)
	for j, all := range supplies {
		slices.SortFunc(all, func(a, b supply) int { return cmp.Compare(b.rate, a.rate) })
		need := (used * bb.Fixed(totals[j])).Round()
		for _, s := range all {
			if levels[j], need = s.rate, need-s.time; need < 0 {
				break
			}
		}
	}
	return levels
}

// drafted picks the players who fill the open places: first those whom each
// job needs, then the rest of each staff and bench, then the best who are left.
func (l *League) drafted(g *Guide) (picks []*Lot) {
	var have [jobs]int
	for p, c := range l.held() {
		if c.active() {
			have[jobOf(p)]++
		}
	}
	count := func(from, to job) (n int) {
		for _, men := range have[from:to] {
			n += men
		}
		return n
	}
	// A man with under one turn at bat in two games cannot hold down a job.
	usable := func(lot *Lot) bool { return 2*(lot.PA+lot.BF) >= l.players.SeasonGames }
	taken := map[*Lot]bool{}
	for _, wanted := range []func(*Lot) bool{
		func(lot *Lot) bool { return usable(lot) && have[lot.job] < l.size*leastOfJob[lot.job] },
		func(lot *Lot) bool {
			if lot.job >= starter {
				return usable(lot) && count(starter, jobs) < l.size*staffSize
			}
			return usable(lot) && count(catcher, starter) < l.size*(activePlayers-staffSize)
		},
		func(*Lot) bool { return true },
	} {
		for _, lot := range g.Lots {
			if len(picks) < g.Places && !taken[lot] && wanted(lot) {
				picks, taken[lot] = append(picks, lot), true
				have[lot.job]++
			}
		}
	}
	return picks
}

// auction gives everyone the least salary, and shares the rest of the money by
// value above replacement. The odd dollars go to the largest remainders.
func auction(lots []*Lot, money int) {
	spare, total := int64(money-len(lots)*leastSalary), int64(0)
	// The extra millionth shares the money evenly if nobody is worth anything.
	weight := func(lot *Lot) int64 { return int64(max(lot.Value, 0)) + 1 }
	for _, lot := range lots {
		total += weight(lot)
	}
	for _, lot := range lots {
		lot.Price = leastSalary + int(spare*weight(lot)/total)
		money -= lot.Price
	}
	slices.SortStableFunc(lots, func(a, b *Lot) int { return cmp.Compare(spare*weight(b)%total, spare*weight(a)%total) })
	for _, lot := range lots[:money] {
		lot.Price++
	}
}

func decimal(x *bb.Fixed) string {
	if x == nil {
		return ""
	}
	return strconv.FormatFloat(float64((*x*100).Round())/100, 'f', 2, 64)
}

func (lot *Lot) price() string {
	if lot.Price == 0 {
		return ""
	}
	return strconv.Itoa(lot.Price)
}

// rows is the guide as a spreadsheet.
func (g *Guide) rows() [][]string {
	rows := [][]string{{"player", "player_id", "position", "real_team", "pa", "batting_runs_per_100", "bf", "pitching_runs_per_100", "value", "price"}}
	for _, lot := range g.Lots {
		rows = append(rows, []string{lot.Player, string(lot.ID), lot.Position, lot.RealTeam,
			strconv.Itoa(lot.PA), decimal(lot.Batting), strconv.Itoa(lot.BF), decimal(lot.Pitching), decimal(&lot.Value), lot.price()})
	}
	return rows
}

// Print shows the pool, the money and the dearest players.
func (g *Guide) Print(w io.Writer) {
	const shown = 15
	fmt.Fprintf(w, "Pool: %s\n%d teams have $%d for %d of its %d free players, in a season of %d games.\n\n",
		joinIDs(g.Pool, ","), g.Teams, g.Money, g.Places, len(g.Lots), g.Games)
	rows := [][]string{{"Player", "Position", "Real team", "Value", "Price"}}
	for _, lot := range g.Lots[:min(g.Places, shown)] {
		rows = append(rows, []string{lot.Player, lot.Position, lot.RealTeam, decimal(&lot.Value), "$" + lot.price()})
	}
	columns.Print(w, "lllr", rows)
}
