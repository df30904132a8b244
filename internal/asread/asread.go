// Package asread says how a spreadsheet's tables and columns were understood,
// in the terms in which a mapping corrects them.
package asread

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Table is a header and the rows under it.
type Table struct {
	// Name is that of its file or sheet, as a mapping has it.
	Name string
	// HeaderRow counts from 1. Where no header was recognised, it is the likeliest row.
	HeaderRow, Rows int
	// Kinds is empty for a table that was not read. One header may run across several.
	Kinds   []Kind
	Split   bb.Split
	Columns []Column
}

// Kind is what a table describes, such as batting.
type Kind string

// Published is the kind of a publisher's fielding or running table.
const Published Kind = "published measures"

// Column is one column of a table.
type Column struct {
	Header string
	// Samples are its first few cells that are not empty.
	Samples []string
	// Meaning is empty if it was not used.
	Meaning Meaning
	// Mappable is false of a header with no letter or digit, which a mapping cannot name.
	Mappable bool
}
