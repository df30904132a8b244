package picks

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// field is the opponents and parks of a balanced schedule. A target is the line
// that a card should have against those, so Ruth hits fewer home runs against
// great pitchers than his neutral line has.
type field struct {
	*rosters.Players
	targets *schemas.Targets
	// average is the line that neutral lines are stated against.
	average bb.Odds
}

func newField(players *rosters.Players, average bb.Odds) *field {
	return &field{players, &players.Set.Targets, average}
}

func neutral(p *schemas.PlateTarget) bb.Odds { return p.Neutral }
func overall(p *schemas.PlateTarget) bb.Odds { return p.Overall }

// staff is the mean of one of the lines of a club's pitchers.
func (f *field) staff(club schemas.Club, line func(*schemas.PlateTarget) bb.Odds) bb.Odds {
	var all era.Mean
	for _, m := range club.Roster {
		if m.Pitching != nil {
			all.Add(line(&f.Get(m.ID).Pitcher.Plate), m.PlayingTime()-m.PA)
		}
	}
	return all.Line()
}

// setTargets changes every overall line, and its sides with it.
func (f *field) setTargets() {
	clubs := f.targets.Plan.Clubs
	lineups, staffs := make([]bb.Odds, len(clubs)), make([]bb.Odds, len(clubs))
	for i, club := range clubs {
		lineups[i], staffs[i] = era.Offense(f.Players, club).Neutral, f.staff(club, neutral)
	}
	// against is the mean over the clubs that he plays for. The generic batter plays for all.
	against := func(id bb.PlayerID, line bb.Odds, bats bb.Hand, opponents []bb.Odds) bb.Odds {
		var met era.Mean
		for own, club := range clubs {
			if id != schemas.GenericBatter && !slices.Contains(f.Get(id).Clubs, club.ID) {
				continue
			}
			for other, opponent := range opponents {
				if other != own {
					meeting := era.Against(line, opponent, f.average)
					met.Add(f.inPark(meeting, club.Park, bats), 1)
					met.Add(f.inPark(meeting, clubs[other].Park, bats), 1)
				}
			}
		}
		return met.Line()
	}
	for i := range f.targets.Batters {
		b := &f.targets.Batters[i]
		setOverall(&b.Plate, against(b.ID, b.Plate.Neutral, b.Bats, staffs))
		b.Plate.Flies = b.Plate.Overall[bb.InPlayOut].Times(fliesPerOut)
	}
	for i := range f.targets.Pitchers {
		p := &f.targets.Pitchers[i]
		setOverall(&p.Plate, against(p.ID, p.Plate.Neutral, bb.Both, lineups))
	}

	// Each side was set against the other's mean, which leaves their totals a little apart.
	var allowed era.Mean
	for _, club := range clubs {
		allowed.Add(f.staff(club, overall), 1)
	}
	batted := era.Offense(f.Players, clubs...).Line
	for i := range f.targets.Pitchers {
		plate := &f.targets.Pitchers[i].Plate
		setOverall(plate, era.Scale(plate.Overall, allowed.Line(), batted))
	}
}

func setOverall(p *schemas.PlateTarget, line bb.Odds) {
	p.VsLeft, p.VsRight, p.Overall = era.Scale(p.VsLeft, p.Overall, line), era.Scale(p.VsRight, p.Overall, line), line
}

func (f *field) inPark(line bb.Odds, id bb.ParkID, bats bb.Hand) bb.Odds {
	park := &f.targets.Parks[slices.IndexFunc(f.targets.Parks, func(p schemas.ParkTarget) bool { return p.ID == id })]
	homers := (park.HomersLeft.Value + park.HomersRight.Value) / 2
	switch bats {
	case bb.Left:
		homers = park.HomersLeft.Value
	case bb.Right:
		homers = park.HomersRight.Value
	}
	factors := bb.Odds{bb.Single: park.Singles.Value, bb.Double: park.Doubles.Value, bb.Triple: park.Triples.Value, bb.HomeRun: homers, bb.Strikeout: park.Strikeouts.Value}
	for o := range bb.InPlayOut {
		line[o] = line[o].Times(cmp.Or(factors[o], bb.One))
	}
	return line
}
