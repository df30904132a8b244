package report_test

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/waxpack/waxpack/internal/sharedtest"
	"github.com/waxpack/waxpack/internal/testset"
)

// tab is a page in headless Chromium, and what it has done besides draw itself.
type tab struct {
	*testing.T
	ctx context.Context

	mu                   sync.Mutex
	requests, complaints []string
}

func openTab(t *testing.T, program string) *tab {
	// The deadline only ends a hang. Containers cannot run Chromium's sandbox.
	ctx, stop := context.WithTimeout(context.Background(), 2*time.Minute)
	ctx, quit := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.NoSandbox)...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeTab(); quit(); stop() })
	b := &tab{T: t, ctx: ctx}
	if err := chromedp.Listen(ctx, b.note); err != nil {
		t.Fatal(err)
	}
	return b
}

func (b *tab) note(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		b.requests = append(b.requests, e.Request.URL)
	case *log.EventEntryAdded:
		b.complaints = append(b.complaints, e.Entry.Text)
	case *runtime.EventExceptionThrown:
		b.complaints = append(b.complaints, fmt.Sprintf("%+v", e.ExceptionDetails.Exception))
	case *runtime.EventConsoleAPICalled, *page.EventJavascriptDialogOpening:
		b.complaints = append(b.complaints, fmt.Sprintf("%+v", e))
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func read[T any](b *tab, expression string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		b.Fatal(err)
	}
	return value
}

func (b *tab) texts(selector string) []string {
	return read[[]string](b, fmt.Sprintf("[...document.querySelectorAll(%q)].map(e => e.textContent)", selector))
}

func (b *tab) want(selector string, want ...string) {
	b.Helper()
	if got := b.texts(selector); !slices.Equal(got, want) {
		b.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

func (b *tab) click(selector string) { b.do(chromedp.Click(chromedp.CSS(selector))) }

func (b *tab) search(text string) {
	read[bool](b, `document.getElementById("search").value = "", true`)
	b.do(chromedp.SendKeys(chromedp.CSS("#search"), text))
}

func (b *tab) column(n int) (figures []float64) {
	for _, text := range b.texts(fmt.Sprintf("#table tbody tr > :nth-child(%d)", n)) {
		if x, err := strconv.ParseFloat(text, 64); err == nil {
			figures = append(figures, x)
		}
	}
	return figures
}

func TestInBrowser(t *testing.T) {
	program, set := sharedtest.Program(t, "chromium"), awkwardSet(t)
	path := filepath.Join(t.TempDir(), "report.html")
	if err := os.WriteFile(path, []byte(pageOf(t, set, testset.Verify(t, set, 5))), 0o644); err != nil {
		t.Fatal(err)
	}
	b, address := openTab(t, program), (&url.URL{Scheme: "file", Path: path}).String()
	b.do(chromedp.EmulateViewport(1280, 800), chromedp.Navigate(address))

	const names, averageColumn = "#table tbody th", 5
	b.click("#more")
	if shown := len(b.texts(names)); shown != len(set.Targets.Batters) {
		t.Errorf("the table has %d of %d batters", shown, len(set.Targets.Batters))
	}
	b.click(`[data-column="2"]`)
	falling := b.column(averageColumn)
	b.click(`[data-column="2"]`)
	rising := b.column(averageColumn)
	if slices.Reverse(falling); len(rising) < 50 || !slices.IsSorted(rising) || !slices.Equal(rising, falling) || rising[0] == rising[len(rising)-1] {
		t.Errorf("sorting by average gave %v and, reversed, %v", rising, falling)
	}

	b.search("JOSE pena")
	b.want(names, "José Peña")
	b.search("=1+")
	b.want(names, "=1+1")
	b.search("zzz")
	b.want("#count", "Nobody matches.")

	for _, width := range []int64{1280, 360} {
		b.do(chromedp.EmulateViewport(width, 800))
		b.search("alert")
		b.want(names, markup)
		b.click(names + " a")
		b.do(chromedp.WaitVisible(chromedp.CSS("#card[open]")))
		b.want("#card-name", markup)
		b.want("#reasons h3", "Real and replayed", "Real counts", "From the counts to the odds", "Ratings")
		var rows []string
		for _, row := range set.Cards.Faces()[0].Columns[0] {
			rows = append(rows, row.Result)
		}
		b.want("#face tbody td:nth-child(2)", rows...)
		if read[bool](b, `[document.documentElement, document.getElementById("card")].some(e => e.scrollWidth > e.clientWidth)`) {
			t.Errorf("the page is wider than a screen of %d", width)
		}
		b.click("#close")
		if _, err := chromedp.Run(b.ctx, chromedp.Poll[bool](`location.hash === ""`)); err != nil {
			t.Fatal(err)
		}
	}

	b.mu.Lock()
	defer b.mu.Unlock()
	if !slices.Equal(b.requests, []string{address}) || b.complaints != nil {
		t.Errorf("requests %q and console %q; want only the page itself", b.requests, b.complaints)
	}
}
