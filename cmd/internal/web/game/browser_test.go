package game_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/waxpack/waxpack/internal/browsertest"
	"github.com/waxpack/waxpack/schemas"
)

type tab struct{ *browsertest.Tab }

func (b tab) has(selector string) bool {
	return browsertest.Read[bool](b.Tab, fmt.Sprintf("Boolean(document.querySelector(%q))", selector))
}

func (b tab) turn() string {
	return browsertest.Read[string](b.Tab, `document.getElementById("game").dataset.turn`)
}

// plays does something that takes a turn, and waits for the answer.
func (b tab) plays(act func()) {
	b.Helper()
	before := b.turn()
	act()
	b.Until(fmt.Sprintf(`document.getElementById("game")?.dataset.turn !== %q && !document.querySelector("[aria-busy]")`, before))
}

func (b tab) press(keys string) { b.Helper(); b.plays(func() { b.Do(chromedp.KeyEvent(keys)) }) }

func (b tab) choose(selector string) { b.Helper(); b.plays(func() { b.Click(selector) }) }

// next does the usual thing, whatever the game asks.
func (b tab) next() {
	b.Helper()
	switch {
	case b.has("[data-key=Space]"):
		b.press(" ")
	case b.has("[data-key=Y]"):
		b.press("y")
	case b.has("#own-dice"):
		b.press("\r")
	default:
		b.choose(".change[open] button")
	}
}

// waitForCards comes before a restart too, which would break off a picture on its way.
func (b tab) waitForCards() {
	b.Helper()
	b.Until(`[...document.images].every(image => image.complete && image.naturalWidth > 0)`)
}

func (b tab) table() string { return b.Text("#scoreboard, #diamond, #matchup, #plays, #box") }

func TestAnExhibitionInChromium(t *testing.T) {
	b, s := tab{browsertest.Open(t)}, serve(t, schemas.BoxSeat)
	b.Go(s.URL + "/sets/small/play")
	b.Set("[name=away]", "CCC")
	b.Set("[name=home]", "CCC")
	b.Set("[name=away-manager]", "person")
	b.Set("[name=seed]", "5")
	if got := b.Refused("#start"); !strings.Contains(got, "cannot play itself") {
		t.Errorf("a club against itself is refused with %q", got)
	}
	b.Set("[name=home]", "DDD")
	b.CheckFits("exhibition")
	b.Follow("#start")

	b.Set("[name=pitcher-1]", "DDD-p3")
	b.Set("[name=player-0-2]", "CCC-b1")
	b.Click("[aria-label='Move batter 2 up']")
	b.CheckFits("lineups")
	b.Follow("[value=play-ball]")
	b.Want("#matchup b", hostileName, "DDD pitcher 3")

	// One key plays a batter, though two people have a say in it.
	before := b.table()
	b.press(" ")
	if !b.has("#plays .die.red") || !b.has("#read .lit") || len(b.Texts("#play-by-play li")) != 1 {
		t.Errorf("the first roll shows as %q", b.Text("#plays"))
	}
	b.waitForCards()
	b.CheckFits("game-boxseat")
	if b.press("u"); b.table() != before {
		t.Errorf("undo leaves\n%s\nand not\n%s", b.table(), before)
	}

	b.press("d")
	b.press(" ")
	b.Type("[name=dice]", "77 7")
	if got := b.Refused("[value=roll]"); !strings.Contains(got, "from 11 to 66") {
		t.Errorf("a roll of 77 is refused with %q", got)
	}
	b.CheckFits("own-dice")
	b.Type("[name=dice]", "53 7")
	b.press("\r")
	b.WantIn("#plays mark", "row 53:")
	for b.has("#own-dice") {
		b.next()
	}
	b.press("d")

	b.Click("[data-call=pinch-hit] summary")
	b.choose("[data-call=pinch-hit] button")
	b.WantIn("#plays", " bats for ")
	// The two lists do not start with the same man.
	b.Click("[data-call=switch-positions] summary")
	b.choose("[data-call=switch-positions] button")
	b.Do(chromedp.KeyEvent("a"))
	b.choose("#advice[open] button")
	for range 8 {
		b.next()
	}

	before = b.table()
	b.waitForCards()
	s.Restart()
	if b.Do(chromedp.Reload()); b.table() != before {
		t.Errorf("a restart leaves\n%s\nand not\n%s", b.table(), before)
	}

	// A second tab that is out of date plays nothing, and catches up.
	stale := tab{b.Another()}
	stale.Go(browsertest.Read[string](b.Tab, "location.href"))
	b.next()
	stale.next()
	if stale.WantIn("#calls .problem", "had moved on"); stale.turn() != b.turn() {
		t.Errorf("the tabs are at turns %s and %s", stale.turn(), b.turn())
	}

	for stale.has("#question") {
		stale.next()
	}
	place := browsertest.Read[[2]float64](stale.Tab, `(r => [r.x + 9, r.y + 9])(document.querySelector("[data-key=Space]").getBoundingClientRect())`)
	click := func(count int) {
		stale.Do(chromedp.MouseClickXY(place[0], place[1], chromedp.ClickCount(count)))
	}
	stale.plays(func() { click(1) })
	once := stale.turn()
	click(2)
	if stale.Do(chromedp.Reload()); stale.turn() != once {
		t.Error("a double click takes two turns")
	}

	stale.Click("#hand-over summary")
	stale.choose("[name=span][value=game]")
	stale.Want("#when", "Final")
	for _, address := range append(b.Requests(), stale.Requests()...) {
		if !strings.HasPrefix(address, s.URL+"/") {
			t.Errorf("the page asked for %s", address)
		}
	}
}

func TestASeasonsGameInChromium(t *testing.T) {
	b, s := tab{browsertest.Open(t)}, serve(t, schemas.Dynasty)
	startSeason(s)
	b.Go(s.URL + "/seasons/season.db/play")
	b.CheckFits("season-play")
	b.Follow("button.primary")
	b.WantIn(".roster", "rested")
	b.Follow("[value=play-ball]")
	for range 20 {
		b.next()
	}
	b.CheckFits("game-dynasty")

	before := b.table()
	b.waitForCards()
	s.Restart()
	b.Go(s.URL + "/seasons/season.db/play")
	if b.Follow(".resume"); b.table() != before {
		t.Errorf("a restart leaves\n%s\nand not\n%s", b.table(), before)
	}
	for b.Text("#when") != "Final" {
		b.next()
	}
	b.CheckFits("final")
	game := browsertest.Read[string](b.Tab, "location.href")
	b.Go(strings.Replace(game, "/play/", "/games/", 1))
	b.WantIn("main", hostileName)
}
