package print

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// roles gives all that the manager's charts ask about one club.
func (pr *Printer) roles(club *schemas.Club) []paper.Table {
	return []paper.Table{pr.whoComesIn(club), pr.starters(club), pr.relievers(club), pr.calls(club)}
}

// most returns the places on a roster of the men who have any of a count, from the most down.
func most(roster []schemas.Member, count func(place int) int) (places []int) {
	for i := range roster {
		if count(i) > 0 {
			places = append(places, i)
		}
	}
	slices.SortStableFunc(places, func(a, b int) int { return count(b) - count(a) })
	return places
}

func (pr *Printer) whoComesIn(club *schemas.Club) paper.Table {
	d, roles := diceOf[pr.set.Game], habits.ClubRoles(club, pr.set.Targets.Pitchers)
	table := paper.Table{Title: "Who comes in", Align: namesAtLeft, Note: fmt.Sprintf("Roll the %s dice, and again if the man is used, tired or away; if all are, choose anyone. "+
		"His games in the role are in brackets. In mid-inning, prefer a reliever who throws with the batter's hand; prefer a pinch hitter who bats from the other side.", d.two)}
	for role := range habits.Roles {
		total, games, rolls := 0, 0, 0
		for i := range roles {
			total += roles[i][role]
		}
		var men []string
		for _, i := range most(club.Roster, func(i int) int { return roles[i][role] }) {
			games += roles[i][role]
			first := rolls
			if rolls = (games*d.sides*d.sides + total/2) / total; rolls > first {
				span := d.roll(first, 2) + design.If(rolls > first+1, "–"+d.roll(rolls-1, 2))
				men = append(men, unbroken(fmt.Sprintf("%s %s (%d)", span, pr.card(club.Roster[i].ID).Name, roles[i][role])))
			}
		}
		if men != nil {
			table.Add(habits.RoleSpots[role], strings.Join(men, separator))
		} else if role < habits.PinchHitter {
			table.Add(habits.RoleSpots[role], "anyone")
		}
	}
	return table
}

func workOf(m schemas.Member) *schemas.Workload { return cmp.Or(m.Pitching, new(schemas.Workload)) }

func (pr *Printer) starters(club *schemas.Club) paper.Table {
	table := paper.Table{Title: "Starters", Head: []string{"Name", "Usual", "Finish"},
		Note: "Usual is his batters in a start. From the eighth, add Finish to his charts, but not to hit for him when behind."}
	if !pr.hasCharts() {
		table.Head[1], table.Note = "Limit", "He leaves when his batters faced, plus two for each run, reach his Limit. With no more runs than Finish, he completes the game."
	}
	for _, i := range most(club.Roster, func(i int) int { return workOf(club.Roster[i]).Starts }) {
		m := club.Roster[i]
		finish := signed(habits.Points(-m.Pitching.Finish.Round()))
		if runs := m.Pitching.Finish.Round(); !pr.hasCharts() {
			finish = cmp.Or(design.If(runs >= 0, fmt.Sprint(runs)), design.Unknown)
		}
		table.Add(pr.name(m.ID), fmt.Sprint(m.Pitching.Leash.Round()), finish)
	}
	return table.Folded(3)
}

func (pr *Printer) relievers(club *schemas.Club) paper.Table {
	table := paper.Table{Title: "Relievers", Note: "Usual is his batters in an outing. Where Saves is blank, read \"seldom saves\" on the charts.", Head: []string{"Name", "Usual", "Saves"}}
	for _, i := range most(club.Roster, func(i int) int { return workOf(club.Roster[i]).ReliefGames }) {
		m := club.Roster[i]
		usual, saves := bb.Ratio(int64(m.Pitching.ReliefBF), int64(m.Pitching.ReliefGames)), habits.CloserOf(m.Pitching.Saves, m.Pitching.ReliefGames)
		table.Add(pr.name(m.ID), fmt.Sprint(usual.Round()), [...]string{habits.SometimesSaves: "sometimes", habits.OftenSaves: "often"}[saves])
	}
	return table.Folded(3)
}

// calls gives each batter's base on the charts for a bunt and an intentional walk.
func (pr *Printer) calls(club *schemas.Club) paper.Table {
	table := paper.Table{Title: "Bunts and intentional walks"}
	if !pr.hasCharts() {
		table.Note = fmt.Sprintf("In a season this club has %d sacrifices by pitchers and %d by others, and gives %d intentional walks.",
			club.PitcherBunts.Season.Round(), club.Bunts.Season.Round(), club.IntentionalWalks.Season.Round())
		return table
	}
	table.Head = []string{"Name", "Bunt", "Walk"}
	table.Note = "Each man's base on the two charts is shown, with his real count in brackets. Nobody else bunts or is walked. " +
		"When this club is in the field, add its own points for a walk: " + pointsFor(club.IntentionalWalks.Urge) + "."
	if chance := club.PitcherBunts.Urge; chance > 0 {
		table.Note += " Its pitchers need no chart to bunt: their total is " + pointsFor(chance.Over(max(bb.One-chance, bb.One/100))) + "."
	}
	for _, i := range most(club.Roster, func(i int) int { return club.Roster[i].PA }) {
		m := club.Roster[i]
		if bunt, walk := batterBase(m.Bunts, club.Bunts.Urge), batterBase(m.IntentionalWalks, bb.One); pr.hits(m.ID) && (bunt != never || walk != never) {
			table.Add(pr.name(m.ID), bunt, walk)
		}
	}
	return table.Folded(3)
}

const never = "never"

func pointsFor(odds bb.Fixed) string {
	if odds <= 0 {
		return never
	}
	return signed(habits.PointsOf(odds))
}

// batterBase takes a man with no record for an ordinary one.
func batterBase(own *schemas.Habit, rate bb.Fixed) string {
	if own == nil {
		return pointsFor(rate)
	}
	if rate = rate.Times(own.Urge); rate <= 0 {
		return never
	}
	return unbroken(fmt.Sprintf("%s (%d)", pointsFor(rate), own.Season.Round()))
}
