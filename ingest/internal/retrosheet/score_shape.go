package retrosheet

import (
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/internal/shape"
	"github.com/waxpack/waxpack/schemas"
)

// scoreShape adds a play to the tallies that the realism standard is worked out from.
func (g *game) scoreShape(p *play) {
	measured := shape.Play{Inning: g.inning, Bottom: g.batting != g.batsFirst, Outs: g.outs}
	for from, m := range p.moves {
		measured.Runs += count(m.scored())
		if g.occupied(base(from)) {
			measured.Bases = measured.Bases.With(scoring.Base(from))
		}
	}
	if p.result != stillBatting {
		batter, pitcher := g.pa.batter, g.defense().pitcher()
		measured.Batter, measured.Bats, measured.Pitcher, measured.Throws = &batter.ID, batter.Bats, &pitcher.ID, pitcher.Throws
		// As in Chadwick, this takes in sacrifices and leaves out a dropped throw, such as 6E3.
		measured.OnError, measured.IntentionalWalk = p.result == safeOnError && !p.thrown, p.result == intentionalWalk
	}
	g.shape.Add(&measured)
}

func (totals *seasonTotals) shapeTable(pitching []schemas.PitchingLine) (lines []schemas.ShapeLine) {
	saves := shape.Saves(pitching)
	for _, id := range sortedKeys(totals.clubs) {
		lines = append(lines, totals.clubs[id].shape.Lines(id, saves)...)
	}
	return lines
}
