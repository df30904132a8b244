package boxseat

import (
	"fmt"
	"slices"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func rating[T any](name, where string, value T) bb.FaceRating {
	return bb.FaceRating{Name: name, Where: where, Value: fmt.Sprint(value)}
}

// Face returns the card as it is printed.
func (b Batter) Face() bb.Face {
	f := bb.Face{ID: b.ID, Name: b.Name, Role: bb.Batter, Ratings: []bb.FaceRating{rating("Bats", "", b.Bats), rating("Type", "", b.Type)}}
	for _, at := range b.Fielding {
		where := at.Position.String()
		f.Ratings = append(f.Ratings, rating("Range", where, at.Range), rating("Error", where, at.Error))
		switch {
		case at.Position == bb.C:
			f.Ratings = append(f.Ratings, rating("Catcher's arm", where, at.Arm))
		case at.Position.Outfield():
			f.Ratings = append(f.Ratings, rating("Arm", where, at.Arm))
		case at.Position == bb.SecondBase || at.Position == bb.SS:
			f.Ratings = append(f.Ratings, rating("DP", where, at.DP))
		}
	}
	f.Ratings = append(f.Ratings, rating("B/R", "", b.Running), rating("SBR", "", b.SBR), rating("SBF", "", b.SBF), rating("Scoring position", "", b.Clutch()))
	for _, side := range bb.Sides {
		column, where := b.Column(side), string(side.Split())
		f.Ratings = append(f.Ratings, rating("Power", where, column.Power), rating("H/R", where, column.HitAndRun),
			rating("BNT", where, column.Bunt), rating("Hit range", where, column.HitRating()))
		for roll, row := range column.Rows {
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

// Face returns the card as it is printed.
func (p Pitcher) Face() bb.Face {
	f := bb.Face{ID: p.ID, Name: p.Name, Role: bb.Pitcher, Ratings: []bb.FaceRating{
		rating("Throws", "", p.Throws), rating("Type", "", p.Type), rating("Error", "", p.Error), rating("Bats", "", p.Bats), rating("Hit", "", p.Hit),
		rating("SB/R", "", p.SBR), rating("SBF", "", p.SBF), rating("Fatigue 1", "", p.Fatigue1), rating("Fatigue 2", "", p.Fatigue2),
		rating("Early", "", p.Early), rating("Late", "", p.Late), rating("WP", "", p.WildPitch), rating("PO/BK", "", p.Move),
	}}
	for _, side := range bb.Sides {
		column := p.Column(side)
		f.Ratings = append(f.Ratings, rating("HR", string(side.Split()), column.HomeRun))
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
