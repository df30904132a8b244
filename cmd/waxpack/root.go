package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
)

// The exit statuses that scripts rely on.
const (
	exitOK          = 0
	exitCheckFailed = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

// errCheckFailed ends a command that has already printed why it failed.
var errCheckFailed = errors.New("a check failed")

func failUnless(passed bool) error {
	if passed {
		return nil
	}
	return errCheckFailed
}

func newRoot(stdout, stderr io.Writer) *cobra.Command {
	root := &cobra.Command{
		Use:   "waxpack",
		Short: "Compile a baseball season into player cards for tabletop dice games",
		Example: `  waxpack build 1996
  waxpack play 1996-boxseat --away NYA --home BOS --dice`,
		Version:           version(),
		SilenceUsage:      true,
		SilenceErrors:     true,
		PersistentPreRunE: limitProcessors,
	}
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SetFlagErrorFunc(explainFlagError)
	root.AddCommand(
		newServe(),
		newBuild(),
		newCompile(),
		newVerify(),
		newAudit(),
		newDiff(),
		newExport(),
		newOdds(),
		newPrint(),
		newPlay(),
		newReplay(),
		newLeague(),
		newKit(),
		newIngest(),
		newTemplate(),
		newSeasons(),
		newFetch(),
	)
	addHelp(root)
	addCompletion(root)
	return root
}

func run(args []string, stdout, stderr io.Writer) int {
	results := &checkedWriter{Writer: stdout}
	root := newRoot(results, stderr)
	root.SetArgs(args)
	err := checkCommand(root, args)
	if err == nil {
		err = root.Execute()
	}
	switch {
	case results.err != nil:
		err = fmt.Errorf("cannot print the results: %w", results.err)
	case err == nil:
		return exitOK
	case errors.Is(err, errCheckFailed):
		return exitCheckFailed
	}
	fmt.Fprintln(stderr, "waxpack:", strings.TrimSpace(err.Error()))
	return exitBadInput
}
