// Package browsertest drives headless Chromium for tests of pages.
package browsertest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/waxpack/waxpack/internal/sharedtest"
)

// patience only ends a hang.
const patience = 3 * time.Minute

// The sizes of window at which pages are tried.
const (
	desktopWidth, desktopHeight = 1280, 800
	phoneWidth, phoneHeight     = 390, 844
)

// Tab is a page in Chromium, and what it has done besides draw itself.
type Tab struct {
	*testing.T
	ctx context.Context

	mu                   sync.Mutex
	requests, complaints []string
}

// Open starts Chromium, or skips the test if there is none. The test fails if a page complains.
func Open(t *testing.T) *Tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(sharedtest.Program(t, "chromium")),
		chromedp.Flag("disable-component-update", true), chromedp.WSURLReadTimeout(patience))
	if os.Geteuid() == 0 {
		// Chromium does not start as root without this.
		options = append(options, chromedp.NoSandbox)
	}
	ctx, quit := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(quit)
	return open(t, ctx)
}

// Another opens a second tab in the same browser.
func (b *Tab) Another() *Tab { return open(b.T, b.ctx) }

func open(t *testing.T, browser context.Context) *Tab {
	ctx, closeTab := chromedp.NewContext(browser)
	b := &Tab{T: t, ctx: ctx}
	t.Cleanup(func() {
		closeTab()
		if complaints := b.Complaints(); len(complaints) > 0 {
			t.Errorf("the browser complained: %q", complaints)
		}
	})
	if err := chromedp.Listen(ctx, b.note); err != nil {
		t.Fatal(err)
	}
	// The first action starts the tab, which lives as long as that action's context.
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(desktopWidth, desktopHeight)); err != nil {
		t.Fatal(err)
	}
	return b
}

func (b *Tab) note(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		b.requests = append(b.requests, e.Request.URL)
	case *log.EventEntryAdded:
		// A form that is refused is no fault of the page.
		if !strings.Contains(e.Entry.Text, "status of 400") && !strings.Contains(e.Entry.Text, "status of 409") {
			b.complaints = append(b.complaints, e.Entry.Text+" "+e.Entry.URL)
		}
	case *runtime.EventExceptionThrown:
		b.complaints = append(b.complaints, fmt.Sprintf("%+v", e.ExceptionDetails.Exception))
	case *runtime.EventConsoleAPICalled, *page.EventJavascriptDialogOpening:
		b.complaints = append(b.complaints, fmt.Sprintf("%+v", e))
	}
}

// Requests lists every address that was asked for.
func (b *Tab) Requests() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.requests)
}

// Complaints takes the errors, alerts and console messages so far, which then do not fail the test.
func (b *Tab) Complaints() (complaints []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	complaints, b.complaints = b.complaints, nil
	return complaints
}

// Do runs chromedp's own actions.
func (b *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	for _, step := range steps {
		Run(b, step)
	}
}

// Run runs one action for its result.
func Run[T any](b *Tab, action chromedp.Action[T]) T {
	b.Helper()
	ctx, stop := context.WithTimeout(b.ctx, patience)
	defer stop()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		b.Fatal(err)
	}
	return value
}

// Read gives the value of a JavaScript expression.
func Read[T any](b *Tab, expression string) T {
	b.Helper()
	return Run(b, chromedp.Evaluate[T](expression))
}

// Until waits for a JavaScript expression to be true of a loaded page.
func (b *Tab) Until(expression string) {
	b.Helper()
	ctx, stop := context.WithTimeout(b.ctx, patience)
	defer stop()
	for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		// It fails while one page gives way to the next.
		if met, _ := chromedp.Run(ctx, chromedp.Evaluate[bool](`document.readyState === "complete" && Boolean(`+expression+`)`)); met {
			return
		}
	}
	b.Fatalf("%s never came true of this page:\n%s", expression, Read[string](b, "document.body.innerText"))
}

// WaitFor waits until the page has an element.
func (b *Tab) WaitFor(selector string) {
	b.Helper()
	b.Until(fmt.Sprintf("document.querySelector(%q)", selector))
}

// Go opens an address.
func (b *Tab) Go(address string) { b.Helper(); b.Do(chromedp.Navigate(address)) }

// Click waits for an element and clicks it.
func (b *Tab) Click(selector string) {
	b.Helper()
	b.WaitFor(selector)
	b.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Follow clicks a link or a form's button, and waits for the next page. A refusal fails the test.
func (b *Tab) Follow(selector string) {
	b.Helper()
	b.WaitFor(selector)
	Read[bool](b, `document.querySelector(".problem.sent")?.remove(), window.leaving = true`)
	b.Click(selector)
	b.Until(`!window.leaving || document.querySelector(".problem.sent")`)
	if problems := b.Texts(".problem.sent"); len(problems) > 0 {
		b.Fatalf("%s was refused: %s", selector, problems[0])
	}
}

// Refused clicks a form's button, and returns the message with which it is refused.
func (b *Tab) Refused(selector string) string {
	b.Helper()
	Read[bool](b, `document.querySelector(".problem.sent")?.remove(), true`)
	b.Click(selector)
	b.WaitFor(".problem.sent")
	return b.Text(".problem.sent")
}

// Type replaces a field's text, key by key.
func (b *Tab) Type(selector, text string) {
	b.Helper()
	b.Set(selector, "")
	b.Do(chromedp.SendKeys(chromedp.CSS(selector), text))
}

// Set gives a field or a list a value, as choosing it would.
func (b *Tab) Set(selector, value string) {
	b.Helper()
	b.WaitFor(selector)
	const set = `(e => (e.value = %[2]q, e.value === %[2]q && ["input", "change"].every(name => e.dispatchEvent(new Event(name, {bubbles: true})))))(document.querySelector(%[1]q))`
	if !Read[bool](b, fmt.Sprintf(set, selector, value)) {
		b.Fatalf("%s does not take %q", selector, value)
	}
}

// Texts gives the text of each element that matches.
func (b *Tab) Texts(selector string) []string {
	b.Helper()
	return Read[[]string](b, fmt.Sprintf("[...document.querySelectorAll(%q)].map(e => e.textContent.trim())", selector))
}

// Text joins them.
func (b *Tab) Text(selector string) string {
	b.Helper()
	return strings.Join(b.Texts(selector), "\n")
}

// Want checks the text of each element that matches.
func (b *Tab) Want(selector string, want ...string) {
	b.Helper()
	if got := b.Texts(selector); !slices.Equal(got, want) {
		b.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

// WantIn checks that the elements' text has some words.
func (b *Tab) WantIn(selector, words string) {
	b.Helper()
	if got := b.Text(selector); !strings.Contains(got, words) {
		b.Errorf("%s shows %q, without %q", selector, got, words)
	}
}

// CheckFits checks that the page needs no sideways scrolling on a phone or a desktop. If
// WAXPACK_SCREENSHOTS names a folder, it saves a picture of each there.
func (b *Tab) CheckFits(name string) {
	b.Helper()
	for _, size := range [][2]int64{{phoneWidth, phoneHeight}, {desktopWidth, desktopHeight}} {
		b.Do(chromedp.EmulateViewport(size[0], size[1]))
		if width := Read[int64](b, "document.documentElement.scrollWidth"); width > size[0] {
			b.Errorf("%s is %d pixels wide in a window of %d", name, width, size[0])
		}
		if dir := os.Getenv("WAXPACK_SCREENSHOTS"); dir != "" {
			path := filepath.Join(dir, fmt.Sprintf("%s-%d.png", name, size[0]))
			if err := os.WriteFile(path, Run(b, chromedp.FullScreenshot(100)), 0o644); err != nil {
				b.Error(err)
			}
		}
	}
}
