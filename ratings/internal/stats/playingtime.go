package stats

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// PAPerInning is a club's usual plate appearances in an inning.
const PAPerInning = 4.25

// PlateAppearances returns a line's PA, or the sum of its known parts.
func PlateAppearances(line *schemas.BattingLine) int {
	if line.PA.IsKnown() {
		return line.PA.Int()
	}
	return sumOfParts(&line.PlateCounts)
}

func sumOfParts(c *schemas.PlateCounts) int {
	return c.AB.Int() + c.BB.Int() + c.HBP.Int() + c.SH.Int() + c.SF.Int() + c.XI.Int()
}

// BattersFaced returns a line's BF, or an estimate from its outs and runners.
func BattersFaced(line *schemas.PitchingLine, battersPerOut float64) int {
	runners := line.H.Int() + line.BB.Int() + line.HBP.Int()
	switch {
	case line.BF.Int() >= max(runners+line.SO.Int(), 1):
		return line.BF.Int()
	case line.AB.IsKnown():
		return sumOfParts(&line.PlateCounts)
	}
	retired := max(int(math.Round(line.Outs.Float()*battersPerOut)), line.SO.Int())
	if !line.H.IsKnown() {
		// About three balls in play of ten are hits.
		runners += line.HR.Int() + (retired-line.SO.Int())*3/7
	}
	return runners + retired
}

// UsualBattersPerOut allows for double plays and outs on the bases, less errors.
const UsualBattersPerOut = 0.97

func (b *builder) battersPerOut() float64 {
	var retired, outs float64
	for i, line := range b.Source.Batting {
		if line.Split == bb.SplitAll {
			retired += float64(PlateAppearances(&b.Source.Batting[i]) - line.H.Int() - line.BB.Int() - line.HBP.Int())
		}
	}
	for _, line := range b.Source.Pitching {
		if line.Split == bb.SplitAll {
			outs += line.Outs.Float()
		}
	}
	// Outside this band the two tables are not of the same games.
	const least, most = 0.93, 1.3
	if outs > 0 && retired > least*outs && retired < most*outs {
		return retired / outs
	}
	return UsualBattersPerOut
}

// innings takes the length of a game from the outs for each start.
func (b *builder) innings() int {
	if n := b.Source.Rules.Innings; n > 0 {
		return n
	}
	var outs, starts, games float64
	for _, p := range b.Players {
		outs += p.Pitch().Outs.Float()
		starts += p.Pitch().GS.Float()
	}
	for _, club := range b.Clubs {
		games += cmp.Or(club.G.Float(), float64(club.mostGames()))
	}
	// A file of starters alone has few outs for each start, and long seasons.
	short := len(b.Clubs) > 0 && games/float64(len(b.Clubs)) <= amateurSeason
	// A start of more than these innings is taken for a game of nine, or of seven.
	const overSeven, overSix = 7.5, 5.75
	switch perGame := outs / 3 / max(starts, games, 1); {
	case !short || perGame == 0 || perGame > overSeven:
		return 9
	case perGame > overSix:
		return 7
	}
	return 6
}

// amateurSeason is the most games in a league that may play short games.
const amateurSeason = 56

func (c *Club) mostGames() (most int) {
	for _, s := range c.Stints {
		most = max(most, s.Bat().G.Int(), s.Pitch().G.Int())
	}
	return most
}

// Totals returns the club's plate appearances and batters faced.
func (c *Club) Totals() (pa, bf int) {
	for _, s := range c.Stints {
		pa, bf = pa+s.PA, bf+s.BF
	}
	return pa, bf
}

// gamesNeeded is the shortest season that has room for the stint.
func (s *Stint) gamesNeeded(innings int) float64 {
	// A leadoff man bats a ninth of the time and half a time more; a starter
	// works no more than every fifth game in a season long enough to tell.
	starts := s.Pitch().GS.Float()
	if starts > 20 {
		starts = min(starts*4.7, 162)
	}
	return max(s.Bat().G.Float(), s.Pitch().G.Float(), starts, float64(s.PA)/(PAPerInning*float64(innings)/9+0.5), float64(s.BF)/float64(PAPerInning*float64(innings))*2)
}

// placeClubless puts each player known only by his totals on the club with the
// most room. A source with no clubs gets as many as its players fill.
func (b *builder) placeClubless() {
	var clubless []*Stint
	var pa, bf, games float64
	for _, p := range b.Players {
		for _, s := range p.Stints {
			if s.Club == nil {
				clubless = append(clubless, s)
				pa, bf, games = pa+float64(s.PA), bf+float64(s.BF), max(games, s.gamesNeeded(b.Innings))
			}
		}
	}
	if len(b.Clubs) == 0 {
		for i := range max(int(math.Round(max(pa, bf)/(max(games, 1)*PAPerInning*float64(b.Innings)))), 1) {
			b.Clubs = append(b.Clubs, &Club{Team: schemas.Team{ID: bb.TeamID(fmt.Sprintf("T%02d", i+1)), Name: fmt.Sprintf("Team %d", i+1)}})
		}
	}
	slices.SortStableFunc(clubless, func(x, y *Stint) int { return cmp.Compare(y.PA+y.BF, x.PA+x.BF) })
	type load struct {
		club   *Club
		pa, bf int
	}
	loads := make([]*load, len(b.Clubs))
	for i, club := range b.Clubs {
		loads[i] = &load{club: club}
		loads[i].pa, loads[i].bf = club.Totals()
	}
	for _, s := range clubless {
		fullness := func(l *load) int {
			switch {
			case slices.ContainsFunc(s.Player.Stints, func(other *Stint) bool { return other.Club == l.club }):
				return math.MaxInt
			case s.BF > s.PA:
				return l.bf
			}
			return l.pa
		}
		least := slices.MinFunc(loads, func(x, y *load) int { return cmp.Compare(fullness(x), fullness(y)) })
		least.pa, least.bf = least.pa+s.PA, least.bf+s.BF
		club := least.club
		if at := slices.IndexFunc(s.Player.Stints, func(other *Stint) bool { return other.Club == club }); at >= 0 {
			s.Player.Stints[at].add(&s.Record)
			s.Player.Stints = slices.DeleteFunc(s.Player.Stints, func(other *Stint) bool { return other == s })
			continue
		}
		s.Club, club.Stints = club, append(club.Stints, s)
	}
	b.Pooled = len(clubless) > 0
}

func (b *builder) countGames() {
	var leagueStarts, leagueGames float64
	byStarts, bySize := make([]float64, len(b.Clubs)), make([]float64, len(b.Clubs))
	for i, club := range b.Clubs {
		var outs float64
		for _, s := range club.Stints {
			byStarts[i] += s.Pitch().GS.Float()
			outs += s.Pitch().Outs.Float()
		}
		pa, _ := club.Totals()
		// A club gets a little under its full outs in a game. Past mostPAPerOut, some of its pitchers are missing.
		const unplayedOuts, mostPAPerOut = 0.25, 1.7
		bySize[i] = outs / (float64(3*float64(b.Innings)) - unplayedOuts)
		if outs == 0 || float64(pa) > mostPAPerOut*outs {
			bySize[i] = float64(pa) / (PAPerInning * float64(b.Innings))
		}
		leagueStarts, leagueGames = leagueStarts+byStarts[i], leagueGames+bySize[i]
	}
	for i, club := range b.Clubs {
		games, league := bySize[i], leagueGames
		if math.Abs(leagueStarts-leagueGames) < 0.1*leagueGames {
			games, league = byStarts[i], leagueStarts
		}
		if b.Pooled {
			games = league / float64(len(b.Clubs))
		}
		for _, s := range club.Stints {
			// Only a part of a club can fall this far short of its busiest man.
			if needed := s.gamesNeeded(b.Innings); needed > 1.1*games {
				games = needed
			}
		}
		club.Games = min(max(cmp.Or(club.G.Int(), int(math.Round(games))), 1), longestSeason)
	}
}

// longestSeason bounds the work of a replay when a source adds many years together.
const longestSeason = 1000

// RegularPA is the playing time that makes a regular: 400, or 2.5 for each
// game of a season shorter than 154.
func (season *Season) RegularPA() int {
	games := 0
	for _, club := range season.Clubs {
		games = max(games, club.Games)
	}
	if games >= 154 {
		return 400
	}
	// Under this, a few hits would pass for a season.
	const least = 25
	return max((5*games+1)/2, least)
}

// WhyPartial says why the season is not a whole league, or nothing if it is.
func (season *Season) WhyPartial() string {
	var pa, bf, games, hitters int
	for _, club := range season.Clubs {
		clubPA, clubBF := club.Totals()
		pa, bf, games = pa+clubPA, bf+clubBF, games+club.Games
		for _, s := range club.Stints {
			if s.Player.Hitter() {
				hitters++
			}
		}
	}
	switch {
	case pa == 0 && bf == 0:
		return "nobody batted or pitched"
	case bf == 0:
		return "it has no pitching"
	case pa == 0:
		return "it has no batting"
	case len(season.Clubs) < 2:
		return "it has only one team"
	case 5*min(pa, bf) < 4*max(pa, bf):
		return fmt.Sprintf("its batters have %d plate appearances and its pitchers faced %d", pa, bf)
	case hitters < 7*len(season.Clubs) || float64(pa) < 0.7*PAPerInning*float64(games*season.Innings):
		return "it has only some of each team's players"
	}
	return ""
}
