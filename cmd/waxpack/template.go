package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/internal/template"
)

func newTemplate() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:     "template",
		Short:   "Write a blank workbook for a league that keeps its own statistics",
		Example: "  waxpack template -o league.xlsx",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !strings.EqualFold(filepath.Ext(out), ".xlsx") {
				return fmt.Errorf("%s would not open as a workbook; end the name with .xlsx", out)
			}
			// It may hold a season's work by now.
			if _, err := os.Stat(out); err == nil {
				return fmt.Errorf("%s already exists; remove it, or name another file with -o", out)
			}
			if err := safefile.Write(out, template.Write); err != nil {
				return err
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Fill in its Batting and Pitching sheets, then give it to 'waxpack build'.\n", out)
			return err
		},
	}
	cmd.Flags().StringVarP(&out, "output", "o", "league.xlsx", "the `file` to write")
	return cmd
}
