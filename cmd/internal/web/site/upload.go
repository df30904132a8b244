package site

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/internal/source"
)

// Upload is a form that came with files.
type Upload struct {
	// Form has its other fields.
	Form url.Values
	// Files has the paths at which the files were saved, by field.
	Files map[string][]string
}

// Receive saves a form's files in dir, a name inside the folder, within the
// limits of ingest. It saves all of them or none.
func (f *Folder) Receive(r *http.Request, dir string) (*Upload, error) {
	parts, err := r.MultipartReader()
	if err != nil {
		return nil, errors.New("the form has no files; reload the page and try again")
	}
	if dir, err = f.Path(dir); err != nil {
		return nil, err
	}
	batch, err := safefile.Saver{}.NewBatch(dir)
	if err != nil {
		return nil, err
	}
	defer batch.Discard()

	upload := &Upload{Form: url.Values{}, Files: map[string][]string{}}
	var limits source.Uploads
	seen, formBytesLeft := map[string]bool{}, maxFormBytes
	for {
		part, err := parts.NextPart()
		if err == io.EOF {
			return upload, safefile.Commit(batch)
		} else if err != nil {
			return nil, fmt.Errorf("the upload broke off (%w); try again", err)
		}
		field, name := part.FormName(), part.FileName()
		switch {
		case name == "":
			value, err := io.ReadAll(io.LimitReader(part, int64(formBytesLeft)))
			if formBytesLeft -= len(value) + len(field) + 1; err != nil || formBytesLeft <= 0 {
				return nil, errDamagedForm
			}
			upload.Form.Add(field, string(value))
			continue
		case !filepath.IsLocal(name) || strings.HasPrefix(name, ".") || strings.Contains(name, `\`):
			return nil, fmt.Errorf("%q cannot be a file's name here; rename the file", name)
		case seen[strings.ToLower(name)]:
			return nil, fmt.Errorf("two of the files are named %s; rename one", name)
		}
		seen[strings.ToLower(name)] = true
		if err := batch.Write(name, func(w io.Writer) error { return limits.Copy(w, name, part) }); err != nil {
			return nil, err
		}
		upload.Files[field] = append(upload.Files[field], batch.Path(name))
	}
}
