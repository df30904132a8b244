package league

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// BenchmarkValuesAgainstWins holds the draft guide against replays. Each
// iteration deals the priced players of a twelve-team league at random, and
// replays its season. Run it with -benchtime 10x.
func BenchmarkValuesAgainstWins(b *testing.B) {
	for _, year := range []int{1982, 1996} {
		for _, game := range schemas.Games() {
			b.Run(fmt.Sprint(year, "/", game), func(b *testing.B) {
				set := testset.Draft(b, testset.Embedded(b, year), compile.Options{Game: game})
				l := Planned(set, 12)
				guide, err := l.Values(0)
				if err != nil {
					b.Fatal(err)
				}
				var teams dealtTeams
				for draft := uint64(0); b.Loop(); draft++ {
					teams.replay(b, l, guide, draft)
				}
				teams.report(b)
			})
		}
	}
}

// dealtTeams has an entry for each team, as a difference from its league's mean.
type dealtTeams struct{ wins, runs, price, plate, fielding, running []float64 }

// deal shares out the guide's priced players job by job, so that every team has the same shape.
func deal(l *League, guide *Guide, seed uint64) (*rosters.Sheet, [][]*GuideEntry) {
	lots := slices.Clone(guide.Entries[:guide.Places])
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(lots), func(i, j int) { lots[i], lots[j] = lots[j], lots[i] })
	slices.SortStableFunc(lots, func(a, b *GuideEntry) int { return int(a.job) - int(b.job) })
	s, hands := new(rosters.Sheet), make([][]*GuideEntry, l.size)
	s.Table = new(sheet.Table)
	for _, placement := range Numbered(l.size) {
		s.Teams = append(s.Teams, &rosters.Team{Name: placement.Team})
	}
	for i, lot := range lots {
		team := s.Teams[i%l.size]
		team.Entries, hands[i%l.size] = append(team.Entries, &rosters.Entry{ID: lot.ID}), append(hands[i%l.size], lot)
	}
	return s, hands
}

func (d *dealtTeams) replay(b *testing.B, l *League, guide *Guide, seed uint64) {
	const replays = 20
	s, hands := deal(l, guide, seed)
	drafted, err := l.players.Draft(s)
	if err != nil {
		b.Fatal(err)
	}
	// Every team meets every other alike, so that no schedule is easier.
	ps, clubs := rosters.Index(drafted), drafted.Targets.Plan.Clubs
	var fixtures []rosters.Fixture
	for round := range 2 * (l.size - 1) {
		for i := range clubs {
			away := clubs[(i+1+round%(l.size-1))%l.size].ID
			fixtures = append(fixtures, ps.Fixture(away, &clubs[i], bb.DateOf(ps.Year(), 4, 1+3*round), ps.UsesDH(clubs[i].ID)))
		}
	}
	perSeason := float64(guide.Games*l.size) / float64(2*len(fixtures)*replays)
	wins, runs := map[bb.TeamID]float64{}, map[bb.TeamID]float64{}
	err = engine.Play(b.Context(), ps.SetFor(clubs, fixtures), engine.PlayOptions{Replays: replays, Seed: seed}, func(card *engine.Scorecard) error {
		for i, side := range card.Sides {
			margin := float64(side.Runs - card.Sides[1-i].Runs)
			runs[side.Team] += margin * perSeason
			wins[side.Team] += math.Copysign(perSeason/2, margin)
		}
		return nil
	})
	if err != nil {
		b.Fatal(err)
	}
	sum := func(hand []*GuideEntry, part func(*GuideEntry) bb.Fixed) (total float64) {
		for _, entry := range hand {
			total += part(entry).Float()
		}
		return total
	}
	for i, hand := range hands {
		relative := func(part func(*GuideEntry) bb.Fixed) float64 {
			return sum(hand, part) - sum(guide.Entries[:guide.Places], part)/float64(l.size)
		}
		d.wins, d.runs = append(d.wins, wins[clubs[i].ID]), append(d.runs, runs[clubs[i].ID])
		d.price = append(d.price, relative(func(e *GuideEntry) bb.Fixed { return bb.Fixed(e.Price) * bb.One }))
		d.plate = append(d.plate, relative(func(e *GuideEntry) bb.Fixed { return e.Value - e.Fielding - e.Running }))
		d.fielding = append(d.fielding, relative(func(e *GuideEntry) bb.Fixed { return e.Fielding }))
		d.running = append(d.running, relative(func(e *GuideEntry) bb.Fixed { return e.Running }))
	}
}

func dot(x, y []float64) (sum float64) {
	for i := range x {
		sum += x[i] * y[i]
	}
	return sum
}

func correlation(x, y []float64) float64 { return dot(x, y) / math.Sqrt(dot(x, x)*dot(y, y)) }

// slopes fits y to several variables by least squares, improving each slope in turn.
func slopes(y []float64, xs ...[]float64) []float64 {
	fitted, left := make([]float64, len(xs)), slices.Clone(y)
	for range 100 {
		for j, x := range xs {
			step := dot(x, left) / dot(x, x)
			fitted[j] += step
			for i := range left {
				left[i] -= step * x[i]
			}
		}
	}
	return fitted
}

func (d *dealtTeams) report(b *testing.B) {
	value := make([]float64, len(d.wins))
	for i := range value {
		value[i] = d.plate[i] + d.fielding[i] + d.running[i]
	}
	b.ReportMetric(correlation(value, d.wins), "r-value")
	b.ReportMetric(correlation(d.price, d.wins), "r-price")
	b.ReportMetric(correlation(d.plate, d.wins), "r-plate-only")
	b.ReportMetric(1/slopes(d.wins, value)[0], "value/win")
	for i, slope := range slopes(d.runs, d.plate, d.fielding, d.running) {
		b.ReportMetric(slope, "runs/"+[]string{"plate", "fielding", "running"}[i])
	}
}
