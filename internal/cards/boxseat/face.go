package boxseat

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/cards/common"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Ratings lists them in the order of the printed card.
func (b *Batter) Ratings() []common.Rating {
	list := []common.Rating{common.Fact("Bats", "", b.Bats), common.Field("Type", "", &b.Type)}
	for i := range b.Fielding {
		f, at := &b.Fielding[i], b.Fielding[i].Position.String()
		list = append(list, common.Field("Range", at, &f.Range), common.Field("Error", at, &f.Error))
		switch {
		case f.Position == bb.C:
			list = append(list, common.Field("Catcher's arm", at, &f.Arm))
		case f.Position.Outfield():
			list = append(list, common.Field("Arm", at, &f.Arm))
		case f.Position == bb.SecondBase || f.Position == bb.SS:
			list = append(list, common.Field("DP", at, &f.DP))
		}
	}
	list = append(list, common.Field("B/R", "", &b.Running), common.Field("SBR", "", &b.SBR), common.Field("SBF", "", &b.SBF),
		common.Fact("Scoring position", "", b.Clutch()))
	for _, side := range bb.Sides {
		column, where := b.Column(side), string(side.Split())
		list = append(list, common.Field("Power", where, &column.Power), common.Field("H/R", where, &column.HitAndRun),
			common.Field("BNT", where, &column.Bunt), common.Fact("Hit range", where, column.HitRating()))
	}
	return list
}

// Face returns the card as it is printed.
func (b Batter) Face() bb.Face {
	f := b.FaceWith(bb.Batter, b.Ratings())
	for _, side := range bb.Sides {
		for roll, row := range b.Column(side).Rows {
			f.Columns[side] = append(f.Columns[side], bb.FaceRow{Roll: Roll(roll).String(), Result: row.String()})
		}
	}
	return f
}

// Clutch says what a card does with a runner in scoring position.
type Clutch string

// The kinds of Clutch.
const (
	ClutchOut  Clutch = "automatic out"
	NoClutch   Clutch = "none"
	ClutchHits Clutch = "SPH row"
)

// Clutch reads it from the rows and hit ranges.
func (b *Batter) Clutch() Clutch {
	sph := func(r Row) bool { return r.SPH }
	switch {
	case slices.ContainsFunc(b.VsLeft.Rows[:], sph) || slices.ContainsFunc(b.VsRight.Rows[:], sph):
		return ClutchHits
	case b.VsLeft.HitRange.Out > 0 || b.VsRight.HitRange.Out > 0:
		return ClutchOut
	}
	return NoClutch
}

// HitRating prints the hit range, or the hit chart's line as "chart 2.5".
func (c *Column) HitRating() string {
	if c.HitChart != nil {
		return "chart " + c.HitChart.String()
	}
	return c.HitRange.String()
}

// Ratings lists them in the order of the printed card.
func (p *Pitcher) Ratings() []common.Rating {
	return []common.Rating{
		common.Fact("Throws", "", p.Throws), common.Field("Type", "", &p.Type), common.Field("Error", "", &p.Error),
		common.Fact("Bats", "", p.Bats), common.Fact("Hit", "", p.Hit), common.Field("SB/R", "", &p.SBR), common.Field("SBF", "", &p.SBF),
		common.Field("Fatigue 1", "", &p.Fatigue1), common.Field("Fatigue 2", "", &p.Fatigue2),
		common.Field("Early", "", &p.Early), common.Field("Late", "", &p.Late), common.Field("WP", "", &p.WildPitch), common.Field("PO/BK", "", &p.Move),
		common.Field("HR", string(bb.SplitVsLeft), &p.VsLeft.HomeRun), common.Field("HR", string(bb.SplitVsRight), &p.VsRight.HomeRun),
	}
}

// Face returns the card as it is printed.
func (p Pitcher) Face() bb.Face {
	f := p.FaceWith(bb.Pitcher, p.Ratings())
	for _, side := range bb.Sides {
		column := p.Column(side)
		add := func(table string, first int, cells [Headings]Block) {
			for i, cell := range cells {
				f.Columns[side] = append(f.Columns[side], bb.FaceRow{Table: table, Roll: fmt.Sprint(first + i), Result: cell.String()})
			}
		}
		add("HIT", FirstHitHeading, column.Hits)
		add("BB", FirstWalkHeading, column.Walks)
		add("K", FirstKHeading, column.Strikeouts)
	}
	return f
}
