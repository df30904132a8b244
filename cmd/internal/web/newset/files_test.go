package newset_test

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/web/webtest"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/testset"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// file is one to upload.
type file struct{ name, text string }

// league is a small season as two spreadsheets. The batters' has one header changed.
func league(header, changed string) []file {
	tables := must(ingest.EncodeFolder(testset.SmallSeason(1)))
	batting := strings.Replace(string(tables["batting.csv"]), ","+header+",", ","+changed+",", 1)
	return []file{{"2001 batting.csv", batting}, {"2001 pitching.csv", string(tables["pitching.csv"])}}
}

func write(path, text string) string {
	must(0, os.MkdirAll(filepath.Dir(path), 0o777))
	must(0, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func read(s *webtest.Server, name string) string {
	text, _ := os.ReadFile(filepath.Join(s.Dir, name))
	return string(text)
}

// send posts a form with files.
func send(s *webtest.Server, path string, form url.Values, files ...file) webtest.Answer {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for field, values := range form {
		for _, value := range values {
			must(0, parts.WriteField(field, value))
		}
	}
	for _, f := range files {
		must(io.WriteString(must(parts.CreateFormFile("files", f.name)), f.text))
	}
	must(0, parts.Close())
	return s.Read(http.Post(s.URL+path, parts.FormDataContentType(), &body))
}

// finish waits for the job that an answer led to.
func finish(s *webtest.Server, a webtest.Answer) webtest.Answer {
	for ; strings.Contains(a.Body, `id="progress"`); a = s.Get(a.Path) {
		time.Sleep(20 * time.Millisecond)
	}
	return a
}

func want(t *testing.T, a webtest.Answer, status int, words ...string) {
	t.Helper()
	_, page, _ := strings.Cut(a.Body, "<main")
	for _, w := range words {
		if a.Status != status || !strings.Contains(page, w) {
			t.Errorf("%s gave %d, want %d and %q:\n%.1500s", a.Path, a.Status, status, w, page)
		}
	}
}
