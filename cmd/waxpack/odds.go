package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/charts"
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
			odds, err := charts.Of(schemas.Tactics(args[0]), cmp.Or(args[1:]...))
			if err != nil {
				return err
			}
			return show(cmd, asJSON, odds, odds.Print)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the odds as JSON")
	return cmd
}
