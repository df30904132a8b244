package export

import (
	"reflect"
	"strings"
)

// kind is a column's type, as the manual names it.
type kind string

const (
	textKind    kind = "text"
	integerKind kind = "integer"
	decimalKind kind = "decimal"
	booleanKind kind = "boolean"
	dateKind    kind = "date"
)

var kinds = map[reflect.Kind]kind{
	reflect.String: textKind, reflect.Int32: integerKind, reflect.Uint64: integerKind, reflect.Float64: decimalKind, reflect.Bool: booleanKind,
}

type column struct {
	name, meaning string
	kind          kind
	nullable      bool
}

// layout describes a table, for the files that hold it and for the manual.
type layout struct {
	name, rowPer string
	columns      []column
}

// layoutOf reads the columns from the parquet and doc tags of a row's fields.
func layoutOf[Row any](name, rowPer string) layout {
	l := layout{name: name, rowPer: rowPer}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Row]()) {
		if field.Anonymous {
			continue
		}
		name, options, _ := strings.Cut(field.Tag.Get("parquet"), ",")
		c, t := column{name: name, meaning: field.Tag.Get("doc")}, field.Type
		if c.nullable = t.Kind() == reflect.Pointer; c.nullable {
			t = t.Elem()
		}
		if c.kind = kinds[t.Kind()]; options == "date" {
			c.kind = dateKind
		}
		l.columns = append(l.columns, c)
	}
	return l
}

func (l layout) header() (names []string) {
	for _, c := range l.columns {
		names = append(names, c.name)
	}
	return names
}

// table is a layout and the way to get its rows from a Source.
type table[Source any] struct {
	layout
	// open starts the table in a folder, and returns the call that adds one source's rows.
	open func(*folder) (add func(Source) error, err error)
}

func define[Source, Row any](name, rowPer string, rows func(Source) []Row) table[Source] {
	l := layoutOf[Row](name, rowPer)
	return table[Source]{l, func(f *folder) (func(Source) error, error) {
		file, write, err := writerFor[Row](f, l)
		at := len(f.written)
		f.written = append(f.written, Written{Table: name, File: f.Path(file)})
		return func(s Source) error {
			added := rows(s)
			f.written[at].Rows += len(added)
			return write(added)
		}, err
	}}
}

// openAll starts the tables, and returns the call that adds one source to each.
func openAll[Source any](f *folder, tables []table[Source], added func() error) (func(Source) error, error) {
	adds := make([]func(Source) error, len(tables))
	for i, t := range tables {
		var err error
		if adds[i], err = t.open(f); err != nil {
			return nil, err
		}
	}
	return func(s Source) error {
		for _, add := range adds {
			if err := add(s); err != nil {
				return err
			}
			if err := added(); err != nil {
				return err
			}
		}
		return nil
	}, nil
}
