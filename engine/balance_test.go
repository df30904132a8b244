package engine

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
	"github.com/waxpack/waxpack/seasons"
)

func draftOf(t *testing.T, year int, game schemas.GameName) *schemas.CardSet {
	t.Helper()
	season, err := seasons.Load(year)
	if err != nil {
		t.Fatal(err)
	}
	targets, err := ratings.Rate(season, ratings.Options{})
	if err != nil {
		t.Fatal(err)
	}
	set, err := compile.Set(context.Background(), season, targets, compile.Options{Game: game})
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// books is a club's running totals, from both sides of the plate.
type books struct {
	batted, pitched               ballgame.Line
	scored, charged, earned, outs int64
	rbi, leftOn, placed           int64
	wins, losses, steals, stolen  int64
}

func booksOf(club *ballgame.Club) (b books) {
	b.leftOn, b.placed = club.Tally.LeftOn, club.Tally.PlacedRunners
	for _, p := range club.Players {
		line, _ := p.Batting.Line(bb.SplitAll)
		b.batted.Add(line)
		b.scored, b.rbi, b.steals = b.scored+p.Batting.Runs, b.rbi+p.Batting.RBI, b.steals+p.Batting.Steals
		if t := p.Pitching; t != nil {
			line, _ := t.Line(bb.SplitAll)
			b.pitched.Add(line)
			b.charged, b.earned, b.outs = b.charged+t.Runs, b.earned+t.EarnedRuns, b.outs+t.Outs
			b.wins, b.losses, b.stolen = b.wins+t.Wins, b.losses+t.Losses, b.stolen+t.Steals
		}
	}
	return b
}

func (b books) since(a books) books {
	for result := range b.batted {
		b.batted[result] -= a.batted[result]
		b.pitched[result] -= a.pitched[result]
	}
	return books{b.batted, b.pitched, b.scored - a.scored, b.charged - a.charged, b.earned - a.earned, b.outs - a.outs, b.rbi - a.rbi,
		b.leftOn - a.leftOn, b.placed - a.placed, b.wins - a.wins, b.losses - a.losses, b.steals - a.steals, b.stolen - a.stolen}
}

// 1927 has many errors, bunts and pinch hitters for pitchers, and 2022 the
// extra-inning runner and a pitcher who is his own designated hitter.
func TestEveryGameBalances(t *testing.T) {
	for _, game := range schemas.Games() {
		for _, year := range []int{1927, 2022} {
			league, random := newLeague(draftOf(t, year, game), ""), rand.New(rand.NewPCG(uint64(year), 1))
			league.BeginSeason(ballgame.NewDice(7, year))
			for i := range league.Schedule {
				// Short games are more often tied, and so reach the rarer rules.
				f := &league.Schedule[i]
				f.Innings = []int{1, 7, 9}[random.IntN(3)]
				before := [2]books{booksOf(f.Cards[0].Club), booksOf(f.Cards[1].Club)}
				league.Play(f)
				played := [2]books{booksOf(f.Cards[0].Club).since(before[0]), booksOf(f.Cards[1].Club).since(before[1])}
				for side, offense := range played {
					defense, runs := played[1-side], int64(league.Game.Sides[side].Runs)
					for name, holds := range map[string]bool{
						"batters are outs, runs and men left on": offense.batted.PA()+offense.placed == defense.outs+runs+offense.leftOn,
						"batting is pitching":                    offense.batted == defense.pitched && offense.steals == defense.stolen,
						"every run has a scorer and a pitcher":   offense.scored == runs && defense.charged == runs,
						"earned runs and RBI are among the runs": defense.earned <= runs && offense.rbi <= runs,
						"the winner has the win":                 (offense.wins == 1) == (runs > defense.scored) && offense.wins == defense.losses,
						"whole innings have three outs":          defense.outs%3 == 0 || side == 1 && offense.wins == 1,
					} {
						if !holds {
							t.Fatalf("%s %d, game %d: it is not so that %s:\n%+v\n%+v", game, year, i, name, offense, defense)
						}
					}
				}
			}
		}
	}
}

// A logged game reads each card and moves each runner step by step, so this also
// holds the quick reading, the routines and the rehearsed plays to the rules.
func TestAReplayIsTheSameAloneAndLoggedAsSideBySide(t *testing.T) {
	_, everyRule := schemas.Dynasty.OptionalRules()
	for _, c := range []struct {
		game schemas.GameName
		year int
		with []string
	}{{schemas.BoxSeat, 1927, nil}, {schemas.BoxSeat, 2022, nil}, {schemas.Dynasty, 1927, nil}, {schemas.Dynasty, 2022, nil}, {schemas.Dynasty, 1927, everyRule}} {
		t.Run(fmt.Sprint(c.game, " ", c.year, " ", len(c.with)), func(t *testing.T) {
			t.Parallel()
			set := draftOf(t, c.year, c.game)
			if err := set.SwitchOn(c.with); err != nil {
				t.Fatal(err)
			}
			together, alone, untried := newLeague(set, ""), newLeague(set, ""), newLeague(set, "")
			together.KeepTrial(set, false)
			alone.KeepTrial(set, false)
			dice := []ballgame.Dice{ballgame.NewDice(1, 1), ballgame.NewDice(1, 2), ballgame.NewDice(1, 3)}
			together.PlaySeasons(t.Context(), nil, dice...)
			untried.PlaySeasons(t.Context(), nil, dice...)
			for _, n := range []int{2, 0, 1} {
				alone.BeginSeason(dice[n])
				for i := range alone.Schedule {
					alone.Game.Log = &ballgame.Log{Dice: i%10 == n}
					alone.Play(&alone.Schedule[i])
				}
			}
			if !reflect.DeepEqual(together.Trial(3), alone.Trial(3)) {
				t.Error("the trials differ")
			}
			for i, club := range alone.Clubs {
				sameSeasons(t, club, together.Clubs[i])
				sameSeasons(t, club, untried.Clubs[i])
			}
		})
	}
}

func sameSeasons(t *testing.T, want, got *ballgame.Club) {
	t.Helper()
	// Only whole seasons count toward these.
	if want.Tally.WinTotals = got.Tally.WinTotals; !reflect.DeepEqual(want.Tally, got.Tally) {
		t.Errorf("%s had different seasons", want.Plan.ID)
	}
	for i, p := range want.Players {
		if twin := got.Players[i]; *p.Batting != *twin.Batting || !reflect.DeepEqual(p.Pitching, twin.Pitching) {
			t.Errorf("%s of %s had different seasons", p.Name, want.Plan.ID)
			return
		}
	}
}

// Edited cards can make innings that only the limit on runs ends, and games that only the limit on innings does.
func TestEndlessGamesAreTheSameLogged(t *testing.T) {
	for _, play := range []bs.Play{bs.HR, bs.BB, bs.K} {
		set := draftOf(t, 1927, schemas.BoxSeat)
		cards := set.Cards.(*bs.Cards)
		fill := func(b *bs.Batter) {
			for roll := range bs.Rolls {
				row := bs.Row{Low: bs.Result{Play: play}, High: bs.Result{Play: play}}
				b.VsLeft.Rows[roll], b.VsRight.Rows[roll] = row, row
			}
		}
		fill(&cards.GenericBatter)
		for i := range cards.Batters {
			fill(&cards.Batters[i])
		}
		quiet, logged := newLeague(set, ""), newLeague(set, "")
		for _, league := range []*ballgame.League{quiet, logged} {
			league.BeginSeason(ballgame.NewDice(1, 1))
			for i := range 12 {
				if league == logged {
					league.Game.Log = new(ballgame.Log)
				}
				league.Play(&league.Schedule[i])
			}
		}
		var batted, pitched int64
		for i, club := range quiet.Clubs {
			sameSeasons(t, logged.Clubs[i], club)
			b := booksOf(club)
			batted, pitched = batted+b.batted.PA(), pitched+b.outs+b.charged+b.leftOn
		}
		if batted != pitched || batted < 12*6*35 && play == bs.K {
			t.Errorf("%s: %d batters made %d outs, runs and men left on", play, batted, pitched)
		}
	}
}

func TestProgressCountsEachReplay(t *testing.T) {
	const replays = 12
	var told []int
	opts := Options{Replays: replays, Progress: func(done, of int) {
		if told = append(told, done); of != replays {
			t.Errorf("%d of %d", done, of)
		}
	}}
	if _, err := Verify(t.Context(), draftOf(t, 1927, schemas.BoxSeat), opts); err != nil {
		t.Fatal(err)
	}
	if len(told) != replays || !slices.IsSorted(told) || told[replays-1] != replays {
		t.Errorf("progress was told %v", told)
	}
}
