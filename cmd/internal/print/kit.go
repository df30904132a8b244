package print

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// frontMatter prints the opening pages, which are not cut up.
func (j *job) frontMatter() {
	if j.wants(Title) {
		j.titlePage()
	}
	if j.wants(Guide) {
		j.doc.Bookmark("Guide to a plate appearance", 0)
		j.page(design.Page{Title: "A plate appearance", Columns: 2, Tables: j.template.Guide()})
	}
	if j.wants(Charts) {
		j.doc.Bookmark("Charts", 0)
		for _, page := range j.chartPages() {
			j.doc.Bookmark(page.Title, 1)
			j.page(page)
		}
	}
	if j.wants(Scoresheet) {
		j.scoresheet()
	}
}

// readingSize is the type size of a page that has the room.
const readingSize = 10

func (j *job) page(page design.Page) {
	sheet := j.doc.Sheet(page.Title, j.template.Title())
	sheet.Size = readingSize
	sheet.FlowOnOnePage(page.Columns, page.Tables...)
}

// chartPages is the game's charts, and then those that suit every game.
func (j *job) chartPages() []design.Page {
	return slices.Concat(j.template.Charts(), j.habitPages(), j.historyMakerPages())
}

// kit prints the deck and the parks.
func (j *job) kit() {
	if deck := j.template.Deck(); j.wants(Deck) && len(deck) > 0 {
		j.doc.EndCards()
		j.doc.Bookmark("Flip cards", 0)
		for i := range deck {
			deck[i].Draw(j.doc, j.doc.Card())
		}
	}
	if j.wants(Parks) {
		j.parkCards()
	}
	if j.wants(Weather) {
		j.weatherTables()
	}
}

// parks returns the chosen teams' home parks, or for a whole real league every park.
func (j *job) parks() []bb.ParkID {
	_, _, _, parks := j.set.Cards.Roster()
	return slices.DeleteFunc(parks, func(id bb.ParkID) bool {
		return (len(j.Teams) > 0 || j.Drafted) && !slices.ContainsFunc(j.clubs(), func(c *schemas.Club) bool { return c.Park == id })
	})
}

func (j *job) parkCards() {
	old, first := j.oldParks(), true
	for _, id := range j.parks() {
		card := j.template.Park(id).Card
		if reflect.DeepEqual(old[id].Card, card) {
			continue
		}
		if first {
			j.doc.Bookmark("Park cards", 0)
			if first = false; !j.picksCards() {
				j.doc.EndCards()
			}
		}
		j.doc.Bookmark(card.Title, 1)
		card.Draw(j.doc, j.doc.Card())
		j.result.Cards++
	}
}

func (j *job) weatherTables() {
	var sheet *paper.Sheet
	for _, id := range j.parks() {
		park := j.template.Park(id)
		if len(park.Weather) == 0 {
			continue
		}
		if sheet == nil {
			j.doc.Bookmark("Weather tables", 0)
			sheet = j.doc.Sheet("Weather", j.template.Title())
			sheet.Size = paper.MinSize
		}
		sheet.Across(fmt.Sprintf("%s (%s)", park.Card.Title, id), park.Weather...)
	}
}
