package newset

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/ingest"
)

// uploadsFolder has a folder for each batch of files that was sent.
const uploadsFolder = "uploads"

// upload is one of those folders.
type upload struct {
	Name string
	// Files leaves out hidden files, backups and the mapping.
	Files []string
	dir   string
}

func uploadURL(name string) string { return site.URL("new", uploadsFolder, name) }

// receive saves a form's files in a new folder, which is named for the first of them. Without files there is no name.
func (p *pages) receive(r *http.Request) (name string, form url.Values, err error) {
	incoming := path.Join(uploadsFolder, ".incoming-"+rand.Text())
	isFirst := p.Unused(uploadsFolder, "") == uploadsFolder
	sent, err := p.Receive(r, incoming)
	if err != nil {
		return "", nil, err
	}
	from := filepath.Join(p.Dir(), incoming)
	defer func() {
		if os.RemoveAll(from); isFirst {
			// It stays unless it is empty.
			os.Remove(filepath.Dir(from))
		}
	}()
	if len(sent.Files["files"]) == 0 {
		return "", sent.Form, nil
	}
	first := filepath.Base(sent.Files["files"][0])
	p.writing.Lock()
	defer p.writing.Unlock()
	folder := p.Unused(path.Join(uploadsFolder, plainName(strings.TrimSuffix(first, path.Ext(first)))), "")
	to, err := p.Path(folder)
	if err != nil {
		return "", nil, err
	}
	return path.Base(folder), sent.Form, os.Rename(from, to)
}

// plainName makes any text a part of a file's name.
func plainName(text string) string {
	const longest = 50
	words := strings.FieldsFunc(text, func(c rune) bool { return !unicode.In(c, unicode.Letter, unicode.Mark, unicode.Digit) && c != '_' })
	return cmp.Or(fmt.Sprintf("%.*s", longest, strings.Join(words, "-")), "unnamed")
}

func (p *pages) uploadNames() (names []string) {
	// There may be no such folder yet.
	entries, _ := fs.ReadDir(p.FS(), uploadsFolder)
	for _, entry := range entries {
		if entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	return names
}

func (p *pages) openUpload(name string) (u upload, err error) {
	// The reader of play-by-play looks beside its folder too, so that must hold no link to the outside.
	if _, err := p.Path(uploadsFolder); err != nil {
		return u, err
	}
	if u.dir, err = p.Existing("upload", uploadsFolder, name); err != nil {
		return u, err
	}
	entries, err := os.ReadDir(u.dir)
	for _, entry := range entries {
		if file := entry.Name(); file != mappingFile && !strings.HasPrefix(file, ".") && path.Ext(file) != ".bak" {
			u.Files = append(u.Files, file)
		}
	}
	u.Name = name
	return u, err
}

// paths leaves out the files that the user chose to skip.
func (u upload) paths(c choices) (paths []string) {
	for _, file := range u.Files {
		if !c.Includes("skip", file) {
			paths = append(paths, filepath.Join(u.dir, file))
		}
	}
	return paths
}

// mappingFile holds an upload's corrections, as --map takes them.
const mappingFile = "columns.toml"

func (u upload) mappingPath() string { return filepath.Join(u.dir, mappingFile) }

func (u upload) mapping() (ingest.Mapping, error) {
	if _, err := os.Stat(u.mappingPath()); err != nil {
		return ingest.Mapping{}, nil
	}
	return ingest.ReadMapping(u.mappingPath())
}
