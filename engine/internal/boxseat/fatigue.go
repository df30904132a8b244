package boxseat

import bs "github.com/waxpack/waxpack/internal/cards/boxseat"

// fatigueScale holds the manual's numbers for one level of fatigue.
type fatigueScale struct {
	// starter is the least that a starter has, and reliever what a pitcher
	// rated that high has in relief.
	starter, reliever int
	// bonus is for seven innings with at most one earned run.
	bonus int
}

var (
	levelOne = fatigueScale{starter: 20, reliever: 15, bonus: 4}
	levelTwo = fatigueScale{starter: 15, reliever: 11, bonus: 3}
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
	outing, scale, rating := t.Outing(), &levelTwo, int(t.pitcher.Fatigue2)
	spent := 3 * (outing.BF - outing.IntentionalWalks)
	if t.options.FatigueLevel == 1 {
		scale, rating = &levelOne, int(t.pitcher.Fatigue1)
	} else {
		spent -= outing.Outs
	}
	switch {
	case outing.Starter:
		rating = max(rating, scale.starter) + t.heat
		if t.bonuses[t.Defense.Number] == bonusEarned {
			rating += scale.bonus
		}
	case rating >= scale.starter:
		rating = scale.reliever
	}
	return 3*rating - spent
}

func (t *table) settleBonus() {
	if b, outing := &t.bonuses[t.Defense.Number], t.Outing(); *b == bonusUndecided && outing.Outs >= 7*3 {
		if *b = bonusMissed; outing.EarnedRuns <= 1 {
			*b = bonusEarned
		}
	}
}

// tiredFaces returns the faces of the red die on which his blocks fail.
func (t *table) tiredFaces() int8 {
	left, chart := t.thirdsLeft(), &t.kit.Fatigue
	switch {
	case left > 0:
		return 0
	case t.options.FatigueLevel == 1:
		return chart.LevelOne
	}
	return chart.LevelTwo[min(-left/3, len(chart.LevelTwo)-1)]
}

// unlessTired may take away a tired pitcher's block of a hit or a walk.
func (t *table) unlessTired(block bs.Result) bs.Result {
	if block.Play == bs.NoPlay {
		return block
	}
	tired := t.tiredFaces()
	if tired == 0 {
		return block
	}
	if t.Tracing {
		t.Tracef("%s is tired: his block fails on a red die under %d", t.Pitcher.Name, tired)
	}
	if t.rollRed("Fatigued-pitcher chart") < int(tired) {
		return bs.Result{}
	}
	return block
}
