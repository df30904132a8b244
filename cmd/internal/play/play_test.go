package play

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var games = []schemas.GameName{schemas.BoxSeat, schemas.Dynasty}

func TestJoinKeepsEachSeasonsCards(t *testing.T) {
	for _, game := range games {
		away, home := testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: game}), testset.Draft(t, testset.SmallSeason(2), compile.Options{Game: game})
		awayFaces, homeFaces := away.Cards.Faces(), home.Cards.Faces()
		m, err := New(Request{Set: away, Team: "AAA"}, Request{Set: home, Team: "AAA"}, Conditions{})
		if err != nil {
			t.Fatal(err)
		}
		joined := m.set.Cards.Faces()
		has := func(face bb.Face) bool {
			return slices.ContainsFunc(joined, func(other bb.Face) bool { return other.ID == face.ID && reflect.DeepEqual(face, other) })
		}
		for i, face := range awayFaces {
			generic := face.ID == schemas.GenericBatter
			if face.ID += visiting; !has(homeFaces[i]) || !generic && !has(face) {
				t.Fatalf("%s: a card of %s was lost or changed", game, face.Name)
			}
		}
		if !reflect.DeepEqual(away.Cards.Faces(), awayFaces) || away.Targets.Plan.Clubs[0].Roster[0].ID != plain(away.Targets.Plan.Clubs[0].Roster[0].ID) {
			t.Errorf("%s: the away set was changed", game)
		}
		if s, err := m.Play(t.Context(), 1, 1, true); err != nil || s.Wins[0]+s.Wins[1] != 1 || s.Games[0].Sides[0].Team != "AAA" {
			t.Errorf("%s: %+v, %v", game, s, err)
		}
	}
}

func TestAClubIsEvenWithItself(t *testing.T) {
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{})
	twin := *set
	m, err := New(Request{Set: set, Team: "CCC"}, Request{Set: &twin, Team: "CCC"}, Conditions{})
	if err != nil {
		t.Fatal(err)
	}
	s, err := m.Play(t.Context(), 7, 1, false)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []Chance{s.Chances.Game, *s.Chances.Series} {
		if math.Abs(c.Shares[0]-0.5) > 0.03 || math.Abs(c.Shares[0]+c.Shares[1]-1) > 0.001 {
			t.Errorf("the chances are %+v", c)
		}
	}
	if len(s.Games) != 7 || s.Games[0].Sides[0].Pitching[0].ID == s.Games[1].Sides[0].Pitching[0].ID {
		t.Error("the rotation does not turn")
	}
}

func TestLineups(t *testing.T) {
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{})
	const eight = "AAA-b8, AAA-b7, AAA-b6, AAA-b5, AAA-b4, AAA-b3, AAA-b2, AAA-b1"
	for _, c := range []struct{ home, pitchers, lineup, want string }{
		{"CCC", "AAA-p3", eight, "AAA-p3:P"},
		{"CCC", "", "AAA-p4 p, " + eight, "AAA-p4:P, AAA-b8:"},
		{"BBB", "", "AAA-b13:SS, " + eight, "AAA-b13:SS, AAA-b8:"},
		{"CCC", "", "AAA-b9, " + eight, "the pitcher bats in this park"},
		{"BBB", "", eight, "it has 8 batters"},
		{"BBB", "", "AAA-b1, " + eight, "is in it twice"},
		{"BBB", "", "AAA-b9 C, AAA-b10 C", "two men at C"},
		{"BBB", "", "BBB-b1, " + eight, "--away-lineup"},
		{"BBB", "AAA-b1", "", "did not pitch"},
		{"CCC", "AAA-p1", "AAA-p2, " + eight, "starts"},
		{"AAA", "", "", "cannot play itself"},
	} {
		m, err := New(Request{set, "AAA", c.pitchers, c.lineup}, Request{Set: set, Team: c.home}, Conditions{})
		var got []byte
		if err != nil {
			got = []byte(err.Error())
		} else if got, _ = m.set.Targets.Plan.Schedule[0].AwayLineup.MarshalText(); m.set.Check() != nil {
			t.Errorf("%+v: %v", c, m.set.Check())
		}
		if !strings.Contains(string(got), c.want) {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}

func TestATradedManPlaysForOneClub(t *testing.T) {
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{})
	clubs := set.Targets.Plan.Clubs
	traded, standIn := clubs[0].Roster[0], clubs[0].Roster[1]
	traded.PA = 1
	clubs[1].Roster = append(clubs[1].Roster, traded, standIn)
	set.Targets.Batters[slices.IndexFunc(set.Targets.Batters, func(b schemas.BatterTarget) bool { return b.ID == standIn.ID })].StandIn = true
	m, err := New(Request{Set: set, Team: string(clubs[0].ID)}, Request{Set: set, Team: string(clubs[1].ID)}, Conditions{})
	if err != nil {
		t.Fatal(err)
	}
	staged := m.set.Targets.Plan.Clubs
	if len(staged[0].Roster) != len(clubs[0].Roster) || len(staged[1].Roster) != len(clubs[1].Roster)-1 || len(m.Notes) != 1 {
		t.Errorf("the rosters have %d and %d, with the notes %q", len(staged[0].Roster), len(staged[1].Roster), m.Notes)
	}
}

func TestAClubsOwnMenPlayBeforeStandIns(t *testing.T) {
	set := testset.Copy(t, testset.Small(t, schemas.BoxSeat))
	firstGame := func() (batter, pitcher bb.PlayerID) {
		m, err := New(Request{Set: set, Team: "AAA"}, Request{Set: set, Team: "BBB"}, Conditions{})
		if err != nil {
			t.Fatal(err)
		}
		g := m.set.Targets.Plan.Schedule[0]
		return g.AwayLineup[slices.IndexFunc(g.AwayLineup, func(s bb.Spot) bool { return s.Position == bb.C })].Player, g.AwayPitcher
	}
	catcher, ace := firstGame()
	for i := range set.Targets.Batters {
		set.Targets.Batters[i].StandIn = set.Targets.Batters[i].ID == catcher || set.Targets.Batters[i].ID == ace
	}
	for i := range set.Targets.Pitchers {
		set.Targets.Pitchers[i].StandIn = set.Targets.Pitchers[i].ID == ace
	}
	if batter, pitcher := firstGame(); batter == catcher || pitcher == ace {
		t.Errorf("%s catches %s, though %s and %s are stand-ins", batter, pitcher, catcher, ace)
	}
}
