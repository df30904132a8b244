package dynasty

import (
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	plate, first, second = scoring.Plate, scoring.First, scoring.Second
	third, home          = scoring.Third, scoring.Home
)

// table is everything laid out in front of the players.
type table struct {
	*game.Game
	*cardSet
	plateAppearance
	day
	// try is the one that a runner is on, and ball the result that he runs on.
	try  try
	ball dy.Result
	// mounds is by side.
	mounds [2]mound
	// reporting says that an optional rule needs the injury and use report, and today is this game's part of it.
	reporting bool
	today     [2]clubToday
	// clubs is the season so far.
	clubs []club
}

// club is what one club carries from game to game.
type club struct {
	series    series
	chemistry dy.Grade
	played    int
	last      bb.Date
	// records follows the roster.
	records []record
}

// plateAppearance is what is in force for the batter at the plate.
type plateAppearance struct {
	batter *hitter
	mound  *mound
	// called is the situations that the managers, or his weariness, have put in force.
	called dy.Key
	// fouledOff says that he has already spoiled a strikeout on the hit and run.
	fouledOff bool
}

// BeginGame rolls for the weather and the plate umpire.
func (t *table) BeginGame(g *game.Game) {
	t.Game, t.mounds = g, [2]mound{}
	g.SeasonChart = t.cards.Season.InForce(t.options.HomeField)
	for _, lineup := range &g.Fixture.Lineups {
		if club := &t.clubs[lineup.Club.Number]; club.chemistry == dy.NoGrade {
			club.chemistry = t.chemistryOf(lineup.Club)
		}
	}
	if t.reporting {
		t.openReport()
	}
	for t.rollWeather(); t.rainedOut(); t.rollWeather() {
		t.postpone()
	}
	t.assignUmpire()
}

func (t *table) Clone(g *game.Game) game.Rules {
	c := *t
	c.Game = g
	for i := range c.today {
		c.today[i].players = slices.Clone(t.today[i].players)
	}
	c.mound = &c.mounds[g.Defense.Number]
	return &c
}

func (t *table) Offers(c game.Choice) bool {
	return c.Call == game.Bunt || c.Call == game.Steal || c.Call == game.CornersIn || c.Call == game.WarmUp && t.options.BullpenWarmUp
}

func (t *table) Suggest(d game.Decision) game.Choice {
	if d.Kind == game.Throwing {
		return t.suggestThrow()
	}
	return t.suggestSteal()
}

func (t *table) Play(c game.Choice) {
	switch c.Call {
	case game.Send, game.Hold:
		t.coachHasDecided(c.Call == game.Send)
	case game.ThrowThrough:
		t.throwThrough()
	case game.CutOff:
		t.cutOff()
	case game.WarmUp:
		t.startWarmUp(c.Player)
	case game.Bunt:
		t.stepIn()
		t.bunt()
	case game.Steal:
		t.stepIn()
		t.tryToSteal(c.Base)
	default:
		t.stepIn()
		t.swing(c.Call == game.HitAndRun)
	}
}

func (t *table) stepIn() {
	t.plateAppearance = plateAppearance{batter: &t.hitters[t.Batter.BatterCard], mound: &t.mounds[t.Defense.Number]}
	if t.reporting {
		t.noteFielders()
	}
	t.checkEndurance()
}

// fielder returns the ratings of the man at a position, as they stand today.
func (t *table) fielder(position bb.Position) dy.Fielding {
	if position == bb.P {
		return t.mound.Fielding()
	}
	p := t.Fielder(position)
	if t.options.RestAndRust {
		return t.afterRestAndRust(p, t.hitters[p.BatterCard].at[position])
	}
	return t.hitters[p.BatterCard].at[position]
}

// runner returns the card of the man on a base.
func (t *table) runner(base scoring.Base) *hitter { return &t.hitters[t.Runners[base].BatterCard] }

func (t *table) rollOne(chart string) int   { return t.RollFor(chart, 10) }
func (t *table) rollTwo(chart string) int   { return t.RollFor(chart, dy.ChartRolls) }
func (t *table) rollThree(chart string) int { return t.RollFor(chart, 2*dy.CardRolls) }
