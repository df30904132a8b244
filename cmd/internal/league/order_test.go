package league

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/schemas"
)

type warnings struct {
	task.Silent
	all schemas.Problems
}

func (w *warnings) Problems(problems schemas.Problems) { w.all = append(w.all, problems...) }

func TestGamesAgainstATeamThatHasLeftCountInTheDraftOrder(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"league.csv": "team,player\nHerons,\nOtters,\n",
		"scores.csv": "away,home,away_runs,home_runs\nHerons,Otters,1,0\nHerons,Moles,0,1\nmoles,Herons,1,0\nOtters,Moles,1,0\nOtters,Hreons,1,0\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var heard warnings
	order, err := Request{Rosters: filepath.Join(dir, "league.csv")}.Order(filepath.Join(dir, "scores.csv"), 1, &heard)
	if err != nil {
		t.Fatal(err)
	}
	if order.Auction != "Herons" || len(order.Prospects) != 4 {
		t.Errorf("the order is %+v", order)
	}
	if len(heard.all) != 2 || !strings.Contains(heard.all[0].Message, `"Moles" is not in the league`) || heard.all[1].Fix != "did you mean Herons?" {
		t.Errorf("the warnings are %v", heard.all)
	}
}
