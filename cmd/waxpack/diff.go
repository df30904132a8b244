package main

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/schemas"
)

func newDiff() *cobra.Command {
	var all, asJSON bool
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Show what changed between two card sets",
		Long: `Diff lists the cards and ratings that changed, largest effect first.
It exits 1 when the sets differ.`,
		Example: "  waxpack diff 1996-boxseat/cards.json edited.json",
		Args:    needs(2, 2, "name two card sets, the older first"),
		RunE: func(cmd *cobra.Command, args []string) error {
			before, errBefore := schemas.ReadCardSet(args[0])
			after, errAfter := schemas.ReadCardSet(args[1])
			if err := cmp.Or(errBefore, errAfter); err != nil {
				return err
			}
			difference, err := audit.Diff(before, after)
			if err != nil {
				return err
			}
			err = show(cmd, asJSON, difference, func(w io.Writer) { difference.Print(w, all) })
			return cmp.Or(err, failUnless(difference.Same))
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "list every changed row")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the changes as JSON")
	return cmd
}
