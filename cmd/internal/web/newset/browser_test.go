package newset_test

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/waxpack/waxpack/cmd/internal/picks"
	"github.com/waxpack/waxpack/cmd/internal/web/webtest"
	"github.com/waxpack/waxpack/internal/browsertest"
)

func TestMakeSets(t *testing.T) {
	s, b := webtest.Serve(t), browsertest.Open(t)
	upload(s, b)
	cancelAndVerify(s, b)
	download(s, b)
	pick(s, b)
	for _, address := range b.Requests() {
		if !strings.HasPrefix(address, s.URL) && !strings.HasPrefix(address, "data:") {
			t.Errorf("a page asked for %s", address)
		}
	}
}

// upload chooses one file and drops the other, and corrects the header that stops the reading.
func upload(s *webtest.Server, b *browsertest.Tab) {
	b.Go(s.URL)
	b.Follow(".tile.new")
	if got := b.Refused("#make"); !strings.Contains(got, "choose a year") {
		b.Errorf("an empty form was refused with %q", got)
	}
	files := league("h", "knocks")
	b.Do(chromedp.SetUploadFiles(chromedp.CSS("[name=files]"), []string{write(filepath.Join(b.TempDir(), files[0].name), files[0].text)}))
	browsertest.Read[bool](b, fmt.Sprintf(`(dataTransfer => (dataTransfer.items.add(new File([%q], %q)),
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}))))(new DataTransfer())`, files[1].text, files[1].name))
	b.Want(".chosen", "2001 batting.csv, 2001 pitching.csv")
	b.Click(".options summary")
	b.Type("[name=replays]", "1000000")
	b.CheckFits("new")
	b.Follow("#make")

	b.WantIn(".problem", "batting needs hits")
	b.WantIn(".columns .unused b", "knocks")
	b.CheckFits("reading-failed")
	b.Set("[name=column-knocks]", "h")
	b.Follow("[name=show][value='1']")
	b.WantIn("[aria-current=true]", "pitching, 40 rows")
	b.Want("#summary", "4 teams, 62 batters and 40 pitchers.")
	b.CheckFits("reading")
	if got := read(s, "uploads/2001-batting/columns.toml"); !strings.Contains(got, "knocks = 'h'") {
		b.Errorf("the correction was saved as %q", got)
	}
}

// cancelAndVerify stops the million replays that were asked for on the first page.
func cancelAndVerify(s *webtest.Server, b *browsertest.Tab) {
	b.Follow("#make")
	b.Until(`document.querySelector("#progress").innerText.includes("Replaying")`)
	b.Follow("#job button")
	b.WaitFor("#job .problem")
	b.WantIn("#job .problem", "Cancelled")
	b.Follow("#job .button")
	b.WaitFor("[name=replays][value='1000000']")

	b.Go(s.URL + "/sets/2001-boxseat")
	b.Want("#verdict h2", "These cards have not been verified.")
	b.CheckFits("unverified")
	b.Type("[name=replays]", "4")
	b.Follow("#verify")
	b.WaitFor(".verdict dl")
	b.WantIn("#verdict", "4 replays of the season, seed 1")
}

func download(s *webtest.Server, b *browsertest.Tab) {
	b.Set("#print [name=team]", "BBB")
	b.Follow("#print button")
	b.WaitFor("#print [href$='cards-BBB.pdf']")
	b.Set("[name=format]", "csv")
	b.Follow("#tables button")
	b.WaitFor("#tables [href$='players.csv']")
	b.CheckFits("overview")
	for name, start := range map[string]string{"report.html": "<!doctype", "cards.pdf": "%PDF", "cards-BBB.pdf": "%PDF", "batting.parquet": "PAR1", "players.csv": "card_set", "cards.json": "{"} {
		address := browsertest.Read[string](b, fmt.Sprintf(`document.querySelector("[href$='/%s']").href`, name))
		if got := s.Read(http.Get(address)); !strings.HasPrefix(strings.TrimPrefix(got.Body, "\ufeff"), start) {
			b.Errorf("%s starts with %.30q", name, got.Body)
		}
	}
}

// pick takes from the files that were uploaded, as they were corrected.
func pick(s *webtest.Server, b *browsertest.Tab) {
	b.Go(s.URL + "/new/picks")
	b.Click("#sources summary")
	b.Click("[name=source]")
	b.Follow("#sources button")
	add := func(query, list, team string, picks int) {
		browsertest.Read[bool](b, `document.getElementById("results").replaceChildren(), true`)
		b.Type("[name=q]", query+"\r")
		b.Type(list+" [name=team]", team)
		b.Click(list + " button")
		b.Until(fmt.Sprintf(`document.querySelectorAll("#teams form").length === %d`, picks))
	}
	add("2001 aaa", "#clubs", "<b>Aces</b>", 1)
	add("ddd 2001", "#clubs", "Dogs", 2)
	add("2001 BBB batter 3", "#players", "Dogs", 3)
	add("2001 CCC pitcher 1", "#players", "Dogs", 4)
	b.CheckFits("picks")
	b.Click("[aria-label^='Remove 2001 BBB']")
	b.Until(`document.querySelectorAll("#teams form").length === 3`)

	s.Restart()
	b.Go(s.URL + "/new/picks")
	b.Want("#teams h3", "<b>Aces</b>", "Dogs")
	if sheet, err := picks.ReadSheet(filepath.Join(s.Dir, "picks.csv")); err != nil || sheet.Picks[2].Player != "CCC pitcher 1 (CCC-p1)" {
		b.Errorf("picks.csv is %q: %v", read(s, "picks.csv"), err)
	}
	b.Click(".options summary")
	b.Type("[name=replays]", "5")
	b.Follow("#make")
	b.WaitFor("#standings, #continue, .problem")
	if got := b.Texts("#standings tbody th"); len(got) != 2 || !strings.Contains(got[0]+got[1], "Dogs") {
		b.Errorf("the standings have %q:\n%s", got, b.Text("main"))
	}
	b.Want("h1", "Box Seat picks")
	b.CheckFits("standings")
	b.Go(s.URL)
	b.WantIn(".tile[href='/sets/picks-boxseat']", "Box Seat")
}
