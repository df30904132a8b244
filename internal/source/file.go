// Package source opens what a user names (a file, a folder or a zip) and
// hands each reader the files in it.
package source

// File is one input file, read whole.
type File struct {
	// Name is how messages refer to it: the path as the user gave it, followed
	// by a slash and the member's name when it came from a folder or a zip.
	Name string
	Data []byte
}
