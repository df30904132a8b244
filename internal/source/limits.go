package source

import (
	"archive/zip"
	"fmt"
	"io"

	"github.com/waxpack/waxpack/schemas"
)

const megabyte = 1 << 20

// The largest real input, the Lahman database, is 40 MB in some 30 files of up
// to 9 MB, and packs about fivefold.
const (
	maxFileBytes  = 64 * megabyte
	maxTotalBytes = 256 * megabyte
	maxFiles      = 2000
	// Small archives are exempt from maxExpansion, since blank rows pack very well.
	maxExpansion   = 200
	expansionFloor = 8 * megabyte
)

// CheckArchive refuses a zip or workbook that would unpack to more than limit
// bytes or far beyond its own size. The sizes that it declares can be trusted,
// because archive/zip stops at a member that outgrows its own.
func CheckArchive(file File, archive *zip.Reader, limit uint64) error {
	if len(archive.File) > maxFiles {
		return tooMany(file.Name)
	}
	var total uint64
	for _, member := range archive.File {
		total += min(member.UncompressedSize64, limit+1)
	}
	switch {
	case total > limit:
		return refusal(file.Name, fmt.Sprintf("it unpacks to more than the limit of %d MB", limit/megabyte), keepOneSeason)
	case total > expansionFloor && total/maxExpansion > uint64(len(file.Data)):
		return refusal(file.Name, fmt.Sprintf("it unpacks to more than %d times its size, which statistics never do", maxExpansion), "save the tables again as CSV")
	}
	return nil
}

const keepOneSeason = "give only the tables of the season that you want (pitch-by-pitch data is not read)"

func tooLarge(name string) error {
	return refusal(name, fmt.Sprintf("it is larger than the limit of %d MB for one file", maxFileBytes/megabyte), keepOneSeason)
}

func tooMany(name string) error {
	return refusal(name, fmt.Sprintf("it holds more than the limit of %d files", maxFiles), keepOneSeason)
}

func refusal(name, message, fix string) error {
	return schemas.Problem{Severity: schemas.Error, File: name, Message: message, Fix: fix}
}

// Uploads holds files that arrive one by one to the limits of [Open].
type Uploads struct {
	files int
	bytes int64
}

// Copy copies one more file, and stops as soon as a limit is passed.
func (u *Uploads) Copy(to io.Writer, name string, from io.Reader) error {
	if u.files++; u.files > maxFiles {
		return refusal(name, fmt.Sprintf("it is past the limit of %d files", maxFiles), keepOneSeason)
	}
	n, err := io.Copy(to, io.LimitReader(from, maxFileBytes+1))
	switch u.bytes += n; {
	case n > maxFileBytes:
		return tooLarge(name)
	case u.bytes > maxTotalBytes:
		return refusal(name, fmt.Sprintf("it takes the files past the limit of %d MB in all", maxTotalBytes/megabyte), keepOneSeason)
	}
	return err
}
