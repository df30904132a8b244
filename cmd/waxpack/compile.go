package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/summary"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
)

// compileFlags are the flags of the commands that make cards.
type compileFlags struct {
	sourceFlags
	game, regress, kit, context string
	overrides                   string
	with, without               []string
}

func (f *compileFlags) register(cmd *cobra.Command) {
	f.sourceFlags.register(cmd)
	registerGame(cmd, &f.game)
	flags := cmd.Flags()
	flags.StringVar(&f.regress, "regress", string(schemas.RegressReplay), "the `kind` of target: replay keeps a regular's real line; talent steadies everyone, for draft leagues")
	flags.StringVar(&f.kit, "kit", "", "fit the cards to the charts in this `file`, made with 'waxpack kit'")
	flags.StringVar(&f.context, "context", "", "a whole league to measure a team or a few players against: a year or another `source`")
	flags.StringVar(&f.overrides, "overrides", "", "fix ratings as this CSV `file` of player, rating, value and reason says")
	flags.StringSliceVar(&f.without, "without", nil, "leave out these optional `rules` of the game")
	registerWith(cmd, &f.with)
	offer(cmd, "regress", schemas.RegressReplay, schemas.RegressTalent)
	offerList(cmd, "without", func() []string {
		on, _ := schemas.GameName(f.game).OptionalRules()
		return on
	})
}

func registerWith(cmd *cobra.Command, rules *[]string) {
	cmd.Flags().StringSliceVar(rules, "with", nil, "switch on these optional `rules` of the game, such as injuries")
	offerList(cmd, "with", func() (all []string) {
		for _, game := range schemas.Games() {
			_, off := game.OptionalRules()
			all = append(all, off...)
		}
		return all
	})
}

func registerGame(cmd *cobra.Command, game *string) {
	cmd.Flags().StringVar(game, "game", string(schemas.BoxSeat), "the `name` of the tabletop game: "+strings.Join(texts(schemas.Games()), " or "))
	offer(cmd, "game", schemas.Games()...)
}

// rated is a season that is ready to be fitted, which is the long part of compiling.
type rated struct {
	season    *schemas.Season
	targets   *schemas.Targets
	opts      compile.Options
	unmatched []schemas.UnmatchedOverride
}

// prepare reads and rates the sources.
func (f *compileFlags) prepare(cmd *cobra.Command, args []string, jobs int) (*rated, error) {
	opts := compile.Options{Game: schemas.GameName(f.game), With: f.with, Without: f.without, Trial: engine.Trial(jobs)}
	err := cmp.Or(opts.Game.Check(), checkWith(opts.Game, f.with))
	if err == nil && f.kit != "" {
		opts.Kit, err = schemas.ReadKit(f.kit)
	}
	var notes schemas.Problems
	if err == nil && f.overrides != "" {
		opts.Rulings, notes, err = ingest.ReadOverrides(f.overrides)
	}
	if err != nil {
		return nil, err
	}
	season, _, err := f.load(cmd, args)
	if err != nil {
		return nil, err
	}
	spinner := newSpinner(cmd, "Rating players")
	targets, err := f.rate(season)
	spinner.finish()
	if err != nil {
		return nil, err
	}
	overrides := audit.Match(opts.Rulings, targets)
	printProblems(cmd.ErrOrStderr(), append(notes, overrides.Problems...))
	if err := overrides.Problems.Err(); err != nil {
		return nil, err
	}
	opts.Rulings = overrides.Rulings
	return &rated{season, targets, opts, overrides.Unmatched}, nil
}

// checkWith refuses now what the compiler would only once the cards are fitted.
func checkWith(game schemas.GameName, rules []string) error {
	on, off := game.OptionalRules()
	for _, rule := range rules {
		switch {
		case len(off) == 0:
			return fmt.Errorf("--with: %s has no rules that start switched off; leave the flag out, or choose another --game", game.Title())
		case !slices.Contains(on, rule) && !slices.Contains(off, rule):
			return fmt.Errorf("--with: %q is not an optional rule of %s; choose from: %s", rule, game.Title(), strings.Join(off, ", "))
		}
	}
	return nil
}

func (r *rated) fit(cmd *cobra.Command) (*schemas.CardSet, error) {
	bar := newProgress(cmd, "Fitting cards")
	defer bar.finish()
	r.opts.Progress = bar.update
	set, err := compile.Set(cmd.Context(), r.season, r.targets, r.opts)
	if err == nil {
		set.Workings.Unmatched = r.unmatched
	}
	return set, err
}

func (f *compileFlags) rate(season *schemas.Season) (*schemas.Targets, error) {
	opts := ratings.Options{Regress: schemas.Regress(f.regress)}
	if f.context != "" {
		// A source with many years lends the one that is being compiled.
		var flags sourceFlags
		if !namesYear(f.context) {
			flags.year = season.Year
		}
		context, _, err := flags.read([]string{f.context})
		if err != nil && flags.year != 0 {
			context, _, err = new(sourceFlags).read([]string{f.context})
		}
		if err != nil {
			return nil, fmt.Errorf("--context: %w", err)
		}
		opts.Context = context
		season.Credits = joinCredits(season.Credits, context.Credits)
	}
	targets, err := ratings.Rate(season, opts)
	if errors.Is(err, ratings.ErrNeedsContext) {
		return nil, fmt.Errorf("%w; add the missing files, or name a league to measure against, as in --context 2022", err)
	}
	return targets, err
}

func joinCredits(own, more []string) []string {
	for _, credit := range more {
		if !slices.Contains(own, credit) {
			own = append(own, credit)
		}
	}
	return own
}

func newCompile() *cobra.Command {
	var flags compileFlags
	var output string
	var jobs int
	var asJSON bool
	cmd := &cobra.Command{
		Use:               "compile SOURCE... [-o FILE]",
		Short:             "Write a card set",
		Example:           "  waxpack compile 1982 --regress talent -o draft.json",
		Args:              needs(1, -1, "name a year, or the files of a season"),
		ValidArgsFunction: completeSource,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := safefile.Probe(output); err != nil {
				return err
			}
			ready, err := flags.prepare(cmd, args, jobs)
			if err != nil {
				return err
			}
			set, err := ready.fit(cmd)
			if err != nil {
				return err
			}
			if err := safefile.Write(output, set.Write); err != nil {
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
	flags.register(cmd)
	registerJobs(cmd, &jobs)
	cmd.Flags().StringVarP(&output, "output", "o", "cards.json", "the `file` to write")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	return cmd
}
