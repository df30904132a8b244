// Package web serves Waxpack's pages for one folder, to this computer alone.
// Each part of the product is a package below it, and calls what its command calls.
package web

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/web/cards"
	"github.com/waxpack/waxpack/cmd/internal/web/game"
	"github.com/waxpack/waxpack/cmd/internal/web/newset"
	"github.com/waxpack/waxpack/cmd/internal/web/season"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
)

// Server is listening, and answers once Serve is called.
type Server struct {
	listener net.Listener
	site     *site.Site
	http     *http.Server
}

// Listen takes a loopback port, or any free one if port is 0.
func Listen(dir string, port uint16) (*Server, error) {
	listener, err := net.Listen("tcp4", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		return nil, fmt.Errorf("%w; choose another --port, or 0 for any free one", err)
	}
	s, err := site.Open(dir)
	if err != nil {
		listener.Close()
		return nil, err
	}
	s.Handle("GET /{$}", func(w http.ResponseWriter, _ *http.Request) error { return showHome(w, s) })
	newset.Register(s)
	cards.Register(s)
	game.Register(s)
	season.Register(s)
	return &Server{listener, s, &http.Server{Handler: guard(s), ReadHeaderTimeout: time.Minute}}, nil
}

// URL is the address of the first page.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() }

// Routes lists the pages and forms, as patterns of [http.ServeMux].
func (s *Server) Routes() []string { return s.site.Routes }

// Serve answers requests until Close.
func (s *Server) Serve() error {
	if err := s.http.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Close stops answering, and cancels any job.
func (s *Server) Close() error {
	// The listener is the HTTP server's to close only once it has served.
	defer s.listener.Close()
	return errors.Join(s.http.Close(), s.site.Close())
}
