package rosters

import (
	"slices"
	"time"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The league rules' limits on a team's active players.
const ActivePlayers, SeptemberPlayers = 25, 30

// expanded reports whether a day is in the part of a regular season that has the larger rosters.
// A season that opens later, such as a winter's, has none.
func expanded(opening, day bb.Date) bool {
	return opening.Month() < time.September && day.Month() >= time.September
}

// usualRoster is the least that a team carries at each position, if it has them.
var usualRoster = map[bb.Position]int{bb.P: 10, bb.C: 2, bb.FirstBase: 1, bb.SecondBase: 1, bb.ThirdBase: 1, bb.SS: 1, bb.CF: 4}

// covers reports whether he can take the place of a man at a position.
func (p *Player) covers(position bb.Position) bool {
	if position == bb.P {
		return p.Pitches()
	}
	return p.Hits() && p.Plays(position)
}

// Position is the one that he is on a roster for.
func (p *Player) Position() bb.Position {
	switch {
	case p.Pitches() && (!p.Hits() || p.BF() > p.PA):
		return bb.P
	case len(p.Positions) == 0:
		return bb.DH
	}
	return p.Positions[0]
}

// pickActive leaves a team with its 25 active players, and the rest in the minors.
// A team with too few promotes its busiest minor leaguers, and one with too many keeps its busiest at each position.
func (ps *Players) pickActive(roster []schemas.Member) {
	var major, minor []*Player
	for _, m := range roster {
		if m.Reserve == schemas.Minors {
			minor = append(minor, ps.Get(m.ID))
		} else {
			major = append(major, ps.Get(m.ID))
		}
	}
	everyone, active := slices.Concat(busiestFirst(major), busiestFirst(minor)), map[bb.PlayerID]bool{}
	pick := func(from []*Player, wanted int, fits func(*Player) bool) {
		for _, p := range from {
			if wanted > 0 && len(active) < ActivePlayers && !active[p.ID] && fits(p) {
				active[p.ID], wanted = true, wanted-1
			}
		}
	}
	const rotation = 5
	mostSaves := 0
	for _, p := range major {
		if p.Pitches() {
			mostSaves = max(mostSaves, p.Pitching.Saves)
		}
	}
	pick(major, 1, func(p *Player) bool { return p.Pitches() && p.Pitching.Saves == mostSaves })
	pick(major, rotation, func(p *Player) bool { return p.Pitches() && p.Starts() })
	pick(major, usualRoster[bb.P]-rotation-1, func(p *Player) bool { return p.Pitches() && !p.Starts() })
	for position := bb.C; position <= bb.RF; position++ {
		pick(major, usualRoster[position], func(p *Player) bool { return p.covers(position) })
	}
	if !slices.ContainsFunc(major, (*Player).Pitches) {
		pick(everyone, 1, func(p *Player) bool { return p.Pitching != nil })
	}
	pick(everyone, ActivePlayers, func(*Player) bool { return true })
	for i := range roster {
		if roster[i].Reserve = schemas.Minors; active[roster[i].ID] {
			roster[i].Reserve = ""
		}
	}
}

func busiestFirst(players []*Player) []*Player {
	slices.SortStableFunc(players, func(a, b *Player) int { return Time(b.Member) - Time(a.Member) })
	return players
}

// AddScrubs lists the busiest undrafted players of the pool, a few for each
// position, with every team of a drafted set. [Active] lets one team at a time use each.
func (ps *Players) AddScrubs(drafted *schemas.CardSet, undrafted []*Player) {
	clubs := drafted.Targets.Plan.Clubs
	// A regular is out for about a tenth of a season, and two teams may want the same position at once.
	perPlace := 1 + len(clubs)/8
	var scrubs []schemas.Member
	undrafted = busiestFirst(slices.Clone(undrafted))
	for position := bb.P; position <= bb.RF; position++ {
		wanted := perPlace * usualRoster[position]
		undrafted = slices.DeleteFunc(undrafted, func(p *Player) bool {
			if wanted == 0 || !p.covers(position) {
				return false
			}
			m := p.Member
			m.Reserve, wanted = schemas.Scrub, wanted-1
			if m.Pitching != nil {
				m.Pitching = withoutSaves(m.Pitching)
			}
			scrubs = append(scrubs, m)
			return true
		})
	}
	for i := range clubs {
		clubs[i].Roster = append(clubs[i].Roster, scrubs...)
	}
}
