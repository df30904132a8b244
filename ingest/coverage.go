package ingest

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// A club needs nine players, and none has used more than 75 in a season.
const smallestRoster, largestRoster = 9, 75

// A club makes about this many plate appearances for each out.
const paPerOut = 1.43

var withThousands = message.NewPrinter(language.English)

// checkCoverage warns when a season's lines are not those of a whole league.
func checkCoverage(s *schemas.Season) (warnings schemas.Problems) {
	const giveContext = "to make cards, name a league to measure against with --context"
	if len(s.Teams) == 1 || len(s.Teams) == 0 && len(s.Players) <= largestRoster {
		return schemas.Problems{tableWarning("the source is not a whole league: it seems to hold only one team", giveContext)}
	}
	batting, pitching := sidesOf(s)
	if batting.onlyRegulars() || pitching.onlyRegulars() {
		warnings = append(warnings, tableWarning("the source is not a whole league: it seems to hold only regulars", giveContext))
		if len(s.Players) < smallestRoster*len(s.Teams) {
			// Every club is short, and naming them would add nothing.
			return warnings
		}
	}
	games := gamesOf(s, batting, pitching)
	return slices.Concat(warnings, compareSides(batting, pitching, s.Year), batting.shortClubs(s.Teams, games), pitching.shortClubs(s.Teams, games))
}

// side is a season's batting or its pitching.
type side struct {
	// who and unit are the words for its players and for their playing time.
	who, unit string
	lines     []line
}

// line is what a batting line and a pitching line have in common.
type line struct {
	schemas.LineKey
	*schemas.PlateCounts
	games, starts int
	// pa is rough when the source lacks it, and so is time, which is in the side's unit.
	pa, time float64
}

func sidesOf(s *schemas.Season) (batting, pitching side) {
	batting, pitching = side{who: "batters", unit: "plate appearances"}, side{who: "pitchers", unit: "innings"}
	for i := range s.Batting {
		l := &s.Batting[i]
		pa := cmp.Or(l.PA.Float(), l.AB.Float()+l.BB.Float())
		batting.lines = append(batting.lines, line{l.LineKey, &l.PlateCounts, l.G.Int(), 0, pa, pa})
	}
	for i := range s.Pitching {
		l := &s.Pitching[i]
		pa := cmp.Or(l.BF.Float(), l.Outs.Float()*paPerOut, l.AB.Float()+l.BB.Float())
		pitching.lines = append(pitching.lines, line{l.LineKey, &l.PlateCounts, l.G.Int(), l.GS.Int(), pa, cmp.Or(l.Outs.Float(), pa/paPerOut) / 3})
	}
	return batting, pitching
}

// wholeLines leaves out the splits.
func (s side) wholeLines(yield func(line) bool) {
	for _, l := range s.lines {
		if l.Split == bb.SplitAll && !yield(l) {
			return
		}
	}
}

// onlyRegulars is true of a long season in which nobody played only a little.
func (s side) onlyRegulars() bool {
	const longSeason, littleShare = 200, 10
	byPlayer := map[bb.PlayerID]float64{}
	for l := range s.wholeLines {
		byPlayer[l.Player] += l.pa
	}
	for _, l := range s.lines {
		byPlayer[l.Player] = max(byPlayer[l.Player], l.pa)
	}
	pa := slices.Sorted(maps.Values(byPlayer))
	return len(pa) > 0 && pa[len(pa)-1] >= longSeason && littleShare*pa[0] > pa[len(pa)-1]
}

// usualGap is the share by which a whole league's batting and pitching may
// differ. Before 1914 the official walks and strikeouts are up to 4.4% apart.
const usualGap, earlyGap, firstBalancedYear = 0.01, 0.05, 1914

// total adds up one count. It is 0 when too many lines lack the count to compare it.
func (s side) total(count func(line) bb.Count) (sum int) {
	var pa, lacking float64
	for l := range s.wholeLines {
		if sum, pa = sum+count(l).Int(), pa+l.pa; !count(l).IsKnown() {
			lacking += l.pa
		}
	}
	if lacking > pa*usualGap/2 {
		return 0
	}
	return sum
}

func compareSides(batting, pitching side, year int) schemas.Problems {
	allowed := usualGap
	if year != 0 && year < firstBalancedYear {
		allowed = earlyGap
	}
	var gaps []string
	for _, stat := range []struct {
		count func(line) bb.Count
		text  string
	}{
		{func(l line) bb.Count { return l.HR }, "batters hit %d HR and pitchers allowed %d"},
		{func(l line) bb.Count { return l.H }, "batters had %d hits and pitchers allowed %d"},
		{func(l line) bb.Count { return l.BB }, "batters drew %d walks and pitchers gave %d"},
		{func(l line) bb.Count { return l.SO }, "batters struck out %d times and pitchers struck out %d"},
	} {
		made, given := batting.total(stat.count), pitching.total(stat.count)
		if made > 0 && given > 0 && float64(max(made-given, given-made)) > allowed*float64(made) {
			gaps = append(gaps, withThousands.Sprintf(stat.text, made, given))
		}
	}
	if gaps == nil {
		return nil
	}
	return schemas.Problems{tableWarning("the totals disagree: "+strings.Join(gaps, ", "), "check that both tables have every player and cover the same games")}
}

// gamesOf gives each club's games. Where the source has no standings, they are
// the fewest that have room for the club's lines.
func gamesOf(s *schemas.Season, batting, pitching side) map[bb.TeamID]float64 {
	games, starts := map[bb.TeamID]float64{}, map[bb.TeamID]float64{}
	pa, innings := batting.timeByClub(), pitching.timeByClub()
	for _, side := range []side{batting, pitching} {
		for l := range side.wholeLines {
			games[l.Team] = max(games[l.Team], float64(l.games))
			starts[l.Team] += float64(l.starts)
		}
	}
	length := float64(cmp.Or(s.Rules.Innings, 9))
	var needed []float64
	for _, t := range s.Teams {
		needed = append(needed, max(starts[t.ID], innings[t.ID]/length, pa[t.ID]/(3*paPerOut*length)))
	}
	// Some sources give a club the whole seasons of the men that it traded for,
	// so its totals cannot show that it played more games than the others.
	usual := median(needed)
	for i, t := range s.Teams {
		games[t.ID] = cmp.Or(t.G.Float(), max(games[t.ID], min(needed[i], usual)))
	}
	return games
}

// median is the higher of the middle two when there is no middle value, and 0 of none.
func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func (s side) timeByClub() map[bb.TeamID]float64 {
	time := map[bb.TeamID]float64{}
	for l := range s.wholeLines {
		time[l.Team] += l.time
	}
	return time
}

// shortClubs warns of each club whose playing time is too little for its games.
// The measure is the median club, so that short games need no allowance.
func (s side) shortClubs(teams []schemas.Team, games map[bb.TeamID]float64) (warnings schemas.Problems) {
	const (
		// A whole club's time per game is within 8% of the median in every AL and NL season.
		leastShare = 0.85
		// spareGames allows for chance in a short season, where one game may be rained out.
		spareGames = 1
		// tradedShare is the most of a club's time that may be in lines with no club.
		tradedShare = 0.3
	)
	time := s.timeByClub()
	var perGame []float64
	for _, t := range teams {
		if time[t.ID] > 0 {
			perGame = append(perGame, time[t.ID]/games[t.ID])
		}
	}
	usual := median(perGame)
	for _, t := range teams {
		needed := usual * games[t.ID]
		covered := time[t.ID] + min(time[""], tradedShare*needed)
		if covered+spareGames*usual < leastShare*needed {
			warnings = append(warnings, tableWarning(
				withThousands.Sprintf("the %s of %s have %.0f %s, but its games need about %.0f", s.who, t.ID, time[t.ID], s.unit, needed),
				"check that the source has all of that club's "+s.who))
		}
	}
	return warnings
}
