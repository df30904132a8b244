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

// rounders keep the league's mean where a rating is rounded.
type rounders struct {
	errors  [bb.OF + 1]fit.Rounder
	running fit.Rounder
}

// rateAll sets every rating but power and steals. Given workings, it explains them too.
func (c *compiler) rateAll(w *schemas.Workings) {
	var r rounders
	fit.RateAll(c.targets, w, func(i int, why fit.Notes) {
		c.rateBatter(c.cards.Hitter(i), &c.targets.Batters[i], &r, why)
	}, func(i int, ownBattingCard bool, why fit.Notes) {
		c.ratePitcher(&c.cards.Pitchers[i], &c.targets.Pitchers[i], &r, why)
		c.cards.Pitchers[i].OwnCard = ownBattingCard
	})
}

// callUpShare is the part of a season under which a part-timer counts as called up.
const callUpShare = bb.One / 2

// ratePlayer takes the Use rating that he gets if he was in the league most of the season without being a regular.
func (c *compiler) ratePlayer(t *schemas.Person, bats bb.Hand, partTime dy.Use, why fit.Notes) dy.Player {
	p := dy.Player{Bats: bats, Intangibles: dy.C, Durability: durabilityScale.Rate(t.Traits.Absences, "", why)}
	p.ID, p.Name = t.ID, t.Name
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

// overLeague compares a player's rate with the league's, to estimate a rating that no statistic measures.
func (c *compiler) overLeague(t *schemas.Person, o bb.Outcome) schemas.Measure {
	own, league := t.Plate.Overall[o], c.targets.League.Average[o]
	return schemas.Measure{Value: own.Over(league), Estimated: true, Basis: fmt.Sprintf("a %s rate of %.3f, and the league's %.3f", o, own.Float(), league.Float())}
}

// pitchesOnly reports whether a hitting card is a pitcher's.
func (c *compiler) pitchesOnly(t *schemas.BatterTarget) bool {
	pitched := t.Traits.Starts+t.Traits.ReliefGames > 0
	return t.ID == schemas.GenericBatter || pitched && len(t.Fielding) == 0 && 2*t.Plate.PA < c.targets.League.RegularPA
}

// limit keeps a Use rating to three digits.
func limit(n int) int16 { return int16(min(n, 999)) }

const (
	// usualRunning is the middle of the scale, and runningPerScore what a standard deviation adds.
	usualRunning, runningPerScore = bb.One * 11 / 2, 2
	// A batter under fewStrikeouts times the league's rate, or over manySingles, earns an H&R rating.
	fewStrikeouts, manySingles = bb.One * 65 / 100, bb.One * 112 / 100
)

func (c *compiler) rateBatter(card *dy.Batter, t *schemas.BatterTarget, r *rounders, why fit.Notes) {
	partTime, bunting := dy.Use{Kind: dy.Utility, AtBats: [2]int16{limit(t.Traits.AtBats[0]), limit(t.Traits.AtBats[1])}}, t.Bunting
	if c.pitchesOnly(t) {
		partTime, bunting.Value = dy.Use{}, bunting.Value.Times(fit.PitcherBunting)
	}
	card.Player, card.Bunting = c.ratePlayer(&t.Person, t.Bats, partTime, why), buntScale.Rate(bunting, "", why)
	card.Hits = hitsScale.Rate(c.overLeague(&t.Person, bb.HomeRun), "", why)
	card.Clutch = clutchScale.Rate(t.Clutch, "", why)
	card.VsLeft.Power, card.VsRight.Power = cmp.Or(card.VsLeft.Power, dy.C), cmp.Or(card.VsRight.Power, dy.C)

	strikeouts := c.overLeague(&t.Person, bb.Strikeout)
	switch {
	case strikeouts.Value < fewStrikeouts:
		card.HitAndRun = dy.Protects
	case strikeouts.Value < bb.One && c.overLeague(&t.Person, bb.Single).Value >= manySingles:
		card.HitAndRun = dy.FindsHoles
	}
	contactScale.Note(card.HitAndRun, strikeouts, "", why)

	speed := t.Running
	speed.Value += c.adjustments.Running
	card.Running = runningScale.Note(int8(r.running.Round(usualRunning+runningPerScore*speed.Value, int64(t.Plate.PA), 1, dy.BestRating)), speed, "", why)

	card.Fielding = make([]dy.Fielding, len(t.Fielding))
	for i := range t.Fielding {
		card.Fielding[i] = c.rateFielder(&t.Fielding[i], t.Traits.Staff, r, why)
	}
}

// handlingOuts is the time behind the plate after which a catcher's Handling follows his staff's results.
const handlingOuts = 3 * 300

func (c *compiler) rateFielder(t *schemas.FieldingTarget, staff schemas.Measure, r *rounders, why fit.Notes) dy.Fielding {
	where := t.Position.String()
	f := dy.Fielding{Position: t.Position, Range: rangeScale.Rate(t.Range, where, why), Error: c.errorRating(t.Errors, t.Position, r, t.Outs)}
	errorScale.Note(f.Error, t.Errors, where, why)
	switch {
	case t.Position == bb.C:
		if t.Outs < handlingOuts {
			staff = schemas.Measure{Estimated: true, Basis: "too few innings caught"}
		}
		f.Throwing, f.PassedBall, f.Handling = throwingScale.Rate(t.Arm, where, why), passedBallScale.Rate(t.Blocking, where, why), handlingScale.Rate(staff, where, why)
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
	steps := (dy.BestError*bb.One - usualErrorRolls*m.Value.Times(c.adjustments.ErrorFactor(position))) / dy.ErrorStep
	return int8(dy.ErrorStep * r.errors[position].Round(steps, int64(time), 1, dy.BestError/dy.ErrorStep))
}

const (
	// pinchHitAB is the rulebook's least for a pitcher to pinch-hit.
	pinchHitAB = 60
	// spotStartShare is the part of a club's games under which a pitcher's starts are limited. A fifth starter has about a sixth.
	spotStartShare = bb.One / 8
	// A starter's Endurance is enduranceMargin over his usual batters. spotEndurance is for a reliever's rare start.
	enduranceMargin, spotEndurance = 2, 20
	// usualPickoff is the rating of a pitcher who picks runners off at the league's rate.
	usualPickoff = 3
)

func (c *compiler) ratePitcher(card *dy.Pitcher, t *schemas.PitcherTarget, r *rounders, why fit.Notes) {
	traits := &t.Traits
	var partTime dy.Use
	if traits.Starts > 0 && bb.Ratio(int64(traits.Starts), int64(c.cards.SeasonGames)) < spotStartShare {
		partTime = dy.Use{Kind: dy.SpotStarter, Limit: limit(traits.Starts)}
	}
	card.Player, card.Throws, card.PinchHits = c.ratePlayer(&t.Person, t.Bats, partTime, why), t.Throws, fit.Sum(traits.AtBats[:]) >= pinchHitAB

	outing := schemas.Measure{Value: bb.Ratio(int64(traits.ReliefBF), int64(traits.ReliefGames)), Estimated: t.Endurance.Estimated}
	switch {
	case t.Starter:
		card.Endurance = int8(fit.Clamp(t.Endurance.Value.Round()+enduranceMargin, 1, 60))
	case traits.Starts > 0:
		card.Endurance = spotEndurance
	}
	switch {
	case outing.Value >= bb.Fixed(dy.Short.Batters())*bb.One:
		card.Relief = dy.Long
	case traits.ReliefGames > 0 || card.Endurance == 0:
		card.Relief = dy.Short
	}
	outing.Basis = plural.Of(traits.ReliefBF, "batter") + " in " + plural.Of(traits.ReliefGames, "relief game")
	enduranceScale.Note(card.Endurance, t.Endurance, "", why)
	reliefScale.Note(card.Relief, outing, "", why)

	// A measure that is missing altogether is 0, and earns no rating.
	homersOn := traits.HomersOn
	homersOn.Value = cmp.Or(homersOn.Value, bb.One)
	card.Jam, card.On = jamScale.Rate(t.RunnersOn, "", why), onScale.Rate(homersOn, "", why)
	card.Off = offScale.Rate(c.overLeague(&t.Person, bb.Walk), "", why)

	card.Pickoff = pickoffScale.Note(int8(fit.Clamp((usualPickoff*traits.Pickoffs.Value).Round(), 0, dy.BestRating)), traits.Pickoffs, "", why)
	card.Hold, card.HoldSteal = holdScale.Rate(t.StealAttempts, "", why), holdStealScale.Rate(t.StealSuccess, "", why)
	card.Balk, card.WildPitch = balkScale.Rate(traits.Balks, "", why), wildPitchScale.Rate(t.WildPitches, "", why)
	card.Range, card.Error = rangeScale.Rate(traits.Range, "", why), c.errorRating(t.Errors, bb.P, r, t.Plate.PA)
	errorScale.Note(card.Error, t.Errors, "", why)
}
