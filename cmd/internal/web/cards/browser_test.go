package cards_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/webtest"
	"github.com/waxpack/waxpack/internal/browsertest"
	"github.com/waxpack/waxpack/internal/sharedtest"
	"github.com/waxpack/waxpack/schemas"
)

func TestAuditInBrowser(t *testing.T) {
	b, s := browsertest.Open(t), webtest.Serve(t)
	dir := build(t, s, pipeline.CompileOptions{Source: pipeline.Source{Paths: []string{writeSeason(t, t.TempDir())}}, Game: schemas.BoxSeat})
	drawn := func(selector string) { b.Until(`document.querySelector("` + selector + `")?.naturalWidth === 500`) }

	b.Go(s.URL + "/sets/small/cards?q=yankees+ss")
	b.WantIn("#findings", "The audit passes")
	b.Want("#gallery b", "BBB batter 8", "BBB batter 11")
	b.Set("[name=q]", "onerror")
	b.Do(chromedp.Reload())
	b.Want("#gallery b", markup)
	drawn("#gallery img")
	b.CheckFits("cards")

	b.Follow("#gallery a")
	b.Want("h2", markup)
	b.Want("#reasons h3", "Real counts", "From the counts to the odds", "Ratings")
	b.WantIn("#key", "Hard, regular and slow grounder")
	b.CheckFits("card")

	b.Follow(`[aria-label="Change Hit range vs left"]`)
	b.Type("[name=value]", "60")
	b.Click("[value=try]")
	drawn("#after img")
	b.WantIn("#effect", "Against left-handers")
	b.WantIn("#effect .columns tbody tr:first-child", "→60")
	b.CheckFits("change")
	if problem := b.Refused("[value=save]"); !strings.Contains(problem, "the reason is empty") {
		t.Errorf("saving without a reason: %s", problem)
	}
	b.Type("[name=reason]", "=1+1, "+markup)
	b.Type("[name=value]", "many")
	if problem := b.Refused("[value=save]"); !strings.Contains(problem, `Hit range: "many"`) {
		t.Errorf("saving an illegal value: %s", problem)
	}
	b.Type("[name=value]", "60")
	b.Follow("[value=save]")
	b.Want(".overrides .tag", "waiting")
	b.Want(".overrides .soft", "=1+1, "+markup)

	b.Type("[name=replays]", "2")
	b.Click("#refit button")
	drawn("#difference img")
	b.Want(".overrides .tag", "on the card")
	b.Want("#difference h3", markup)
	b.CheckFits("changes")
	verdict, err := pipeline.ReadVerdict(os.DirFS(dir), ".")
	if check(t, err); verdict.Replays != 2 || !verdict.IsOf(filepath.Join(dir, task.CardsName)) {
		t.Error("the verdict is not of the refitted cards")
	}

	b.Follow("[value=take-back]")
	b.Want(".overrides .tag", "taken back")
	b.Follow("[value=keep]")
	b.Want(".overrides .tag", "on the card")

	b.Click("#print button")
	b.Until(`location.pathname === "/files/small/changed-cards.pdf"`)
	for name, hasOthers := range map[string]bool{"changed-cards.pdf": false, pipeline.PDFName: true} {
		text, err := exec.Command(sharedtest.Program(t, "pdftotext"), filepath.Join(dir, name), "-").Output()
		if check(t, err); !strings.Contains(string(text), "set by ruling") || strings.Contains(string(text), "AAA batter 2") != hasOthers {
			t.Errorf("%s lacks the changed card, or has the wrong others", name)
		}
	}
}
