package season

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
)

// withUpload keeps a form's files only while use reads them, since the season
// copies what it needs. Messages call them by their own names.
func (p *pages) withUpload(r *http.Request, use func(*site.Upload, *notice) error) error {
	dir, err := os.MkdirTemp(p.site.Dir(), ".upload-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	n := p.newNotice(task.Silent{})
	n.shorten = func(message string) string {
		return p.site.Shorten(strings.ReplaceAll(message, dir+string(filepath.Separator), ""))
	}
	upload, err := p.site.Receive(r, filepath.Base(dir))
	if err == nil {
		err = use(upload, n)
	}
	if err != nil && strings.Contains(err.Error(), dir) {
		return errors.New(n.shorten(err.Error()))
	}
	return err
}
