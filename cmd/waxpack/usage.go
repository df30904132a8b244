package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/internal/names"
)

// needs accepts from least to most arguments, where -1 is any number.
func needs(least, most int, fix string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || most >= 0 && len(args) > most {
			return fmt.Errorf("%s\nusage: %s", fix, cmd.UseLine())
		}
		return nil
	}
}

// addHelp has the help command refuse a mistyped topic, as cobra's does not.
func addHelp(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Short, help.Long = "Show a command's flags and examples", ""
	help.Example = "  waxpack help build\n  waxpack help league values"
	help.Args = func(_ *cobra.Command, args []string) error { return checkCommand(root, args) }
}

// checkCommand refuses a mistyped command at any depth. Cobra would show the
// help and succeed, or complain of the flags that follow.
func checkCommand(root *cobra.Command, args []string) error {
	group, rest, _ := root.Find(args)
	at := slices.IndexFunc(rest, func(arg string) bool { return !strings.HasPrefix(arg, "-") })
	if !group.HasSubCommands() || group.Runnable() || at < 0 || strings.HasPrefix(rest[at], cobra.ShellCompRequestCmd) {
		return nil
	}
	typed, likely := rest[at], suggestCommands(group, rest[at])
	switch {
	case group != root || likely != nil:
	case typed == "version":
		likely = []string{"waxpack --version"}
	case pipeline.IsYear(typed):
		likely = []string{"waxpack build " + typed}
	default:
		for _, inner := range root.Commands() {
			likely = append(likely, suggestCommands(inner, typed)...)
		}
	}
	return fmt.Errorf("%q is not a command of '%s'. %s", typed, group.CommandPath(), advice(group, likely))
}

func suggestCommands(group *cobra.Command, typed string) (paths []string) {
	var choices []string
	for _, cmd := range group.Commands() {
		choices = append(choices, cmd.Name())
	}
	for _, name := range suggest(typed, choices) {
		paths = append(paths, group.CommandPath()+" "+name)
	}
	return paths
}

// suggest returns the choices that typed is the start of, or else the nearest.
func suggest(typed string, choices []string) []string {
	if begun := slices.DeleteFunc(slices.Clone(choices), func(c string) bool { return !strings.HasPrefix(c, typed) }); len(begun) > 0 {
		return begun
	}
	return names.Suggest(typed, choices)
}

func explainFlagError(cmd *cobra.Command, err error) error {
	var likely []string
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		var choices []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { choices = append(choices, f.Name) })
		for _, name := range suggest(unknown.GetSpecifiedName(), choices) {
			likely = append(likely, "--"+name)
		}
	}
	return fmt.Errorf("%w. %s", err, advice(cmd, likely))
}

func advice(cmd *cobra.Command, likely []string) string {
	if len(likely) == 0 {
		return fmt.Sprintf("See '%s --help'.", cmd.CommandPath())
	}
	return "Did you mean '" + strings.Join(likely, "' or '") + "'?"
}
