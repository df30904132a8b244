package play

import (
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

func TestAnEraGivesBothClubsNewCards(t *testing.T) {
	later := testset.SmallSeason(2)
	later.Year = 2002
	away := Request{Set: testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: schemas.Dynasty}), Team: "AAA"}
	home := Request{Set: testset.Draft(t, later, compile.Options{Game: schemas.Dynasty}), Team: "AAA"}
	var c Conditions
	if err := inEra(t.Context(), [2]*Request{&away, &home}, Files{Era: "2002"}, &c, task.Silent{}); err != nil {
		t.Fatal(err)
	}
	m, err := New(away, home, c)
	if err != nil || m.Names != [2]string{"2001 Club AAA", "2002 Club AAA"} || !*c.DH || away.Set.Translation.Era != "2002" {
		t.Fatalf("got %+v, %v", m, err)
	}
	if s, err := m.Play(t.Context(), 1, 1, false); err != nil || s.Wins[0]+s.Wins[1] != 1 {
		t.Errorf("%+v, %v", s, err)
	}
	if err := inEra(t.Context(), [2]*Request{&away, &home}, Files{Era: "1968"}, &c, task.Silent{}); err == nil || !strings.Contains(err.Error(), "made for 2002 conditions") {
		t.Errorf("a second move gave %v", err)
	}
}
