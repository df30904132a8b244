package league

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/internal/lists"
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
	case role == bb.Pitcher && p.Starts():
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
	if p.Position() == bb.P {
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
	return lists.Join(list, "/")
}

// GuideEntry is one player in the draft guide.
type GuideEntry struct {
	Player   string      `json:"player"`
	ID       bb.PlayerID `json:"player_id"`
	Position string      `json:"position"`
	RealTeam string      `json:"real_team"`
	PA       int         `json:"pa"`
	BF       int         `json:"bf"`
	// Batting and Pitching are each card's runs above average in 100 plate appearances.
	Batting  *bb.Fixed `json:"batting_runs_per_100,omitempty"`
	Pitching *bb.Fixed `json:"pitching_runs_per_100,omitempty"`
	// Fielding and Running are his runs above average in the league's season.
	Fielding bb.Fixed `json:"fielding_runs"`
	Running  bb.Fixed `json:"running_runs"`
	// Time is the plate appearances and batters faced that the use limits allow him in it.
	Time int `json:"playing_time"`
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
	Money   int           `json:"money"`
	Places  int           `json:"places"`
	Entries []*GuideEntry `json:"players"`
}

// Values works out the draft guide. Games may be 0, for the rulebook's season.
func (l *League) Values(games int) (*Guide, error) {
	games, err := l.Games(games)
	if err != nil {
		return nil, err
	}
	l.fillPool()
	g := &Guide{Teams: l.size, Games: games}
	for _, club := range l.pool {
		g.Pool = append(g.Pool, club.ID)
	}
	if g.Money, g.Places, err = l.moneyToSpend(); err != nil {
		return nil, err
	}
	rates, err := runValues(l.players)
	if err != nil {
		return nil, err
	}
	replacement := l.replacementsByJob(rates)
	for _, p := range l.freeAgents() {
		entry := &GuideEntry{Player: p.Name, ID: p.ID, Position: positionsOf(p), RealTeam: lists.Join(p.Clubs, "/"), PA: p.PA, BF: p.BF(), job: jobOf(p)}
		for role, shown := range map[bb.Role]**bb.Fixed{bb.Batter: &entry.Batting, bb.Pitcher: &entry.Pitching} {
			rate, carded := rates[rosters.Card{ID: p.ID, Role: role}]
			if !carded {
				continue
			}
			inSeason := func(runs bb.Fixed) bb.Fixed {
				return runs * bb.Fixed(rate.time*games) / bb.Fixed(l.players.SeasonGames)
			}
			if *shown = new(100 * rate.plate); rate.time > 0 {
				entry.Value += inSeason(replacement[jobAs(p, role)].gainOver(rate))
				entry.Fielding, entry.Running = entry.Fielding+inSeason(rate.fielding), entry.Running+inSeason(rate.running)
				entry.Time += inSeason(bb.One).Round()
			}
		}
		g.Entries = append(g.Entries, entry)
	}
	if len(g.Entries) < g.Places {
		return nil, fmt.Errorf("the pool has %d free players for %d open places; add clubs with --pool", len(g.Entries), g.Places)
	}
	slices.SortStableFunc(g.Entries, func(a, b *GuideEntry) int { return cmp.Or(cmp.Compare(b.Value, a.Value), b.Time-a.Time) })
	setPrices(l.drafted(g), g.Money)
	slices.SortStableFunc(g.Entries, func(a, b *GuideEntry) int { return b.Price - a.Price })
	return g, nil
}

// moneyToSpend adds up the teams that have a place to fill.
func (l *League) moneyToSpend() (money, places int, err error) {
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

// replacements are the men on either side of the last one whom a league needs at a job.
type replacements []*rate

// gainOver is the mean, by their playing time, of the runs that a card gains over them. He does not play ahead of a better man.
func (others replacements) gainOver(r *rate) bb.Fixed {
	var gain mean
	for _, other := range others {
		gain.add(max(r.total()-other.total(), 0), other.time)
	}
	return gain.value()
}

// replacementsByJob fills each job from the best man down. The league needs only its teams' share of the time that the pool's clubs used.
func (l *League) replacementsByJob(rates rates) (levels [jobs]replacements) {
	var supplies [jobs][]*rate
	var totals [jobs]int
	for _, p := range l.players.All {
		for _, role := range []bb.Role{bb.Batter, bb.Pitcher} {
			if r := rates[rosters.Card{ID: p.ID, Role: role}]; r != nil && realTime(p, role) > 0 && l.inPool(p) {
				j := jobAs(p, role)
				supplies[j], totals[j] = append(supplies[j], r), totals[j]+realTime(p, role)
			}
		}
	}
	// Even in a pool with no club to spare, the last tenth of the time goes for $1.
	used := min(bb.Ratio(int64(l.size), int64(len(l.pool))), bb.One*9/10)
	for j, all := range supplies {
		slices.SortFunc(all, func(a, b *rate) int { return cmp.Compare(b.total(), a.total()) })
		need, filled := (used * bb.Fixed(totals[j])).Round(), 0
		for i, r := range all {
			// They hold the last quarter of the time that is needed, and half as much again beyond it.
			if 2*filled < 3*need && (4*(filled+r.time) > 3*need || i == len(all)-1) {
				levels[j] = append(levels[j], r)
			}
			filled += r.time
		}
	}
	return levels
}

// drafted picks the players who fill the open places: first those whom each
// job needs, then the rest of each staff and bench, then the best who are left.
func (l *League) drafted(g *Guide) (picks []*GuideEntry) {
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
	// A man with under one plate appearance in two games has too little playing time to fill a job.
	usable := func(entry *GuideEntry) bool { return 2*entry.Time >= g.Games }
	taken := map[*GuideEntry]bool{}
	for _, wanted := range []func(*GuideEntry) bool{
		func(entry *GuideEntry) bool { return usable(entry) && have[entry.job] < l.size*leastOfJob[entry.job] },
		func(entry *GuideEntry) bool {
			if entry.job >= starter {
				return usable(entry) && count(starter, jobs) < l.size*staffSize
			}
			return usable(entry) && count(catcher, starter) < l.size*(activePlayers-staffSize)
		},
		func(*GuideEntry) bool { return true },
	} {
		for _, entry := range g.Entries {
			if len(picks) < g.Places && !taken[entry] && wanted(entry) {
				picks, taken[entry] = append(picks, entry), true
				have[entry.job]++
			}
		}
	}
	return picks
}

// setPrices gives everyone the least salary, and shares the rest of the money by
// value above replacement. The odd dollars go to the largest remainders.
func setPrices(entries []*GuideEntry, money int) {
	spare, total := int64(money-len(entries)*leastSalary), int64(0)
	// The extra millionth shares the money evenly if nobody is worth anything.
	weight := func(entry *GuideEntry) int64 { return int64(max(entry.Value, 0)) + 1 }
	for _, entry := range entries {
		total += weight(entry)
	}
	for _, entry := range entries {
		entry.Price = leastSalary + int(spare*weight(entry)/total)
		money -= entry.Price
	}
	slices.SortStableFunc(entries, func(a, b *GuideEntry) int { return cmp.Compare(spare*weight(b)%total, spare*weight(a)%total) })
	for _, entry := range entries[:money] {
		entry.Price++
	}
}

func decimal(x *bb.Fixed) string {
	if x == nil {
		return ""
	}
	return strconv.FormatFloat(float64((*x*100).Round())/100, 'f', 2, 64)
}

func (entry *GuideEntry) price() string {
	if entry.Price == 0 {
		return ""
	}
	return strconv.Itoa(entry.Price)
}

// rows is the guide as a spreadsheet.
func (g *Guide) rows() [][]string {
	rows := [][]string{{"player", "player_id", "position", "real_team", "pa", "batting_runs_per_100", "bf", "pitching_runs_per_100", "value", "price", "fielding_runs", "running_runs", "playing_time"}}
	for _, entry := range g.Entries {
		rows = append(rows, []string{entry.Player, string(entry.ID), entry.Position, entry.RealTeam,
			strconv.Itoa(entry.PA), decimal(entry.Batting), strconv.Itoa(entry.BF), decimal(entry.Pitching), decimal(&entry.Value), entry.price(),
			decimal(&entry.Fielding), decimal(&entry.Running), strconv.Itoa(entry.Time)})
	}
	return rows
}

// Print shows the pool, the money and the highest-priced players.
func (g *Guide) Print(w io.Writer) {
	const shown = 15
	fmt.Fprintf(w, "Pool: %s\n%d teams have $%d for %d of its %d free players, in a season of %d games.\n\n",
		lists.Join(g.Pool, ","), g.Teams, g.Money, g.Places, len(g.Entries), g.Games)
	rows := [][]string{{"Player", "Position", "Real team", "Fielding", "Running", "Value", "Price"}}
	for _, entry := range g.Entries[:min(g.Places, shown)] {
		rows = append(rows, []string{entry.Player, entry.Position, entry.RealTeam, decimal(&entry.Fielding), decimal(&entry.Running), decimal(&entry.Value), "$" + entry.price()})
	}
	columns.Print(w, "lllr", rows)
}
