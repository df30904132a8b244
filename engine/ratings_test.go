package engine_test

import (
	"math"
	"testing"

	"github.com/waxpack/waxpack/compile"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

type figure func(*schemas.Verification) float64

func batting(count func(*schemas.BattingRow) float64) figure {
	return func(v *schemas.Verification) (sum float64) {
		for i := range v.Batting {
			sum += count(&v.Batting[i])
		}
		return sum
	}
}

func pitching(count func(*schemas.PitchingRow) float64) figure {
	return func(v *schemas.Verification) (sum float64) {
		for i := range v.Pitching {
			sum += count(&v.Pitching[i])
		}
		return sum
	}
}

func total(name string) figure {
	return func(v *schemas.Verification) float64 { return *leagueTotal(v, name).Sim }
}

// end picks the end of a scale that should give less, or more, of its statistic.
func end[T any](more bool, less, most T) T {
	if more {
		return most
	}
	return less
}

type edit func(c *bs.Cards, more bool)

func batters(change func(*bs.Batter, bool)) edit {
	return func(c *bs.Cards, more bool) {
		for i := range c.Batters {
			change(&c.Batters[i], more)
		}
	}
}

func columns(change func(*bs.Column, bool)) edit {
	return batters(func(b *bs.Batter, more bool) { change(&b.VsLeft, more); change(&b.VsRight, more) })
}

func fielders(at func(bb.Position) bool, change func(*bs.Fielding, bool)) edit {
	return batters(func(b *bs.Batter, more bool) {
		for i := range b.Fielding {
			if at(b.Fielding[i].Position) {
				change(&b.Fielding[i], more)
			}
		}
	})
}

func pitchers(change func(*bs.Pitcher, bool)) edit {
	return func(c *bs.Cards, more bool) {
		for i := range c.Pitchers {
			change(&c.Pitchers[i], more)
		}
	}
}

func tables(change func(*bs.PitcherColumn, bool)) edit {
	return pitchers(func(p *bs.Pitcher, more bool) { change(&p.VsLeft, more); change(&p.VsRight, more) })
}

func parks(change func(*bs.Park, bool)) edit {
	return func(c *bs.Cards, more bool) {
		for i := range c.Parks {
			change(&c.Parks[i], more)
		}
	}
}

// Each rating is put at both ends of its scale on every card, and its statistic
// must rise by more than luck could make it.
func TestEachRatingMovesItsStatistic(t *testing.T) {
	hits, errors := total("hits"), func(v *schemas.Verification) (sum float64) {
		for _, team := range v.Teams {
			sum += *team.SimE
		}
		return sum
	}
	balks := pitching(func(r *schemas.PitchingRow) float64 { return *r.SimBK })
	anywhere, catcher := func(bb.Position) bool { return true }, func(p bb.Position) bool { return p == bb.C }
	out, single := bs.Result{Play: bs.PU, Suffix: 1}, bs.ParkColumn{1, 1, 1, 1, 1, 1, 1, 1, 1}
	blocked := bs.Block{Empty: out, RunnersOn: out}
	base := testset.Draft(t, testset.SmallSeason(1), compile.Options{})
	// Without a batter's own habit, the managers bunt by his card.
	for _, club := range base.Targets.Plan.Clubs {
		for i := range club.Roster {
			club.Roster[i].Bunts = nil
		}
	}
	for _, c := range []struct {
		rating string
		edit   edit
		figure figure
		// rise is the least, in percent.
		rise float64
	}{
		{"hit range", columns(func(c *bs.Column, more bool) { c.HitChart, c.HitRange.Hit = nil, end[int8](more, 99, 50) }), hits, 10},
		{"automatic out", columns(func(c *bs.Column, more bool) { c.HitChart, c.HitRange.Out = nil, end[int8](more, 50, 0) }), hits, 5},
		{"hit chart", columns(func(c *bs.Column, more bool) {
			c.HitRange, c.HitChart = bs.HitRange{}, new(end[bs.HitChart](more, 0, 8))
		}), hits, 50},
		{"SPH", columns(func(c *bs.Column, more bool) { c.Rows[30] = bs.Row{Low: out, High: out, SPH: more} }), hits, 1},
		{"power", func(c *bs.Cards, more bool) {
			// A strong batter's ground singles go to the corners, who here can reach nothing.
			columns(func(c *bs.Column, more bool) { c.Power = end(more, bs.Weak, bs.Strong) })(c, more)
			fielders(anywhere, func(f *bs.Fielding, _ bool) {
				f.Range = end[int8](f.Position == bb.FirstBase || f.Position == bb.ThirdBase, 1, 4)
			})(c, more)
			for i := range c.Kit.Deck {
				c.Kit.Deck[i].Symbol, c.Kit.Deck[i].Range, c.Kit.Deck[i].Park = bs.SymbolR, bs.UnderThree, nil
			}
		}, hits, 10},
		{"H/R", func(c *bs.Cards, more bool) {
			columns(func(c *bs.Column, more bool) { c.HitAndRun = end(more, bs.D, bs.A) })(c, more)
			batters(func(b *bs.Batter, _ bool) { b.SBF = -2 })(c, more)
		}, total("caught stealing"), 20},
		{"BNT", columns(func(c *bs.Column, more bool) { c.Bunt = end(more, bs.D, bs.A) }), total("sacrifice bunts"), 100},
		{"B/R", batters(func(b *bs.Batter, more bool) { b.Running = end(more, bs.RunsCMinus, bs.RunsAPlus) }), total("runs"), 5},
		{"SBF", batters(func(b *bs.Batter, more bool) { b.SBF = end[int8](more, 0, 4) }), total("steals"), 100},
		{"SBR", batters(func(b *bs.Batter, more bool) { b.SBR = end[int8](more, -3, 3) }), total("steals"), 30},
		{"range", fielders(anywhere, func(f *bs.Fielding, more bool) { f.Range = end[int8](more, 1, 4) }), hits, 5},
		{"catcher's range", fielders(catcher, func(f *bs.Fielding, more bool) { f.Range = end[int8](more, 1, 4) }), total("wild pitches"), 30},
		{"error", fielders(anywhere, func(f *bs.Fielding, more bool) { f.Error = end[int8](more, 18, 5) }), errors, 100},
		{"catcher's arm", fielders(catcher, func(f *bs.Fielding, more bool) { f.Arm = end(more, bs.E, bs.A) }), total("caught stealing"), 20},
		{"outfielder's arm", fielders(bb.Position.Outfield, func(f *bs.Fielding, more bool) { f.Arm = end(more, bs.A, bs.D) }), total("doubles"), 2},
		{"DP", fielders(anywhere, func(f *bs.Fielding, more bool) { f.DP = end[int8](more, 1, -1) }), total("grounded into double plays"), 20},
		{"HIT", tables(func(c *bs.PitcherColumn, more bool) { c.Hits[0] = end(more, blocked, bs.Block{}) }), hits, 10},
		{"BTR/xx", tables(func(c *bs.PitcherColumn, more bool) { c.Hits[0] = end(more, bs.Block{RunnersOn: out}, bs.Block{}) }), hits, 4},
		{"BB", tables(func(c *bs.PitcherColumn, more bool) { c.Walks[0] = end(more, blocked, bs.Block{}) }), total("walks"), 20},
		{"K", tables(func(c *bs.PitcherColumn, more bool) { c.Strikeouts[0] = end(more, blocked, bs.Block{}) }), total("strikeouts"), 20},
		{"HR", tables(func(c *bs.PitcherColumn, more bool) { c.HomeRun = end[int8](more, -5, 5) }), total("home runs"), 50},
		{"pitcher's error", pitchers(func(p *bs.Pitcher, more bool) { p.Error = end[int8](more, 20, 0) }), errors, 10},
		{"pitcher's SBF", pitchers(func(p *bs.Pitcher, more bool) { p.SBF = end[int8](more, -2, 4) }), total("steals"), 100},
		{"SB/R", pitchers(func(p *bs.Pitcher, more bool) { p.SBR = end[int8](more, 3, -2) }), total("caught stealing"), 20},
		{"fatigue 2", pitchers(func(p *bs.Pitcher, more bool) { p.Fatigue2 = end[int8](more, 60, 1) }), hits, 2},
		{"fatigue 1", func(c *bs.Cards, more bool) {
			c.Options.FatigueLevel = 1
			pitchers(func(p *bs.Pitcher, more bool) { p.Fatigue1 = end[int8](more, 60, 1) })(c, more)
		}, hits, 2},
		{"Early", pitchers(func(p *bs.Pitcher, more bool) { p.Early = end(more, bs.A, bs.E) }), hits, 1.5},
		{"Late", pitchers(func(p *bs.Pitcher, more bool) { p.Late = end(more, bs.A, bs.E) }), hits, 0.7},
		{"WP", pitchers(func(p *bs.Pitcher, more bool) { p.WildPitch = end[int8](more, 2, -2) }), total("wild pitches"), 100},
		{"PO/BK", pitchers(func(p *bs.Pitcher, more bool) { p.Move = end(more, bs.ExcellentMove, bs.PoorMove) }), balks, 50},
		{"park's home runs", parks(func(p *bs.Park, more bool) { p.HomeRunLeft = end[int8](more, -5, 5) }), total("home runs"), 20},
		{"park's singles", parks(func(p *bs.Park, more bool) { p.Singles = end(more, bs.ParkColumn{}, single) }), hits, 3},
		{"park's doubles", parks(func(p *bs.Park, more bool) { p.Doubles = end(more, bs.ParkColumn{}, single) }), total("doubles"), 2},
		{"wind", parks(func(p *bs.Park, more bool) {
			for i := range p.Weather {
				for roll := range bs.Rolls {
					p.Weather[i].Direction[roll], p.Weather[i].Velocity[roll] = end(more, bs.InFromLeft, bs.OutToLeft), bs.Reading{Base: 30}
				}
			}
		}), total("home runs"), 5},
	} {
		t.Run(c.rating, func(t *testing.T) {
			t.Parallel()
			less, more := testset.Copy(t, base), testset.Copy(t, base)
			c.edit(less.Cards.(*bs.Cards), false)
			c.edit(more.Cards.(*bs.Cards), true)
			replays := replaysToShow(c.rise/100, c.figure(testset.Verify(t, less, 1)))
			if from, to := c.figure(testset.Verify(t, less, replays)), c.figure(testset.Verify(t, more, replays)); to <= from*(1+c.rise/100) {
				t.Errorf("it went from %.1f to %.1f in %d replays, and should rise by %g%%", from, to, replays, c.rise)
			}
		})
	}
}

// replaysToShow is how many replays, up to 96, make a rise in a season's count
// four standard errors of the difference.
func replaysToShow(rise, count float64) int {
	return min(int(math.Ceil(2*(4/rise)*(4/rise)/max(count, 1))), 96)
}

// A player's type has no routine of its own: it is in the outs on his card.
func TestGroundBallTypeMovesDoublePlays(t *testing.T) {
	doublePlays := func(outs string) float64 {
		season := testset.SmallSeason(1)
		var rulings []schemas.Ruling
		for _, line := range season.Pitching {
			rulings = append(rulings, schemas.Ruling{Player: line.Player, Role: bb.Pitcher, Override: schemas.Override{Rating: "Type", Value: outs}})
		}
		set := testset.Draft(t, season, compile.Options{Rulings: rulings})
		return batting(func(r *schemas.BattingRow) float64 { return *r.SimGIDP })(testset.Verify(t, set, 16))
	}
	if flies, grounders := doublePlays("FB"), doublePlays("GB"); grounders < 1.1*flies {
		t.Errorf("fly-ball pitchers get %.0f, and ground-ball pitchers %.0f", flies, grounders)
	}
}
