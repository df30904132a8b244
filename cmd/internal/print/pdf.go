package print

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
)

// PDF prints the pages that stay whole, and then the cards.
func (pr *Printer) PDF(ctx context.Context) (*Result, error) {
	doc := paper.New(pr.title(), pr.Size, pr.pen)
	doc.Footer = "Waxpack " + pr.cards.edition()
	if !pr.wants(Title) {
		doc.Notice = strings.Join(pr.set.Credits, " ")
	}
	pr.frontMatter(doc)
	pr.clubPages(doc)
	piles := pr.piles()
	if err := pr.cardPages(ctx, doc, piles); err != nil {
		return nil, err
	}
	var pdf bytes.Buffer
	result := pr.result(piles)
	if result.Pages = doc.Pages(); result.Pages > 0 {
		if err := doc.Write(&pdf); err != nil {
			return nil, err
		}
		result.PDF = pdf.Bytes()
	}
	return result, ctx.Err()
}

func (pr *Printer) frontMatter(doc *paper.Doc) {
	if pr.wants(Title) {
		doc.Bookmark("About this set", 0)
		pr.page(doc, pr.titlePage())
	}
	if pr.wants(Guide) {
		doc.Bookmark("Guide to a plate appearance", 0)
		pr.page(doc, design.Page{Title: "A plate appearance", Columns: 2, Tables: pr.template.Guide()})
	}
	if pr.wants(Charts) {
		doc.Bookmark("Charts", 0)
		for _, page := range slices.Concat(pr.template.Charts(), pr.habitPages(), pr.historyMakerPages()) {
			doc.Bookmark(page.Title, 1)
			pr.page(doc, page)
		}
	}
	if pr.wants(Scoresheet) {
		doc.Bookmark("Scoresheet", 0)
		scoresheet(doc.Sheet("Scoresheet", pr.template.Title(), paper.House))
	}
	if pr.wants(Weather) {
		pr.weatherTables(doc)
	}
}

// readingSize is the type size of a page that has the room.
const readingSize = 11

func (pr *Printer) page(doc *paper.Doc, page design.Page) {
	sheet := doc.Sheet(page.Title, pr.template.Title(), paper.House)
	sheet.Size = readingSize
	sheet.FlowOnOnePage(page.Columns, page.Tables...)
}

func (pr *Printer) weatherTables(doc *paper.Doc) {
	var sheet *paper.Sheet
	for _, id := range pr.parks() {
		park := pr.template.Park(id)
		if len(park.Weather) == 0 {
			continue
		}
		if sheet == nil {
			doc.Bookmark("Weather tables", 0)
			sheet = doc.Sheet("Weather", pr.template.Title(), paper.House)
			sheet.Size = paper.MinSize
		}
		sheet.Across(fmt.Sprintf("%s (%s)", park.Card.Title, id), park.Weather...)
	}
}

func (pr *Printer) clubPages(doc *paper.Doc) {
	if !pr.wants(Sheets) && !pr.wants(Schedule) {
		return
	}
	doc.Bookmark("Team sheets", 0)
	for _, club := range pr.clubs() {
		if pr.Duplex {
			doc.StartLeaf()
		}
		doc.Bookmark(clubName(club), 1)
		if pr.wants(Sheets) {
			pr.teamSheet(doc, club)
		}
		if pr.wants(Schedule) {
			pr.schedule(doc, club)
		}
	}
}

// cardPages runs the piles on without a gap, since their colours tell them apart.
func (pr *Printer) cardPages(ctx context.Context, doc *paper.Doc, piles []pile) error {
	var cards []paper.Card
	for _, pile := range piles {
		for i, card := range pile.cards {
			cards = append(cards, paper.Card{
				Bookmarks: [2]string{design.If(i == 0, pile.name), design.If(!pile.shuffled, card.Name)},
				Front:     func(d paper.Pen, box paper.Box) { card.draw(card.front, d, box) },
				Back:      func(d paper.Pen, box paper.Box) { card.draw(card.back, d, box) },
			})
		}
	}
	done := 0
	for page := range slices.Chunk(cards, paper.CardsToAPage) {
		if err := ctx.Err(); err != nil {
			return err
		}
		pr.Progress(done, len(cards))
		if done += len(page); pr.Duplex {
			doc.StartLeaf()
		}
		if doc.Fronts(page); pr.Duplex {
			doc.Backs(page)
		}
	}
	return nil
}
