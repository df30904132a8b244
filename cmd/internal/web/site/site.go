// Package site is what the served pages share: the user's folder, the layout,
// the answer to an error, uploads, and work that takes long.
package site

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"net/http"
	"net/url"
	"runtime/debug"
	"strings"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/theme"
)

//go:embed *.html static
var files embed.FS

// Site routes the requests for one folder.
type Site struct {
	*Folder
	*Jobs
	// Routes lists the patterns that are handled.
	Routes []string
	mux    *http.ServeMux
}

// Open serves dir, which it creates. Close it when done.
func Open(dir string) (*Site, error) {
	folder, err := openFolder(dir)
	if err != nil {
		return nil, err
	}
	s := &Site{Folder: folder, Jobs: &Jobs{}, mux: http.NewServeMux()}
	s.Static("site", files)
	s.mux.HandleFunc("GET /static/theme.css", func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "theme.css", time.Time{}, strings.NewReader(theme.CSS))
	})
	// A browser asks for this beside a PDF, which cannot name an icon.
	s.Handle("GET /favicon.ico", func(w http.ResponseWriter, r *http.Request) error { return Redirect(w, r, "/static/site/icon.svg") })
	s.Handle("GET /files/{path...}", s.download)
	s.Handle("GET /jobs/{job}", s.showJob)
	s.Handle("POST /jobs/{job}/cancel", s.cancelJob)
	s.Handle("/", func(http.ResponseWriter, *http.Request) error {
		return NotFound(errors.New("there is no such page"))
	})
	return s, nil
}

// Close cancels any job and waits for it.
func (s *Site) Close() error {
	s.Jobs.stop()
	return s.root.Close()
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.mux.ServeHTTP(w, r) }

// Handler answers a request. The user is shown its error, as a command's would be.
type Handler func(http.ResponseWriter, *http.Request) error

// The largest form, a box score, is a few kilobytes.
const maxFormBytes = 1 << 20

var errDamagedForm = errors.New("the form is damaged or over the limit of 1 MB; reload the page and try again")

// Handle routes a pattern of [http.ServeMux]. The request's form is parsed first.
func (s *Site) Handle(pattern string, h Handler) {
	s.HandleUpload(pattern, func(w http.ResponseWriter, r *http.Request) error {
		r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
		// FormValue would spill a multipart body into temporary files outside the folder.
		if strings.HasPrefix(strings.ToLower(r.Header.Get("Content-Type")), "multipart/") {
			return errors.New("this page takes no files")
		}
		if err := r.ParseForm(); err != nil {
			return errDamagedForm
		}
		return h(w, r)
	})
}

// HandleUpload routes a request whose body the handler reads with [Folder.Receive].
func (s *Site) HandleUpload(pattern string, h Handler) {
	s.Routes = append(s.Routes, pattern)
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if err := recovering(func() error { return h(w, r) }); err != nil {
			s.refuse(w, r, err)
		}
	})
}

// recovering turns a panic into an error. In a job it would end the server, and
// in a request it would look to the page as if the server had ended.
func recovering(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Printf("panic: %v\n%s", cause, debug.Stack())
			err = statusError{fmt.Errorf("this is a fault in Waxpack (%v); what was already saved is kept, and the window of 'waxpack serve' has the details to report", cause), http.StatusInternalServerError}
		}
	}()
	return work()
}

// Static serves the folder "static" of a package's embedded files under /static/NAME/.
func (s *Site) Static(name string, files fs.FS) {
	s.mux.HandleFunc("GET /static/"+name+"/{file}", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, files, "static/"+r.PathValue("file"))
	})
}

type statusError struct {
	error
	status int
}

func (e statusError) Unwrap() error { return e.error }

// NotFound marks an error as being about something that does not exist.
func NotFound(err error) error { return statusError{err, http.StatusNotFound} }

// Conflict marks an error as coming from a page that is out of date.
func Conflict(err error) error { return statusError{err, http.StatusConflict} }

var problemPage = NewPage[string](files, nil, "problem.html")

func (s *Site) refuse(w http.ResponseWriter, r *http.Request, err error) {
	marked := statusError{status: http.StatusBadRequest}
	errors.As(err, &marked)
	message := s.Shorten(err.Error())
	if FromScript(r) {
		http.Error(w, message, marked.status)
		return
	}
	// If this page cannot be sent, no other can.
	_ = problemPage.write(w, marked.status, Heading{Title: "That did not work"}, message)
}

// FromScript reports whether a request came from one of the pages' scripts, and not from a link or a plain form.
func FromScript(r *http.Request) bool { return r.Header.Get("Waxpack-Script") != "" }

// Redirect leads to another page. A script is given the address, since it
// would otherwise fetch the page without showing it.
func Redirect(w http.ResponseWriter, r *http.Request, address string) error {
	if FromScript(r) {
		w.Header().Set("Waxpack-Location", address)
		w.WriteHeader(http.StatusNoContent)
	} else {
		http.Redirect(w, r, address, http.StatusSeeOther)
	}
	return nil
}

// URL joins the parts of a page's address, escaping each.
func URL(parts ...string) string {
	var address strings.Builder
	for _, part := range parts {
		address.WriteString("/" + url.PathEscape(part))
	}
	return address.String()
}
