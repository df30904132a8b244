// Package fetch downloads Retrosheet's play-by-play into the user's cache,
// and finds it there again. It is the only part of Waxpack that uses the network.
package fetch

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

const zipEnding = "eve.zip"

func zipName(year int) string { return strconv.Itoa(year) + zipEnding }

func cacheDir() (string, error) {
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is no cache folder for downloads: %w", err)
	}
	return filepath.Join(dir, "waxpack"), nil
}

// Cached returns the path of a season that has been downloaded.
func Cached(year int) (path string, ok bool) {
	dir, err := cacheDir()
	if err != nil {
		return "", false
	}
	path = filepath.Join(dir, zipName(year))
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	return path, true
}

// Years lists the seasons that have been downloaded, oldest first.
func Years() []int {
	dir, err := cacheDir()
	if err != nil {
		return nil
	}
	// A cache that does not exist yet holds nothing.
	entries, _ := os.ReadDir(dir)
	var years []int
	for _, entry := range entries {
		year, _ := strconv.Atoi(strings.TrimSuffix(entry.Name(), zipEnding))
		if _, ok := Cached(year); ok && entry.Name() == zipName(year) {
			years = append(years, year)
		}
	}
	return years
}
