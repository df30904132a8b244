// Package newset makes card sets, and shows each one's verdict and files.
package newset

import (
	"embed"
	"sync"

	"github.com/waxpack/waxpack/cmd/internal/web/site"
)

//go:embed *.html static
var files embed.FS

type pages struct {
	*site.Site
	// writing is held while a name is chosen and taken, or a file is read, changed and saved.
	writing sync.Mutex
	// backups says where a file that the user had edited was kept, until a page shows it.
	backups []string
	library keptLibrary
}

// Register adds the pages to a site.
func Register(s *site.Site) {
	p := &pages{Site: s}
	s.Static("newset", files)
	s.Handle("GET /new", p.showStart)
	s.HandleUpload("POST /new", p.start)
	s.Handle("GET /new/uploads/{upload}", p.showReading)
	s.HandleUpload("POST /new/uploads/{upload}", p.correctReading)
	s.Handle("GET /new/picks", p.showPicks)
	s.Handle("POST /new/picks", p.buildPicks)
	s.Handle("POST /new/picks/add", p.addPick)
	s.Handle("POST /new/picks/remove", p.removePick)
	s.HandleUpload("POST /new/picks/sources", p.chooseSources)
	s.Handle("GET /sets/{set}", p.showOverview)
	s.Handle("POST /sets/{set}/verify", p.verify)
	s.Handle("POST /sets/{set}/pdf", p.print)
	s.Handle("POST /sets/{set}/tables", p.export)
}
