package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/print"
)

func newPrint() *cobra.Command {
	var opts pipeline.PrintOptions
	var output, format string
	cmd := &cobra.Command{
		Use:   "print CARDS [-o FILE]",
		Short: "Write cards, charts and team sheets to print, or cards as pictures",
		Long: `Print writes everything that a game at the table needs: the players' cards, nine
to a page, a sheet for each team, the charts, flip cards, park cards, weather
tables, a scoresheet and a guide. Print the PDF at actual size.

--format png writes a picture of each card, and --format tts decks for
Tabletop Simulator. Both write a folder.`,
		Example: `  waxpack print 1996-boxseat --team NYA,ATL -o series.pdf
  waxpack print 1996-boxseat --player "Derek Jeter" --paper a4 -o jeter.pdf
  waxpack print new/cards.json --changed-since old/cards.json -o reprints.pdf
  waxpack print 1996-boxseat --team SEA --duplex --format png -o mariners
  waxpack print 1996-boxseat --team NYA,ATL --format tts --image-url https://example.com/cards`,
		Args: needs(1, 1, "name one card set, such as cards.json"),
		RunE: func(cmd *cobra.Command, args []string) error {
			opts.Format = pipeline.PrintFormat(strings.ToLower(format))
			printed, err := pipeline.Print(cmd.Context(), args[0], opts, output, newConsole(cmd))
			if err != nil {
				return err
			}
			switch {
			case printed.File == "":
				fmt.Fprintf(cmd.OutOrStdout(), "No card differs from %s, so nothing was written\n", opts.Since)
			case printed.Files > 0:
				fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s (files: %d, player and park cards: %d)\n", printed.File, printed.Files, printed.Cards)
			default:
				fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s (pages: %d, player and park cards: %d)\n", printed.File, printed.Pages, printed.Cards)
			}
			return nil
		},
	}
	registerPaper(cmd, &opts.PaperOptions)
	flags := cmd.Flags()
	flags.StringSliceVar(&opts.Teams, "team", nil, "print only these `teams`, by id or name, and their parks")
	flags.StringArrayVar(&opts.Players, "player", nil, "print only this player's cards, by `name or id`; repeat it for more")
	flags.StringSliceVar(&opts.Parts, "parts", nil, "print only these `parts`: "+print.PartNames())
	flags.StringVar(&opts.Since, "changed-since", "", "print only the cards that differ from those of this older `set`")
	flags.StringVar(&opts.Rosters, "rosters", "", "print the drafted teams in this `spreadsheet` in place of the real clubs")
	flags.BoolVar(&opts.Duplex, "duplex", false, "give the cards backs with the real season, for printing on both sides")
	flags.StringVar(&opts.Colours, "colours", "", "a `spreadsheet` of your own colours, with the columns team, colour and trim")
	flags.StringVar(&opts.Colours, "colors", "", "the same `spreadsheet` as --colours")
	flags.StringVar(&format, "format", string(pipeline.PDF), "the `format`: pdf, png for a picture of each card, or tts for Tabletop Simulator")
	flags.StringVar(&opts.ImageURL, "image-url", "", "the web `address` of the folder where you will host the images of --format tts")
	flags.StringVarP(&output, "output", "o", "", "the `file` or folder to write (default: beside the set, cards.pdf, selection.pdf for a part of it, png or tts)")
	offer(cmd, "format", texts(pipeline.PrintFormats)...)
	offerList(cmd, "parts", func() []string { return texts(print.Choices()) })
	return cmd
}

func registerPaper(cmd *cobra.Command, opts *pipeline.PaperOptions) {
	cmd.Flags().StringVar(&opts.Size, "paper", "letter", "the PDF's paper `size`: letter or a4")
	cmd.Flags().BoolVar(&opts.BlackAndWhite, "black-and-white", false, "use no colour in the PDF, and underline the red results")
	cmd.Flags().StringVar(&opts.Font, "font", "", "a TrueType `file` for letters that the PDF's own font lacks, such as Korean")
	offer(cmd, "paper", "letter", "a4")
}
