package source

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/schemas"
)

// Input is everything that a list of paths holds.
type Input struct {
	Files []File
	// Sources has an entry for each file on disk. A zip is one entry.
	Sources []schemas.Source
	// Skipped names the files that might hold statistics but were not opened.
	Skipped schemas.Problems

	bytes   int
	visited int
}

// Open reads files, folders and zips, within the limits. A folder's files come
// in order of name.
func Open(paths []string) (*Input, error) {
	in := &Input{}
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			err = unreadable(path, err)
		case info.IsDir():
			err = in.addFolder(path, true)
		default:
			err = in.addFile(path)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(in.Files) == 0 {
		nothing := schemas.Problem{Severity: schemas.Error, File: strings.Join(paths, ", "), Message: "there is nothing to read", Fix: "give CSV files, a workbook, or a folder or zip of them"}
		return nil, append(schemas.Problems{nothing}, in.Skipped...)
	}
	return in, nil
}

// addFolder keeps Waxpack's own output apart from its input: a season folder
// stands alone, and results that lie among a user's tables are passed over.
func (in *Input) addFolder(dir string, named bool) error {
	isSeason, isBuild := exists(dir, "season.json"), exists(dir, "cards.json") && exists(dir, "season", "season.json")
	if !named && (isSeason || isBuild) {
		return nil
	}
	var built buildFolder
	if isBuild {
		if built = openBuild(dir); !built.holdsSources || built.corrected {
			return in.addBuiltSeason(built)
		}
		in.skip(schemas.Note, built.season, "it was not read, since the files that it was made from are beside it", "name it to read it instead")
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return unreadable(dir, err)
	}
	for _, entry := range entries {
		if in.visited++; in.visited > maxFiles {
			return tooMany(dir)
		}
		switch path := filepath.Join(dir, entry.Name()); {
		case isHidden(entry.Name()), isBuild && built.isOutput(entry.Name()):
		case entry.IsDir():
			if !isSeason {
				err = in.addFolder(path, false)
			}
		case !exists(path):
			in.skip(schemas.Warning, path, "it is a link to a folder, or is not a plain file, and was not read", "name it to read it")
		case !in.skips(path, sizeOf(path)):
			err = in.addFile(path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// exists is true only of regular files, since reading a pipe could wait forever.
func exists(path ...string) bool {
	info, err := os.Stat(filepath.Join(path...))
	return err == nil && info.Mode().IsRegular()
}

func sizeOf(path string) uint64 {
	if info, err := os.Stat(path); err == nil {
		return uint64(info.Size())
	}
	return 0
}

func (in *Input) addFile(path string) error {
	data, err := readFile(path)
	if err != nil {
		return err
	}
	entry := schemas.Source{Name: filepath.Base(path), SHA256: fmt.Sprintf("%x", sha256.Sum256(data))}
	if slices.Contains(in.Sources, entry) {
		return nil
	}
	in.Sources = append(in.Sources, entry)
	file := File{Name: path, Data: data}
	if IsZip(data) {
		return in.addZip(file)
	}
	return in.add(file)
}

func (in *Input) add(file File) error {
	in.Files = append(in.Files, file)
	in.bytes += len(file.Data)
	switch {
	case len(in.Files) > maxFiles:
		return tooMany(file.Name)
	case in.bytes > maxTotalBytes:
		return refusal(file.Name, fmt.Sprintf("with it the input passes the limit of %d MB", maxTotalBytes/megabyte), keepOneSeason)
	}
	return nil
}

func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() > maxFileBytes {
		return nil, tooLarge(path)
	}
	data, err := io.ReadAll(io.LimitReader(f, maxFileBytes+1))
	if err != nil {
		return nil, unreadable(path, err)
	}
	if len(data) > maxFileBytes {
		return nil, tooLarge(path)
	}
	return data, nil
}

func unreadable(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return refusal(path, "there is no such file or folder", "check the name, and put quotes around one that has spaces")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return refusal(path, "it cannot be read: "+err.Error(), "check that it is a file that you may open")
}

var (
	// neverTables are the endings of what is often kept beside statistics.
	neverTables = strings.Fields(".bak .exe .gif .ipynb .jpeg .jpg .md .mov .mp4 .png .py .toml")
	// unreadFormats are the endings of files that may hold some.
	unreadFormats = strings.Fields(".db .doc .docx .mdb .parquet .pdf .sql .sqlite")
)

// isHidden is true of a hidden file, a lock file or a resource fork.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || name == "__MACOSX"
}

// retrosheetPlays names the table of plays in Retrosheet's CSV download. Nothing
// reads it, and a modern season's is larger than maxFileBytes.
var retrosheetPlays = regexp.MustCompile(`(?i)(^|[/\\])(\d{4})?plays\.csv$`)

// skips reports whether a file in a folder or zip is passed over for its name.
func (in *Input) skips(name string, size uint64) bool {
	if size > maxFileBytes && retrosheetPlays.MatchString(name) {
		in.skip(schemas.Note, name, "a table of plays is not read", "")
		return true
	}
	ending := strings.ToLower(filepath.Ext(name))
	if slices.Contains(unreadFormats, ending) {
		in.skip(schemas.Note, name, ending+" files are not read", "if it holds statistics, export them as CSV")
		return true
	}
	return slices.Contains(neverTables, ending)
}

func (in *Input) skip(severity schemas.Severity, name, message, fix string) {
	in.Skipped = append(in.Skipped, schemas.Problem{Severity: severity, File: name, Message: message, Fix: fix})
}

// AddNeighbour adds the file called name that lies beside one of the paths,
// unless the input already has one.
func (in *Input) AddNeighbour(paths []string, name string) error {
	if slices.ContainsFunc(in.Files, func(f File) bool { return strings.EqualFold(filepath.Base(f.Name), name) }) {
		return nil
	}
	for _, path := range paths {
		if dir := filepath.Dir(filepath.Clean(path)); exists(dir, name) {
			return in.addFile(filepath.Join(dir, name))
		}
	}
	return nil
}

// Read reads one file as it is, within the limit on its size.
func Read(path string) (File, error) {
	data, err := readFile(path)
	return File{Name: path, Data: data}, err
}
