package print

import (
	"fmt"
	"strings"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// schedule prints a club's games and their starters, with room to write the scores.
func (pr *Printer) schedule(doc *paper.Doc, club *schemas.Club) {
	const runs = 3
	blank := strings.Repeat("\u00a0", 16)
	table := paper.Table{Head: []string{"Date", "Club", "Starter", "Against", "Score"}, Form: true,
		Note: "Each game has this club's starter, and then the other's. @ marks a road game, n a night game and * a left-hander. Write the score at the right."}
	if !pr.set.Targets.Plan.RealSchedule || pr.Drafted {
		table.Note = "The set does not have the real schedule, so these games and starters are made up from playing time. " + table.Note
	}
	for _, g := range pr.set.Targets.Plan.Schedule {
		date := shortDate(g.Date) + design.If(g.Night, "n")
		switch club.ID {
		case g.Home:
			table.Add(date, string(g.Away), pr.starter(g.HomePitcher), pr.starter(g.AwayPitcher), blank)
		case g.Away:
			table.Add(date, "@"+string(g.Home), pr.starter(g.AwayPitcher), pr.starter(g.HomePitcher), blank)
		}
	}
	sheet := doc.Sheet(clubName(club), strings.TrimSpace(fmt.Sprintf("%s schedule · %d games", pr.cards.year, len(table.Rows))), pr.coloursOf(club))
	sheet.Size, sheet.Pen = 7.5, sheet.Narrowed(design.CardType)
	sheet.FlowOnOnePage(1, table.Folded(runs))
}

// shortDate prints the month and the day, or nothing if they are unknown.
func shortDate(date bb.Date) string {
	day, err := time.Parse(time.DateOnly, date.String())
	return design.If(err == nil, day.Format("1/2"))
}

// starter prints a pitcher's initial and the rest of his name.
func (pr *Printer) starter(id bb.PlayerID) string {
	name := pr.card(id).Name
	if first, rest, has := strings.Cut(name, " "); has {
		name = fmt.Sprintf("%.1s.%s", first, rest)
	}
	return name + design.If(pr.hand(id, bb.Pitcher) == string(bb.Left), "*")
}
