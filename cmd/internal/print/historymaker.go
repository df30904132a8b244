package print

import (
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/odds"
	"github.com/waxpack/waxpack/schemas"
)

// qualities lists a club's players under each History Maker quality.
func (pr *Printer) qualities(club *schemas.Club) []paper.Table {
	if pr.set.HistoryMaker == nil {
		return nil
	}
	find, holders := pr.set.HistoryMaker.Lookup(), map[string][]string{}
	generic := false
	for _, m := range pr.bySurname(club.Roster) {
		if q := find(m.ID); q.ID != m.ID {
			generic = true
		} else {
			for _, name := range q.Names() {
				holders[name] = append(holders[name], pr.card(m.ID).Name)
			}
		}
	}
	for _, name := range find(schemas.GenericBatter).Names() {
		if generic {
			holders[name] = append(holders[name], "generic pitchers")
		}
	}
	table := paper.Table{Title: "History Maker qualities", Align: namesAtLeft}
	for _, scale := range pr.set.HistoryMaker.Scales {
		for _, name := range slices.Backward(scale.Values) {
			if holders[name] != nil {
				table.Add(name, strings.Join(holders[name], ", "))
			}
		}
	}
	return []paper.Table{table}
}

// headings shortens the catchers' column names, and calls a column of dice totals "total".
var headings = strings.NewReplacer("semi-GOLD", "semi-G", "semi-IRON", "semi-I", "chance", "total")

// historyMakerPages prints the fitted charts' ranges, and leaves out the columns that are only odds.
func (pr *Printer) historyMakerPages() []design.Page {
	if pr.set.HistoryMaker == nil || pr.set.HistoryMaker.Fitted == nil {
		return nil
	}
	page := design.Page{Title: "Auto strategy, fitted to this season", Columns: 2, Tables: []paper.Table{{Title: "Optional tactics",
		Note: "These follow David Gambrill's charts for History Maker Baseball, with ranges that give this season's steals and bunts. " +
			"Use black, white and silver dice, and a decider die or a coin. The qualities are on the team sheets. " +
			"Play a bunt or a hit and run on the game's own charts, and use its own tactics when there is no strategy roll. Nobody steals an occupied base."}}}
	for _, chart := range odds.HistoryMaker(pr.set.HistoryMaker.Fitted) {
		table := paper.Table{Title: chart.Title, Note: chart.Note, Head: []string{""}, Align: []paper.Align{paper.Left}}
		for _, c := range chart.Rows[0].Cells {
			if c.On != "" {
				table.Head, table.Align = append(table.Head, headings.Replace(c.Result)), append(table.Align, paper.Center)
			}
		}
		for _, row := range chart.Rows {
			cells := []string{row.Label}
			for _, c := range row.Cells[:len(table.Head)-1] {
				cells = append(cells, strings.Replace(c.On, hmb.None, "–", 1))
			}
			table.Add(cells...)
		}
		if len(table.Head) > 1 {
			page.Tables = append(page.Tables, table)
		}
	}
	return []design.Page{page}
}
