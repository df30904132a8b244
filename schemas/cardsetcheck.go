package schemas

import (
	"fmt"
	"maps"
	"slices"

	"github.com/waxpack/waxpack/internal/jsondoc"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Check lists what would stop the set from being played: illegal ratings,
// missing or repeated cards, and lineups that cannot take the field.
func (s *CardSet) Check() Problems {
	if s.Cards == nil {
		return Problems{{Severity: Error, Message: "the set has no cards"}}
	}
	problems := problemsOf(slices.Concat(jsondoc.Check(&s.SetInfo), jsondoc.Check(s.Cards), jsondoc.Check(&s.Evidence)))
	if problems != nil {
		return problems
	}
	c := setChecker{set: s}
	c.cards()
	c.clubs()
	c.realLines()
	for i := range s.Targets.Plan.Schedule {
		c.game(&s.Targets.Plan.Schedule[i])
	}
	return c.problems
}

type setChecker struct {
	set               *CardSet
	problems          Problems
	batters, pitchers map[bb.PlayerID]bool
	parks             map[bb.ParkID]bool
	rosters           map[bb.TeamID]map[bb.PlayerID]*Member
}

func (c *setChecker) fail(format string, args ...any) {
	c.problems = append(c.problems, Problem{Severity: Error, Message: fmt.Sprintf(format, args...)})
}

func distinct[ID ~string](c *setChecker, list string, ids []ID) map[ID]bool {
	seen := make(map[ID]bool, len(ids))
	for _, id := range ids {
		if seen[id] {
			c.fail("%s: two entries have the id %s; remove one", list, id)
		}
		seen[id] = true
	}
	return seen
}

func (c *setChecker) cards() {
	batters, pitchers, ownHitters, parks := c.set.Cards.Roster()
	c.batters, c.pitchers, c.parks = distinct(c, "batters", batters), distinct(c, "pitchers", pitchers), distinct(c, "parks", parks)
	for _, id := range ownHitters {
		if !c.batters[id] {
			c.fail("pitchers, %s: he bats with his own card, which is not among the batters; put it back or make him Generic", id)
		}
	}
	targets := &c.set.Targets
	for _, t := range targets.Batters {
		if !c.batters[t.ID] && t.ID != GenericBatter {
			c.fail("batters: the card of %s is missing; put it back", t.Label())
		}
	}
	for _, t := range targets.Pitchers {
		if !c.pitchers[t.ID] {
			c.fail("pitchers: the card of %s is missing; put it back", t.Label())
		}
	}
}

func (c *setChecker) clubs() {
	c.rosters = map[bb.TeamID]map[bb.PlayerID]*Member{}
	for _, club := range c.set.Targets.Plan.Clubs {
		if c.rosters[club.ID] != nil {
			c.fail("clubs: two have the id %s; remove one", club.ID)
		}
		roster := map[bb.PlayerID]*Member{}
		c.rosters[club.ID] = roster
		for i, member := range club.Roster {
			switch {
			case roster[member.ID] != nil:
				c.fail("club %s: %s is on the roster twice; remove one", club.ID, member.ID)
			case !c.batters[member.ID] && !c.pitchers[member.ID]:
				c.fail("club %s: %s is on the roster and has no card; check the id", club.ID, member.ID)
			case member.Pitching != nil && !c.pitchers[member.ID]:
				c.fail("club %s: %s pitches and has no pitcher's card; add one or remove his pitching", club.ID, member.ID)
			}
			roster[member.ID] = &club.Roster[i]
		}
	}
}

// realLines finds a mistyped id, which would leave a man or a club out of the verdict.
// It does not ask that he be on that club's roster, since a user may trade him.
func (c *setChecker) realLines() {
	// An unknown id joins these once it is reported.
	lines, teams, players := &c.set.Real, map[bb.TeamID]bool{"": true}, maps.Clone(c.batters)
	maps.Copy(players, c.pitchers)
	for _, team := range lines.Teams {
		teams[team.ID] = true
	}
	check := func(list string, line LineKey) {
		if !teams[line.Team] && (len(lines.Teams) > 0 || c.rosters[line.Team] == nil) {
			c.fail("real, %s, %s (%s): %q is not among the real teams; check the id", list, line.Name, line.Player, line.Team)
		}
		if !players[line.Player] {
			c.fail("real, %s, %s (%s): he has no card; check the id", list, line.Name, line.Player)
		}
		teams[line.Team], players[line.Player] = true, true
	}
	for i := range lines.Batting {
		check("batting", lines.Batting[i].LineKey)
	}
	for i := range lines.Pitching {
		check("pitching", lines.Pitching[i].LineKey)
	}
}

// longestGame is the most innings that a game may be scheduled for.
const longestGame = 12

func (c *setChecker) game(g *Game) {
	switch {
	case !c.parks[g.Park]:
		c.fail("schedule, %s: the park %s has no card; check the id", g.Label(), g.Park)
	case g.Innings < 1 || g.Innings > longestGame:
		c.fail("schedule, %s: a game has 1 to %d innings", g.Label(), longestGame)
	case g.Away == g.Home:
		c.fail("schedule, %s: a club cannot play itself", g.Label())
	}
	for _, fault := range []string{c.lineup(g.Away, g.AwayPitcher, g.AwayLineup), c.lineup(g.Home, g.HomePitcher, g.HomeLineup)} {
		if fault != "" {
			c.fail("schedule, %s: %s", g.Label(), fault)
		}
	}
}

func (c *setChecker) lineup(team bb.TeamID, pitcher bb.PlayerID, lineup bb.Lineup) (fault string) {
	roster := c.rosters[team]
	switch {
	case roster == nil:
		return fmt.Sprintf("%s is not among the clubs; check the id", team)
	case roster[pitcher] == nil || roster[pitcher].Pitching == nil:
		return fmt.Sprintf("the starter %s is not a pitcher of %s; check the id", pitcher, team)
	}
	for _, spot := range lineup {
		if roster[spot.Player] == nil {
			return fmt.Sprintf("%s is not on the roster of %s; check the id", spot.Player, team)
		}
	}
	if err := lineup.CheckWith(pitcher); err != nil {
		return fmt.Sprintf("the lineup of %s %v", team, err)
	}
	return ""
}

// Label names the game in a message.
func (g Game) Label() string { return fmt.Sprintf("%s at %s on %s", g.Away, g.Home, g.Date) }

// Label names the player in a message.
func (p Person) Label() string { return fmt.Sprintf("%s (%s)", p.Name, p.ID) }

// Label names the club in a message.
func (c Club) Label() string { return string(c.ID) }

// Label names the player in a message.
func (m Member) Label() string { return string(m.ID) }
