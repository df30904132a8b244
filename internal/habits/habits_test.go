package habits

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestPointsAreTenthsOfADoubling(t *testing.T) {
	for p := Points(-100); p <= 100; p++ {
		if want := math.Exp2(float64(p) / 10); math.Abs(Odds(p).Float()/want-1) > 0.002 || PointsOf(Odds(p)) != p {
			t.Errorf("%d points are odds of %s, which are %d points; want %f", p, Odds(p), PointsOf(Odds(p)), want)
		}
	}
	if Chance(0) != bb.One/2 || Chance(-20) != bb.One/5 || Chance(9999) > bb.One || Chance(-9999) < 0 {
		t.Errorf("the chances are %s, %s, %s and %s", Chance(0), Chance(-20), Chance(9999), Chance(-9999))
	}
}

// The late innings bring most of the runners here, so a plain tally of either would take in the other's effect.
func TestLearningSeparatesTheFactors(t *testing.T) {
	var learner Learner
	random := rand.New(rand.NewPCG(1, 2))
	truth := func(s *Spot) Points { return -40 + Points(20*one(s.InningsLeft == 0)+10*one(s.Bases != 0)) }
	for range 200_000 {
		s := Spot{InningsLeft: int16(random.IntN(3))}
		if random.IntN(4) <= 2*one(s.InningsLeft == 0) {
			s.Bases = scoring.OnFirst
		}
		learner.Add(HitForFielder, &s, bb.Fixed(random.Int64N(int64(bb.One))) < Chance(truth(&s)))
	}
	saved, err := OfSeason(&schemas.Season{SeasonInfo: schemas.SeasonInfo{Year: 1950}, Habits: learner.Lines()})
	if err != nil || len(saved) != 1 {
		t.Fatalf("got %d charts and %v", len(saved), err)
	}
	charts, _ := Open(saved, 1950)
	for _, s := range []Spot{{}, {Bases: scoring.OnFirst}, {InningsLeft: 2}, {InningsLeft: 2, Bases: scoring.OnFirst}} {
		chart := &charts[HitForFielder]
		got, levels := chart.Base, s.levels()
		for _, factor := range chart.Factors {
			got += chart.At(levels[factor.id])
		}
		if want := truth(&s); got < want-2 || got > want+2 {
			t.Errorf("%+v has %d points, want %d", s, got, want)
		}
	}
	if own, other := charts[HitForFielder].Year, charts[PinchRun].Year; own != 1950 || other != 1961 {
		t.Errorf("the charts are of %d and %d, want the season's own and the nearest", own, other)
	}
}

func TestAChartComesFromTheNearestYearThatHasIt(t *testing.T) {
	for year, want := range map[int][2]int{0: {1996, 1996}, 1890: {1927, 1927}, 1975: {1982, 1982}, 2030: {2022, 2016}} {
		charts, err := Open(nil, year)
		if got := [2]int{charts[StarterInInning].Year, charts[HitForStarter].Year}; err != nil || got != want {
			t.Errorf("%d takes the charts of %d, want %d; %v", year, got, want, err)
		}
	}
}

func TestAMistypedNameIsRefused(t *testing.T) {
	for _, line := range []schemas.HabitLine{{Decision: "pinch_walk"}, {Decision: "pinch_run", Factor: "weather"}, {Decision: "pinch_run", Factor: "inning and score", Level: "10th"}} {
		if _, err := OfSeason(&schemas.Season{Habits: []schemas.HabitLine{line}}); err == nil || !strings.Contains(err.Error(), "restore") {
			t.Errorf("%+v gives %v", line, err)
		}
	}
	set := new(schemas.CardSet)
	set.Targets.Plan.Habits = []schemas.HabitChart{{Decision: "pinch_run"}}
	if err := Check(set); err == nil || !strings.Contains(err.Error(), "give it 63") {
		t.Errorf("a chart without its factors gives %v", err)
	}
	set.Targets.Plan = schemas.Plan{Clubs: []schemas.Club{{Roster: []schemas.Member{{Roles: []schemas.RoleCount{{Role: "opener"}}}}}}}
	if err := Check(set); err == nil || !strings.Contains(err.Error(), `"opener" is not a role`) {
		t.Errorf("an unknown role gives %v", err)
	}
}

func TestRolesFromTotals(t *testing.T) {
	club, pitchers := new(schemas.Club), []schemas.PitcherTarget(nil)
	for i, work := range []schemas.Workload{{ReliefGames: 60, ReliefBF: 250, Saves: 36}, {ReliefGames: 60, ReliefBF: 250}, {ReliefGames: 60, ReliefBF: 250}, {ReliefGames: 30, ReliefBF: 300}} {
		id := bb.PlayerID(rune('a' + i))
		club.Roster = append(club.Roster, schemas.Member{ID: id, Pitching: &work})
		pitchers = append(pitchers, schemas.PitcherTarget{Person: schemas.Person{ID: id, Plate: schemas.PlateTarget{Neutral: bb.Odds{bb.Single: bb.Fixed(i+10) * bb.One / 100}}}})
	}
	roles := ClubRoles(club, pitchers)
	for i, member := range club.Roster {
		if roles[i].Relief() != member.Pitching.ReliefGames {
			t.Errorf("%s has %v, which is not his %d games", member.ID, roles[i], member.Pitching.ReliefGames)
		}
	}
	closer, good, poor, long := roles[0], roles[1], roles[2], roles[3]
	if closer[Closing] != 42 || good[Closing] != 0 || good[SetUp] <= poor[SetUp] || good[MopUp] >= poor[MopUp] || long[Long] <= poor[Long] {
		t.Errorf("the roles are %v", roles)
	}
}
