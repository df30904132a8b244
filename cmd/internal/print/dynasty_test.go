package print

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// savedRow is a DYNASTY row as cards.json has it.
type savedRow struct {
	From, To                                    int
	Result, Clutch, Tired, Jam, In, On, Off, RR string
	HitAndRun                                   string `json:"hit_and_run"`
}

// printed returns the row as the side's reader sees it, with its rolls at that side and without the situations that are unused.
func (r savedRow) printed(side bb.Side, unused string) string {
	text, rolls := r.Result, fmt.Sprint(r.From)
	names, others := []string{"h&r", "clutch", "tired", "jam", "in", "on", "off", "rr"}, []string{r.HitAndRun, r.Clutch, r.Tired, r.Jam, r.In, r.On, r.Off, r.RR, ""}
	for i, name := range names {
		if others[i] != "" && !strings.Contains(unused, name) {
			if text += name; others[i+1] != others[i] {
				text += others[i]
			}
		}
	}
	if r.To > r.From {
		rolls += fmt.Sprint("-", r.To)
	}
	if side == bb.VsLeft {
		return squeezed(rolls + text)
	}
	return squeezed(text + rolls)
}

var twoFielders = regexp.MustCompile(`([123]b|ss|[lcr]f)/([123]b|ss|[lcr]f)`)

func wantDynastyRows(t *testing.T, set *schemas.CardSet) {
	t.Helper()
	batters, pitchers := saved[savedRow](t, set)
	pr := opened(t, set, Options{})
	for role, cards := range map[bb.Role][]savedCard[savedRow]{bb.Batter: batters, bb.Pitcher: pitchers} {
		for _, card := range cards {
			unused := design.If(!set.Cards.(*dy.Cards).Options.RestAndRust, "rr ") + design.If(role == bb.Batter && !card.Clutch, "clutch")
			if role == bb.Pitcher {
				unused += design.If(!card.Jam, "jam ") + design.If(!card.On, "on ") + design.If(!card.Off, "off")
			}
			for side, rows := range rowsOn(pr, card.ID, role) {
				var want []string
				for _, row := range [2][]savedRow{card.VsLeft.Rows, card.VsRight.Rows}[side] {
					want = append(want, row.printed(bb.Side(side), unused))
				}
				for i := range rows {
					rows[i] = twoFielders.ReplaceAllString(rows[i], [2]string{"$1", "$2"}[side])
				}
				if !slices.Equal(rows, want) {
					t.Errorf("%s has the rows %q, want %q", card.ID, rows, want)
				}
			}
		}
	}
}

func TestDynastyRowsAreThoseOfTheFile(t *testing.T) {
	set := smallSet(t, schemas.Dynasty)
	wantDynastyRows(t, set)
	cards := set.Cards.(*dy.Cards)
	cards.Options.RestAndRust, cards.Batters[0].Clutch = true, true
	cards.Pitchers[0].Jam, cards.Pitchers[0].On, cards.Pitchers[0].Off = true, true, true
	wantDynastyRows(t, set)

	text := textOf(t, printed(t, set, Options{}))
	if strings.Contains(text, "continued") {
		t.Error("a compiled card needs a second card")
	}
	for _, page := range templates[set.Game](set).Charts() {
		for _, chart := range page.Tables {
			wantText(t, text, chart.Title+" "+chart.Note)
			for _, row := range chart.Rows {
				wantText(t, text, oneLine(strings.Join(row, " ")))
			}
			if chart.Head != nil && (len(chart.Rows) == 0 || len(chart.Rows[0]) != len(chart.Head)) {
				t.Errorf("%s has no rows, or they do not match its headings", chart.Title)
			}
		}
	}
}

func TestLongDynastyCardGoesOnToAnother(t *testing.T) {
	set := smallSet(t, schemas.Dynasty)
	card := &set.Cards.(*dy.Cards).Batters[0]
	card.VsLeft.Rows = nil
	for from := int16(0); from < dy.CardRolls; from += 10 {
		card.VsLeft.Rows = append(card.VsLeft.Rows, dy.Row{From: from, To: from + 9, Result: dy.Result{Play: dy.Interference}})
	}
	wantDynastyRows(t, set)
	wantText(t, textOf(t, printed(t, set, Options{Players: []bb.PlayerID{card.ID}})), "continued", "490-499 interference")
}
