package ratings

import (
	"cmp"
	"maps"
	"slices"

	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/ratings/internal/plan"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// parkFactor is a park's effect by the side that the batter hits from.
type parkFactor struct {
	bySide [2]rates
	basis  string
	// measured says that it comes from play-by-play.
	measured bool
}

type parkFactors map[bb.ParkID]*parkFactor

func (f parkFactors) effect(park bb.ParkID, bats bb.Hand) (effect rates) {
	factor := f[park]
	if factor == nil {
		return noEffect
	}
	var left float64
	switch bats {
	case bb.Left:
		left = 1
	case bb.Both:
		left = usualLeftBatters
	}
	for o := range effect {
		effect[o] = float64(left*factor.bySide[bb.VsLeft][o]) + float64((1-left)*factor.bySide[bb.VsRight][o])
	}
	return effect
}

// perRun is each outcome's part in a park's effect on runs.
var perRun = rates{0.35, 0.5, 0.5, 1, 0, 0, 0}

func measureParks(season *stats.Season) parkFactors {
	factors := parkFactors{}
	for _, club := range season.Clubs {
		if !club.ParkFactor.IsKnown() {
			continue
		}
		// The club's figure covers its road games too, so the park's effect is twice as large.
		const least, most = -0.4, 0.7
		runs := min(max(2*(club.ParkFactor.Float()/100-1), least), most)
		effect := noEffect
		for o := range effect {
			effect[o] += float64(perRun[o] * runs)
		}
		factors[plan.HomePark(club)] = &parkFactor{bySide: [2]rates{effect, effect}, basis: "a run factor of " + club.ParkFactor.String()}
	}
	measured := parkFactors{}
	for _, line := range season.Source.ParkTotals {
		measured[line.Park] = &parkFactor{bySide: [2]rates{noEffect, noEffect}, measured: true}
	}
	// A club's own rates depend on its parks' factors, so the two are worked out in turn.
	for range 5 {
		refineParks(measured, season.Source.ParkTotals)
	}
	maps.Copy(factors, measured)
	return factors
}

// parkSteadying is the events at which a park's own figure earns half trust. Each
// game is in the totals twice, and hits in play vary less between parks than home runs.
var parkSteadying = rates{1500, 400, 60, 80, 4000, 1, 3000}

// refineParks compares each park with how the same clubs' games went everywhere.
func refineParks(factors parkFactors, lines []schemas.ParkLine) {
	type clubSide struct {
		team bb.TeamID
		side bb.Side
	}
	read := func(line schemas.ParkLine) (clubSide, rates) {
		_, side := bb.Matchup(line.Bats, bb.Right)
		return clubSide{line.Team, side}, rates{float64(line.H - line.Doubles - line.Triples - line.HR),
			float64(line.Doubles), float64(line.Triples), float64(line.HR), float64(line.BB), 0, float64(line.SO)}
	}
	neutral := map[clubSide]*pool{}
	for _, line := range lines {
		key, events := read(line)
		neutral[key] = cmp.Or(neutral[key], &pool{})
		for o := range events {
			neutral[key].count[o] += events[o]
			neutral[key].n[o] += float64(float64(line.PA) * factors[line.Park].bySide[key.side][o])
		}
	}
	seen, pa := map[bb.ParkID]*[2]pool{}, map[bb.ParkID]int{}
	for _, line := range lines {
		key, events := read(line)
		seen[line.Park] = cmp.Or(seen[line.Park], &[2]pool{})
		pa[line.Park] += line.PA
		for o := range events {
			seen[line.Park][key.side].count[o] += events[o]
			seen[line.Park][key.side].n[o] += float64(float64(line.PA) * share(neutral[key].count[o], neutral[key].n[o]))
		}
	}
	for park, sides := range seen {
		factors[park].basis = plural.Of(pa[park]/2, "plate appearance") + " against the same clubs' games elsewhere"
		for o := range rated {
			both := steady(sides[0].count[o]+sides[1].count[o], sides[0].n[o]+sides[1].n[o], 1, parkSteadying[o])
			for side := range sides {
				factors[park].bySide[side][o] = steady(sides[side].count[o], sides[side].n[o], both, 2*parkSteadying[o])
			}
		}
	}
}

func (r *rater) parkTargets(p *schemas.Plan) (targets []schemas.ParkTarget) {
	names := map[bb.ParkID]string{}
	for _, g := range p.Schedule {
		names[g.Park] = string(g.Park)
	}
	for _, club := range p.Clubs {
		names[club.Park] = club.Name + " park"
	}
	for _, park := range r.season.Source.Parks {
		if names[park.ID] != "" && park.Name != "" {
			names[park.ID] = park.Name
		}
	}
	for _, id := range slices.Sorted(maps.Keys(names)) {
		factor := cmp.Or(r.parks[id], &parkFactor{basis: "no park figures"})
		measure := func(bats bb.Hand, o bb.Outcome) schemas.Measure {
			return schemas.Measure{Value: bb.Fix(r.parks.effect(id, bats)[o]), Estimated: !factor.measured, Basis: factor.basis}
		}
		targets = append(targets, schemas.ParkTarget{ID: id, Name: names[id],
			HomersLeft: measure(bb.Left, bb.HomeRun), HomersRight: measure(bb.Right, bb.HomeRun),
			Singles: measure(bb.Both, bb.Single), Doubles: measure(bb.Both, bb.Double), Triples: measure(bb.Both, bb.Triple),
			Strikeouts: measure(bb.Both, bb.Strikeout), Climate: parkWeather(id, r.season.Source.Weather)})
	}
	return targets
}
