package main

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/pipeline"
)

func addCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Short = "Print the script that lets a shell complete commands, flags and their values"
	examples := map[string]string{
		"bash":       "  source <(waxpack completion bash)",
		"fish":       "  waxpack completion fish | source",
		"powershell": "  waxpack completion powershell | Out-String | Invoke-Expression",
		"zsh":        "  source <(waxpack completion zsh)",
	}
	completion.Example = examples["bash"] + "\n" + examples["fish"]
	for _, shell := range completion.Commands() {
		shell.Example = examples[shell.Name()]
	}
}

// offer has the shell complete a flag with one of the choices.
func offer[Choice ~string](cmd *cobra.Command, flag string, choices ...Choice) {
	completeFlag(cmd, flag, cobra.FixedCompletions(texts(choices), cobra.ShellCompDirectiveNoFileComp))
}

// offerList is offer for a flag that takes several choices with commas between.
func offerList(cmd *cobra.Command, flag string, choices func() []string) {
	completeFlag(cmd, flag, func(_ *cobra.Command, _ []string, typed string) (found []string, _ cobra.ShellCompDirective) {
		earlier := typed[:strings.LastIndex(typed, ",")+1]
		for _, choice := range choices() {
			if !strings.Contains(","+earlier, ","+choice+",") {
				found = append(found, earlier+choice)
			}
		}
		return found, cobra.ShellCompDirectiveNoFileComp
	})
}

func completeFlag(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, complete); err != nil {
		panic(err)
	}
}

// completeSource offers the available years once a digit is typed, and otherwise files.
func completeSource(_ *cobra.Command, args []string, typed string) (years []string, _ cobra.ShellCompDirective) {
	for _, season := range pipeline.AvailableSeasons() {
		if year := strconv.Itoa(season.Year); len(args) == 0 && typed != "" && year != typed && strings.HasPrefix(year, typed) {
			years = append(years, year)
		}
	}
	return years, cobra.ShellCompDirectiveDefault
}

func texts[Text ~string](choices []Text) []string {
	all := make([]string, len(choices))
	for i, choice := range choices {
		all[i] = string(choice)
	}
	return all
}
