package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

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

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:           "waxpack",
		Short:         "Compile a baseball season into player cards for tabletop dice games",
		Example:       "  waxpack build 1996",
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
	})
	root.AddCommand(
		newBuild(),
		newCompile(),
		newVerify(),
		newAudit(),
		newDiff(),
		newExport(),
		newOdds(),
		newPrint(),
		newPlay(),
		newLeague(),
		newKit(),
		newIngest(),
		newTemplate(),
		newSeasons(),
		newFetch(),
	)
	return root
}

// version is the module's, which Go records in a program installed from a tag.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func run(args []string, stdout, stderr io.Writer) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	root := newRoot()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errCheckFailed):
		return exitCheckFailed
	case ctx.Err() != nil:
		fmt.Fprintln(stderr, "waxpack: interrupted")
		return exitInterrupted
	}
	fmt.Fprintln(stderr, "waxpack:", strings.TrimSpace(err.Error()))
	return exitBadInput
}
