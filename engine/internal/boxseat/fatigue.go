package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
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

// thirdsUsed is what a pitcher's work has cost his fatigue rating. At Level 2 a
// runner costs a point, an out two thirds, a double play one third, and a runner
// put out gives a point back: in all, three thirds for each batter less one for each out.
func (t *table) thirdsUsed() int { return 3*t.Outing.BF() - t.scale.outThirds*t.Outing.Outs() }

// sizeUp is for a pitcher who may have tired. If he has not, it stops the batters before he could.
func (t *table) sizeUp(m *mound) {
	// Outs to come, intentional walks and the bonus can only help him.
	if left := m.stamina - t.thirdsUsed(); left > 0 {
		m.freshFor = t.Outing.BF() + int(uint32(left+2)/3)
		t.StopAt(m.freshFor)
		return
	}
	stage := t.Stage() % bb.NumStages
	if m.tiredBlocks[stage] == nil {
		m.tiredBlocks[stage] = t.layOutTired(m.blocks[stage])
	}
	if t.facing = m.tiredBlocks[stage]; t.Recorded() {
		t.Tired(t.tiredFaces())
	}
}

// tiredFaces returns those of the red die on which the pitcher's blocks fail.
func (t *table) tiredFaces() int8 {
	o := t.Outing
	bonus := t.scale.bonus * (count(o.Starter) & count(o.Outs() >= bonusOuts) & count(o.EarnedRuns-int(o.EarnedLate) <= 1))
	switch left, chart := t.mound().stamina-t.thirdsUsed()+3*(o.IBB+bonus), &t.kit.Fatigue; {
	case left > 0:
		return 0
	case t.options.FatigueLevel == 1:
		return chart.LevelOne
	default:
		return chart.LevelTwo[min(-left/3, len(chart.LevelTwo)-1)]
	}
}

// blockFails may take away a tired pitcher's block of a hit or a walk.
func (t *table) blockFails() bool {
	faces := t.tiredFaces()
	if faces == 0 {
		return false
	}
	if t.Tracing() {
		t.Tracef("%s is tired: his block fails on a red die under %d", t.Pitcher().Name, faces)
	}
	return t.rollRed("Fatigued-pitcher chart") < int(faces)
}
