package rosters

import (
	"regexp"
	"slices"
	"strconv"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Use is a Use rating, for a season of the real length. The zero value is a full-time player's.
type Use struct {
	// AtBats is a utility player's, by the pitcher's arm.
	AtBats *[2]int
	// Starts is a spot starter's, and Percent the part of the season that a call-up may stay for.
	Starts, Percent *int
}

// useNotation is how the rulebook's cards print a Use rating.
var useNotation = regexp.MustCompile(`^(?:(\d+)%|(\d+) GS|(\d+) vs LH, (\d+) vs RH)$`)

// ParseUse reads a printed Use rating.
func ParseUse(text string) (u Use) {
	match := useNotation.FindStringSubmatch(text)
	number := func(group int) int { n, _ := strconv.Atoi(match[group]); return n }
	switch {
	case match == nil:
	case match[1] != "":
		u.Percent = new(number(1))
	case match[2] != "":
		u.Starts = new(number(2))
	default:
		u.AtBats = &[2]int{number(3), number(4)}
	}
	return u
}

// Barred reports whether he may neither start nor pinch-hit against an arm.
func (u Use) Barred(arm bb.Side) bool {
	const leastAtBats = 20
	return u.AtBats != nil && u.AtBats[arm] < leastAtBats
}

// Card names one of a player's two cards.
type Card struct {
	ID   bb.PlayerID
	Role bb.Role
}

// Use returns the rating on a player's card or, if it has none, one made from his real season.
func (ps *Players) Use(p *Player, role bb.Role) Use { return ps.uses()[Card{p.ID, role}] }

// For cards with no Use rating, these mark a full-time player in 162 games.
const fullSeason, fullTimePA, fullTimeStarts = 162, 400, 25

func (ps *Players) readUses() map[Card]Use {
	if ps.Set.Cards == nil {
		return nil
	}
	uses, atBats := map[Card]Use{}, ps.realAtBats()
	for _, p := range ps.All {
		if work := p.Pitching; work != nil && work.Starts > 0 && work.Starts*fullSeason < fullTimeStarts*ps.SeasonGames {
			uses[Card{p.ID, bb.Pitcher}] = Use{Starts: &work.Starts}
		}
		if p.PA*fullSeason < fullTimePA*ps.SeasonGames {
			uses[Card{p.ID, bb.Batter}] = Use{AtBats: new(atBats[p.ID])}
		}
	}
	for _, face := range ps.Set.Cards.Faces() {
		if i := slices.IndexFunc(face.Ratings, func(r bb.FaceRating) bool { return r.Name == "Use" }); i >= 0 {
			uses[Card{face.ID, face.Role}] = ParseUse(face.Ratings[i].Value)
		}
	}
	return uses
}

// realAtBats shares them out as the league's pitching was when the source has no splits.
func (ps *Players) realAtBats() map[bb.PlayerID][2]int {
	var faced [2]int
	for _, pitcher := range ps.Set.Targets.Pitchers {
		faced[ps.Arm(pitcher.ID)] += pitcher.Plate.PA
	}
	byArm, totals := map[bb.PlayerID][2]int{}, map[bb.PlayerID]int{}
	for _, line := range ps.Set.Real.Batting {
		both := byArm[line.Player]
		switch line.Split {
		case bb.SplitAll:
			totals[line.Player] += line.AB.Int()
		case bb.SplitVsLeft:
			both[bb.VsLeft] += line.AB.Int()
		case bb.SplitVsRight:
			both[bb.VsRight] += line.AB.Int()
		}
		byArm[line.Player] = both
	}
	for id, total := range totals {
		if byArm[id] == [2]int{} {
			left := Share(total, faced[bb.VsLeft], faced[bb.VsLeft]+faced[bb.VsRight])
			byArm[id] = [2]int{left, total - left}
		}
	}
	return byArm
}

// Share returns n × part/whole, to the nearest whole number.
func Share(n, part, whole int) int { return (2*n*part + whole) / max(2*whole, 1) }

// LineupStarts is the games that a hitter's Use rating lets him start in a season of the real length.
func (ps *Players) LineupStarts(p *Player) bb.Fixed {
	// A start brings this many at-bats for each plate appearance, in the usual league.
	const atBatsPerPA = bb.One * 9 / 10
	use, games := ps.Use(p, bb.Batter), bb.Fixed(ps.SeasonGames)*bb.One
	if len(p.Positions) > 0 && p.Positions[0] == bb.C {
		// The rulebook wears a catcher down after seven games in a row.
		games = games * 7 / 8
	}
	switch {
	case !p.Hits():
		return 0
	case use.Percent != nil:
		return games * bb.Fixed(*use.Percent) / 100
	case use.AtBats != nil:
		var usable bb.Fixed
		for _, arm := range bb.Sides {
			if !use.Barred(arm) {
				usable += bb.Fixed(use.AtBats[arm]) * bb.One
			}
		}
		return min(usable.Over(ps.PAPerStart().Times(atBatsPerPA)), games)
	}
	return games
}

// PitchingStarts is the same for a pitcher. One who never started gets none.
func (ps *Players) PitchingStarts(p *Player) bb.Fixed {
	if p.Pitching == nil || p.Pitching.Starts == 0 {
		return 0
	}
	const rotation = 5
	use, turns := ps.Use(p, bb.Pitcher), bb.Fixed(ps.SeasonGames)*bb.One/rotation
	switch {
	case use.Percent != nil:
		return turns * bb.Fixed(*use.Percent) / 100
	case use.Starts != nil:
		return bb.Fixed(*use.Starts) * bb.One
	case !p.Starts():
		return bb.Fixed(p.Pitching.Starts) * bb.One
	}
	return max(turns, bb.Fixed(p.Pitching.Starts)*bb.One)
}
