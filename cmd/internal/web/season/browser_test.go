package season_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/waxpack/waxpack/cmd/internal/web/webtest"
	"github.com/waxpack/waxpack/internal/browsertest"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

func cell(side, kind string, row int, column string) string {
	return fmt.Sprintf(`#%s-%s-lines tbody tr:nth-child(%d) [name$="-%s"]`, side, kind, row, column)
}

// typeOneToNothing has the home club's first batter hit a home run, and nobody else reach base.
func typeOneToNothing(b *browsertest.Tab) {
	for place := 1; place <= 9; place++ {
		b.Set(cell("away", "batting", place, "ab"), "3")
		b.Set(cell("home", "batting", place, "ab"), fmt.Sprint(3-place/8))
	}
	for _, column := range []string{"r", "h", "hr", "rbi"} {
		b.Set(cell("home", "batting", 1, column), "1")
	}
	for column, value := range map[string]string{"ip": "8", "h": "1", "r": "1", "er": "1", "hr": "1"} {
		b.Set(cell("away", "pitching", 1, column), value)
	}
	b.Set(cell("home", "pitching", 1, "ip"), "9")
}

func TestASeasonIsFollowedFromStartToFinish(t *testing.T) {
	b, server := browsertest.Open(t), webtest.Serve(t)
	server.AddSet("small", testset.Small(t, schemas.BoxSeat))
	home := server.URL + "/seasons/mine.db"

	b.Go(server.URL + "/sets/small/season")
	b.Click(`[name=manage][value=AAA]`)
	b.Click(`[name=real-with][value=pitcher-rest]`)
	b.Click(`[name=final]`)
	b.Set(`[name=name]`, "mine")
	b.CheckFits("season-start")
	b.Follow("#start .primary")
	b.WantIn("#done", "saved as mine.db")
	b.WantIn("footer", "with pitcher-rest")
	b.WaitFor(`.next a[href^="/seasons/mine.db/play?game="]`)

	stale := b.Another()
	stale.Go(home)
	b.Follow(`#sim [value=managed]`)
	b.WantIn("#done", "waits for its manager")

	b.Follow(`.next a[href*="/enter"]`)
	typeOneToNothing(b)
	b.Want(`#home-batting-lines [data-sum=ab]`, "25")
	b.Click("#away-batting-lines .add")
	b.Type(cell("away", "batting", 13, "h"), "1\r")
	if refusal := b.Refused("#box .primary"); !strings.Contains(refusal, "row 13 of the batting") {
		t.Errorf("a row with no player is refused with %q", refusal)
	}
	b.Set(cell("away", "batting", 13, "h"), "")
	b.Set(cell("away", "batting", 2, "h"), "1")
	if refusal := b.Refused("#box .primary"); !strings.Contains(refusal, "does not balance: the batters of") {
		t.Errorf("a hit that no pitcher allowed is refused with %q", refusal)
	}
	b.CheckFits("season-enter")
	b.Set(cell("away", "batting", 2, "h"), "")
	b.Follow("#box .primary")
	b.Want(".linescore td.runs", "0", "1")
	b.WantIn(".pitching", "(W)")
	b.CheckFits("season-box")

	b.Follow("#undo button")
	kept := filepath.Join(server.Dir, b.Text("#done a"))
	b.Go(home + "/enter")
	b.Do(chromedp.SetUploadFiles(chromedp.CSS("#upload [type=file]"), []string{kept}))
	b.Follow("#upload button")
	b.Want(".linescore td.runs", "0", "1")

	b.Go(home + "/enter")
	b.Set("[name=away_runs]", "12")
	b.Set("[name=home_runs]", "11")
	b.Follow("#score .primary")
	b.WantIn("main", "Only its score is known")

	if refusal := stale.Refused(`#sim [value=day]`); !strings.Contains(refusal, "the season has changed") {
		t.Errorf("a stale tab is refused with %q", refusal)
	}

	b.Go(home)
	b.Click("[name=play-managed]")
	b.Follow(`#sim [value=end]`)
	b.WaitFor("#postseason")
	b.WantIn("#today", "The regular season is over")
	if labels := b.Texts(".race .line text"); len(labels) != 4 {
		t.Errorf("the charts' lines are %q", labels)
	}
	b.Click("[name=play-managed]")
	b.Follow(`#sim [value=champion]`)
	b.WaitFor(".champion")
	b.CheckFits("season-standings")

	b.Follow(`#export [value=csv]`)
	b.WaitFor(`#done a[href$="/games.csv"]`)
	if table, err := os.ReadFile(filepath.Join(server.Dir, "mine-tables", "games.csv")); err != nil || strings.Count(string(table), "typed") != 2 {
		t.Errorf("the export has %d typed games: %v", strings.Count(string(table), "typed"), err)
	}

	b.Follow(`#standings a[href$="/clubs/AAA"]`)
	b.WantIn("main", "The lines leave out 1 game")
	b.CheckFits("season-club")
	b.Follow(`main a[href*="/games?club="]`)
	b.WantIn(".month", "12")
	b.CheckFits("season-schedule")
	b.Follow(`nav a[href$="/status"]`)
	b.WaitFor(`#rest a[href$="/AAA-p1"]`)
	b.CheckFits("season-status")
	b.Follow(`nav a[href$="/leaders"]`)
	b.CheckFits("season-leaders")
	leader := b.Texts(".boards a")[0]
	b.Follow(".boards a")
	b.Want("h2", leader)
	b.WantIn("tr.real", "Real season")
}
