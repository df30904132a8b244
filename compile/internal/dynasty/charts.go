package dynasty

import (
	"cmp"

	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// perChartRoll is the chance of one roll of two dice.
const perChartRoll = bb.One / dy.ChartRolls

// chartOdds is a kit with its charts counted up.
type chartOdds struct {
	*dy.Kit
	// answers is what the umpire and bizarre charts give on the lines that ask about a subject, by its grade.
	answers [dy.Subjects][dy.Grades]chartResults
	// balls is the rolls on which each fielder gets each kind of ball, for the infield and the outfield chart.
	balls [dy.Stances][2][]dy.Line[dy.RangeBall]
}

var rangeCharts = [2]dy.Play{dy.InfieldRange, dy.OutfieldRange}

func newChartOdds(kit *dy.Kit) *chartOdds {
	c := &chartOdds{Kit: kit}
	count := func(play dy.Play, lines []dy.Question, each bb.Fixed) {
		for _, q := range lines {
			for grade := dy.APlus; grade <= dy.F; grade++ {
				c.answers[q.Asks][grade.Index()].of(play).put(q.Answer(grade), each*bb.Fixed(q.To-q.From+1))
			}
		}
	}
	count(dy.UmpireCheck, kit.Umpire, perChartRoll)
	count(dy.Bizarre, kit.Bizarre, perRoll)
	for stance := range c.balls {
		c.balls[stance] = [2][]dy.Line[dy.RangeBall]{kit.Range.Infield[stance].Lines(), kit.Range.Outfield[stance].Lines()}
	}
	return c
}

// addAnswers adds the lines that ask about a subject.
func (c *chartOdds) addAnswers(s *chartResults, subject dy.Subject, grade dy.Grade, weight bb.Fixed) {
	for _, play := range [2]dy.Play{dy.UmpireCheck, dy.Bizarre} {
		s.of(play).add(c.answers[subject][grade.Index()].of(play), weight)
	}
}

// defenseRatings is how often each rating takes the field: one lineup, or a mean of many.
type defenseRatings struct {
	ranges [bb.RF + 1][dy.Grades]bb.Fixed
	// errs is the chance of an error. Fitting leaves it at 0, and so counts errors as outs.
	errs [bb.RF + 1]bb.Fixed
	// answers is the umpire and bizarre lines that ask about the catcher or the club.
	answers chartResults
}

func (c *chartOdds) put(d *defenseRatings, position bb.Position, f dy.Fielding, weight bb.Fixed) {
	d.ranges[position][f.Range.Index()] += weight
	if position == bb.C {
		for _, subject := range []dy.Subject{dy.Handling, dy.PassedBallRating, dy.PlateBlocking} {
			c.addAnswers(&d.answers, subject, f.Catching(subject), weight)
		}
	}
}

// defenseResults returns the part of the charts' results that the defense decides.
func (c *chartOdds) defenseResults(d *defenseRatings, surface dy.Surface, stance dy.Stance) chartResults {
	s := d.answers
	for _, line := range c.Errors.Positions {
		onError := bb.Fixed(0)
		if line.Chance <= dy.OnFly {
			onError = d.errs[line.Fielder]
		}
		s.of(dy.ErrorCheck)[bb.OnError] += onError / 10
		s.of(dy.ErrorCheck).put(line.Clean(), (bb.One-onError)/10)
	}
	for i, play := range rangeCharts {
		for _, line := range c.balls[stance][i] {
			results, often := c.Range.For(line.Entry), perChartRoll*bb.Fixed(line.To-line.From+1)
			var made bb.Fixed
			for grade, share := range d.ranges[line.Entry.Fielder] {
				made += share * bb.Fixed(results.Rolls(surface, dy.APlus+dy.Grade(grade))) / dy.ChartRolls
			}
			s.of(play).put(results.Made, often.Times(made))
			s.of(play).put(results.Missed, often-often.Times(made))
		}
	}
	return s
}

// weatherOdds is the chance of each weather in a park.
type weatherOdds struct {
	warmth [dy.Grades]bb.Fixed
	// feet is the chance of each change in a drive's length, from mostFeet down to as many up.
	feet [dy.Locations][2*mostFeet + 1]bb.Fixed
}

// mostFeet is the most that a legal kit's temperature and wind can add up to.
const mostFeet = 100

func (c *chartOdds) addWeather(w *weatherOdds, conditions dy.Conditions, wind dy.Wind, weight bb.Fixed) {
	w.warmth[conditions.Warmth().Index()] += weight
	for to := range dy.Locations {
		w.feet[to][mostFeet+c.WeatherFeet(conditions, wind, to)] += weight
	}
}

func (c *chartOdds) stillAir() *weatherOdds {
	w := new(weatherOdds)
	c.addWeather(w, dy.Mild, dy.Wind{}, bb.One)
	return w
}

// weatherIn weighs a park's sheets by the games that it hosts under each.
func (c *chartOdds) weatherIn(park *dy.Park, options dy.Options, schedule []*schemas.Game) *weatherOdds {
	games, hosted := map[*dy.WeatherSheet]bb.Fixed{}, bb.Fixed(len(schedule))
	for _, g := range schedule {
		games[park.WeatherFor(int(g.Date.Month()), g.Night)]++
	}
	if !options.Weather || hosted == 0 {
		return c.stillAir()
	}
	days := map[dy.Conditions]bb.Fixed{}
	for sheet, n := range games {
		for _, conditions := range sheet.Rolls {
			days[conditions] += n
		}
	}
	w, winds := new(weatherOdds), park.Wind.Lines()
	for conditions, n := range days {
		for _, wind := range winds {
			c.addWeather(w, conditions, wind.Entry, bb.One*n*bb.Fixed(wind.To-wind.From+1)/(hosted*dy.ChartRolls*dy.ChartRolls))
		}
	}
	return w
}

// parkResults returns the part of the charts' results that the park and the umpires decide, deep drives aside.
func (c *chartOdds) parkResults(park *dy.Park, w *weatherOdds) (s chartResults) {
	for _, result := range c.Foul[park.FoulTerritory] {
		s.of(dy.FoulCheck).put(result, perChartRoll)
	}
	c.addAnswers(&s, dy.Always, dy.C, bb.One)
	c.addAnswers(&s, dy.Background, park.Background, bb.One)
	for grade, share := range w.warmth {
		c.addAnswers(&s, dy.Warmth, dy.APlus+dy.Grade(grade), share)
	}
	for _, crew := range c.Crews {
		for _, zone := range crew {
			c.addAnswers(&s, dy.StrikeZone, zone, bb.Ratio(1, int64(len(crew)*len(c.Crews))))
		}
	}
	return s
}

// addPlayerAnswers adds the lines that ask about the two players. Nil stands for an ordinary one.
func (c *chartOdds) addPlayerAnswers(s *chartResults, batter *dy.Player, pitcher *dy.Pitcher) {
	batter, pitcher = cmp.Or(batter, &dy.Player{Intangibles: dy.C}), cmp.Or(pitcher, &dy.Pitcher{WildPitch: dy.C, Balk: dy.C})
	c.addAnswers(s, dy.Intangibles, batter.Intangibles, bb.One)
	c.addAnswers(s, dy.Temper, batter.Temper(), bb.One)
	c.addAnswers(s, dy.WildPitchRating, pitcher.WildPitch, bb.One)
	c.addAnswers(s, dy.BalkRating, pitcher.Balk, bb.One)
}

// drives returns what Deep Drive? gives one power in a park, by stance.
func (c *chartOdds) drives(park *dy.Park, w *weatherOdds, power dy.Grade) (byStance [dy.Stances]odds) {
	var byLocation [dy.Locations]odds
	distances := c.DeepDrive.Distance[power.Index()].Lines()
	for to := range dy.Locations {
		for change, share := range w.feet[to] {
			for i := 0; share > 0 && i < len(distances); i++ {
				line := &distances[i]
				byLocation[to].put(park.Drive(to, int(line.Entry)+int(park.Carry)+change-mostFeet), share*bb.Fixed(line.To-line.From+1))
			}
		}
	}
	for stance := range byStance {
		var rolls [dy.Locations]bb.Fixed
		for _, to := range c.DeepDrive.Location[stance] {
			rolls[to]++
		}
		for to := range byLocation {
			byStance[stance].add(&byLocation[to], rolls[to]*perChartRoll/dy.ChartRolls)
		}
	}
	return byStance
}
