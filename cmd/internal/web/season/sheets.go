package season

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"path/filepath"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/export"
	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
)

// sendSheet sends what 'template box' or 'template scores' would write.
func sendSheet(w http.ResponseWriter, r *http.Request, v *view) error {
	number, errNumber := numberIn(r.Form, "game")
	games, errGames := numberIn(r.Form, "games")
	if err := cmp.Or(errNumber, errGames); err != nil {
		return err
	}
	blank, err := v.Blank(saved.FormOptions{Team: r.Form.Get("club"), Number: number, Games: max(games, 1), ScoresOnly: r.Form.Get("kind") == "scores"})
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%s-game-%d.%s", stemOf(v.File), blank.Games[0].Number, cmp.Or(r.Form.Get("format"), "xlsx"))
	fill, err := sheet.Content(name, blank.Title, blank.Rows)
	if err != nil {
		return err
	}
	var content bytes.Buffer
	if err := fill(&content); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	// A browser that has gone away cannot be told so.
	_, _ = content.WriteTo(w)
	return nil
}

// enterSheets needs no state: each row names its game, and one that is already in is left as it is.
func (p *pages) enterSheets(w http.ResponseWriter, r *http.Request, v *view) error {
	return p.withUpload(r, func(upload *site.Upload, n *notice) error {
		if upload.Files["sheets"] == nil {
			return errors.New("choose the spreadsheet that you filled in")
		}
		change, err := v.Enter(saved.Results{Sheets: upload.Files["sheets"]}, n)
		if err != nil {
			return err
		}
		next := v.URL()
		if len(change.Games) == 1 {
			next = BoxURL(v.File, change.Games[0].Number)
		}
		n.Done = changeText("Entered", change.Games)
		return site.Redirect(w, r, p.notices.post(v, n, next))
	})
}

func (p *pages) export(w http.ResponseWriter, r *http.Request, v *view) error {
	format := export.Format(r.PostForm.Get("format"))
	file, errFile := p.site.Path(v.File)
	dir, errDir := p.site.Path(stemOf(v.File) + "-tables")
	if err := cmp.Or(errFile, errDir); err != nil {
		return err
	}
	return p.site.Start(w, r, site.Job{Title: "Exporting " + v.File, On: v.File, Back: v.URL(),
		Run: func(ctx context.Context, listener task.Listener) (string, error) {
			n := p.newNotice(listener)
			written, err := export.Sets(ctx, []string{file}, dir, format, n)
			if err != nil {
				return "", err
			}
			for _, table := range written {
				n.Files = append(n.Files, filepath.Base(dir)+"/"+filepath.Base(table.File))
			}
			n.Done, n.Files = fmt.Sprintf("The tables are in the folder %s.", filepath.Base(dir)), slices.Compact(n.Files)
			return p.notices.post(v, n, v.URL()), nil
		}})
}
