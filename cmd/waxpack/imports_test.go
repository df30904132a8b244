package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers says which other parts of the layout each part may import. The
// engine must play the printed card and the compiler must not roll dice, or
// neither would check the other. Readers know no game.
var layers = map[string][]string{
	"cmd/waxpack":  {"cmd/internal", "ingest", "ratings", "compile", "engine", "seasons", "schemas", "internal"},
	"cmd/internal": {"ingest", "ratings", "compile", "engine", "seasons", "schemas", "internal"},
	"ingest":       {"schemas", "internal"},
	"ratings":      {"schemas", "internal"},
	"compile":      {"schemas", "internal"},
	"engine":       {"schemas", "internal"},
	// The embedded seasons are season folders.
	"seasons": {"ingest", "schemas", "internal"},
	// A card set holds cards in their notation, and readers report schemas.Problems.
	"schemas":  {"internal"},
	"internal": {"schemas"},
	// It makes card sets for tests. No part lists it, so only tests can import it.
	"internal/testset": {"ingest", "ratings", "compile", "engine", "seasons", "schemas", "internal"},
}

// layerOf returns the longest key of layers that holds a package.
func layerOf(path string) (layer string) {
	for name := range layers {
		if strings.HasPrefix(path+"/", name+"/") && len(name) > len(layer) {
			layer = name
		}
	}
	return layer
}

func TestImportRules(t *testing.T) {
	found := map[string]bool{}
	for line := range strings.Lines(string(must(exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()))) {
		paths := strings.Fields(line)
		name := strings.TrimPrefix(paths[0], module)
		layer := layerOf(name)
		if found[layer] = true; layer == "" {
			t.Errorf("%s has no place in the layout", name)
		}
		for _, path := range paths[1:] {
			if strings.HasPrefix(path, "github.com/spf13/") && layer != "cmd/waxpack" {
				t.Errorf("%s imports %s, so a web page could not call it", name, path)
			}
			dep, ours := strings.CutPrefix(path, module)
			if !ours {
				continue
			}
			if other := layerOf(dep); other != layer && !slices.Contains(layers[layer], other) {
				t.Errorf("%s imports %s", name, dep)
			}
			// Only a game's own folders, its card template and the tables of games may name it.
			for _, game := range []string{"/boxseat", "/dynasty"} {
				table := slices.Contains([]string{"schemas", "compile", "engine", "cmd/internal/print"}, name)
				if strings.HasSuffix(dep, game) && !strings.HasSuffix(name, game) && !table {
					t.Errorf("%s imports %s", name, dep)
				}
			}
		}
	}
	for layer := range layers {
		if !found[layer] {
			t.Errorf("%s was not among the packages", layer)
		}
	}
}
