package schemas_test

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	validator "github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

func written(t testing.TB, write func(io.Writer) error) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func saved(t testing.TB, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file.json")
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func validate(t *testing.T, schemaFile string, data []byte) error {
	t.Helper()
	schema, err := validator.NewCompiler().Compile(schemaFile)
	if err != nil {
		t.Fatal(err)
	}
	document, err := validator.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return schema.Validate(document)
}

func smallSet(t testing.TB) []byte {
	return written(t, testset.Draft(t, testset.SmallSeason(1), compile.Options{}).Write)
}

func TestFilesAreValidAgainstTheirSchemas(t *testing.T) {
	for _, game := range schemas.Games() {
		set := written(t, testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: game}).Write)
		if err := validate(t, "cardset.schema.json", set); err != nil {
			t.Errorf("%s set: %v", game, err)
		}
		kit, _ := compile.StandardKit(game)
		if err := validate(t, "kit.schema.json", written(t, func(w io.Writer) error { return schemas.WriteKit(w, kit) })); err != nil {
			t.Errorf("%s kit: %v", game, err)
		}
	}
	if validate(t, "cardset.schema.json", regexp.MustCompile(`"sbf": -?\d`).ReplaceAll(smallSet(t), []byte(`"sbf": 9`))) == nil {
		t.Error("the schema allows an SBF of 9")
	}
	dir := t.TempDir()
	if err := ingest.WriteFolder(dir, testset.SmallSeason(1)); err != nil {
		t.Fatal(err)
	}
	info, _ := os.ReadFile(filepath.Join(dir, "season.json"))
	if err := validate(t, "season.schema.json", info); err != nil {
		t.Error(err)
	}
}

func TestASetSurvivesSavingAndOtherTools(t *testing.T) {
	original := smallSet(t)
	// A script that edits a set may sort its keys, respace it and escape its text.
	var loose map[string]json.RawMessage
	if err := json.Unmarshal(original, &loose); err != nil {
		t.Fatal(err)
	}
	rewritten, _ := json.MarshalIndent(loose, "", "\t")
	for name, data := range map[string][]byte{
		"as saved": original, "rewritten": rewritten,
		"with points":  regexp.MustCompile(`(": -?\d+),`).ReplaceAll(original, []byte("$1.0,")),
		"from Notepad": append([]byte("\ufeff"), bytes.ReplaceAll(original, []byte("\n"), []byte("\r\n"))...),
	} {
		set, err := schemas.ReadCardSet(saved(t, data))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if !bytes.Equal(written(t, set.Write), original) {
			t.Errorf("%s: the set changed on its way through a file", name)
		}
	}
}

func replaceFirst(data []byte, pattern, with string) []byte {
	at := regexp.MustCompile(pattern).FindSubmatchIndex(data)
	return bytes.Join([][]byte{data[:at[0]], regexp.MustCompile(pattern).Expand(nil, []byte(with), data, at), data[at[1]:]}, nil)
}

func TestADamagedSetNamesThePlace(t *testing.T) {
	original := smallSet(t)
	const card = "batters, AAA batter 1 (AAA-b1)"
	for _, c := range []struct{ pattern, with, want string }{
		{`("rows": \[\s*"[^"]+", )"[^"]+"`, `$1"XX9"`, card + `, vs_left, rows, roll 12: "XX9" is not a play result`},
		{`("rows": \[\s*)"[^"]+", `, `$1`, card + ", vs_left, rows: it has 35 entries and needs 36"},
		{`("rows": \[\s*)"[^"]+"`, `${1}7`, "roll 11: 7 should be text"},
		{`"sbf": -?\d`, `"sbf": 9`, card + ", sbf: 9 is too high; the most is 8"},
		{`"sbf": -?\d`, `"sbf": 1.5`, card + ", sbf: 1.5 should be a small whole number"},
		{`"sbf": -?\d`, `"sbf": null`, card + ", sbf: null should be a small whole number"},
		{`("rows": \[)`, `$1"HR", `, card + ", vs_left, rows: it has 37 entries and needs 36"},
		{`"batters": \[`, `"schema_version": "x", "batters": [,`, "not valid JSON"},
		{`"sbf": -?\d,`, ``, card + `: "sbf" is missing`},
		{`"sbf"`, `"sfb"`, card + ", sfb: there is no such field"},
		{`"sbf"`, `"sbf": 1, "sbf"`, card + ", sbf: it is given twice"},
		{`"bats": "L"`, `"bats": ""`, card + ", bats:"},
		{`("hits": \[)"[^"]*"`, `$1"SN1"`, `pitchers, AAA pitcher 1 (AAA-p1), vs_left, hits, heading -3: "SN1" cannot go on a pitcher's card`},
		{`"id": "AAA-b1"`, `"id": "AAA-b2"`, "two entries have the id AAA-b2"},
		{`"away_pitcher": "[^"]+"`, `"away_pitcher": "nobody"`, "the starter nobody is not a pitcher"},
		{`("away_lineup": "[^:]+):\w+`, `$1:OF`, "is not a place on the field"},
		{`(?s)("real": .*?"batting": .*?"team": )"AAA"`, `$1"AAB"`, `real, batting, AAA batter 1 (AAA-b1): "AAB" is not among the real teams`},
		{`(?s)("real": .*?"pitching": .*?"team": )"AAA"`, `$1"aaa"`, `real, pitching, AAA pitcher 1 (AAA-p1): "aaa" is not among the real teams`},
		{`(?s)("real": .*?"id": )"AAA"`, `$1"AAB"`, `"AAA" is not among the real teams`},
		{`(?s)("real": .*?"player_id": )"AAA-b1"`, `$1"AAA-bl"`, "real, batting, AAA batter 1 (AAA-bl): he has no card"},
		{`"running": `, `"running" `, "not valid JSON, in or after the entry for AAA batter 1"},
		{`"schema_version": 2`, `"schema_version": 3, "novelty": 1`, "format version 3, which is newer"},
		{`"game": "boxseat"`, `"game": "chess"`, `"chess" is not a game`},
		{`(?s)^.*$`, `[]`, "it is not a card set"},
	} {
		_, err := schemas.ReadCardSet(saved(t, replaceFirst(original, c.pattern, c.with)))
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "file.json") {
			t.Errorf("with %s: got %v, want %q", c.with, err, c.want)
		}
	}
}

func TestAReaderGivesEveryFault(t *testing.T) {
	data := replaceFirst(replaceFirst(smallSet(t), `"sbf"`, `"sfb"`), `"throws": "\w"`, `"throws": 3`)
	_, err := schemas.DecodeCardSet(bytes.NewReader(data))
	want := `batters, AAA batter 1 (AAA-b1), sfb: there is no such field; check its spelling
batters, AAA batter 1 (AAA-b1): "sbf" is missing; put it back
pitchers, AAA pitcher 1 (AAA-p1), throws: 3 should be text in quotes`
	if err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func standardKit(t testing.TB) []byte {
	kit, _ := compile.StandardKit(schemas.BoxSeat)
	return written(t, func(w io.Writer) error { return schemas.WriteKit(w, kit) })
}

func TestAnEditedKitNamesThePlace(t *testing.T) {
	original := standardKit(t)
	kit, err := schemas.ReadKit(saved(t, original))
	if err != nil || !bytes.Equal(written(t, func(w io.Writer) error { return schemas.WriteKit(w, kit) }), original) {
		t.Fatalf("the standard kit does not read back: %v", err)
	}
	for _, c := range []struct{ pattern, with, want string }{
		{`"symbol": "[^"]+"`, `"symbol": "4"`, `deck, entry 1, symbol: "4" is not a hit-check symbol`},
		{`"range": "[^"]+"`, `"range": "ARM"`, "deck, entry 1: range cannot be ARM"},
		{`11-56 3`, `11-55 3`, "low_average, entry 1: the rolls 61-66 come where roll 56 should"},
		{`("infield": \[)"3B"`, `$1"LF"`, `fielders: infield, entry 1: "LF" cannot field this`},
		{`"from_first": "[^"]+"`, `"from_first": "Q4"`, `hits, singles, entry 1, from_first: "Q4" is not a base advance`},
		{`("special_outs": \[)"RG1"`, `$1"HR"`, "special_outs may hold only plain outs"},
	} {
		if _, err := schemas.ReadKit(saved(t, replaceFirst(original, c.pattern, c.with))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %q", c.with, err, c.want)
		}
	}
}

// A kit that loads must be one that the compiler can use.
func FuzzReadKit(f *testing.F) {
	f.Add(standardKit(f))
	f.Add([]byte(`{"schema_version":1,"game":"boxseat","deck":[{},[ ],null]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if kit, err := schemas.ReadKit(saved(t, data)); err == nil {
			testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: schemas.GameName(kit.Game()), Kit: kit})
		} else if err.Error() == "" {
			t.Error("the error says nothing")
		}
	})
}
