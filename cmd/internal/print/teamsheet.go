package print

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func (pr *Printer) teamSheet(doc *paper.Doc, club *schemas.Club) {
	usual, manager := pr.players.Usual(club), pr.players.Manager(club)
	sheet := doc.Sheet(clubName(club), pr.clubSummary(club, usual.DH), pr.coloursOf(club))
	var lineups []paper.Table
	// Those of its own park come first.
	for _, dh := range []bool{usual.DH, !usual.DH} {
		for side, arm := range [2]string{"left", "right"} {
			lineups = append(lineups, pr.lineup(fmt.Sprintf("vs %s, %s DH", arm, map[bool]string{true: "with", false: "no"}[dh]), manager.Lineup(bb.Side(side), dh, "")))
		}
	}
	sheet.Across("", lineups...)
	sheet.Size, sheet.Pen = 9, sheet.Narrowed(design.CardType)
	sheet.FlowOnFewPages(slices.Concat([]paper.Table{pr.hitters(club), pr.staff(club, usual)}, pr.roles(club), pr.qualities(club))...)
}

func (pr *Printer) clubSummary(club *schemas.Club, dh bool) string {
	facts := []string{pr.cards.year, string(club.League)}
	for _, team := range pr.set.Real.Teams {
		if team.ID == club.ID && team.W.IsKnown() && team.L.IsKnown() && !pr.Drafted {
			facts = append(facts, design.Record(team.W, team.L))
		}
	}
	facts = append(facts, cmp.Or(pr.parkTarget(club.Park), new(schemas.ParkTarget)).Name, design.If(dh, "DH"),
		pr.template.Club(club), design.If(club.StandIn, "stand-in club"))
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · ")
}

func (pr *Printer) name(id bb.PlayerID) string {
	card := pr.card(id)
	return card.Name + design.If(card.StandIn && !strings.Contains(strings.ToLower(card.Name), "stand-in"), " (stand-in)")
}

var namesAtLeft = []paper.Align{paper.Left, paper.Left}

func (pr *Printer) lineup(title string, lineup bb.Lineup) paper.Table {
	table := paper.Table{Title: title, Align: namesAtLeft}
	for i, spot := range lineup {
		name := "Pitcher"
		if spot.Player != "" {
			name = pr.name(spot.Player)
		}
		table.Add(fmt.Sprint(i+1), name, spot.Position.String())
	}
	return table
}

func (pr *Printer) hand(id bb.PlayerID, role bb.Role) string {
	p := pr.players.Get(id)
	switch {
	case p == nil:
		return ""
	case role == bb.Pitcher:
		return string(p.Throws)
	}
	return string(p.Bats)
}

// otherClubs names the other teams that a traded player's card is printed with.
func (pr *Printer) otherClubs(id bb.PlayerID, club *schemas.Club) string {
	var others []string
	if p := pr.players.Get(id); p != nil && !p.StandIn {
		for _, team := range p.Clubs {
			if team != club.ID {
				others = append(others, string(team))
			}
		}
	}
	return design.If(len(others) > 0, " (also "+strings.Join(others, ", ")+")")
}

func (pr *Printer) limitsNote(limits string) string {
	return limits + " his real playing time" + design.If(!pr.Drafted, " with this team") + ", and his limit for a season. Other figures are for his whole year."
}

func (pr *Printer) hitters(club *schemas.Club) paper.Table {
	table := paper.Table{Title: "Batters", Note: pr.limitsNote("PA is"), Head: []string{"Name", "Bats", "PA", "AVG", "HR", "SB", "Positions, the most played first"},
		Align: []paper.Align{paper.Left, paper.Center, paper.Right, paper.Right, paper.Right, paper.Center, paper.Left}}
	roster := pr.bySurname(club.Roster)
	slices.SortStableFunc(roster, func(a, b schemas.Member) int { return cmp.Compare(b.PA, a.PA) })
	for _, m := range roster {
		if !pr.hits(m.ID) {
			continue
		}
		var positions []string
		for _, position := range m.Positions {
			positions = append(positions, strings.TrimSpace(position.String()+" "+pr.template.Fielding(m.ID, position)))
		}
		line := pr.cards.get(m.ID, bb.Batter).Batting[bb.SplitAll]
		table.Add(pr.name(m.ID)+pr.otherClubs(m.ID, club), pr.hand(m.ID, bb.Batter), fmt.Sprint(m.PA), design.Average(line.PlateCounts), design.Figure(line.HR), design.Figure(line.SB),
			strings.Join(positions, " · "))
	}
	return table
}

func (pr *Printer) staff(club *schemas.Club, usual rosters.Usual) paper.Table {
	table := paper.Table{Title: "Pitchers", Note: pr.limitsNote("Starts, relief games and batters faced (BF) are"),
		Head:  []string{"Name", "Throws", "Main role", "Starts", "Relief", "BF", "IP", "ERA", "W-L", "Saves", "Bats with"},
		Align: []paper.Align{paper.Left, paper.Center, paper.Left, paper.Right, paper.Right, paper.Right, paper.Right, paper.Right, paper.Right, paper.Center, paper.Left}}
	listed := map[bb.PlayerID]bool{}
	add := func(id bb.PlayerID, role string) {
		i := slices.IndexFunc(club.Roster, func(m schemas.Member) bool { return m.ID == id })
		card := pr.cards.byKey[cardKey{id, bb.Pitcher}]
		if listed[id] || i < 0 || card == nil {
			return
		}
		listed[id] = true
		work, line, bats := workOf(club.Roster[i]), card.Pitching[bb.SplitAll], "own card"
		if pr.cards.usesGeneric[id] {
			bats = "generic"
		}
		table.Add(pr.name(id)+pr.otherClubs(id, club), pr.hand(id, bb.Pitcher), role, fmt.Sprint(work.Starts), fmt.Sprint(work.ReliefGames), fmt.Sprint(work.StartBF+work.ReliefBF),
			design.Innings(line), design.ERA(line), design.Record(line.W, line.L), design.Figure(line.SV), bats)
	}
	for i, id := range usual.Rotation {
		add(id, fmt.Sprint("starter ", i+1))
	}
	for _, reliever := range usual.Bullpen {
		add(reliever.ID, reliever.Role.String())
	}
	for _, m := range club.Roster {
		if workOf(m).Starts > 0 {
			add(m.ID, "spot starter")
		} else if m.Pitching != nil || !pr.hits(m.ID) {
			add(m.ID, "emergency")
		}
	}
	return table
}
