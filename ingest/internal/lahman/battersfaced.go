package lahman

import (
	"fmt"
	"math"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// reconcileBattersFaced makes a league's batters faced add up to its plate appearances.
// Before the 1950s they can be 2% apart, and then no cards can give both the
// batters' rates and the pitchers'. The batting tables are the better kept.
func (db *database) reconcileBattersFaced() {
	leagueOf := map[bb.TeamID]bb.LeagueID{}
	for _, team := range db.season.Teams {
		leagueOf[team.ID] = team.League
	}
	for _, league := range db.Leagues {
		pa, hits := bb.Known(0), bb.Known(0)
		for i := range db.season.Batting {
			if line := &db.season.Batting[i]; leagueOf[line.Team] == league {
				pa, hits = pa.Plus(line.PA), hits.Plus(line.H)
			}
		}
		var pitchers []*schemas.PitchingLine
		for i := range db.season.Pitching {
			if line := &db.season.Pitching[i]; leagueOf[line.Team] == league {
				pitchers = append(pitchers, line)
			}
		}
		if faced, changed := scaleBattersFaced(pitchers, pa.Int(), hits.Int()); changed {
			db.report(schemas.Note, "", fmt.Sprintf("%s pitchers faced %d batters and its batters came up %d times, so batters faced are scaled to agree", league, faced, pa.Int()), "")
		}
	}
}

// scaleBattersFaced spreads the difference over the batters who were retired, since hits and walks were counted with care.
func scaleBattersFaced(pitchers []*schemas.PitchingLine, pa, hits int) (faced int, changed bool) {
	// The two tables are of the same games if their hits agree this closely, as they
	// do not with interleague play. A gap in batters beyond mostGap is some other fault.
	const sameGames, leastGap, mostGap = 0.004, 0.002, 0.04
	retired := func(l *schemas.PitchingLine) int { return l.BF.Int() - l.H.Int() - l.BB.Int() - l.HBP.Int() }
	var allowed, allRetired, uncounted int
	for _, line := range pitchers {
		if allowed += line.H.Int(); line.BF.IsKnown() {
			faced, allRetired = faced+line.BF.Int(), allRetired+retired(line)
		} else {
			uncounted += line.Outs.Int() + line.H.Int() + line.BB.Int()
		}
	}
	gap := float64(pa - uncounted - faced)
	if size := math.Abs(gap) / float64(max(pa, 1)); size < leastGap || size > mostGap || allRetired <= 0 || 100*uncounted > pa ||
		math.Abs(float64(allowed-hits)) > sameGames*float64(hits) {
		return faced, false
	}
	for _, line := range pitchers {
		if more := int(math.Round(gap * float64(retired(line)) / float64(allRetired))); line.BF.IsKnown() && more != 0 {
			line.BF, line.Derived = bb.Known(line.BF.Int()+more), "bf"
		}
	}
	return faced, true
}
