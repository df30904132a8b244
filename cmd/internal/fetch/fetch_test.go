package fetch

import (
	"archive/zip"
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/task"
)

func emptyCache(t *testing.T) string {
	t.Helper()
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	dir, err := cacheDir()
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func zipOf(t *testing.T, member string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	w, err := archive.CreateHeader(&zip.FileHeader{Name: member, Method: zip.Store})
	if err != nil {
		t.Fatal(err)
	}
	w.Write([]byte("id,BOS197504080"))
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func sends(data []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.Write(data) }
}

func TestDownload(t *testing.T) {
	season := zipOf(t, "1975BOS.EVA")
	site := http.NewServeMux()
	site.Handle("/events/1975eve.zip", sends(season))
	address := serve(t, site.ServeHTTP)
	for _, base := range []string{address, address + "/events", address + "/events/"} {
		emptyCache(t)
		if _, ok := Cached(1975); ok || Years() != nil {
			t.Fatal("a new cache has a season")
		}
		path, err := Download(t.Context(), base, 1975, time.Minute, task.Silent{})
		if err != nil {
			t.Fatal(err)
		}
		saved, _ := os.ReadFile(path)
		if cached, _ := Cached(1975); cached != path || !bytes.Equal(saved, season) || !slices.Equal(Years(), []int{1975}) {
			t.Errorf("from %s: saved %d bytes at %s; the cache has %v at %s", base, len(saved), path, Years(), cached)
		}
	}
}

func TestFailedDownloadLeavesTheCacheAlone(t *testing.T) {
	season := zipOf(t, "1975BOS.EVA")
	promises := func(length int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", strconv.Itoa(length))
			w.Write(season)
		}
	}
	for _, c := range []struct {
		want    string
		timeout time.Duration
		handler http.HandlerFunc
	}{
		{"no such season", time.Minute, http.NotFound},
		{"503", time.Minute, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }},
		{"not a zip", time.Minute, sends([]byte("<html>Please sign in</html>"))},
		{"no event files for 1975", time.Minute, sends(zipOf(t, "1976BOS.EVA"))},
		{"damaged", time.Minute, sends(bytes.Replace(season, []byte("id,BOS"), []byte("id,NYA"), 1))},
		{"broke off", time.Minute, promises(len(season) + 1)},
		{"too large", time.Minute, promises(maxBytes + 1)},
		{"too large", time.Minute, sends(make([]byte, maxBytes+1))},
		{"timed out", 10 * time.Millisecond, func(w http.ResponseWriter, r *http.Request) {
			w.Write(season[:10])
			http.NewResponseController(w).Flush()
			<-r.Context().Done()
		}},
	} {
		t.Run(c.want, func(t *testing.T) {
			dir := emptyCache(t)
			path, err := Download(t.Context(), serve(t, sends(season)), 1975, time.Minute, task.Silent{})
			if err != nil {
				t.Fatal(err)
			}
			if _, err := Download(t.Context(), serve(t, c.handler), 1975, c.timeout, task.Silent{}); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v", err)
			}
			kept, _ := os.ReadFile(path)
			if entries, _ := os.ReadDir(dir); len(entries) != 2 || !bytes.Equal(kept, season) {
				t.Errorf("the cache holds %v, with %d of %d bytes", entries, len(kept), len(season))
			}
		})
	}
}
