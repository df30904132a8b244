package dynasty

import (
	"github.com/waxpack/waxpack/internal/cards/common"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Face returns the card as it is printed.
func (b Batter) Face() bb.Face {
	return withRows(b.FaceWith(bb.Batter, b.Ratings()), b.VsLeft.Rows, b.VsRight.Rows)
}

// Face returns the card as it is printed.
func (p Pitcher) Face() bb.Face {
	return withRows(p.FaceWith(bb.Pitcher, p.Ratings()), p.VsLeft.Rows, p.VsRight.Rows)
}

func withRows(f bb.Face, columns ...[]Row) bb.Face {
	for side, rows := range columns {
		for _, row := range rows {
			f.Columns[side] = append(f.Columns[side], bb.FaceRow{Roll: row.Rolls(), Result: row.String()})
		}
	}
	return f
}

func (p *Player) sharedRatings() []common.Rating {
	return []common.Rating{common.Field("Intangibles", "", &p.Intangibles), common.Field("Hot temper", "", &p.HotTemper),
		common.Field("Durability", "", &p.Durability), common.Field("Use", "", &p.Use)}
}

// StolenBases names the places of a runner's lead and steal ratings.
var StolenBases = [3]string{"second", "third", "home"}

// Ratings lists them in the order of the printed card.
func (b *Batter) Ratings() []common.Rating {
	list := []common.Rating{common.Fact("Bats", "", b.Bats), common.Field("Hits", "", &b.Hits), common.Field("Clutch", "", &b.Clutch),
		common.Field("Bunting", "", &b.Bunting), common.Field("H&R", "", &b.HitAndRun), common.Field("Baserunning", "", &b.Running)}
	for i, base := range StolenBases {
		list = append(list, common.Field("Lead", base, &b.Lead[i]), common.Field("Steal", base, &b.Steal[i]))
	}
	list = append(list, b.sharedRatings()...)
	for i := range b.Fielding {
		f, at := &b.Fielding[i], b.Fielding[i].Position.String()
		list = append(list, common.Field("Range", at, &f.Range), common.Field("Error", at, &f.Error))
		switch {
		case f.Position == bb.C:
			list = append(list, common.Field("Throwing", at, &f.Throwing), common.Field("Passed ball", at, &f.PassedBall),
				common.Field("Handling", at, &f.Handling), common.Field("Blocks plate", at, &f.BlocksPlate))
		case f.Position.Outfield():
			list = append(list, common.Field("Throwing", at, &f.Throwing))
		case f.Position == bb.SecondBase || f.Position == bb.SS:
			list = append(list, common.Field("Pivot", at, &f.Pivot))
		}
	}
	for _, side := range bb.Sides {
		list = append(list, common.Field("Power", string(side.Split()), &b.Column(side).Power))
	}
	return list
}

// Ratings lists them in the order of the printed card.
func (p *Pitcher) Ratings() []common.Rating {
	return append([]common.Rating{
		common.Fact("Throws", "", p.Throws), common.Field("Endurance", "", &p.Endurance), common.Field("Relief", "", &p.Relief),
		common.Field("Pickoff", "", &p.Pickoff), common.Field("Hold", "", &p.Hold), common.Field("Hold steal", "", &p.HoldSteal),
		common.Field("Jam", "", &p.Jam), common.Field("On", "", &p.On), common.Field("Off", "", &p.Off),
		common.Field("Range", "", &p.Range), common.Field("Error", "", &p.Error), common.Field("Balk", "", &p.Balk), common.Field("Wild pitch", "", &p.WildPitch),
		common.Fact("Bats", "", p.Bats), common.Fact("Own batting card", "", p.OwnCard), common.Field("Pinch hits", "", &p.PinchHits),
	}, p.sharedRatings()...)
}
