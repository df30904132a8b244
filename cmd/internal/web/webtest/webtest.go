// Package webtest serves a temporary folder, for tests of the pages.
package webtest

import (
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

// Server runs until the test ends.
type Server struct {
	Dir, URL string
	t        *testing.T
	server   *web.Server
}

// Serve starts a server on an empty folder.
func Serve(t *testing.T) *Server {
	s := &Server{t: t, Dir: t.TempDir()}
	s.listen(0)
	t.Cleanup(func() { s.server.Close() })
	return s
}

func (s *Server) listen(port uint16) {
	server, err := web.Listen(s.Dir, port)
	s.check(err)
	s.server, s.URL = server, server.URL()
	go server.Serve()
}

// Restart replaces the server with one that knows only what is in the folder.
func (s *Server) Restart() {
	address, err := url.Parse(s.URL)
	s.check(err)
	port, err := strconv.ParseUint(address.Port(), 10, 16)
	s.check(err)
	s.check(s.server.Close())
	http.DefaultClient.CloseIdleConnections()
	s.listen(uint16(port))
}

// AddSet saves a set in a folder of its own, and returns the folder's path.
func (s *Server) AddSet(name string, set *schemas.CardSet) string {
	s.check(safefile.Saver{}.Write(filepath.Join(s.Dir, name, task.CardsName), set.Write))
	return filepath.Join(s.Dir, name)
}

// Answer is a response, after any redirects.
type Answer struct {
	Status     int
	Path, Body string
}

// Get asks for a page.
func (s *Server) Get(path string) Answer { return s.Read(http.Get(s.URL + path)) }

// Post sends a form.
func (s *Server) Post(path string, form url.Values) Answer {
	return s.Read(http.PostForm(s.URL+path, form))
}

// Read reads the response to any other request.
func (s *Server) Read(response *http.Response, err error) Answer {
	s.check(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	s.check(err)
	return Answer{response.StatusCode, response.Request.URL.RequestURI(), string(body)}
}

func (s *Server) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}
