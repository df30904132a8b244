package print

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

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

// printed returns the row as the side's reader sees it, with its rolls at that side.
func (r savedRow) printed(side bb.Side) string {
	text, rolls := r.Result, fmt.Sprint(r.From)
	names := []string{"h&r", "clutch", "tired", "jam", "in", "on", "off", "rr"}
	for i, other := range []string{r.HitAndRun, r.Clutch, r.Tired, r.Jam, r.In, r.On, r.Off, r.RR} {
		if other != "" {
			text += "; " + names[i] + ": " + other
		}
	}
	if r.To > r.From {
		rolls += fmt.Sprint("-", r.To)
	}
	if side == bb.VsLeft {
		return rolls + " " + text
	}
	return text + " " + rolls
}

var twoFielders = regexp.MustCompile(` ([123]b|ss|[lcr]f|p|c)/([123]b|ss|[lcr]f|p|c)\b`)

func wantDynastyRows(t *testing.T, set *schemas.CardSet, opts Options) {
	t.Helper()
	batters, pitchers := saved[savedRow](t, set)
	cards := cardsIn(t, printed(t, set, opts))
	for side, fielder := range []string{" $1", " $2"} {
		asRead := map[bb.PlayerID][]string{}
		for id, texts := range cards {
			for _, text := range texts {
				asRead[id] = append(asRead[id], twoFielders.ReplaceAllString(text, fielder))
			}
		}
		for _, card := range slices.Concat(batters, pitchers) {
			if opts.Players != nil && !slices.Contains(opts.Players, card.ID) {
				continue
			}
			for _, row := range [2][]savedRow{card.VsLeft.Rows, card.VsRight.Rows}[side] {
				wantOnACard(t, asRead, card.ID, row.printed(bb.Side(side)))
			}
		}
	}
}

func TestDynastyRowsAreThoseOfTheFile(t *testing.T) {
	set := smallSet(t, schemas.Dynasty)
	wantDynastyRows(t, set, Options{})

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
	opts := Options{Players: []bb.PlayerID{card.ID}}
	wantDynastyRows(t, set, opts)
	wantText(t, textOf(t, printed(t, set, opts)), card.Name+" continued")
}
