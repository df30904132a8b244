package spreadsheet

import (
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// side sums up a season's batting or pitching.
type side struct {
	lines  int
	totals map[field]int
	// known counts the lines, of any split, that have each field.
	known map[field]int
	// trips is each player's rough plate appearances.
	trips map[bb.PlayerID]int
}

func newSide() *side {
	return &side{totals: map[field]int{}, known: map[field]int{}, trips: map[bb.PlayerID]int{}}
}

func tally[L counts.Line](s *side, key schemas.LineKey, line *L) {
	r := record{counts: map[field]int{}}
	s.lines++
	for name, count := range counts.All(line) {
		if count.IsKnown() {
			r.counts[field(name)] = count.Int()
			s.known[field(name)]++
		}
	}
	if key.Split != bb.SplitAll {
		s.trips[key.Player] = max(s.trips[key.Player], r.trips())
		return
	}
	s.trips[key.Player] += r.trips()
	for f, n := range r.counts {
		s.totals[f] += n
	}
}

// checkSense says what a season lacks, and warns when it is not a whole league.
func (r *reader) checkSense(season *schemas.Season) {
	batters, pitchers := newSide(), newSide()
	for i := range season.Batting {
		tally(batters, season.Batting[i].LineKey, &season.Batting[i])
	}
	for i := range season.Pitching {
		tally(pitchers, season.Pitching[i].LineKey, &season.Pitching[i])
	}
	const mapIt = "if a column that was not used has it, say so with --map HEADER=MEANING"
	if batters.lines > 0 && (batters.known["h"] == 0 || batters.known["ab"]+batters.known["pa"] == 0) {
		r.report(schemas.Error, "batting needs hits (h), and at-bats (ab) or plate appearances (pa)", mapIt)
	}
	if pitchers.lines > 0 && pitchers.known["outs"]+pitchers.known["bf"]+pitchers.known["ab"] == 0 {
		r.report(schemas.Error, "pitching needs innings (ip), outs or batters faced (bf)", mapIt)
	}
	if derived := derivedColumns(season); derived != nil {
		r.report(schemas.Note, "worked out from rates or other columns: "+strings.Join(derived, ", "), "")
	}
	if missing := batters.lacks("doubles", "triples", "hr", "bb", "so"); missing != nil {
		r.report(schemas.Warning, "no batter has a figure for: "+joinFields(missing), mapIt)
	}
	if missing := pitchers.lacks("h", "hr", "bb", "so"); missing != nil {
		r.report(schemas.Warning, "no pitcher has a figure for: "+joinFields(missing), mapIt)
	}
	const giveContext = "to make cards, name a league to measure against with --context"
	switch {
	case len(season.Teams) == 1, len(season.Teams) == 0 && len(season.Players) <= largestRoster:
		r.report(schemas.Warning, "the source is not a whole league: it seems to hold only one team", giveContext)
	case batters.onlyRegulars() || pitchers.onlyRegulars():
		r.report(schemas.Warning, "the source is not a whole league: it seems to hold only regulars", giveContext)
	default:
		r.compareSides(batters, pitchers)
	}
}

func derivedColumns(season *schemas.Season) []string {
	columns := map[string]bool{}
	add := func(whose string, origin schemas.Origin) {
		for column := range strings.FieldsSeq(origin.Derived) {
			columns[whose+column] = true
		}
	}
	for _, line := range season.Batting {
		add("batters' ", line.Origin)
	}
	for _, line := range season.Pitching {
		add("pitchers' ", line.Origin)
	}
	return slices.Sorted(maps.Keys(columns))
}

func (s *side) lacks(fields ...field) (missing []field) {
	for _, f := range fields {
		if s.lines > 0 && s.known[f] == 0 {
			missing = append(missing, f)
		}
	}
	return missing
}

// onlyRegulars is true of a long season in which nobody played only a little.
func (s *side) onlyRegulars() bool {
	const longSeason, littleShare = 200, 10
	var trips []int
	for _, n := range s.trips {
		trips = append(trips, n)
	}
	return len(trips) > 0 && slices.Max(trips) >= longSeason && littleShare*slices.Min(trips) > slices.Max(trips)
}

// compareSides allows the one part in a hundred by which old records differ.
func (r *reader) compareSides(batters, pitchers *side) {
	sayings := []struct {
		field field
		text  string
	}{
		{"hr", "batters hit %d HR and pitchers allowed %d"}, {"h", "batters had %d hits and pitchers allowed %d"},
		{"bb", "batters drew %d walks and pitchers gave %d"}, {"so", "batters struck out %d times and pitchers struck out %d"},
	}
	var gaps []string
	for _, s := range sayings {
		made, allowed := batters.totals[s.field], pitchers.totals[s.field]
		if made > 0 && allowed > 0 && 100*max(made-allowed, allowed-made) > made {
			gaps = append(gaps, message.NewPrinter(language.English).Sprintf(s.text, made, allowed))
		}
	}
	if gaps != nil {
		r.report(schemas.Warning, "the totals disagree: "+strings.Join(gaps, ", "), "check that both tables have every player and cover the same games")
	}
}
