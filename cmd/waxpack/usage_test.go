package main

import (
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

var (
	commandLine = regexp.MustCompile(`(?m)(?:^ *|<\()waxpack ([^#|)\n]*)`)
	shellWord   = regexp.MustCompile(`"[^"]*"|\S+`)
)

// parseExamples fails on a command, flag or number of arguments that would be refused.
func parseExamples(t *testing.T, text string) (paths []string) {
	t.Helper()
	for _, line := range commandLine.FindAllStringSubmatch(text, -1) {
		root, args := newRoot(io.Discard, io.Discard), shellWord.FindAllString(line[1], -1)
		cmd, rest, _ := root.Find(args)
		cmd.InitDefaultHelpFlag()
		cmd.InitDefaultVersionFlag()
		for _, err := range []error{checkCommand(root, args), cmd.ParseFlags(rest), cmd.ValidateArgs(cmd.Flags().Args())} {
			if err != nil {
				t.Errorf("waxpack %s: %v", line[1], err)
			}
		}
		paths = append(paths, cmd.CommandPath())
	}
	return paths
}

func TestEveryCommandsHelpHasAnExample(t *testing.T) {
	for _, cmd := range allCommands(newRoot(io.Discard, io.Discard)) {
		_, examples, _ := strings.Cut(succeed(t, append(strings.Fields(cmd.CommandPath())[1:], "--help")...), "Examples:\n")
		if paths := parseExamples(t, examples); !strings.Contains(strings.Join(paths, "\n"), cmd.CommandPath()) {
			t.Errorf("the help of '%s' has no example of it", cmd.CommandPath())
		}
	}
}

func TestTheManualsCommandsExist(t *testing.T) {
	found := 0
	for _, page := range manualPages() {
		found += len(parseExamples(t, string(must(os.ReadFile(page)))))
	}
	if found == 0 {
		t.Error("the manual has no commands")
	}
}

func TestMistakesGetSuggestions(t *testing.T) {
	for command, want := range map[string]string{
		"biuld 1996 --game dynasty":   "Did you mean 'waxpack build'?",
		"league chek --rosters a.csv": "Did you mean 'waxpack league check'?",
		"league val --help":           "Did you mean 'waxpack league values'?",
		"help league reprot":          "Did you mean 'waxpack league report'?",
		"completion bsah":             "Did you mean 'waxpack completion bash'?",
		"schedule":                    "Did you mean 'waxpack league schedule'?",
		"1996":                        "Did you mean 'waxpack build 1996'?",
		"version":                     "Did you mean 'waxpack --version'?",
		"verify a.json --replay 5":    "Did you mean '--replays'?",
		"xyzzy":                       "See 'waxpack --help'.",
		"verify a.json --jobs -1":     "--jobs must be",
	} {
		var stdout, stderr strings.Builder
		if status := run(strings.Fields(command), &stdout, &stderr); status != exitBadInput || stdout.Len() > 0 || !strings.Contains(stderr.String(), want) {
			t.Errorf("%s: exit status %d and %q, want %q", command, status, &stderr, want)
		}
	}
}

func TestCompletion(t *testing.T) {
	for typed, want := range map[string]string{
		"league ch":                       "check",
		"build 198":                       "1982",
		"build --game ":                   "boxseat dynasty",
		"verify --tactics ":               "hmb hmb-fitted quantum native",
		"export --format ":                "parquet csv xlsx",
		"verify --keep lines,":            "lines,games lines,plays",
		"build --game dynasty --without ": "weather",
		"compile --without ":              "auto-steal ballpark-effects",
		"play --with ":                    "bullpen-warm-up ejections",
	} {
		offered := succeed(t, append([]string{cobra.ShellCompNoDescRequestCmd}, strings.Split(typed, " ")...)...)
		if !strings.HasPrefix(strings.Join(strings.Fields(offered), " "), want+" ") {
			t.Errorf("%q is completed with %q, want %q", typed, offered, want)
		}
	}
}

func TestVersion(t *testing.T) {
	release = "v9.8.7"
	defer func() { release = "" }()
	if got := succeed(t, "--version"); got != "waxpack version v9.8.7\n" {
		t.Errorf("got %q", got)
	}
}
