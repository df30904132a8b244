package site

import (
	"errors"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/schemas"
)

// Folder is where the user keeps his sets and seasons. Every name that comes
// from a request or a file goes through Path.
type Folder struct {
	dir  string
	root *os.Root

	mu   sync.Mutex
	sets []keptSet
}

func openFolder(dir string) (*Folder, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(dir, 0o777)
	}
	var root *os.Root
	if err == nil {
		root, err = os.OpenRoot(dir)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot keep files in %s: %w; name another folder", dir, err)
	}
	return &Folder{dir: dir, root: root}, nil
}

// Dir is the folder's own path.
func (f *Folder) Dir() string { return f.dir }

// FS reads the folder, and nothing outside it.
func (f *Folder) FS() fs.FS { return f.root.FS() }

// Path returns the path of a file or folder, which need not exist yet. It
// refuses a name that leads outside, and a folder that holds a link that does.
func (f *Folder) Path(parts ...string) (string, error) {
	name := strings.Join(parts, "/")
	if !fs.ValidPath(name) || name == "." || !filepath.IsLocal(name) || strings.Contains(name, `\`) {
		return "", fmt.Errorf("%q is not a name inside the folder; use a plain name, such as 1996-boxseat", name)
	}
	if err := f.checkLinks(name, map[string]bool{}); err != nil {
		return "", err
	}
	return filepath.Join(f.dir, filepath.FromSlash(name)), nil
}

// checkLinks follows links to folders too, since the readers do. Seen ends a loop of them.
func (f *Folder) checkLinks(name string, seen map[string]bool) error {
	info, err := f.root.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fmt.Errorf("cannot use %s: %w; the pages use only what is inside the folder, so copy it there", name, errors.Unwrap(err))
	case !info.IsDir():
		return nil
	}
	target, err := filepath.EvalSymlinks(filepath.Join(f.dir, name))
	if err != nil || seen[target] {
		return err
	}
	seen[target] = true
	entries, err := fs.ReadDir(f.FS(), name)
	for _, entry := range entries {
		if err == nil && !entry.Type().IsRegular() {
			err = f.checkLinks(path.Join(name, entry.Name()), seen)
		}
	}
	return err
}

// Existing is Path for something that must be there. What names its kind, such as "card set".
func (f *Folder) Existing(what string, parts ...string) (string, error) {
	path, err := f.Path(parts...)
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(path); err != nil {
		return "", NotFound(fmt.Errorf("this folder has no %s named %s", what, strings.Join(parts, "/")))
	}
	return path, nil
}

// Unused returns stem+extension, or if that is taken, the first of stem-2, stem-3 and so on that is not.
func (f *Folder) Unused(stem, extension string) string {
	name := stem + extension
	for n := 2; ; n++ {
		if _, err := f.root.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

// Shorten takes the folder's own path out of a message.
func (f *Folder) Shorten(message string) string {
	return strings.TrimSpace(strings.ReplaceAll(message, f.dir+string(filepath.Separator), ""))
}

type keptSet struct {
	file fs.FileInfo
	set  *schemas.CardSet
}

// A set takes tens of megabytes, and a page needs two at most.
const setsKept = 3

// Set loads a card set, by the name of its folder or file. Requests share the
// result until the file changes, so it must not be changed.
func (f *Folder) Set(name string) (*schemas.CardSet, error) {
	path, err := f.Existing("card set", name)
	if err != nil {
		return nil, err
	}
	path = task.CardsFile(path)
	file, err := os.Stat(path)
	if err != nil {
		return nil, NotFound(fmt.Errorf("%s has no %s", name, task.CardsName))
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, kept := range f.sets {
		if os.SameFile(kept.file, file) && kept.file.ModTime().Equal(file.ModTime()) && kept.file.Size() == file.Size() {
			return kept.set, nil
		}
	}
	set, err := schemas.ReadCardSet(path)
	if err != nil {
		return nil, err
	}
	f.sets = append([]keptSet{{file, set}}, f.sets[:min(len(f.sets), setsKept-1)]...)
	return set, nil
}

// FileURL is the address at which a file of the folder is downloaded.
func FileURL(parts ...string) string {
	return URL(append([]string{"files"}, strings.Split(strings.Join(parts, "/"), "/")...)...)
}

func (f *Folder) download(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("path")
	if _, err := f.Path(name); err != nil {
		return err
	}
	// The folder may be someone's home, whose hidden files are none of Waxpack's.
	info, err := f.root.Stat(name)
	if err != nil || !info.Mode().IsRegular() || strings.Contains("/"+name, "/.") {
		return NotFound(fmt.Errorf("this folder has no file named %s", name))
	}
	file, err := f.root.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	switch path.Ext(name) {
	case ".html":
		// A page from the folder may be anyone's, so it runs apart from ours.
		w.Header().Set("Content-Security-Policy", "sandbox allow-scripts allow-modals")
	case ".pdf":
		// Ours would stop the browser's own viewer.
		w.Header().Del("Content-Security-Policy")
	default:
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": path.Base(name)}))
	}
	http.ServeContent(w, r, name, info.ModTime(), file)
	return nil
}
