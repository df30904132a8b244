package newset

import (
	"io"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/waxpack/waxpack/ingest"
)

// columnField starts the name of the field that corrects a column. Its header follows, escaped.
const columnField = "column-"

// correct saves what a form says of the one table that it shows.
func (p *pages) correct(u upload, form url.Values) error {
	name, err := url.PathUnescape(form.Get("corrected"))
	if err != nil || name == "" {
		return err
	}
	p.writing.Lock()
	defer p.writing.Unlock()
	mapping, err := u.mapping()
	if err != nil {
		return err
	}
	old := mapping.Tables[name]
	table := ingest.TableMapping{Kind: form.Get("kind"), Split: form.Get("split"), Team: strings.TrimSpace(form.Get("team"))}
	set := func(header, meaning string) {
		if table.Columns == nil {
			table.Columns = map[string]string{}
		}
		table.Columns[header] = meaning
	}
	// Another table on the same sheet may have other headers.
	for header, meaning := range old.Columns {
		if !form.Has(columnField + url.PathEscape(header)) {
			set(header, meaning)
		}
	}
	for field, meanings := range form {
		escaped, isColumn := strings.CutPrefix(field, columnField)
		header, err := url.PathUnescape(escaped)
		// Two columns may have one header. The one that was changed speaks for both.
		changed := max(slices.IndexFunc(meanings, func(m string) bool { return m != old.Columns[header] }), 0)
		if isColumn && err == nil && meanings[changed] != "" {
			set(header, meanings[changed])
		}
	}
	if reflect.DeepEqual(table, old) {
		return nil
	}
	if mapping.Tables == nil {
		mapping.Tables = map[string]ingest.TableMapping{}
	}
	if mapping.Tables[name] = table; reflect.ValueOf(table).IsZero() {
		delete(mapping.Tables, name)
	}
	return p.saver("columns").Write(u.mappingPath(), func(w io.Writer) error { return toml.NewEncoder(w).Encode(mapping) })
}
