package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/waxpack/waxpack/internal/sharedtest"
)

func manualPages() []string {
	return slices.Concat([]string{"../../README.md"}, must(filepath.Glob("../../docs/*.md")), must(filepath.Glob("../../docs/reference/*.md")))
}

func describeFlag(f *pflag.Flag) string {
	_, usage := pflag.UnquoteUsage(f)
	spelling := "--" + f.Name
	if f.Shorthand != "" {
		spelling = "-" + f.Shorthand + ", " + spelling
	}
	if !slices.Contains([]string{"", "0", "false", "[]"}, f.DefValue) {
		usage += " (default: " + f.DefValue + ")"
	}
	return fmt.Sprintf("\n- `%s`: %s", spelling, usage)
}

// A flag is described under the first command that has it, and only named after that.
func TestManualListsEveryCommand(t *testing.T) {
	var page strings.Builder
	described := map[string]bool{}
	for _, cmd := range allCommands(newRoot(io.Discard, io.Discard)) {
		if !cmd.HasParent() || cmd.Hidden || cmd.Parent().Name() == "completion" {
			continue
		}
		var items, repeated []string
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			if item := describeFlag(f); described[item] {
				repeated = append(repeated, "--"+f.Name)
			} else {
				described[item], items = true, append(items, item)
			}
		})
		// Optional flags are left to the list.
		usage, _, _ := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(cmd.UseLine(), "waxpack "), " [flags]"), " [-")
		fmt.Fprintf(&page, "\n## `%s`\n\n%s.", usage, cmd.Short)
		if repeated != nil {
			fmt.Fprintf(&page, " As above: `%s`.", strings.Join(repeated, " "))
		}
		if page.WriteString("\n"); items != nil {
			page.WriteString(strings.Join(items, "") + "\n")
		}
	}
	sharedtest.Reference(t, "commands.md", page.String(), *update)
}

var (
	localLink   = regexp.MustCompile(`\]\(([^):# ]*)(?:#([^)]*))?\)`)
	pageHeading = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor = regexp.MustCompile(`[^\w -]`)
)

func anchorsOf(page string) (anchors []string) {
	for _, heading := range pageHeading.FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}

func TestManualLinksLeadSomewhere(t *testing.T) {
	for _, page := range manualPages() {
		for _, link := range localLink.FindAllStringSubmatch(string(must(os.ReadFile(page))), -1) {
			target, anchor := page, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if text, err := os.ReadFile(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchorsOf(string(text)), anchor) {
				t.Errorf("%s: %s has no heading for #%s", page, target, anchor)
			}
		}
	}
}

func TestManualNamesEverySeasonColumn(t *testing.T) {
	dir := t.TempDir()
	succeed(t, "ingest", "../../testdata/v1/season", "-o", dir)
	words := regexp.MustCompile(`[\w.]+`).FindAllString(string(must(os.ReadFile("../../docs/reference/season-folder.md"))), -1)
	for _, path := range must(filepath.Glob(filepath.Join(dir, "*.csv"))) {
		header, _, _ := strings.Cut(string(must(os.ReadFile(path))), "\n")
		for _, name := range append(strings.Split(header, ","), filepath.Base(path)) {
			if !slices.Contains(words, name) {
				t.Errorf("season-folder.md does not name %s, of %s", name, filepath.Base(path))
			}
		}
	}
}
