package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func (f *File) prepared(query string) (statement *sql.Stmt, err error) {
	if statement = f.statements[query]; statement == nil {
		if statement, err = f.conn.PrepareContext(context.Background(), query); err == nil {
			f.statements[query] = statement
		}
	}
	return statement, err
}

func (f *File) exec(query string, args ...any) error {
	statement, err := f.prepared(query)
	if err == nil {
		_, err = statement.Exec(args...)
	}
	return err
}

func (f *File) row(query string, into ...any) error {
	statement, err := f.prepared(query)
	if err != nil {
		return err
	}
	return statement.QueryRow().Scan(into...)
}

// insert takes a value for each of a table's columns, and replaces any row with the same key.
func (f *File) insert(table string, values ...any) error {
	return f.exec("REPLACE INTO "+table+" VALUES (?"+strings.Repeat(", ?", len(values)-1)+")", values...)
}

// record is a row of a table. Its fields point to where each column is read to and written from.
type record[T any] interface {
	*T
	fields() []any
}

func insertAll[T any, R record[T]](f *File, table string, rows []T) error {
	for i := range rows {
		if err := f.insert(table, R(&rows[i]).fields()...); err != nil {
			return err
		}
	}
	return nil
}

// each reads the rows of a query into row, and hands use a copy of each.
func each[T any, R record[T]](f *File, row T, use func(T), query string, args ...any) error {
	rows, err := f.conn.QueryContext(context.Background(), query, args...)
	if err != nil {
		return f.explain(err)
	}
	defer rows.Close()
	for fields := R(&row).fields(); rows.Next(); use(row) {
		if err := rows.Scan(fields...); err != nil {
			return f.explain(err)
		}
	}
	return f.explain(rows.Err())
}

func all[T any, R record[T]](f *File, blank T, query string, args ...any) (rows []T, err error) {
	err = each[T, R](f, blank, func(row T) { rows = append(rows, row) }, query, args...)
	return rows, err
}

// count is a column that is null when it is unknown.
type count struct{ *bb.Count }

func (c count) Value() (driver.Value, error) {
	if !c.IsKnown() {
		return nil, nil
	}
	return int64(c.Int()), nil
}

func (c count) Scan(value any) error {
	*c.Count = bb.Count{}
	if n, known := value.(int64); known {
		if n < 0 || n > bb.MaxCount {
			return fmt.Errorf("%d is not a count", n)
		}
		*c.Count = bb.Known(int(n))
	}
	return nil
}

// word is a column that is null when it is empty.
type word[S ~string] struct{ text *S }

func optional[S ~string](text *S) word[S] { return word[S]{text} }

func (w word[S]) Value() (driver.Value, error) {
	return sql.NullString{String: string(*w.text), Valid: *w.text != ""}.Value()
}

func (w word[S]) Scan(value any) error {
	text, _ := value.(string)
	*w.text = S(text)
	return nil
}

// date is a column that is null when it is unknown.
type date struct{ *bb.Date }

func (d date) Value() (driver.Value, error) { return optional(new(d.String())).Value() }

func (d date) Scan(value any) error {
	text, _ := value.(string)
	return d.UnmarshalText([]byte(text))
}

// list is a column of words or numbers with spaces between, which is null when there are none.
type list[T string | int] struct{ items *[]T }

func (l list[T]) Value() (driver.Value, error) {
	return optional(new(strings.Trim(fmt.Sprint(*l.items), "[]"))).Value()
}

func (l list[T]) Scan(value any) error {
	text, _ := value.(string)
	*l.items = nil
	for field := range strings.FieldsSeq(text) {
		var item T
		if _, err := fmt.Sscan(field, &item); err != nil {
			return err
		}
		*l.items = append(*l.items, item)
	}
	return nil
}
