// Pack tallies Retrosheet's zips into the seasons that Waxpack embeds.
//
//	pack -from DIR -to DIR YEAR...
package main

import (
	"archive/zip"
	"flag"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

func main() {
	log.SetFlags(0)
	from := flag.String("from", ".", "the folder that holds YEAReve.zip")
	to := flag.String("to", "data", "the folder that gets YEAR.zip")
	flag.Parse()
	for _, year := range flag.Args() {
		if err := pack(filepath.Join(*from, year+"eve.zip"), filepath.Join(*to, year+".zip")); err != nil {
			log.Fatal(err)
		}
	}
}

func pack(events, packed string) error {
	scratch, err := os.MkdirTemp("", "waxpack-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	season, err := tally(events, scratch)
	if err != nil {
		return err
	}
	folder := filepath.Join(scratch, "season")
	if err := ingest.WriteFolder(folder, season); err != nil {
		return err
	}
	return safefile.Write(packed, func(w io.Writer) error { return writeZip(w, os.DirFS(folder)) })
}

// tally returns only what Waxpack itself added up. It reads a copy of the zip
// in an empty folder, so that no list of parks beside it lends its names.
func tally(events, scratch string) (*schemas.Season, error) {
	data, err := os.ReadFile(events)
	if err != nil {
		return nil, err
	}
	alone := filepath.Join(scratch, filepath.Base(events))
	if err := os.WriteFile(alone, data, 0o600); err != nil {
		return nil, err
	}
	season, problems, err := ingest.Read([]string{alone}, ingest.Options{})
	if err != nil {
		return nil, err
	}
	for _, p := range problems {
		log.Printf("%s: %v", p.Severity, p)
	}
	season.Games = nil
	return season, nil
}

// writeZip leaves out times and modes, so that the same season gives the same bytes.
func writeZip(w io.Writer, folder fs.FS) error {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	for _, entry := range entries {
		data, err := fs.ReadFile(folder, entry.Name())
		if err != nil {
			return err
		}
		member, err := archive.Create(entry.Name())
		if err != nil {
			return err
		}
		if _, err := member.Write(data); err != nil {
			return err
		}
	}
	return archive.Close()
}
