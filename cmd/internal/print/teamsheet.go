package print

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func (j *job) teamSheet(club *schemas.Club) {
	usual := j.players.Usual(club)
	sheet := j.doc.Sheet(clubName(club), j.clubSummary(club, usual.DH))
	sheet.Size = 8
	sheet.Across("", j.lineup("Lineup against left-handers", usual.Lineups[bb.VsLeft]), j.lineup("Lineup against right-handers", usual.Lineups[bb.VsRight]), j.rotation(usual))
	sheet.FlowOnOnePage(1, append([]paper.Table{j.hitters(club), j.staff(club, usual)}, j.qualities(club)...)...)
	j.rolesSheet(club)
}

func (j *job) clubSummary(club *schemas.Club, dh bool) string {
	facts := []string{j.cards.year, string(club.League)}
	for _, team := range j.set.Real.Teams {
		if team.ID == club.ID && team.W.IsKnown() && team.L.IsKnown() && !j.Drafted {
			facts = append(facts, team.W.String()+"-"+team.L.String())
		}
	}
	facts = append(facts, design.If(club.Park != "", "park "+string(club.Park)), design.If(dh, "DH"),
		j.template.Club(club), design.If(club.StandIn, "stand-in club"))
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · ")
}

func (j *job) name(id bb.PlayerID) string {
	card := j.card(id)
	return card.Name + design.If(card.StandIn && !strings.Contains(strings.ToLower(card.Name), "stand-in"), " (stand-in)")
}

var namesAtLeft = []paper.Align{paper.Left, paper.Left}

func (j *job) lineup(title string, lineup bb.Lineup) paper.Table {
	table := paper.Table{Title: title, Align: namesAtLeft}
	for i, spot := range lineup {
		name := "Pitcher"
		if spot.Player != "" {
			name = j.name(spot.Player)
		}
		table.Add(fmt.Sprint(i+1), name, spot.Position.String())
	}
	return table
}

func (j *job) rotation(usual rosters.Usual) paper.Table {
	table := paper.Table{Title: "Rotation and closer", Align: namesAtLeft}
	for i, id := range usual.Rotation {
		table.Add(fmt.Sprint(i+1), j.name(id), j.hand(id, bb.Pitcher))
	}
	if pen := usual.Bullpen; len(pen) > 0 && pen[0].Role == habits.Closing {
		table.Add("CL", j.name(pen[0].ID), j.hand(pen[0].ID, bb.Pitcher))
	}
	return table
}

func (j *job) hand(id bb.PlayerID, role bb.Role) string {
	p := j.players.Get(id)
	switch {
	case p == nil:
		return ""
	case role == bb.Pitcher:
		return string(p.Throws)
	}
	return string(p.Bats)
}

// otherClubs names the other teams that a traded player's card is printed with.
func (j *job) otherClubs(id bb.PlayerID, club *schemas.Club) string {
	var others []string
	if p := j.players.Get(id); p != nil && !p.StandIn {
		for _, team := range p.Clubs {
			if team != club.ID {
				others = append(others, string(team))
			}
		}
	}
	return design.If(len(others) > 0, " (also "+strings.Join(others, ", ")+")")
}

func (j *job) limitsNote(limits string) string {
	return limits + " his real playing time" + design.If(!j.Drafted, " with this team") + ", and his limit for a season. Other figures are for his whole year."
}

func (j *job) hitters(club *schemas.Club) paper.Table {
	table := paper.Table{Title: "Batters", Note: j.limitsNote("PA is"), Head: []string{"Name", "Bats", "PA", "AVG", "HR", "SB", "Positions, the most played first"},
		Align: []paper.Align{paper.Left, paper.Center, paper.Right, paper.Right, paper.Right, paper.Center, paper.Left}}
	roster := j.bySurname(club.Roster)
	slices.SortStableFunc(roster, func(a, b schemas.Member) int { return cmp.Compare(b.PA, a.PA) })
	for _, m := range roster {
		if !j.hits(m.ID) {
			continue
		}
		var positions []string
		for _, position := range m.Positions {
			positions = append(positions, strings.TrimSpace(position.String()+" "+j.template.Fielding(m.ID, position)))
		}
		line := j.cards.get(m.ID, bb.Batter).Batting[bb.SplitAll]
		table.Add(j.name(m.ID)+j.otherClubs(m.ID, club), j.hand(m.ID, bb.Batter), fmt.Sprint(m.PA), line.Average(), design.Figure(line.HR), design.Figure(line.SB),
			strings.Join(positions, " · "))
	}
	return table
}

func (j *job) staff(club *schemas.Club, usual rosters.Usual) paper.Table {
	table := paper.Table{Title: "Pitchers", Note: j.limitsNote("Starts, relief games and batters faced (BF) are"),
		Head:  []string{"Name", "Throws", "Main role", "Starts", "Relief", "BF", "IP", "ERA", "W-L", "Saves", "Bats with"},
		Align: []paper.Align{paper.Left, paper.Center, paper.Left, paper.Right, paper.Right, paper.Right, paper.Right, paper.Right, paper.Right, paper.Center, paper.Left}}
	listed := map[bb.PlayerID]bool{}
	add := func(id bb.PlayerID, role string) {
		i := slices.IndexFunc(club.Roster, func(m schemas.Member) bool { return m.ID == id })
		card := j.cards.byKey[cardKey{id, bb.Pitcher}]
		if listed[id] || i < 0 || card == nil {
			return
		}
		listed[id] = true
		work, line, bats := workOf(club.Roster[i]), card.Pitching, "own card"
		if j.cards.usesGeneric[id] {
			bats = "generic"
		}
		table.Add(j.name(id)+j.otherClubs(id, club), j.hand(id, bb.Pitcher), role, fmt.Sprint(work.Starts), fmt.Sprint(work.ReliefGames), fmt.Sprint(work.StartBF+work.ReliefBF),
			line.Innings(), line.ERA(), line.Record(), design.Figure(line.SV), bats)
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
		} else if m.Pitching != nil || !j.hits(m.ID) {
			add(m.ID, "emergency")
		}
	}
	return table
}
