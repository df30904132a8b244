package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/web"
	"github.com/waxpack/waxpack/cmd/internal/web/webtest"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/browsertest"
	"github.com/waxpack/waxpack/internal/testset"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func serveSmall(t *testing.T) *webtest.Server {
	s := webtest.Serve(t)
	s.AddSet("small", testset.Draft(t, testset.SmallSeason(1), compile.Options{}))
	return s
}

func write(path, text string) { must(0, os.WriteFile(path, []byte(text), 0o644)) }

const newGame = "away=AAA&home=BBB&home-manager=person"

func TestItListensOnLoopbackAndNamesAPortThatIsTaken(t *testing.T) {
	address := must(url.Parse(webtest.Serve(t).URL))
	var port uint16
	must(fmt.Sscan(address.Port(), &port))
	if _, err := web.Listen(t.TempDir(), port); address.Hostname() != "127.0.0.1" || err == nil || !strings.Contains(err.Error(), "choose another --port") {
		t.Errorf("a second server at %s gives %v", address, err)
	}
}

func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	s := serveSmall(t)
	send := func(method, path, header, value string) int {
		r := must(http.NewRequest(method, s.URL+path, strings.NewReader(newGame)))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		if r.Header.Set(header, value); header == "Host" {
			r.Host = value
		}
		return s.Read(http.DefaultClient.Do(r)).Status
	}
	for host, want := range map[string]int{"LOCALHOST:1": 200, "127.0.0.1": 200, "site.example": 403, "localhost.site.example": 403, "127.0.0.1.site.example:80": 403} {
		if got := send("GET", "/", "Host", host); got != want {
			t.Errorf("the host %s gets status %d, want %d", host, got, want)
		}
	}
	for _, header := range [][2]string{{"Origin", "http://site.example"}, {"Origin", "null"}, {"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"}} {
		if got := send("POST", "/sets/small/play", header[0], header[1]); got != http.StatusForbidden {
			t.Errorf("a write with %v gets status %d", header, got)
		}
	}
	if _, err := os.Stat(filepath.Join(s.Dir, "games")); err == nil {
		t.Error("a refused write started a game")
	}
	if got := send("POST", "/sets/small/play", "Origin", s.URL); got != http.StatusOK {
		t.Errorf("our own write gets status %d", got)
	}
}

// Another site, and a page that someone left in the folder, each try to read the folder and to start a game.
func TestOtherPagesCannotReachTheFolderInChromium(t *testing.T) {
	b, s := browsertest.Open(t), serveSmall(t)
	page := fmt.Sprintf(`<script>
		const write = fetch("%[1]s/sets/small/play", {method: "POST", mode: "no-cors", body: new URLSearchParams(%[2]q)}).catch(() => {});
		const read = fetch("%[1]s/files/small/cards.json").then(() => "read", () => "refused");
		Promise.all([read, write]).then(([result]) => (document.title = result));
	</script>`, s.URL, newGame)
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, page) }))
	defer other.Close()
	write(filepath.Join(s.Dir, "left.html"), page)

	for _, address := range []string{other.URL, s.URL + "/files/left.html"} {
		b.Go(address)
		b.Until("document.title")
		_, err := os.Stat(filepath.Join(s.Dir, "games"))
		if title := browsertest.Read[string](b, "document.title"); title != "refused" || err == nil {
			t.Errorf("%s: the cards were %s, and looking for its game gives %v", address, title, err)
		}
	}
	b.Go("about:blank")
	if len(b.Complaints()) == 0 {
		t.Error("the browser reported no refusal")
	}
}

func TestNothingOutsideTheFolderIsReached(t *testing.T) {
	s, outside := serveSmall(t), t.TempDir()
	write(filepath.Join(outside, "secret.txt"), "top secret")
	write(filepath.Join(s.Dir, ".hidden"), "top secret")
	must(0, os.CopyFS(filepath.Join(outside, "set"), os.DirFS(filepath.Join(s.Dir, "small"))))
	must(0, os.Mkdir(filepath.Join(s.Dir, "holder"), 0o777))
	for link, target := range map[string]string{"secret.txt": "secret.txt", "linked": "set", "holder/cards.json": "set/cards.json", "games": "set", "dangling.db": "new.db"} {
		if err := os.Symlink(filepath.Join(outside, target), filepath.Join(s.Dir, link)); err != nil {
			t.Skip("this system makes no links:", err)
		}
	}
	up := url.PathEscape(must(filepath.Rel(s.Dir, outside)) + "/")
	for _, path := range []string{
		"/files/secret.txt", "/files/.hidden", "/files/" + up + "secret.txt", "/files/" + url.PathEscape(outside) + "/secret.txt", "/files/linked/cards.json", "/static/site/..%2Flayout.html",
		"/sets/linked", "/sets/holder", "/sets/holder/cards", "/sets/" + up + "set", "/sets/" + url.PathEscape(outside+"/set"), "/seasons/dangling.db", "/games/cards.json",
	} {
		if answer := s.Get(path); answer.Status/100 != 4 || strings.Contains(answer.Body, "top secret") {
			t.Errorf("%s has status %d", path, answer.Status)
		}
	}
	if answer := s.Post("/sets/small/play", must(url.ParseQuery(newGame))); answer.Status != http.StatusBadRequest {
		t.Errorf("a game in a folder that leads outside has status %d", answer.Status)
	}
	if home := s.Get("/").Body; !strings.Contains(home, `"/sets/small"`) || strings.Contains(home, "linked") || strings.Contains(home, "holder") {
		t.Errorf("the first page is\n%s", home)
	}
	if files := must(filepath.Glob(filepath.Join(outside, "set", "*"))); len(files) != 2 {
		t.Errorf("the set outside now has %v", files)
	}
}

func TestALargeFormIsRefused(t *testing.T) {
	answer := serveSmall(t).Post("/sets/small/play", url.Values{"seed": {strings.Repeat("1", 1<<20)}})
	if answer.Status != http.StatusBadRequest || !strings.Contains(answer.Body, "limit of 1 MB") {
		t.Errorf("got status %d", answer.Status)
	}
}

func TestTheFirstPageListsWhatTheCommandsWrote(t *testing.T) {
	s := serveSmall(t)
	must(0, os.Rename(filepath.Join(s.Dir, "small", "cards.json"), filepath.Join(s.Dir, "<b> & 100%.json")))
	write(filepath.Join(s.Dir, "small", "cards.json"), `{"year": `)
	write(filepath.Join(s.Dir, "package.json"), `{"name": "not a set"}`)
	write(filepath.Join(s.Dir, "old.db"), string(must(os.ReadFile("../../../testdata/saved/v1.db"))))
	home := s.Get("/").Body
	for _, want := range []string{"&lt;b&gt; &amp; 100%.json", `href="/sets/%3Cb%3E%20&amp;%20100%25.json"`, "cannot be read", "1996 replay", `href="/seasons/old.db"`} {
		if !strings.Contains(home, want) {
			t.Errorf("the first page lacks %s", want)
		}
	}
	if strings.Contains(home, "package.json") || s.Get("/sets/%3Cb%3E%20&%20100%25.json/play").Status != http.StatusOK {
		t.Errorf("the first page is\n%s", home)
	}
}
