package main

import (
	"archive/zip"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// TestFetch is not a script, because it needs a server.
func TestFetch(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	site := http.NewServeMux()
	site.HandleFunc("/1975eve.zip", func(w http.ResponseWriter, _ *http.Request) {
		archive := zip.NewWriter(w)
		archive.Create("1975BOS.EVA")
		archive.Close()
	})
	server := httptest.NewServer(site)
	defer server.Close()

	for _, step := range []struct {
		command string
		status  int
		want    string
	}{
		{"fetch 1975 --base-url " + server.URL, exitOK, "copyrighted by Retrosheet"},
		{"seasons", exitOK, "1975  fetched to " + home},
		{"fetch 1976 --base-url " + server.URL, exitBadInput, "no such season"},
		{"fetch 75 --base-url " + server.URL, exitBadInput, "four digits"},
		{"fetch --base-url " + server.URL, exitBadInput, "one year"},
		{"fetch 1975 --timeout 0s --base-url " + server.URL, exitBadInput, "above zero"},
		{"fetch 1975 --base-url somewhere", exitBadInput, "not a web address"},
	} {
		var output strings.Builder
		if status := run(strings.Fields(step.command), &output, &output); status != step.status || !strings.Contains(output.String(), step.want) {
			t.Errorf("%s: exit status %d, want %d and %q in:\n%s", step.command, status, step.status, step.want, &output)
		}
	}
}
