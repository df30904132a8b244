package dynasty

import (
	"cmp"
	"fmt"

	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

type notes = *[]schemas.RatingWorking

// rounders keep the league's mean where a rating is rounded.
type rounders struct {
	errors  [bb.OF + 1]fit.Rounder
	running fit.Rounder
}

// rateAll sets every rating but power and steals. Given workings, it explains them too.
func (c *compiler) rateAll(w *schemas.Workings) {
	var r rounders
	batted := map[bb.PlayerID]bool{}
	for _, i := range fit.BusiestFirst(len(c.targets.Batters), func(i int) int64 { return int64(c.targets.Batters[i].Plate.PA) }) {
		var why notes
		if w != nil {
			why = &w.Batters[i].Ratings
		}
		c.rateBatter(c.cards.Hitter(i), &c.targets.Batters[i], &r, why)
		batted[c.targets.Batters[i].ID] = true
	}
	for _, i := range fit.BusiestFirst(len(c.targets.Pitchers), func(i int) int64 { return int64(c.targets.Pitchers[i].Plate.PA) }) {
		var why notes
		if w != nil {
			why = &w.Pitchers[i].Ratings
		}
		c.ratePitcher(&c.cards.Pitchers[i], &c.targets.Pitchers[i], &r, why)
		c.cards.Pitchers[i].OwnCard = batted[c.targets.Pitchers[i].ID]
	}
}

// callUpShare is the part of a season under which a part-timer counts as called up.
const callUpShare = bb.One / 2

// ratePlayer takes the limit that he has if he was up most of the season without being a regular.
func (c *compiler) ratePlayer(t *schemas.Person, bats bb.Hand, partTime dy.Use, why notes) dy.Player {
	p := dy.Player{ID: t.ID, Name: t.Name, Bats: bats, Intangibles: dy.C, Durability: durabilityScale.Rate(t.Traits.Absences, "", why)}
	switch {
	case t.Plate.PA >= c.targets.League.RegularPA || t.StandIn || t.ID == schemas.GenericBatter:
	case t.Traits.Presence < callUpShare:
		p.Use = dy.Use{Kind: dy.CallUp, Limit: int16(t.Traits.Presence*100/bb.One) + 1}
	default:
		p.Use = partTime
	}
	useScale.Note(p.Use, schemas.Measure{Value: t.Traits.Presence}, "", why)
	intangiblesScale.Note(p.Intangibles, schemas.Measure{Estimated: true}, "", why)
	temperScale.Note(false, schemas.Measure{Estimated: true}, "", why)
	return p
}

// overLeague compares a player's rate with the league's.
func (c *compiler) overLeague(t *schemas.Person, o bb.Outcome, estimated bool, why notes) schemas.Measure {
	own, usual := t.Plate.Overall[o], c.targets.League.Average[o]
	m := schemas.Measure{Value: own.Over(usual), Estimated: estimated}
	if why != nil {
		m.Basis = fmt.Sprintf("a %s rate of %.3f, and the league's %.3f", o, own.Float(), usual.Float())
	}
	return m
}

// pitchesOnly reports whether a hitting card is a pitcher's.
func (c *compiler) pitchesOnly(t *schemas.BatterTarget) bool {
	pitched := t.Traits.Starts+t.Traits.ReliefGames > 0
	return t.ID == schemas.GenericBatter || pitched && len(t.Fielding) == 0 && 2*t.Plate.PA < c.targets.League.RegularPA
}

func limit(n int) int16 { return int16(min(n, 999)) }

func (c *compiler) rateBatter(card *dy.Batter, t *schemas.BatterTarget, r *rounders, why notes) {
	partTime, bunting := dy.Use{Kind: dy.Utility, AtBats: [2]int16{limit(t.Traits.AtBats[0]), limit(t.Traits.AtBats[1])}}, t.Bunting
	if c.pitchesOnly(t) {
		partTime, bunting.Value = dy.Use{}, bunting.Value*6/10
	}
	card.Player, card.Bunting = c.ratePlayer(&t.Person, t.Bats, partTime, why), buntScale.Rate(bunting, "", why)
	card.Hits = hitsScale.Rate(c.overLeague(&t.Person, bb.HomeRun, true, why), "", why)
	card.Clutch = bool(clutchScale.Rate(t.Clutch, "", why))
	card.VsLeft.Power, card.VsRight.Power = cmp.Or(card.VsLeft.Power, dy.C), cmp.Or(card.VsRight.Power, dy.C)

	strikeouts := c.overLeague(&t.Person, bb.Strikeout, true, why)
	switch {
	case strikeouts.Value < bb.One*65/100:
		card.HitAndRun = dy.Protects
	case strikeouts.Value < bb.One && c.overLeague(&t.Person, bb.Single, true, nil).Value >= bb.One*112/100:
		card.HitAndRun = dy.FindsHoles
	}
	contactScale.Note(card.HitAndRun, strikeouts, "", why)

	speed := t.Running
	speed.Value += c.adjustments.Running
	card.Running = int8(r.running.Round(bb.One*11/2+2*speed.Value, int64(t.Plate.PA), 1, dy.BestRating))
	runningScale.Note(card.Running, speed, "", why)

	card.Fielding = make([]dy.Fielding, len(t.Fielding))
	for i := range t.Fielding {
		card.Fielding[i] = c.rateFielder(&t.Fielding[i], t.Traits.Staff, r, why)
	}
}

// handlingOuts is the time behind the plate that ties a catcher to his staff.
const handlingOuts = 3 * 300

func (c *compiler) rateFielder(t *schemas.FieldingTarget, staff schemas.Measure, r *rounders, why notes) dy.Fielding {
	where := t.Position.String()
	f := dy.Fielding{Position: t.Position, Range: rangeScale.Rate(t.Range, where, why), Error: c.errorRating(t.Errors, t.Position, r, t.Outs)}
	errorScale.Note(f.Error, t.Errors, where, why)
	switch {
	case t.Position == bb.C:
		if t.Outs < handlingOuts {
			staff = schemas.Measure{Estimated: true, Basis: "too few innings caught"}
		}
		f.Throwing, f.PassedBall, f.Handling = throwingScale.Rate(t.Arm, where, why), passedBallScale.Rate(t.Range, where, why), handlingScale.Rate(staff, where, why)
		blockingScale.Note(false, schemas.Measure{Estimated: true}, where, why)
	case t.Position.Outfield():
		f.Throwing = throwingScale.Rate(t.Arm, where, why)
	case t.Position == bb.SecondBase || t.Position == bb.SS:
		f.Pivot = pivotScale.Rate(t.Pivot, where, why)
	}
	return f
}

// An average fielder is usualErrorRolls under a perfect rating. The season's
// adjustment stops where the average would be a 20.
const (
	usualErrorRolls = 30
	mostErrorFactor = bb.One * 80 / usualErrorRolls
)

func (c *compiler) errorRating(m schemas.Measure, position bb.Position, r *rounders, time int) int8 {
	factors := c.adjustments.Errors[min(position, bb.LF)-bb.P:]
	factor := fit.Sum(factors) / bb.Fixed(len(factors))
	if position != bb.OF {
		factor = c.adjustments.Errors[position-bb.P]
	}
	steps := (dy.BestError*bb.One - usualErrorRolls*m.Value.Times(factor)) / dy.ErrorStep
	return int8(dy.ErrorStep * r.errors[position].Round(steps, int64(time), 1, dy.BestError/dy.ErrorStep))
}

const (
	// pinchHitAB is the rulebook's least for a pitcher to pinch-hit.
	pinchHitAB = 60
	// spotStartShare is the part of a club's games under which a pitcher's starts are limited. A fifth starter has about a sixth.
	spotStartShare = bb.One / 8
	// spotEndurance is for a reliever's odd start.
	spotEndurance = 20
)

func (c *compiler) ratePitcher(card *dy.Pitcher, t *schemas.PitcherTarget, r *rounders, why notes) {
	traits := &t.Traits
	var partTime dy.Use
	if traits.Starts > 0 && bb.Ratio(int64(traits.Starts), int64(c.cards.SeasonGames)) < spotStartShare {
		partTime = dy.Use{Kind: dy.SpotStarter, Limit: limit(traits.Starts)}
	}
	card.Player, card.Throws, card.PinchHits = c.ratePlayer(&t.Person, t.Bats, partTime, why), t.Throws, fit.Sum(traits.AtBats[:]) >= pinchHitAB

	outing := schemas.Measure{Value: bb.Ratio(int64(traits.ReliefBF), int64(traits.ReliefGames)), Estimated: t.Endurance.Estimated}
	switch {
	case t.Starter:
		card.Endurance = int8(fit.Clamp(t.Endurance.Value.Round()+2, 1, 60))
	case traits.Starts > 0:
		card.Endurance = spotEndurance
	}
	switch {
	case outing.Value >= bb.Fixed(dy.Short.Batters())*bb.One:
		card.Relief = dy.Long
	case traits.ReliefGames > 0 || card.Endurance == 0:
		card.Relief = dy.Short
	}
	if why != nil {
		outing.Basis = plural.Of(traits.ReliefBF, "batter") + " in " + plural.Of(traits.ReliefGames, "relief game")
	}
	enduranceScale.Note(card.Endurance, t.Endurance, "", why)
	reliefScale.Note(card.Relief, outing, "", why)

	// A measure that is missing altogether is 0, and earns no rating.
	homersOn := traits.HomersOn
	homersOn.Value = cmp.Or(homersOn.Value, bb.One)
	card.Jam, card.On = bool(jamScale.Rate(t.RunnersOn, "", why)), bool(onScale.Rate(homersOn, "", why))
	card.Off = bool(offScale.Rate(c.overLeague(&t.Person, bb.Walk, true, why), "", why))

	card.Pickoff = int8(fit.Clamp((3 * traits.Pickoffs.Value).Round(), 0, dy.BestRating))
	pickoffScale.Note(card.Pickoff, traits.Pickoffs, "", why)
	card.Hold, card.HoldSteal = holdScale.Rate(t.StealAttempts, "", why), holdStealScale.Rate(t.StealSuccess, "", why)
	card.Balk, card.WildPitch = balkScale.Rate(traits.Balks, "", why), wildPitchScale.Rate(t.WildPitches, "", why)
	card.Range, card.Error = rangeScale.Rate(traits.Range, "", why), c.errorRating(t.Errors, bb.P, r, t.Plate.PA)
	errorScale.Note(card.Error, t.Errors, "", why)
}
