package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
)

// fatigueScale holds the manual's numbers for one level of fatigue.
type fatigueScale struct {
	// starter is the least that a starter has, and reliever what a pitcher
	// rated that high has in relief.
	starter, reliever int
	// bonus is for seven innings with at most one earned run.
	bonus int
	// outThirds is the thirds of a point that an out gives back.
	outThirds int
}

const bonusOuts = 7 * 3

// ratings returns a pitcher's fatigue rating in relief and as a starter.
func (s *fatigueScale) ratings(card *bs.Pitcher) [2]int {
	rating := int(card.Fatigue2)
	if *s == levelOne {
		rating = int(card.Fatigue1)
	}
	if rating >= s.starter {
		return [2]int{s.reliever, rating}
	}
	return [2]int{rating, s.starter}
}

var (
	levelOne = fatigueScale{starter: 20, reliever: 15, bonus: 4}
	levelTwo = fatigueScale{starter: 15, reliever: 11, bonus: 3, outThirds: 1}
)

// bonus is settled once, when a starter has completed seven innings.
type bonus uint8

const (
	bonusUndecided bonus = iota
	bonusEarned
	bonusMissed
)

// thirdsLeft returns the pitcher's fatigue rating as it now stands, in thirds.
// At Level 2 a runner costs a point, an out two thirds, a double play one
// third, and a runner put out gives a point back: in all, three thirds for each
// batter less one for each out.
func (t *table) thirdsLeft() int {
	o := t.Outing
	starter := ballgame.Count(o.Starter)
	rating := t.pitcher.stamina[starter&1] + starter*t.heat
	if o.Outs >= bonusOuts && o.Starter && t.earnsBonus(o) {
		rating += t.scale.bonus
	}
	return 3*(rating-o.BF+o.IBB) + t.scale.outThirds*o.Outs
}

func (t *table) earnsBonus(outing *ballgame.Outing) bool {
	b := &t.secondWind[ballgame.Count(t.Bottom())]
	if *b == bonusUndecided {
		if *b = bonusMissed; outing.EarnedRuns <= 1 {
			*b = bonusEarned
		}
	}
	return *b == bonusEarned
}

// lookAtPitcher finds the faces of the red die on which his blocks fail.
func (t *table) lookAtPitcher() {
	switch left, chart := t.thirdsLeft(), &t.kit.Fatigue; {
	case left > 0:
	case t.options.FatigueLevel == 1:
		t.tired = chart.LevelOne
	default:
		t.tired = chart.LevelTwo[min(-left/3, len(chart.LevelTwo)-1)]
	}
	t.careful = t.tired > 0 || t.Log != nil
	t.Tired(t.tired)
}

// blockFails may take away a tired pitcher's block of a hit or a walk.
func (t *table) blockFails() bool {
	if t.tired == 0 {
		return false
	}
	if t.Tracing() {
		t.Tracef("%s is tired: his block fails on a red die under %d", t.Pitcher.Name, t.tired)
	}
	return t.rollRed("Fatigued-pitcher chart") < int(t.tired)
}
