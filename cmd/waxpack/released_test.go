package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/waxpack/waxpack/cmd/internal/web"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/internal/testset"
)

var update = flag.Bool("update", false, "add new names to the lists in testdata/released, and rewrite docs/reference/commands.md")

const (
	module        = "github.com/waxpack/waxpack/"
	releasedLists = "../../testdata/released/"
)

// checkReleased holds names to their list. Updating only ever adds to it.
func checkReleased(t *testing.T, path string, names []string) {
	released := strings.FieldsFunc(string(must(os.ReadFile(path))), func(r rune) bool { return r == '\n' })
	for _, name := range released {
		if !slices.Contains(names, name) {
			t.Errorf("this was released, and is gone or has changed: %s", name)
		}
	}
	all := slices.Compact(slices.Sorted(slices.Values(append(names, released...))))
	if *update {
		must(0, os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644))
	} else if added := slices.DeleteFunc(all, func(name string) bool { return slices.Contains(released, name) }); len(added) > 0 {
		t.Errorf("if these can be kept for good, run 'go test ./cmd/waxpack -run Released -update':\n%s", strings.Join(added, "\n"))
	}
}

func TestReleasedRoutes(t *testing.T) {
	server := must(web.Listen(t.TempDir(), 0))
	defer server.Close()
	checkReleased(t, releasedLists+"routes.txt", server.Routes())
}

func TestReleasedGoNames(t *testing.T) {
	exports := map[string]string{}
	for line := range strings.Lines(string(must(exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", module+"cmd/waxpack").Output()))) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	var names []string
	for path := range exports {
		if short, ours := strings.CutPrefix(path, module); ours && !strings.Contains(path, "/internal/") && !strings.HasPrefix(short, "cmd/") {
			scope := must(compiled.Import(path)).Scope()
			for _, name := range scope.Names() {
				names = append(names, describe(short+"."+name, scope.Lookup(name))...)
			}
		}
	}
	checkReleased(t, releasedLists+"go.txt", names)
}

// describe gives a line for an exported name, and one for each field and method of a type.
func describe(name string, object types.Object) (lines []string) {
	if !object.Exported() {
		return nil
	}
	switch object := object.(type) {
	case *types.Const:
		// Format versions and notices are untyped, and may change.
		if _, named := object.Type().(*types.Named); named {
			return []string{fmt.Sprintf("%s %s = %s", name, spell(object.Type()), object.Val().ExactString())}
		}
	case *types.TypeName:
		named := object.Type().(*types.Named)
		switch inner := named.Underlying().(type) {
		case *types.Struct:
			lines = []string{name + " type struct"}
			for field := range inner.Fields() {
				lines = append(lines, describe(name+"."+field.Name(), field)...)
			}
		case *types.Interface:
			lines = []string{name + " type interface"}
			for method := range inner.Methods() {
				lines = append(lines, describe(name+"."+method.Name(), method)...)
			}
		default:
			lines = []string{name + " type " + spell(inner)}
		}
		for method := range named.Methods() {
			if _, pointer := method.Signature().Recv().Type().(*types.Pointer); pointer {
				lines = append(lines, describe(name+".(*)"+method.Name(), method)...)
			} else {
				lines = append(lines, describe(name+"."+method.Name(), method)...)
			}
		}
		return lines
	case *types.Var:
		if object.Embedded() {
			name += " embedded"
		}
	}
	return []string{name + " " + spell(object.Type())}
}

// spell leaves out the names of parameters, which no caller depends on.
func spell(t types.Type) string {
	call, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	list := func(tuple *types.Tuple) string {
		var each []string
		for v := range tuple.Variables() {
			each = append(each, spell(v.Type()))
		}
		return "(" + strings.Join(each, ", ") + ")"
	}
	return "func" + list(call.Params()) + " " + list(call.Results())
}

func allCommands(cmd *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{cmd}
	for _, inner := range cmd.Commands() {
		all = append(all, allCommands(inner)...)
	}
	return all
}

func TestReleasedCommandsAndFlags(t *testing.T) {
	var names []string
	for _, cmd := range allCommands(newRoot(io.Discard, io.Discard)) {
		names = append(names, cmd.CommandPath())
		cmd.InitDefaultVersionFlag()
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			name := cmd.CommandPath() + " --" + f.Name
			names = append(names, strings.TrimSpace(fmt.Sprintf("%s %s %s", name, f.Value.Type(), f.DefValue)))
			if f.Shorthand != "" {
				names = append(names, name+" -"+f.Shorthand)
			}
		})
	}
	checkReleased(t, releasedLists+"commands.txt", names)
}

// TestReleasedOutputs lists the files that the commands write, their tables'
// columns, and the outermost keys of what --json prints.
func TestReleasedOutputs(t *testing.T) {
	dir, league := t.TempDir(), filepath.Join(t.TempDir(), "cards.json")
	must(0, new(safefile.Saver).Write(league, testset.Draft(t, testset.SmallSeason(1), compile.Options{}).Write))
	inputs := strings.NewReplacer("LEAGUE", league, "CARDS", must(filepath.Abs(version1+"boxseat")), "SEASON", must(filepath.Abs(version1+"season")))
	list := must(filepath.Abs(releasedLists + "outputs.txt"))
	var names []string
	t.Chdir(dir)
	for _, command := range []string{
		"build SEASON --context 1996 --replays 1 --keep lines,games,plays -o build --json", "export CARDS -o export", "ingest SEASON -o build/season --json",
		"audit CARDS --json", "audit CARDS --player Jeter --json", "audit CARDS --player Jeter --against Maddux --json", "diff CARDS CARDS --json",
		"play CARDS --away ATL --home NYA --games 2 --json", "odds quantum --json", "seasons --json",
		"replay start CARDS -o season.db --json", "replay sim season.db --json", "replay show season.db --team NYA --json", "export season.db -o saved",
		"template rosters -o rosters.csv", "league schedule --teams 4", "league values LEAGUE --teams 3 --json",
	} {
		args := strings.Fields(command)
		for i := range args {
			args[i] = inputs.Replace(args[i])
		}
		if printed := succeed(t, args...); slices.Contains(args, "--json") {
			var object map[string]any
			must(0, json.Unmarshal([]byte(printed), &object))
			for key := range object {
				names = append(names, command+": "+key)
			}
		}
	}
	must(0, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && entry.Name() != safefile.RecordName {
			names = append(append(names, path), columnsOf(path, string(must(os.ReadFile(filepath.Join(dir, path)))))...)
		}
		return err
	}))
	checkReleased(t, list, names)
}

func columnsOf(path, content string) (columns []string) {
	switch filepath.Ext(path) {
	case ".csv":
		header, _, _ := strings.Cut(content, "\n")
		for name := range strings.SplitSeq(header, ",") {
			columns = append(columns, path+": "+name)
		}
	case ".parquet":
		for _, field := range must(parquet.OpenFile(strings.NewReader(content), int64(len(content)))).Schema().Fields() {
			columns = append(columns, fmt.Sprintf("%s: %s %s", path, field.Name(), field.Type()))
		}
	}
	return columns
}
