package main

import (
	"bufio"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// serve starts the real program, and returns its address and a way to kill it.
func serve(t *testing.T, dir string) (address string, kill func()) {
	cmd := exec.Command("waxpack", "serve", dir, "--port", "0", "--no-open")
	printed := bufio.NewReader(must(cmd.StdoutPipe()))
	must(0, cmd.Start())
	kill = func() { cmd.Process.Kill(); cmd.Wait() }
	t.Cleanup(kill)
	return strings.TrimSpace(must(printed.ReadString('\n'))), kill
}

func pageOf(response *http.Response, err error) string {
	defer must(response, err).Body.Close()
	return string(must(io.ReadAll(response.Body)))
}

func TestAnExhibitionOfFormat1PlaysOnAndOutlivesAKilledServer(t *testing.T) {
	dir := t.TempDir()
	must(0, os.CopyFS(filepath.Join(dir, "games", "old"), os.DirFS("../../testdata/saved/v1-exhibition")))
	address, kill := serve(t, dir)
	page := pageOf(http.Get(address + "/games/old"))
	for _, want := range []string{"<strong>Top of the 6th</strong>", `data-turn="10"`, "type the roll, from 11 to 66"} {
		if !strings.Contains(page, want) || strings.Contains(page, "no longer fit") {
			t.Fatalf("the game lacks %q:\n%s", want, page)
		}
	}
	played := pageOf(http.PostForm(address+"/games/old", url.Values{"turn": {"10"}, "do": {"roll"}, "dice": {"53 7"}}))
	kill()

	address, _ = serve(t, dir)
	for _, page := range []string{played, pageOf(http.Get(address + "/games/old"))} {
		if !strings.Contains(page, "row 53:") {
			t.Errorf("the roll is not in\n%s", page)
		}
	}
}
