package dynasty

import (
	"fmt"

	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// errorCheck plays Error?. It returns true if the batter must roll again.
func (t *table) errorCheck() (again bool) {
	chart := &t.kit.Errors
	line := chart.Positions[t.rollOne("Error position")]
	rating, roll := t.fielder(line.Fielder).Error, t.rollTwo("Error chart")
	if t.Tracing {
		t.TraceLine(game.Line("Error", rating, "Error on"), "A %s for the %s, whose rating of %d errs on a roll under %d",
			line.Chance, line.Fielder, rating, chart.RollsFor(rating))
	}
	if roll >= chart.RollsFor(rating) {
		return t.play(line.Clean())
	}
	t.Describe(balls[line.Clean().Play], line.Fielder)
	switch {
	case line.Chance == dy.OnThrow && t.Bases == 0:
		return true
	case line.Chance == dy.OnThrow:
		t.ThrowAway(line.Fielder, first)
		t.Resume()
	case line.Chance == dy.OnSingle:
		// No runner risks a throw while the ball is loose.
		t.SheetPlays(game.OtherSafe)
		t.AdvanceRunners(1)
		t.Move(plate, first)
		t.Error(line.Fielder)
		t.AdvanceRunners(1)
		t.End(scoring.Single)
	case roll%10 < int(chart.TwoBaseFaces):
		t.ReachOnError(line.Fielder, 2)
	default:
		t.ReachOnError(line.Fielder, 1)
	}
	return false
}

func (t *table) ThrowsWild(position bb.Position) bool {
	rating, roll := t.fielder(position).Error, t.rollTwo("Error chart")
	if t.Tracing {
		t.TraceLine(game.Line("Error", rating, "Error on"), "A throw by the %s, whose rating of %d errs on a roll under %d",
			position, rating, t.kit.Errors.RollsFor(rating))
	}
	return roll < t.kit.Errors.RollsFor(rating)
}

func (t *table) stance() dy.Stance { return dy.StanceOf(t.PitcherColumn, t.batter.Hits) }

// rangeCheck plays Infield Range? and Outfield Range?.
func (t *table) rangeCheck(play dy.Play) dy.Result {
	charts := &t.kit.Range
	where, roll, chart := t.rollTwo("Range position"), t.rollTwo("Range results"), &charts.Outfield[t.stance()]
	if play == dy.InfieldRange {
		chart = &charts.Infield[t.stance()]
		if t.called.Has(dy.HitAndRun) && t.batter.HitAndRun == dy.FindsHoles {
			t.Overrule(t.chase(chart[where], roll).Play.Outcome())
			chart = &charts.HitAndRun
		}
	}
	ball := chart[where]
	result := t.chase(ball, roll)
	if t.Tracing {
		rated := t.fielder(ball.Fielder).Range
		line := game.Line("Range results", fmt.Sprintf("%s, %s", ball.Kind, t.park.Surface), rated)
		t.TraceLine(line, "%s: %s, whose range of %s on %s makes the play on a roll under %d: %s",
			t.stance(), ball, rated, t.park.Surface, charts.For(ball).Rolls(t.park.Surface, rated), result)
	}
	return result
}

func (t *table) chase(ball dy.RangeBall, roll int) dy.Result {
	results := t.kit.Range.For(ball)
	if roll < results.Rolls(t.park.Surface, t.fielder(ball.Fielder).Range) {
		return results.Made.At(ball.Fielder)
	}
	return results.Missed.At(ball.Fielder)
}

// deepDrive plays Deep Drive?.
func (t *table) deepDrive() dy.Result {
	charts, power := &t.kit.DeepDrive, t.batter.Column(t.BatterColumn).Power
	to := charts.Location[t.stance()][t.rollTwo("Deep drive location")]
	feet, weather := int(charts.Distance[power.Index()][t.rollTwo("Distance hit")]), t.kit.WeatherFeet(t.conditions, t.wind, to)
	result := t.park.Drive(to, feet+int(t.park.Carry)+weather)
	if t.Tracing {
		t.TraceLine(game.Line("Distance hit", feet, power), "%s with %s power hits it %d feet to %s, %+d for carry and %+d for weather; the fence is at %d and %d high: %s",
			t.stance(), power, feet, to, t.park.Carry, weather, t.park.Fences[to].Feet, t.park.Fences[to].Height, result)
	}
	return result
}

func (t *table) foulTerritory() dy.Result {
	result := t.kit.Foul[t.park.FoulTerritory][t.rollTwo("Foul territory chart")]
	if t.Tracing {
		t.TraceLine(game.Line("Foul territory", result, t.park.FoulTerritory), "Foul territory is %s: %s", t.park.FoulTerritory, result)
	}
	return result
}

// ask plays a roll of the umpire or bizarre chart.
func (t *table) ask(chart []dy.Question, roll int) dy.Result {
	i := 0
	for int(chart[i].To) < roll {
		i++
	}
	q := &chart[i]
	rated := t.gradeOf(q.Asks)
	result := q.Answer(rated)
	if t.Tracing && q.Asks == dy.Always {
		t.Tracef("%s: %s", q.Text, result)
	} else if t.Tracing {
		t.Tracef("%s, which asks for %s of %s or better and finds %s: %s", q.Text, q.Asks, q.AtLeast, rated, result)
	}
	return result
}

func (t *table) gradeOf(subject dy.Subject) dy.Grade {
	switch subject {
	case dy.StrikeZone:
		return t.zone
	case dy.Warmth:
		return t.conditions.Warmth()
	case dy.Background:
		return t.park.Background
	case dy.WildPitchRating:
		return t.mound.WildPitch
	case dy.BalkRating:
		return t.mound.Balk
	case dy.Intangibles:
		return t.character(t.Batter).Intangibles
	case dy.Temper:
		return t.character(t.Batter).Temper()
	case dy.Chemistry:
		return t.clubs[t.Defense.Club.Number].chemistry
	}
	return t.fielder(bb.C).Catching(subject)
}

// chemistryOf adds up the intangibles of the club's roster, which is its busiest men.
func (s *cardSet) chemistryOf(club *game.Club) dy.Grade {
	points := 0
	for _, i := range dy.ActiveRoster(len(club.Players), func(i int) int { return club.Players[i].Member.PlayingTime() }) {
		points += s.character(club.Players[i]).Intangibles.ChemistryPoints()
	}
	return dy.ChemistryOf(points)
}
