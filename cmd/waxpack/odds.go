package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/odds"
	"github.com/waxpack/waxpack/schemas"
)

var chartTactics = []schemas.Tactics{schemas.HistoryMakerTactics, schemas.FittedTactics, schemas.QuantumTactics}

func newOdds() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "odds hmb | hmb-fitted CARDS | quantum",
		Short: "Print the exact chance of every result on the tactics' charts",
		Long: `Odds prints the History Maker auto-strategy charts, the same charts as fitted
to a card set's season, or Quantum Baseball's optional plays.`,
		Example: "  waxpack odds quantum\n  waxpack odds hmb --json\n  waxpack odds hmb-fitted 1996-boxseat",
		Args:    needs(1, 2, "name the charts: hmb, hmb-fitted or quantum"),
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return texts(chartTactics), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			title, charts, err := chartOdds(schemas.Tactics(args[0]), args[1:])
			switch {
			case err != nil:
				return err
			case asJSON:
				return printJSON(cmd, struct {
					Tactics string       `json:"tactics"`
					Charts  []odds.Chart `json:"charts"`
				}{args[0], charts})
			}
			fmt.Fprintln(cmd.OutOrStdout(), title)
			return printOdds(cmd.OutOrStdout(), charts)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the odds as JSON")
	return cmd
}

func printOdds(w io.Writer, charts []odds.Chart) error {
	for _, chart := range charts {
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
		if err := columns.Print(w, "l", rows); err != nil {
			return err
		}
	}
	return nil
}

func chartOdds(tactics schemas.Tactics, cards []string) (title string, charts []odds.Chart, err error) {
	const historyMaker = "Auto-strategy charts for History Maker Baseball, by David Gambrill"
	switch fitted := tactics == schemas.FittedTactics; {
	case !fitted && tactics != schemas.HistoryMakerTactics && tactics != schemas.QuantumTactics:
		return "", nil, fmt.Errorf("there are no charts named %q; choose hmb, hmb-fitted or quantum", string(tactics))
	case fitted != (len(cards) == 1):
		return "", nil, errors.New("hmb-fitted, and only hmb-fitted, takes a card set, as in 'waxpack odds hmb-fitted cards.json'")
	case tactics == schemas.QuantumTactics:
		return "Quantum Baseball's optional plays, from a full deck of 54", odds.Quantum(), nil
	case !fitted:
		return historyMaker, odds.HistoryMaker(new(hmb.Standard())), nil
	}
	set, err := schemas.ReadCardSet(cards[0])
	if err == nil {
		err = tactics.CheckFor(set)
	}
	if err != nil {
		return "", nil, err
	}
	return historyMaker + ", with ranges fitted to " + cards[0], odds.HistoryMaker(set.HistoryMaker.Fitted), nil
}
