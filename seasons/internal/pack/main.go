// Pack tallies Retrosheet's zips into the seasons that Waxpack embeds.
//
//	pack -from DIR -to DIR YEAR...
package main

import (
	"archive/zip"
	"bytes"
	"flag"
	"io"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/waxpack/waxpack/ingest"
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
	files, err := ingest.EncodeFolder(season)
	if err != nil {
		return err
	}
	var archive bytes.Buffer
	if err := writeZip(&archive, files); err != nil {
		return err
	}
	return os.WriteFile(packed, archive.Bytes(), 0o644)
}

// tally reads a copy of the zip in an empty folder, so that the season depends
// on no list of parks beside it.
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
	return season, nil
}

// writeZip leaves out times and modes, so that the same season gives the same bytes.
func writeZip(w io.Writer, files map[string][]byte) error {
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		member, err := archive.Create(name)
		if err != nil {
			return err
		}
		if _, err := member.Write(files[name]); err != nil {
			return err
		}
	}
	return archive.Close()
}
