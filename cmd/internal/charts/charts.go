// Package charts shows the exact odds of the tactics' charts.
package charts

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/odds"
	"github.com/waxpack/waxpack/schemas"
)

// Odds is the charts of one kind of tactics.
type Odds struct {
	Tactics schemas.Tactics `json:"tactics"`
	Charts  []odds.Chart    `json:"charts"`
	title   string
}

// Of returns the odds of some tactics. Only the fitted ones take a card set.
func Of(tactics schemas.Tactics, cards string) (*Odds, error) {
	const historyMaker = "Auto-strategy charts for History Maker Baseball, by David Gambrill"
	switch fitted := tactics == schemas.FittedTactics; {
	case !fitted && tactics != schemas.HistoryMakerTactics && tactics != schemas.QuantumTactics:
		return nil, fmt.Errorf("there are no charts named %q; choose hmb, hmb-fitted or quantum", string(tactics))
	case fitted != (cards != ""):
		return nil, errors.New("hmb-fitted, and only hmb-fitted, takes a card set, as in 'waxpack odds hmb-fitted cards.json'")
	case tactics == schemas.QuantumTactics:
		return &Odds{tactics, odds.Quantum(), "Quantum Baseball's optional plays, from a full deck of 54"}, nil
	case !fitted:
		return &Odds{tactics, odds.HistoryMaker(new(hmb.Standard())), historyMaker}, nil
	}
	set, err := schemas.ReadCardSet(cards)
	if err == nil {
		err = tactics.CheckFor(set)
	}
	if err != nil {
		return nil, err
	}
	return &Odds{tactics, odds.HistoryMaker(set.HistoryMaker.Fitted), historyMaker + ", with ranges fitted to " + cards}, nil
}

// Print writes each chart as a table.
func (o *Odds) Print(w io.Writer) {
	fmt.Fprintln(w, o.title)
	for _, chart := range o.Charts {
		fmt.Fprintf(w, "\n%s\n", strings.TrimSpace(chart.Title+"\n"+chart.Note))
		rows := [][]string{{""}}
		for _, c := range chart.Rows[0].Cells {
			rows[0] = append(rows[0], fmt.Sprintf(" %6s", c.Result))
		}
		for _, row := range chart.Rows {
			cells := []string{"  " + row.Label}
			for _, c := range row.Cells {
				cells = append(cells, strings.TrimRight(fmt.Sprintf("%6.1f%%  %s", c.Percent, c.On), " "))
			}
			rows = append(rows, cells)
		}
		columns.Print(w, "l", rows)
	}
}
