package audit

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// shortHanded finds clubs that take the field only with made-up players or
// with a man out of position. An illegal lineup never gets this far.
func (ix *Index) shortHanded() (findings []Finding) {
	for _, club := range ix.set.Targets.Plan.Clubs {
		if club.StandIn {
			continue
		}
		var own []schemas.Member
		for _, m := range club.Roster {
			if slices.ContainsFunc(ix.Of(m.ID), func(c *Card) bool { return c.Target == nil || !c.Target.StandIn }) {
				own = append(own, m)
			}
		}
		var open []bb.Position
		if !slices.ContainsFunc(own, func(m schemas.Member) bool { return m.Pitching != nil }) {
			open = append(open, bb.P)
		}
		playing := make([]bb.Position, len(own))
		for position := bb.C; position <= bb.RF; position++ {
			if !fill(position, own, playing, make([]bool, len(own))) {
				open = append(open, position)
			}
		}
		message, standIns := "it fields a lineup", len(club.Roster)-len(own)
		if open != nil {
			message = "its own players cannot fill " + lists.Join(open, ", ")
		}
		if standIns > 0 {
			message += fmt.Sprintf(", and has %s on its roster", plural.Of(standIns, "average stand-in"))
		}
		if open != nil || standIns > 0 {
			findings = append(findings, Finding{Severity: schemas.Warning, Code: ShortHanded, Team: club.ID, Message: message, size: whole(len(open))})
		}
	}
	return findings
}

// fill finds a man for a position, moving others to their other positions if need be.
func fill(position bb.Position, roster []schemas.Member, playing []bb.Position, asked []bool) bool {
	suits := func(p bb.Position) bool { return p == position || p.Outfield() && position.Outfield() }
	for i, m := range roster {
		if asked[i] || !slices.ContainsFunc(m.Positions, suits) {
			continue
		}
		if asked[i] = true; playing[i] == bb.NoPosition || fill(playing[i], roster, playing, asked) {
			playing[i] = position
			return true
		}
	}
	return false
}
