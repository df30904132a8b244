package retrosheet

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// agreement counts how often the scorer rules as the official scorers did.
type agreement struct {
	agreed, cases int
	// causes counts the others by what their game or play had in it.
	causes map[string]int
}

func (a *agreement) add(agreed bool, cause string) {
	if a.cases++; agreed {
		a.agreed++
		return
	}
	if a.causes == nil {
		a.causes = map[string]int{}
	}
	a.causes[cause]++
}

// comparison is a season as the scorer and the official scorers have it.
type comparison struct {
	earned, earnedAfterMisplay, rbi, wins, losses, saves agreement
	unearned, officialUnearned                           int
}

func TestScorerAgreesWithOfficialScorers(t *testing.T) {
	// The floors are percentages, a little under those measured.
	for year, floors := range map[int]struct{ earned, earnedAfterMisplay, rbi, wins, losses, saves float64 }{
		1982: {98.1, 97.7, 99.5, 99.5, 99.9, 99.0},
		1996: {98.8, 98.5, 99.5, 99.4, 99.9, 99.7},
		2022: {99.3, 99.0, 99.7, 98.1, 99.9, 99.4},
	} {
		t.Run(fmt.Sprint(year), func(t *testing.T) {
			t.Parallel()
			var c comparison
			totals := newSeasonTotals(year, directory{})
			for _, f := range seasonFiles(t, year) {
				if kindOf(f) != eventFile {
					continue
				}
				for _, a := range readAccounts(f, eventFile, new(problemLog)) {
					if err := c.addGame(newGame(a, totals)); err != nil {
						t.Fatalf("%s: %v", a.id, err)
					}
				}
			}
			for _, measure := range []struct {
				name string
				agreement
				floor float64
			}{
				{"earned runs, all outings", c.earned, floors.earned},
				{"earned runs, outings in games with a misplay or an automatic runner", c.earnedAfterMisplay, floors.earnedAfterMisplay},
				{"RBI, plate appearances on which a run scored", c.rbi, floors.rbi},
				{"wins", c.wins, floors.wins},
				{"losses", c.losses, floors.losses},
				{"saves, games in which either gives one", c.saves, floors.saves},
			} {
				percent := 100 * float64(measure.agreed) / float64(measure.cases)
				t.Logf("%s: %d of %d, %.2f%%", measure.name, measure.agreed, measure.cases, percent)
				for _, cause := range slices.Sorted(maps.Keys(measure.causes)) {
					if cause != "" {
						t.Logf("%8d %s", measure.causes[cause], cause)
					}
				}
				if measure.cases == 0 || percent < measure.floor {
					t.Errorf("%s: want at least %.1f%%", measure.name, measure.floor)
				}
			}
			t.Logf("unearned runs: %d, officially %d", c.unearned, c.officialUnearned)
			if ratio := float64(c.unearned) / float64(c.officialUnearned); ratio < 0.96 || ratio > 1.04 {
				t.Error("unearned runs: want within 4% of the official total")
			}
		})
	}
}

// scoredGame keeps a scorebook beside a game.
type scoredGame struct {
	*game
	book scoring.Book
	// pitchers has the man for each of the book's outings.
	pitchers [2][]*appearance
	// betweenHalves says that the next play begins a half-inning.
	betweenHalves bool
	// misplay marks a game with an error, a passed ball or an automatic runner.
	misplay bool
	// untold is what happened with each club in the field that the scorer cannot be told for sure.
	untold [2]string
}

func (c *comparison) addGame(g *game) error {
	s := scoredGame{game: g, betweenHalves: true}
	s.book.Open()
	innings := 0
	for _, r := range g.records {
		if f := r.split(); f[0] == "play" && !isNoPlay(f[6]) {
			batting, _ := number(f[2], int(visitors), int(hosts))
			official, err := parsePlay(f[6])
			if err != nil {
				return err
			}
			told, err := scoringPlay(g, f[6])
			if err != nil {
				return err
			}
			s.enter(side(batting), &told)
			s.noteUntold(&official)
			if told.Runs > 0 && official.result != stillBatting {
				c.rbi.add(int(told.RBI) == g.runsBattedIn(&official), rbiCause(&told))
			}
			innings = g.inning
		} else if f[0] == "presadj" {
			s.untold[g.batting.other()] = "with a runner whom the official scorer charged to another pitcher"
		}
		if err := g.follow(r); err != nil {
			return err
		}
	}
	s.book.Close(innings)
	c.addPitchers(&s)
	return nil
}

// enter scores a play, before the game follows it.
func (s *scoredGame) enter(batting side, p *scoring.Play) {
	if s.betweenHalves {
		s.book.BeginHalf(int(batting))
		if p.Bases != 0 {
			s.book.PlaceRunner()
			s.misplay = true
		}
	}
	used, pitcher := &s.pitchers[batting.other()], s.sides[batting.other()].pitcher()
	if len(*used) == 0 {
		*used = append(*used, pitcher)
	} else if (*used)[len(*used)-1] != pitcher {
		*used = append(*used, pitcher)
		s.book.Relieve(p.Bases)
	}
	s.book.Score(p)
	outs, _ := p.After()
	s.betweenHalves = outs == outsPerInning
	s.misplay = s.misplay || p.Error != bb.NoPosition || p.Pitch == scoring.PassedBall
}

func (s *scoredGame) noteUntold(p *play) {
	switch untold := &s.untold[s.batting.other()]; {
	case p.result == stillBatting && p.foul:
		*untold = "with a muffed foul"
	case p.hasError() && *untold == "" && p.result == fieldersChoice:
		*untold = "with an error on a fielder's choice, where the account may not say who would have been out"
	case p.result.isWalk() && s.pa.walkPitcher != nil:
		*untold = "with a walk charged to a pitcher who left in mid-count"
	}
}

func rbiCause(p *scoring.Play) string {
	switch {
	case p.Result.AwardsFirst() && p.Pitch != scoring.OrdinaryPitch:
		return "with a wild pitch or passed ball on ball four"
	case p.Advances[scoring.Plate].Cause == scoring.Muffed:
		return "with the batter safe on an error"
	case p.Error != bb.NoPosition:
		return "with another error"
	}
	return "with no error"
}

func (c *comparison) addPitchers(s *scoredGame) {
	var decided [scoring.Save + 1]bb.PlayerID
	var winCause string
	for club, pitchers := range s.pitchers {
		// A man may pitch twice in a game.
		earned := map[*appearance]int{}
		for i, outing := range s.book.Teams[club].Outings {
			earned[pitchers[i]] += outing.EarnedRuns
			decided[outing.Decision] = pitchers[i].ID
			c.unearned += outing.Runs - outing.EarnedRuns
			if outing.Decision == scoring.Win && s.book.Teams[club].Outings[0].Outs < 15 {
				winCause = "with a starter who went under five innings"
			}
		}
		for man, runs := range earned {
			agreed := runs == man.earnedRuns.Int()
			c.earned.add(agreed, s.untold[club])
			if s.misplay {
				c.earnedAfterMisplay.add(agreed, "")
			}
			c.officialUnearned += man.runsCharged - man.earnedRuns.Int()
		}
	}
	c.wins.add(decided[scoring.Win] == s.winner, winCause)
	c.losses.add(decided[scoring.Loss] == s.loser, "")
	if decided[scoring.Save] != "" || s.saver != "" {
		var cause string
		if decided[scoring.Win] != s.winner {
			cause = "with another winner"
		}
		c.saves.add(decided[scoring.Save] == s.saver, cause)
	}
}
