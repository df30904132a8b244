package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/schemas"
)

func newKit() *cobra.Command {
	var game schemas.GameName
	var output string
	cmd := &cobra.Command{
		Use:     "kit [-o FILE]",
		Short:   "Write the standard deck and charts, to edit and give to --kit",
		Example: "  waxpack kit -o my-kit.json\n  waxpack build 1996 --kit my-kit.json",
		Args:    needs(0, 0, "name the file with -o"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			kit, err := compile.StandardKit(game)
			if err != nil {
				return err
			}
			if err := task.Saver(newConsole(cmd)).Write(output, func(w io.Writer) error { return schemas.WriteKit(w, kit) }); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s\n", output)
			return nil
		},
	}
	registerGame(cmd, &game)
	cmd.Flags().StringVarP(&output, "output", "o", "kit.json", "the `file` to write")
	return cmd
}
