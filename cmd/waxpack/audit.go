package main

import (
	"cmp"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/audit"
)

type auditFlags struct {
	player, against string
	situation       audit.Situation
	all, asJSON     bool
}

func newAudit() *cobra.Command {
	var f auditFlags
	cmd := &cobra.Command{
		Use:   "audit CARDS [--player NAME_OR_ID [--against NAME_OR_ID]]",
		Short: "Check a set's ratings, or explain one card",
		Long: `Audit checks a whole card set without playing it, and exits 1 if it finds errors.
With --player it shows one card and how each rating was reached. With --against
as well, it gives the exact odds of one plate appearance.`,
		Example: `  waxpack audit 1996-boxseat
  waxpack audit 1996-boxseat --player "derek jeter"
  waxpack audit 1996-boxseat --player jeter --against "greg maddux" --bases scoring`,
		Args: needs(1, 1, "name one card set, such as cards.json; put quotation marks around a player's name"),
		RunE: func(cmd *cobra.Command, args []string) error {
			given := cmd.Flags().Changed
			switch {
			case given("against") && !given("player"):
				return errors.New("--against needs --player; name both")
			case !given("against") && (given("bases") || given("stage") || given("park")):
				return errors.New("--bases, --stage and --park describe a matchup; add --player and --against")
			case given("against"):
				return f.matchup(cmd, args[0])
			case given("player"):
				return f.explain(cmd, args[0])
			}
			return f.checkSet(cmd, args[0])
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.player, "player", "", "explain the card of the player with this `name or id`")
	flags.StringVar(&f.against, "against", "", "give the odds against the player with this `name or id`")
	flags.StringVar(&f.situation.Bases, "bases", "empty", "the matchup's `runners`: empty, first or scoring")
	flags.StringVar(&f.situation.Stage, "stage", "middle", "the pitcher's `stage` in the matchup: early, middle, late or relief")
	flags.StringVar(&f.situation.Park, "park", "", "the matchup's park, by its `id` or its club's (default: a neutral one)")
	flags.BoolVar(&f.all, "all", false, "list every warning and note, not only the first of each kind")
	flags.BoolVar(&f.asJSON, "json", false, "print the result as JSON")
	offer(cmd, "bases", "empty", "first", "scoring")
	offer(cmd, "stage", "early", "middle", "late", "relief")
	return cmd
}

func (f *auditFlags) checkSet(cmd *cobra.Command, path string) error {
	result, err := audit.File(path)
	if err != nil {
		return err
	}
	err = show(cmd, f.asJSON, result, func(w io.Writer) { result.Print(w, f.all) })
	return cmp.Or(err, failUnless(result.Passed))
}

func (f *auditFlags) explain(cmd *cobra.Command, path string) error {
	cards, err := audit.ExplainPlayer(path, f.player)
	if err != nil {
		return err
	}
	return show(cmd, f.asJSON, map[string][]audit.Explanation{"cards": cards}, func(w io.Writer) { audit.PrintExplanations(w, cards) })
}

func (f *auditFlags) matchup(cmd *cobra.Command, path string) error {
	matchup, err := audit.FindMatchup(path, f.player, f.against, f.situation)
	if err != nil {
		return err
	}
	return show(cmd, f.asJSON, matchup, matchup.Print)
}
