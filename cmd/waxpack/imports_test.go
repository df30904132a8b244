package main

import (
	"os/exec"
	"strings"
	"testing"
)

// The engine must play the printed card and the compiler must not roll dice,
// or neither would check the other. Readers know no game.
func TestImportRules(t *testing.T) {
	forbidden := map[string][]string{
		"schemas": {"ingest", "seasons", "ratings", "compile", "engine"},
		"ingest":  {"ratings", "compile", "engine"},
		"ratings": {"ingest", "compile", "engine"},
		"compile": {"ingest", "engine"},
		"engine":  {"ingest", "ratings", "compile"},
	}
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}}|{{join .Imports " "}}|{{join .Deps " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	stages := map[string]bool{}
	for line := range strings.Lines(strings.ReplaceAll(string(out), module, "./")) {
		fields := strings.Split(line, "|")
		name, stage := fields[0], strings.Split(fields[0], "/")[1]
		stages[stage] = true
		for dep := range strings.FieldsSeq(fields[2]) {
			for _, other := range forbidden[stage] {
				if strings.HasPrefix(dep+"/", "./"+other+"/") {
					t.Errorf("%s depends on %s", name, dep)
				}
			}
		}
		// Only a game's own folders, its card template and the tables of games may name it.
		for dep := range strings.FieldsSeq(fields[1]) {
			for _, game := range []string{"/boxseat", "/dynasty"} {
				table := name == "./schemas" || name == "./compile" || name == "./engine" || name == "./cmd/internal/print"
				if strings.HasSuffix(dep, game) && !strings.HasSuffix(name, game) && !table {
					t.Errorf("%s imports %s", name, dep)
				}
			}
		}
	}
	for stage := range forbidden {
		if !stages[stage] {
			t.Errorf("%s was not among the packages", stage)
		}
	}
}
