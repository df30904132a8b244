package print

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/compile"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// savedCard is a card as cards.json has it.
type savedCard[Row any] struct {
	ID                   bb.PlayerID
	Clutch, Jam, On, Off bool
	VsLeft               savedColumn[Row] `json:"vs_left"`
	VsRight              savedColumn[Row] `json:"vs_right"`
}

type savedColumn[Row any] struct {
	Rows                    []Row
	Hits, Walks, Strikeouts []string
}

func saved[Row any](t *testing.T, set *schemas.CardSet) (batters, pitchers []savedCard[Row]) {
	t.Helper()
	var file bytes.Buffer
	var cards struct {
		Batters, Pitchers []savedCard[Row]
		Generic           savedCard[Row] `json:"generic_batter"`
	}
	if err := set.Write(&file); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(file.Bytes(), &cards); err != nil || len(cards.Batters) == 0 || len(cards.Pitchers) == 0 {
		t.Fatalf("no cards were read: %v", err)
	}
	return append(cards.Batters, cards.Generic), cards.Pitchers
}

func TestBoxSeatRowsAreThoseOfTheFile(t *testing.T) {
	set := smallSet(t, schemas.BoxSeat)
	batters, pitchers := saved[string](t, set)
	pr, pdf := opened(t, set, Options{}), squeezed(textOf(t, printed(t, set, Options{Parts: []Part{Cards}})))
	check := func(id bb.PlayerID, role bb.Role, side int, want []string) {
		if got := rowsOn(pr, id, role)[side]; !slices.Equal(got, want) {
			t.Errorf("%s has the rows %q, want %q", id, got, want)
		}
		wantText(t, pdf, strings.Join(want[:bs.Headings], ""), strings.Join(want[len(want)-bs.Headings:], ""))
	}
	numbered := func(first int, cells []string) (rows []string) {
		for i, cell := range cells {
			rows = append(rows, fmt.Sprint(first+i)+cell)
		}
		return rows
	}
	for _, b := range batters {
		for side, column := range []savedColumn[string]{b.VsLeft, b.VsRight} {
			var want []string
			for white := range 6 {
				want = append(want, numbered(11+10*white, column.Rows[6*white:][:6])...)
			}
			check(b.ID, bb.Batter, side, want)
		}
	}
	for _, p := range pitchers {
		for side, column := range []savedColumn[string]{p.VsLeft, p.VsRight} {
			check(p.ID, bb.Pitcher, side, slices.Concat(numbered(-3, column.Hits), numbered(-2, column.Walks), numbered(-3, column.Strikeouts)))
		}
	}
}

func TestRedResultsStandOut(t *testing.T) {
	set := smallSet(t, schemas.BoxSeat)
	card := &set.Cards.(*bs.Cards).Batters[0]
	for i := range bs.Rolls {
		row := bs.Row{Low: bs.Result{Play: bs.K}, High: bs.Result{Play: bs.K}}
		card.VsLeft.Rows[i], card.VsRight.Rows[i] = row, row
	}
	draw := func(mono bool) string {
		return drawing(t, printed(t, set, Options{Setup: paper.Setup{BlackAndWhite: mono}, Players: []bb.PlayerID{card.ID}}))
	}
	red := regexp.MustCompile(`0\.784 0\.063 0\.125 rg\n(BT /F[^\n]*\n)?(\d+ Tz\n)?BT [^\n]*\(\x00S\x00N\x001\)`)
	boxes := strings.Count(draw(true), " re f")
	card.VsLeft.Rows[0].Low = bs.Result{Play: bs.SN, Suffix: 1}
	if got := strings.Count(draw(true), " re f"); got != boxes+2 {
		t.Errorf("one red result added %d boxes in black and white, want its shading and its underline", got-boxes)
	}
	if page := draw(false); !red.MatchString(page) || strings.Count(page, "0.784 0.063 0.125 rg") != 1 {
		t.Error("SN1, and nothing else, should be red")
	}
}

func TestKitIsTheSets(t *testing.T) {
	set := smallSet(t, schemas.BoxSeat)
	cards := set.Cards.(*bs.Cards)
	cards.StealAdjustment = -3
	cards.Kit.Deck[6] = bs.FlipCard{Number: 88, Symbol: bs.Symbol2D, StealSecond: 4, StealThird: 6, StealAlways: true, PickoffThrow: true,
		Range: bs.UnderThree, Park: new(int8(-2)), Single: bs.ArmCheck, Double: bs.AlwaysMade, Z: true, Fielder: 5, GB: 11, FB: 12, POP: 13, HIT: 14, STL: 15, TwoBases: true}
	cards.Kit.Steals.Safe[0] = 7
	cards.Kit.Fielders.Infield[0], cards.Kit.Fielders.Outfield[0] = bb.C, bb.RF
	cards.Kit.Hits.Coach.ToThird, cards.Kit.Hits.Coach.Arm[0] = [5]int8{1, 2, 3, 4, 10}, -1
	cards.Parks[0].HomeRunLeft, cards.Parks[0].HomeRunRight = 17, -19
	text := textOf(t, printed(t, set, Options{Parts: []Part{Charts, Deck, Parks}}))
	wantText(t, text, "this season's adjustment of -1.5", "-8.0 11-21 11-16", " 1 C RF ", "To third, arm A -- 0 0-1 0-2 0-8", "HR, bats left +17 HR, bats right -19", "Flip card 100 ",
		"blue number 88 symbol 2D AUTO STEAL second 4* E third 6* E RANGE CHECK range <3 BP -2 OF CK on a single ARM Z on a double MP Z "+
			"ERROR CHECK fielder 5 GB 11* FB 12 POP 13 HIT 14* STL 15")
	if seventh := text[strings.Index(text, "Flip card 7 "):strings.Index(text, "Flip card 8 ")]; !strings.Contains(seventh, "STL 15") {
		t.Errorf("the seventh card is not numbered 7: %s", seventh)
	}
}

func TestKitFollowsTheOptions(t *testing.T) {
	phrases := map[string]string{"level-2-fatigue": "Fatigue, level 2", "auto-steal": "With third base empty, flip", "ballpark-effects": "BP number",
		"ballpark-fielders": "First add +2", "double-play-ratings": "middle man's DP", "error-descriptions": "Ground-ball error", "guard-lines": "Guard the lines", "pickoff-ratings": "Pickoffs and balks",
		"run-on-contact": "go on contact", "running-styles": "Running style", "weather": "Wind velocity", "wild-pitch-cards": "Wild-pitch card ", "wild-pitch-ratings": "add the pitcher's WP"}
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: schemas.BoxSeat})
	kitWithout := func(off ...string) string {
		options, err := bs.OptionsWithout(off)
		if err != nil {
			t.Fatal(err)
		}
		set.Cards.(*bs.Cards).Options = options
		return textOf(t, printed(t, set, Options{Parts: []Part{Guide, Charts, Deck, Weather}}))
	}
	full := kitWithout()
	for rule, phrase := range phrases {
		if !strings.Contains(full, phrase) || strings.Contains(kitWithout(rule), phrase) {
			t.Errorf("%q should be printed with %s and only then", phrase, rule)
		}
	}
}
