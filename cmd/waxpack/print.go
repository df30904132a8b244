package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/print"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// paperFlags are the flags of the commands that write a PDF.
type paperFlags struct {
	size, font    string
	blackAndWhite bool
}

func (f *paperFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.size, "paper", "letter", "the PDF's paper `size`: letter or a4")
	cmd.Flags().BoolVar(&f.blackAndWhite, "black-and-white", false, "use no colour in the PDF, and underline the red results")
	cmd.Flags().StringVar(&f.font, "font", "", "a TrueType `file` for letters that the PDF's own font lacks, such as Korean")
	offer(cmd, "paper", "letter", "a4")
}

func (f *paperFlags) setup() (setup paper.Setup, err error) {
	setup.BlackAndWhite = f.blackAndWhite
	if setup.Size, err = paper.SizeNamed(f.size); err == nil && f.font != "" {
		setup.Font, err = paper.ReadFont(f.font)
	}
	return setup, err
}

func printWarnings(cmd *cobra.Command, warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), "warning:", warning)
	}
}

type printFlags struct {
	paperFlags
	teams, players, parts  []string
	since, rosters, output string
}

func newPrint() *cobra.Command {
	var f printFlags
	cmd := &cobra.Command{
		Use:   "print CARDS [-o FILE]",
		Short: "Write a PDF of cards, charts and team sheets, to cut out and play",
		Long: `Print writes everything that a game at the table needs: the players' cards, nine
to a page, a sheet for each team, the charts, flip cards, park cards, weather
tables, a scoresheet and a guide. Print the PDF at actual size.`,
		Example: `  waxpack print 1996-boxseat --team NYA,ATL -o series.pdf
  waxpack print 1996-boxseat --player "Derek Jeter" --paper a4 -o jeter.pdf
  waxpack print new/cards.json --changed-since old/cards.json -o reprints.pdf`,
		Args: needs(1, 1, "name one card set, such as cards.json"),
		RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	f.paperFlags.register(cmd)
	flags := cmd.Flags()
	flags.StringSliceVar(&f.teams, "team", nil, "print only these `teams`, by id or name, and their parks")
	flags.StringArrayVar(&f.players, "player", nil, "print only this player's cards, by `name or id`; repeat it for more")
	flags.StringSliceVar(&f.parts, "parts", nil, "print only these `parts`: "+print.PartNames())
	flags.StringVar(&f.since, "changed-since", "", "print only the cards that differ from those of this older `set`")
	flags.StringVar(&f.rosters, "rosters", "", "print the drafted teams in this `spreadsheet` in place of the real clubs")
	flags.StringVarP(&f.output, "output", "o", "", "the `file` to write (default: cards.pdf beside the set, or selection.pdf for a part of it)")
	offerList(cmd, "parts", func() []string { return texts(print.Choices()) })
	return cmd
}

func (f *printFlags) run(cmd *cobra.Command, path string) error {
	set, opts, err := f.read(cmd, path)
	if err != nil {
		return err
	}
	output := cmp.Or(f.output, filepath.Join(folderOf(path), f.usualName()))
	if slices.ContainsFunc([]string{path, filepath.Join(path, "cards.json"), f.since, filepath.Join(f.since, "cards.json"), f.rosters, f.font},
		func(input string) bool { return isSameFile(input, output) }) {
		return fmt.Errorf("%s is one of the files being read; give -o another name, such as cards.pdf", output)
	}
	if err := safefile.Probe(output); err != nil {
		return err
	}
	bar := newProgress(cmd, "Laying out")
	opts.Progress = bar.update
	result, err := print.Print(cmd.Context(), set, opts)
	bar.finish()
	if err != nil {
		return err
	}
	printWarnings(cmd, result.Warnings)
	switch {
	case result.Pages == 0 && f.since != "":
		fmt.Fprintf(cmd.OutOrStdout(), "No card differs from %s, so nothing was written\n", f.since)
		return nil
	case result.Pages == 0:
		return errors.New("this set has nothing in the parts that were chosen; choose others with --parts")
	}
	if err := safefile.Write(output, safefile.Bytes(result.PDF)); err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s (pages: %d, player and park cards: %d)\n", output, result.Pages, result.Cards)
	return nil
}

// usualName keeps a few cards from replacing the PDF of the whole set.
func (f *printFlags) usualName() string {
	if len(f.teams)+len(f.players)+len(f.parts) > 0 || f.since != "" || f.rosters != "" {
		return "selection.pdf"
	}
	return "cards.pdf"
}

func isSameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func (f *printFlags) read(cmd *cobra.Command, path string) (set *schemas.CardSet, opts print.Options, err error) {
	if opts.Parts, err = print.ParseParts(f.parts); err != nil {
		return nil, opts, err
	}
	if opts.Setup, err = f.setup(); err != nil {
		return nil, opts, err
	}
	if f.since != "" {
		if opts.Since, err = schemas.ReadCardSet(f.since); err != nil {
			return nil, opts, err
		}
	}
	if set, err = schemas.ReadCardSet(path); err != nil {
		return nil, opts, err
	}
	if opts.Drafted = f.rosters != ""; opts.Drafted {
		var problems schemas.Problems
		if set, problems, err = rosters.Load(set, f.rosters); err != nil {
			return nil, opts, err
		}
		printProblems(cmd.ErrOrStderr(), problems)
	}
	return set, opts, f.choose(set, &opts)
}

// choose looks up the teams and players that were named.
func (f *printFlags) choose(set *schemas.CardSet, opts *print.Options) error {
	clubs, players, teamsOf := rosters.Index(set), names.OfSet(set), names.Teams(&set.Targets.Plan)
	for _, query := range f.teams {
		club, err := clubs.FindClub(query)
		if err != nil {
			return fmt.Errorf("--team: %w", err)
		}
		opts.Teams = append(opts.Teams, club.ID)
	}
	for _, query := range f.players {
		player, err := players.Find(query)
		if err != nil {
			return fmt.Errorf("--player: %w", err)
		}
		if opts.Teams != nil && !slices.ContainsFunc(teamsOf[player.ID], func(id bb.TeamID) bool { return slices.Contains(opts.Teams, id) }) {
			return fmt.Errorf("--player: %s is on none of the teams chosen; add his team or leave out --team", player)
		}
		opts.Players = append(opts.Players, player.ID)
	}
	return nil
}
