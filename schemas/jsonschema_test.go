package schemas

import (
	"bytes"
	"encoding"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/invopop/jsonschema"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var update = flag.Bool("update", false, "write the JSON Schema files from the Go types")

// schemaOf describes the types that have their own JSON form.
func schemaOf(t reflect.Type) *jsonschema.Schema {
	switch {
	case t == reflect.TypeFor[bb.Fixed]():
		return &jsonschema.Schema{Type: "number"}
	case t == reflect.TypeFor[bb.Count]():
		return &jsonschema.Schema{OneOf: []*jsonschema.Schema{{Type: "integer", Minimum: "0"}, {Type: "null"}}}
	case t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return &jsonschema.Schema{Type: "string"}
	}
	return nil
}

// objectOf describes the fields of several structs side by side, as a file has them.
func objectOf(title string, parts ...any) *jsonschema.Schema {
	reflector := jsonschema.Reflector{Mapper: schemaOf, DoNotReference: true, Anonymous: true}
	whole := reflector.Reflect(parts[0])
	for _, part := range parts[1:] {
		more := reflector.Reflect(part)
		for field := more.Properties.Oldest(); field != nil; field = field.Next() {
			whole.Properties.Set(field.Key, field.Value)
		}
		whole.Required = append(whole.Required, more.Required...)
	}
	whole.Title = title
	return whole
}

// anyGame accepts the file of whichever game it names.
func anyGame(title string, parts func(GameName) []any) *jsonschema.Schema {
	all := &jsonschema.Schema{Version: jsonschema.Version, Title: title}
	for _, name := range slices.Sorted(maps.Keys(games)) {
		one := objectOf(string(name), parts(name)...)
		one.Version = ""
		one.Properties.Set("game", &jsonschema.Schema{Const: name})
		all.OneOf = append(all.OneOf, one)
	}
	return all
}

func TestSchemaFilesFollowTheTypes(t *testing.T) {
	for file, schema := range map[string]*jsonschema.Schema{
		"season.schema.json":  objectOf("A Waxpack season folder's season.json", &SeasonInfo{}),
		"cardset.schema.json": anyGame("A Waxpack card set", func(g GameName) []any { return []any{&SetInfo{}, games[g].blankCards(), &Evidence{}} }),
		"kit.schema.json":     anyGame("A Waxpack kit", func(g GameName) []any { return []any{&kitInfo{}, games[g].blankKit()} }),
	} {
		var want bytes.Buffer
		if err := writeDocument(&want, schema); err != nil || !json.Valid(want.Bytes()) {
			t.Fatalf("%s: %v", file, err)
		}
		if *update {
			if err := os.WriteFile(file, want.Bytes(), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(file); !bytes.Equal(got, want.Bytes()) {
			t.Errorf("%s is out of step with the Go types; run 'go test ./schemas -update'", file)
		}
	}
}
