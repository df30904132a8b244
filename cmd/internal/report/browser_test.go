package report_test

import (
	"bytes"
	"fmt"
	"math"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/waxpack/waxpack/cmd/internal/web/webtest"
	"github.com/waxpack/waxpack/internal/browsertest"
	"github.com/waxpack/waxpack/internal/sharedtest"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

const names = "#table tbody th"

func TestInBrowser(t *testing.T) {
	b, server, set := browsertest.Open(t), webtest.Serve(t), awkwardSet(t)
	path := filepath.Join(server.Dir, "report.html")
	if err := os.WriteFile(path, []byte(pageOf(t, set, testset.Verify(t, set, 5))), 0o644); err != nil {
		t.Fatal(err)
	}
	address := (&url.URL{Scheme: "file", Path: path}).String()
	b.Go(address)
	checkSorting(b, set)
	checkSearch(b)
	checkCard(b, set)
	checkPrinting(b)
	checkPhone(b)
	if requests := b.Requests(); !slices.Equal(requests, []string{address}) {
		t.Errorf("the page asked for %q; want only itself", requests)
	}
	checkHistory(b, address)
	// The pages serve it in a sandbox, which limits what it may do with its address.
	checkHistory(b, server.URL+"/files/report.html")
}

// sortedFigures gives the sizes of the figures in the column that the table is sorted by.
func sortedFigures(b *browsertest.Tab) (figures []float64) {
	n := browsertest.Read[int](b, `document.querySelector("#table [aria-sort]").cellIndex + 1`)
	for _, text := range b.Texts(fmt.Sprintf("#table tbody tr > :nth-child(%d)", n)) {
		if x, err := strconv.ParseFloat(text, 64); err == nil {
			figures = append(figures, math.Abs(x))
		}
	}
	return figures
}

func checkSorting(b *browsertest.Tab, set *schemas.CardSet) {
	b.Click("#more")
	if shown := len(b.Texts(names)); shown != len(set.Targets.Batters) {
		b.Errorf("the table has %d of %d batters", shown, len(set.Targets.Batters))
	}
	b.Click("#regulars")
	regulars := 0
	for _, batter := range set.Targets.Batters {
		if batter.Plate.PA >= set.Targets.League.RegularPA && batter.ID != schemas.GenericBatter {
			regulars++
		}
	}
	for heading, column := range map[string]string{"AVG": "AVG-real", "SLG-miss": "SLG-miss"} {
		b.Click(fmt.Sprintf("[data-sort=%s]", heading))
		b.WaitFor(fmt.Sprintf("[aria-sort=descending] [data-sort=%s]", column))
		falling := sortedFigures(b)
		b.Click(fmt.Sprintf("[data-sort=%s]", heading))
		rising := sortedFigures(b)
		if slices.Reverse(falling); len(rising) != regulars || !slices.IsSorted(rising) || !slices.Equal(rising, falling) || rising[0] == rising[len(rising)-1] {
			b.Errorf("sorting %d regulars by %s gave %v and, reversed, %v", regulars, heading, rising, falling)
		}
	}
	if !browsertest.Read[bool](b, `[...document.querySelectorAll("#table tbody tr")].every(({cells: c}) => Math.abs(c[6].textContent - c[5].textContent - c[7].textContent) < 1e-9)`) {
		b.Error("a miss in batting average is not the replayed figure less the real one")
	}
	b.Click("#regulars")
}

func checkSearch(b *browsertest.Tab) {
	for query, name := range map[string]string{"JOSE pena": "José Peña", "Ken Griffey Jr.": "Ken Griffey", "Griffey, Ken": "Ken Griffey", "ddde": "Raul Dddesi", "영찬": "유영찬", "yankees rf 3": "CCC batter 3"} {
		b.Set("#search", query)
		b.Want(names, name)
	}
	for query, club := range map[string]string{"Yankees": "CCC", "New York": "CCC", "DDD": "DDD"} {
		b.Set("#search", query)
		if clubs := b.Texts("#table .teams"); len(clubs) < 10 || !slices.Equal(slices.Compact(clubs), []string{club}) {
			b.Errorf("%q finds players of %q", query, clubs)
		}
	}
	for _, query := range []string{"zzz", "Cal Ripken Jr."} {
		b.Type("#search", query)
		b.Want("#count", "Nobody matches.")
	}
}

func openCard(b *browsertest.Tab, query string) {
	b.Set("#search", query)
	b.Click(names + " a")
	b.WaitFor("#card[open]")
}

func closeCard(b *browsertest.Tab) {
	b.Click("#close")
	b.Until(`location.hash === ""`)
}

func checkCard(b *browsertest.Tab, set *schemas.CardSet) {
	openCard(b, "AAA b1 cf")
	b.Want("#card-name", markup)
	b.Want("#reasons h3", "Real and replayed", "Real counts", "From the counts to the odds", "Ratings")
	var rows []string
	for _, row := range set.Cards.Faces()[0].Columns[0] {
		rows = append(rows, row.Result)
	}
	b.Want("#face tbody td:nth-child(2)", rows...)
	b.WantIn("#key", "Hard, regular and slow grounder")
	b.Click("#face .pairs button:nth-of-type(2)")
	if rating, entry := b.Texts("#face .pairs button")[1], b.Text(".entry:focus > b"); strings.Replace(entry, ":", "", 1) != rating {
		b.Errorf("the rating %q leads to the explanation of %q", rating, entry)
	}
	closeCard(b)
}

func checkPrinting(b *browsertest.Tab) {
	openCard(b, "Griffey")
	pdf := browsertest.Run(b, chromedp.PrintToPDF())
	read := exec.Command(sharedtest.Program(b.T, "pdftotext"), "-", "-")
	read.Stdin = bytes.NewReader(pdf)
	text, err := read.Output()
	if pages := bytes.Count(text, []byte("\f")); err != nil || pages > 3 || bytes.Contains(text, []byte("Predicted checks")) {
		b.Errorf("an open card prints on %d pages, or with the report (%v)", pages, err)
	}
	for _, want := range b.Texts("#card-name, #reasons h3, .entry > b") {
		if !bytes.Contains(text, []byte(want)) {
			b.Errorf("the printed card lacks %q", want)
		}
	}
	closeCard(b)
}

func checkPhone(b *browsertest.Tab) {
	b.Set("#search", "")
	b.CheckFits("report")
	b.Do(chromedp.EmulateViewport(390, 600))
	for what, expression := range map[string]string{
		"a limit is hidden": `["totals", "accuracy", "worst"].every(id => [...document.querySelectorAll("#" + id + " th")].some(e => e.textContent === "Limit" && e.checkVisibility() && e.getBoundingClientRect().right < innerWidth - 12))`,
		"the headings or the names scroll away": `(table => {
			const panel = table.parentNode, box = e => e.getBoundingClientRect();
			panel.scrollTo(200, 200);
			return panel.scrollLeft > 0 && panel.scrollTop > 0 && box(table.tHead).top >= box(panel).top && box(table.tBodies[0].rows[20].cells[0]).left >= box(panel).left;
		})(document.getElementById("table"))`,
	} {
		if !browsertest.Read[bool](b, expression) {
			b.Error("on a phone, " + what)
		}
	}
	openCard(b, "Griffey")
	if browsertest.Read[bool](b, `(e => e.scrollWidth > e.clientWidth)(document.getElementById("card"))`) {
		b.Error("a card is wider than a phone")
	}
	closeCard(b)
	b.Do(chromedp.EmulateViewport(1280, 800))
}

func checkHistory(b *browsertest.Tab, address string) {
	b.Go("about:blank")
	b.Go(address + "#batter-nobody")
	b.WantIn("#card[open]", "This set has no card named batter-nobody")
	closeCard(b)

	b.Click("#show-pitcher")
	b.Click("[data-sort=name]")
	for range 2 {
		openCard(b, "yankees starter")
		for _, role := range []string{"batter", "pitcher"} {
			b.Click("#other a")
			b.Want("#card-name", "CCC pitcher 1")
			b.WantIn("#card-about", role+" · New York Yankees")
		}
		closeCard(b)
	}
	b.Do(chromedp.Reload())
	b.Want(names, "CCC pitcher 1", "CCC pitcher 2", "CCC pitcher 3", "CCC pitcher 4", "CCC pitcher 5")
	b.WaitFor("[aria-sort=ascending] [data-sort=name]")

	openCard(b, "Peña")
	b.WantIn("#other", "generic card")
	browsertest.Read[bool](b, "setTimeout(() => history.back(), 50), true")
	b.WaitFor("#card:not([open])")
	browsertest.Read[bool](b, "setTimeout(() => history.back(), 50), true")
	b.Until(`location.href === "about:blank"`)
}
