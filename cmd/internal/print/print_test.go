package print

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavusansmono"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/compile"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func eachGame(t *testing.T, test func(*testing.T, schemas.GameName)) {
	for game := range templates {
		t.Run(string(game), func(t *testing.T) { test(t, game) })
	}
}

// withNames compiles the small league with its first players renamed.
func withNames(t *testing.T, game schemas.GameName, names ...string) (*schemas.CardSet, []bb.PlayerID) {
	t.Helper()
	season := testset.SmallSeason(1)
	var ids []bb.PlayerID
	for i, name := range names {
		season.Players[i].Name, ids = name, append(ids, season.Players[i].ID)
	}
	return testset.Draft(t, season, compile.Options{Game: game}), ids
}

func TestSameBytesAndNoSmallType(t *testing.T) {
	eachGame(t, func(t *testing.T, game schemas.GameName) {
		set := smallSet(t, game)
		first := printed(t, set, Options{})
		if !bytes.Equal(first.PDF, printed(t, set, Options{}).PDF) || first.Warnings != nil {
			t.Errorf("two printings differ, or there are warnings: %q", first.Warnings)
		}
		sizes := regexp.MustCompile(`([\d.]+) Tf`).FindAllStringSubmatch(drawing(t, first), -1)
		if len(sizes) == 0 {
			t.Fatal("found no type")
		}
		for _, size := range sizes {
			if points, _ := strconv.ParseFloat(size[1], 64); points < 6 {
				t.Fatalf("there is type of %v points", points)
			}
		}
	})
}

func TestGuideIsOnePageAndBlackAndWhiteHasNoColour(t *testing.T) {
	eachGame(t, func(t *testing.T, game schemas.GameName) {
		set, colour := smallSet(t, game), regexp.MustCompile(`(?i)\d rg\b`)
		if !colour.MatchString(drawing(t, printed(t, set, Options{Parts: []Part{Guide}}))) {
			t.Error("found no colour in a colour printing")
		}
		if colour.MatchString(drawing(t, printed(t, set, Options{Setup: paper.Setup{BlackAndWhite: true}}))) {
			t.Error("black and white uses a colour")
		}
		for _, size := range []paper.Size{paper.Letter, paper.A4} {
			if pages := printed(t, set, Options{Setup: paper.Setup{Size: size}, Parts: []Part{Guide}}).Pages; pages != 1 {
				t.Errorf("the guide takes %d pages", pages)
			}
		}
	})
}

var wordBox = regexp.MustCompile(`xMin="([\d.]+)" yMin="([\d.]+)" xMax="([\d.]+)" yMax="([\d.]+)">([^<]*)`)

func TestEveryWordStaysOnItsCard(t *testing.T) {
	eachGame(t, func(t *testing.T, game schemas.GameName) {
		long := "Bartholomew Wolfeschlegelsteinhausenbergerdorff de la Santísima Trinidad y Peñalver-Łukasiewicz the Third"
		set, _ := withNames(t, game, long, strings.Repeat("W", 90), "Jose\u0301 (x) \\ {nb}")
		set.Targets.Plan.Clubs[0].ID = "The Very Long Named Club of Kalamazoo"
		result := printed(t, set, Options{Parts: []Part{Cards, Parks}})
		wantText(t, textOf(t, result), long, "José (x) \\ {nb}")
		const left, top = 36, 18
		words := wordBox.FindAllStringSubmatch(extract(t, result, "-bbox"), -1)
		if len(words) < 1000 {
			t.Fatalf("found only %d words", len(words))
		}
		for _, word := range words {
			var at [4]float64
			for i := range at {
				at[i], _ = strconv.ParseFloat(word[i+1], 64)
			}
			inMargin := at[2] < left || at[0] > left+3*paper.CardWidth
			if !inMargin && (int(at[0]-left-3)/paper.CardWidth != int(at[2]-left+3)/paper.CardWidth || int(at[1]-top-3)/paper.CardHeight != int(at[3]-top+3)/paper.CardHeight) {
				t.Errorf("%q at %v is on a cut", word[5], at)
			}
		}
	})
}

func TestMissingGlyphsAreNamedAndAFontSuppliesThem(t *testing.T) {
	// The built-in font lacks this symbol, and its monospaced cousin has it.
	set, ids := withNames(t, schemas.BoxSeat, "Al ⍟ Moss", "Bo 🥎 \xff Ray", "דוד")
	print := func(i int, font *paper.Font) *Result {
		return printed(t, set, Options{Setup: paper.Setup{Font: font}, Players: ids[i : i+1]})
	}
	for i, want := range []string{"U+235F", "U+1F94E", "right-to-left"} {
		wantText(t, strings.Join(print(i, nil).Warnings, " "), want)
	}
	wantText(t, textOf(t, print(0, nil)), "Al ? Moss")

	path := filepath.Join(t.TempDir(), "mono.ttf")
	read := func(data []byte) (*paper.Font, error) {
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
		return paper.ReadFont(path)
	}
	font, err := read(dejavusansmono.TTF)
	if err != nil {
		t.Fatal(err)
	}
	if result := print(0, font); result.Warnings != nil || !strings.Contains(textOf(t, result), "Al ⍟ Moss") || !bytes.Equal(result.PDF, print(0, font).PDF) {
		t.Errorf("with the font: warnings %q", result.Warnings)
	}
	for _, bad := range [][]byte{nil, []byte("OTTO and so on"), []byte("ttcf\x00\x01\x00\x00\x00\x00\x00\x01\xff\xff\xff\xff"), dejavusansmono.TTF[:5000]} {
		if _, err := read(bad); err == nil || !strings.Contains(err.Error(), "mono.ttf") {
			t.Errorf("%.12q: got %v, want an error that names the file", bad, err)
		}
	}
}

func TestTradedPlayerIsPrintedWithEachClub(t *testing.T) {
	set := smallSet(t, schemas.BoxSeat)
	clubs := set.Targets.Plan.Clubs
	clubs[1].Roster = append(clubs[1].Roster, schemas.Member{ID: "AAA-b1", PA: 77})
	cards := cardsIn(t, printed(t, set, Options{Players: []bb.PlayerID{"AAA-b1"}}))
	if his := cards["AAA-b1"]; len(cards) != 1 || len(his) != 2 || !strings.Contains(his[0], "2001 Club AAA") || !strings.Contains(his[1], "2001 Club BBB") {
		t.Errorf("got %q", cards)
	}
	sheet := textOf(t, printed(t, set, Options{Teams: []bb.TeamID{"BBB"}, Parts: []Part{Sheets}}))
	if !regexp.MustCompile(`AAA batter 1 \(also AAA\) [LRB] 77 `).MatchString(sheet) || strings.Contains(sheet, "Club AAA") {
		t.Errorf("the sheet of BBB is: %s", sheet)
	}
	wantText(t, sheet, "vs left, no DH 1 BBB", "vs right, no DH 1 BBB", "vs left, with DH 1 BBB", "vs right, with DH 1 BBB", "9 Pitcher P", " DH ", "starter 1")
}

func TestDraftedTeamsReplaceTheClubs(t *testing.T) {
	set, sheet := smallSet(t, schemas.BoxSeat), "team,player\n"
	for i, team := range []string{"Owls", "Foxes"} {
		for _, member := range set.Targets.Plan.Clubs[i].Roster {
			sheet += team + "," + string(member.ID) + "\n"
		}
	}
	path := filepath.Join(t.TempDir(), "draft.csv")
	if err := os.WriteFile(path, []byte(sheet), 0o644); err != nil {
		t.Fatal(err)
	}
	drafted, _, err := rosters.Load(set, path)
	if err != nil {
		t.Fatal(err)
	}
	cards := cardsIn(t, printed(t, drafted, Options{Drafted: true, Parts: []Part{Sheets, Cards}}))
	if len(cards["BBB-b2"]) != 1 || !strings.Contains(cards["BBB-b2"][0], "2001 Foxes") || cards["CCC-b1"] != nil {
		t.Errorf("a drafted player has the cards %q, and an undrafted one %q", cards["BBB-b2"], cards["CCC-b1"])
	}
	wantText(t, textOf(t, printed(t, drafted, Options{Drafted: true, Players: []bb.PlayerID{"CCC-b1"}})), "CCC batter 1")
}

func TestEstimatesRulingsAndStandInsAreMarked(t *testing.T) {
	set := smallSet(t, schemas.BoxSeat)
	target := &set.Targets.Batters[0]
	target.Estimated, set.Targets.Batters[1].StandIn = []string{"batting hand"}, true
	for i := range set.Workings.Batters {
		if w := &set.Workings.Batters[i]; w.ID == target.ID {
			w.Ratings = []schemas.RatingWorking{{Rating: "B/R", Estimated: true}, {Rating: "SBR"}}
			w.Overrides = []schemas.Override{{Rating: "Power", Where: "vs_right"}}
		}
	}
	text := textOf(t, printed(t, set, Options{Players: []bb.PlayerID{target.ID}}))
	if !regexp.MustCompile(`Bats [LRB]† .* batting hand .*B/R \S+† SBR \S*\d SBF .* Pwr \w+ H/R .* Pwr \w+‡`).MatchString(text) || strings.Contains(text, "STAND-IN") {
		t.Errorf("got %s", text)
	}
	wantText(t, textOf(t, printed(t, set, Options{Players: []bb.PlayerID{set.Targets.Batters[1].ID}})), "STAND-IN")
}

func TestChangedSince(t *testing.T) {
	old, set := smallSet(t, schemas.BoxSeat), smallSet(t, schemas.BoxSeat)
	if result := printed(t, set, Options{Since: old}); result.Pages != 0 || result.PDF != nil || result.Warnings != nil {
		t.Fatalf("equal sets gave %d pages and %q", result.Pages, result.Warnings)
	}
	cards := set.Cards.(*bs.Cards)
	cards.Batters[3].VsRight.Rows[35] = bs.Row{Low: bs.Result{Play: bs.HR}, High: bs.Result{Play: bs.HR}}
	cards.Pitchers[25].Fatigue1++
	cards.Parks[1].HomeRunLeft++
	cards.StealAdjustment++
	result := printed(t, set, Options{Since: old})
	got, want := slices.Sorted(maps.Keys(cardsIn(t, result))), []bb.PlayerID{cards.Batters[3].ID, cards.Pitchers[25].ID}
	if !slices.Equal(got, want) || result.Cards != 3 || result.Pages != 1 {
		t.Errorf("printed %v among %d cards on %d pages, want %v and a park on one", got, result.Cards, result.Pages, want)
	}
	wantText(t, strings.Join(result.Warnings, " "), "--parts charts")
}

func TestCreditsAreInEveryPrinting(t *testing.T) {
	set := smallSet(t, schemas.BoxSeat)
	set.Credits = []string{"Counted by the Owls."}
	for _, part := range []Part{Title, Cards, Sheets} {
		wantText(t, textOf(t, printed(t, set, Options{Parts: []Part{part}, Teams: []bb.TeamID{"AAA"}})), set.Credits[0], "Waxpack 2001 · set ")
	}
}

func TestCardsAndSheetsLeaveNoPageHalfEmpty(t *testing.T) {
	set := smallSet(t, schemas.BoxSeat)
	if result := printed(t, set, Options{Parts: []Part{Cards, Parks}}); result.Pages != (result.Cards+8)/9 {
		t.Errorf("%d cards take %d pages", result.Cards, result.Pages)
	}
	// A modern club uses about 65 men, whose two tables do not fit one page.
	clubs := set.Targets.Plan.Clubs
	clubs[0].Roster = slices.Concat(clubs[0].Roster, clubs[1].Roster, clubs[2].Roster)
	result := printed(t, set, Options{Parts: []Part{Sheets}, Teams: []bb.TeamID{"AAA"}})
	for i, page := range strings.Split(extract(t, result, "-raw"), "\f")[:result.Pages] {
		if lines := strings.Count(page, "\n"); lines < 25 || result.Pages > 3 {
			t.Errorf("page %d of a large club's %d has %d lines", i+1, result.Pages, lines)
		}
	}
}

func TestInterruption(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Print(ctx, smallSet(t, schemas.BoxSeat), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
