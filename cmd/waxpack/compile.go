package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/summary"
	"github.com/waxpack/waxpack/schemas"
)

func registerCompile(cmd *cobra.Command, opts *pipeline.CompileOptions) {
	registerSource(cmd, &opts.Source)
	registerGame(cmd, &opts.Game)
	flags := cmd.Flags()
	flags.StringVar((*string)(&opts.Regress), "regress", string(schemas.RegressReplay), "the `kind` of target: replay keeps a regular's real line; talent steadies everyone, for draft leagues")
	flags.StringVar(&opts.Kit, "kit", "", "fit the cards to the charts in this `file`, made with 'waxpack kit'")
	flags.StringVar(&opts.Context, "context", "", "a whole league to measure a team or a few players against: a year or another `source`")
	flags.StringVar(&opts.Overrides, "overrides", "", "fix ratings as this CSV `file` of player, rating, value and reason says")
	flags.StringVar(&opts.Pick, "pick", "", "make one set of the clubs and players, of any years, in this `spreadsheet`; see 'waxpack template picks'")
	registerEra(cmd, &opts.Era, "the `year` whose conditions every card plays in, neutral (the default with --pick) or none")
	flags.StringSliceVar(&opts.Without, "without", nil, "leave out these optional `rules` of the game")
	registerWith(cmd, &opts.With)
	offer(cmd, "regress", schemas.RegressReplay, schemas.RegressTalent)
	offerList(cmd, "without", func() []string {
		on, _ := opts.Game.OptionalRules()
		return on
	})
}

// needsSource lets a sheet of picks make do with the built-in seasons.
func needsSource(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("pick") {
		return nil
	}
	return needs(1, -1, "name a year, or the files of a season")(cmd, args)
}

func newCompile() *cobra.Command {
	var opts pipeline.CompileOptions
	var output string
	var asJSON bool
	cmd := &cobra.Command{
		Use:               "compile SOURCE... [-o FILE]",
		Short:             "Write a card set",
		Example:           "  waxpack compile 1982 --regress talent -o draft.json\n  waxpack compile 1927 --era 1996",
		Args:              needsSource,
		ValidArgsFunction: completeSource,
		RunE: func(cmd *cobra.Command, args []string) error {
			opts.Paths = args
			set, err := pipeline.Compile(cmd.Context(), opts, output, newConsole(cmd))
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd, struct {
					File string `json:"file"`
					schemas.SetInfo
					Adjustments []schemas.Adjustment `json:"adjustments"`
				}{output, set.SetInfo, set.Workings.Adjustments})
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s: %s\n", output, summary.Title(set))
			return nil
		},
	}
	registerCompile(cmd, &opts)
	registerJobs(cmd, &opts.Jobs)
	cmd.Flags().StringVarP(&output, "output", "o", "cards.json", "the `file` to write")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	return cmd
}
