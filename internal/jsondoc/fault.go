package jsondoc

import (
	"fmt"
	"reflect"
)

// Fault is one thing wrong in a document.
type Fault struct {
	// Place is the path to it, such as "batters, Babe Ruth (ruthb101), vs_left, rows, roll 23".
	Place   string
	Message string
}

// labelled is a list entry with a name of its own, such as a player's card.
type labelled interface{ Label() string }

// numbered is a list whose entries are not counted from 1.
type numbered interface{ EntryName(i int) string }

type faults []Fault

func (fs *faults) add(format string, args ...any) {
	*fs = append(*fs, Fault{Message: fmt.Sprintf(format, args...)})
}

// under puts a step in front of the places of the faults found since from.
// Building places on the way out costs a sound document nothing.
func (fs faults) under(from int, step string) {
	for i := from; i < len(fs); i++ {
		if fs[i].Place == "" {
			fs[i].Place = step
		} else {
			fs[i].Place = step + ", " + fs[i].Place
		}
	}
}

func (fs faults) underEntry(from int, list reflect.Value, i int) {
	if from == len(fs) {
		return
	}
	name := fmt.Sprintf("entry %d", i+1)
	if names, ok := list.Interface().(numbered); ok {
		name = names.EntryName(i)
	} else if entry, ok := list.Index(i).Interface().(labelled); ok && entry.Label() != "" {
		name = entry.Label()
	}
	fs.under(from, name)
}
