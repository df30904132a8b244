package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// errorCheck plays Error?. It returns true if the batter must roll again.
func (t *table) errorCheck() (again bool) {
	chart := &t.kit.Errors
	where, roll := t.rollPair(uint32(len(chart.Positions)))
	line := chart.Positions[where]
	fielder := t.fielder(line.Fielder)
	if t.Tracing() {
		t.traceRoll("Error position", where)
		t.traceRoll("Error chart", roll)
		t.Tracef("A %s for the %s, whose rating of %d errs on a roll under %d", line.Chance, ballgame.PositionName(line.Fielder), fielder.hands(), fielder.errorRolls())
	}
	if roll >= fielder.errorRolls() {
		return t.answer(t.cleanPlays[where])
	}
	if line.Chance != dy.OnThrow && t.SheetPlays(ballgame.SafeBall) {
		return false
	}
	switch line.Chance {
	case dy.OnThrow:
		if t.Bases() == 0 {
			return true
		}
		t.ThrowAway(line.Fielder, first)
		return t.resume()
	case dy.OnSingle:
		// No runner risks a throw while the ball is loose.
		t.Describe(verbs[t.cleanPlays[where].Play], line.Fielder)
		t.RunOnSingle(held, held)
		t.Move(plate, first)
		t.Error(line.Fielder)
		t.AdvanceRunners(1)
		t.End(ballgame.Single)
	default:
		t.Describe(verbs[t.cleanPlays[where].Play], line.Fielder)
		t.ReachOnError(line.Fielder, 1+ballgame.Base(count(roll%10 < int(chart.TwoBaseFaces))))
	}
	return false
}

// deepDrive plays Deep Drive?.
func (t *table) deepDrive() {
	charts, power := &t.kit.DeepDrive, dy.Grade(t.Column.Ratings[power])
	where, far := t.rollPair(dy.ChartRolls)
	to := charts.Location[t.stance()][where]
	feet, weather := int(charts.Distance[power.Index()][far]), int(t.kit.WeatherFeet(t.conditions, t.wind, to))
	result := t.park.Drive(to, feet+int(t.park.Carry)+weather)
	if t.Tracing() {
		t.traceRoll("Deep drive location", where)
		t.traceRoll("Distance hit", far)
		t.Tracef("%s with %s power hits it %d feet to %s, %+d for carry and %+d for weather; the fence is at %d and %d high: %s",
			t.stance(), power, feet, to, t.park.Carry, weather, t.park.Fences[to].Feet, t.park.Fences[to].Height, result)
	}
	if result.Play == dy.HomeRun && !t.Particular() {
		t.Play(ballgame.Homered)
	} else {
		t.settle(result)
	}
}

func (t *table) foulTerritory() dy.Result {
	result := t.kit.Foul[t.park.FoulTerritory][t.rollTwo("Foul territory chart")]
	if t.Tracing() {
		t.Tracef("Foul territory is %s: %s", t.park.FoulTerritory, result)
	}
	return result
}

func byRoll(lines []*dy.Question, chart []dy.Question) {
	i := 0
	for roll := range lines {
		for int(chart[i].To) < roll {
			i++
		}
		lines[roll] = &chart[i]
	}
}

// ask plays a roll of the umpire or bizarre chart.
func (t *table) ask(q *dy.Question) dy.Result {
	rated := t.gradeOf(q.Asks)
	result := q.Answer(rated)
	if t.Tracing() && q.Asks == dy.Always {
		t.Tracef("%s: %s", q.Text, result)
	} else if t.Tracing() {
		t.Tracef("%s, which asks for %s of %s or better and finds %s: %s", q.Text, q.Asks, q.AtLeast, rated, result)
	}
	return result
}

func (t *table) gradeOf(subject dy.Subject) dy.Grade {
	switch subject {
	case dy.Intangibles:
		return t.character(t.Batter).Intangibles
	case dy.Temper:
		return t.character(t.Batter).Temper()
	case dy.Chemistry:
		return t.chemistryOf(t.Defense.Club)
	}
	// Listing the rest is quicker than choosing among them.
	m, catcher := t.mound(), t.fielder(bb.C)
	return [dy.Subjects]dy.Grade{
		dy.StrikeZone: t.zone, dy.Warmth: t.warmth, dy.Background: t.park.Background, dy.WildPitchRating: m.wildPitch, dy.BalkRating: m.balk,
		dy.Handling: catcher.handling(), dy.PassedBallRating: catcher.passedBall(), dy.PlateBlocking: plateBlocking[catcher.blocksPlate()&1],
	}[subject]
}

var plateBlocking = [2]dy.Grade{dy.Fielding{}.Catching(dy.PlateBlocking), dy.Fielding{BlocksPlate: true}.Catching(dy.PlateBlocking)}

// chemistryOf adds up the intangibles of the club's roster, which is its busiest men.
func (t *table) chemistryOf(club *ballgame.Club) dy.Grade {
	if t.chemistry[club.Index] == dy.NoGrade {
		points := 0
		for _, i := range dy.ActiveRoster(len(club.Players), func(i int) int { return club.Players[i].Member.PlayingTime() }) {
			points += t.character(club.Players[i]).Intangibles.ChemistryPoints()
		}
		t.chemistry[club.Index] = dy.ChemistryOf(points)
	}
	return t.chemistry[club.Index]
}
