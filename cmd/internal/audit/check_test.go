package audit_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestFreshSetIsSound(t *testing.T) {
	eachGame(t, func(t *testing.T, game schemas.GameName) {
		result := check(testset.Small(t, game))
		for _, f := range result.Findings {
			if slices.Contains([]audit.Code{audit.Edited, audit.OutOfOrder, audit.LeagueDrift, audit.ShortHanded}, f.Code) || f.Severity == schemas.Error {
				t.Errorf("%+v", f)
			}
		}
		if !result.Passed || len(withCode(result, audit.Estimated)) == 0 {
			t.Errorf("a season without splits should pass with notes on its estimates: %+v", result)
		}
	})
}

func TestInputWarningsAreFindings(t *testing.T) {
	set := testset.Small(t, schemas.BoxSeat)
	set.Warnings = schemas.Problems{{Severity: schemas.Warning, File: "log.csv", Row: 7, Message: "a game is left out"}}
	result := must(audit.File(edited(t, set, "batters", leadoff, strikeOut)))
	if found := withCode(result, audit.Input); len(found) != 1 || found[0].Message != "log.csv, row 7: a game is left out" {
		t.Errorf("%+v", found)
	}
}

func TestStrikeoutCardIsNamed(t *testing.T) {
	eachGame(t, func(t *testing.T, game schemas.GameName) {
		set := testset.Small(t, game)
		path := edited(t, set, "batters", leadoff, strikeOut)
		result := must(audit.File(path))
		if first := result.Findings[0]; result.Passed || result.Errors != 1 || first.Code != audit.OffTarget || first.Player != leadoff {
			t.Errorf("%d errors, led by %+v", result.Errors, first)
		}
		d := must(audit.Diff(set, must(schemas.ReadCardSet(path))))
		if d.Same || len(d.Cards) != 1 || len(d.Other) != 0 || d.Cards[0].Player != leadoff || d.Cards[0].Runs > -20*bb.One {
			t.Errorf("diff: %+v", d)
		}
	})
}

func TestEdgeDoesNotExcuseAnEdit(t *testing.T) {
	set := testset.Small(t, schemas.BoxSeat)
	for _, outcome := range []schemas.EdgeOutcome{schemas.EdgeHits, schemas.EdgeHomeRuns, schemas.EdgeWalks, schemas.EdgeStrikeouts} {
		set.Workings.Batters[0].Edges = append(set.Workings.Batters[0].Edges, schemas.Edge{Outcome: outcome, Reason: "no room"})
	}
	id := set.Workings.Batters[0].ID
	if result := must(audit.File(edited(t, set, "batters", id, strikeOut))); result.Passed || len(withCode(result, audit.AtEdge)) < 4 {
		t.Errorf("%+v", result)
	}
}

func TestHarmlessEditIsAWarning(t *testing.T) {
	set := testset.Small(t, schemas.BoxSeat)
	card := &set.Cards.(*boxseat.Cards).Batters[0]
	card.Fielding[0].Range = card.Fielding[0].Range%boxseat.WorstRange + 1
	result := check(set)
	order := withCode(result, audit.OutOfOrder)
	if !result.Passed || len(withCode(result, audit.Edited)) != 1 || len(order) != 1 || order[0].Player != card.ID || !strings.Contains(order[0].Message, "Range at ") {
		t.Errorf("%+v", result)
	}
}

func TestEditedPitchersMoveTheLeague(t *testing.T) {
	set := testset.Small(t, schemas.BoxSeat)
	pitchers := set.Cards.(*boxseat.Cards).Pitchers
	for i := range pitchers {
		pitchers[i].VsLeft.HomeRun, pitchers[i].VsRight.HomeRun = boxseat.WorstHomeRun, boxseat.WorstHomeRun
	}
	if result := check(set); result.Passed || len(withCode(result, audit.LeagueDrift)) == 0 {
		t.Errorf("%d errors and no drift", result.Errors)
	}
}

func TestThinStar(t *testing.T) {
	set := testset.Small(t, schemas.BoxSeat)
	star := &set.Workings.Batters[0]
	star.Overall[bb.HomeRun], star.Overall[bb.InPlayOut] = star.Overall[bb.HomeRun]+bb.One/10, star.Overall[bb.InPlayOut]-bb.One/10
	flagged := func() bool {
		return slices.ContainsFunc(withCode(check(set), audit.ThinSample), func(f audit.Finding) bool { return f.Player == star.ID })
	}
	if flagged() {
		t.Error("a regular is no thin sample")
	}
	if set.Targets.Batters[0].Plate.PA = 30; !flagged() {
		t.Error("a star on 30 plate appearances is one")
	}
}

func TestClubWithoutACatcher(t *testing.T) {
	set := testset.Small(t, schemas.BoxSeat)
	club := &set.Targets.Plan.Clubs[0]
	for i, m := range club.Roster {
		club.Roster[i].Positions = slices.DeleteFunc(m.Positions, func(p bb.Position) bool { return p == bb.C })
	}
	if got := withCode(check(set), audit.ShortHanded); len(got) != 1 || got[0].Team != club.ID || !strings.HasSuffix(got[0].Message, "cannot fill C") {
		t.Errorf("%+v", got)
	}
}

func TestIllegalSetsGiveFindings(t *testing.T) {
	set := testset.Small(t, schemas.BoxSeat)
	for want, edit := range map[string]func(object){
		"roll 13":        func(card object) { card["vs_left"].(object)["rows"].([]any)[2] = "XYZ" },
		"99 is too high": func(card object) { card["sbf"] = 99 },
	} {
		result := must(audit.File(edited(t, set, "batters", leadoff, edit)))
		if f := result.Findings[0]; result.Passed || result.Complete || f.Code != audit.IllegalCard || f.Player != leadoff || !strings.Contains(f.Message, want) {
			t.Errorf("want %q, got %+v", want, result)
		}
	}

	club := &set.Targets.Plan.Clubs[0]
	club.Roster = slices.DeleteFunc(club.Roster, func(m schemas.Member) bool { return m.ID == leadoff })
	result := must(audit.File(edited(t, set, "batters", "", nil)))
	if f := result.Findings[0]; result.Errors != 1 || f.Code != audit.NoLineup || !strings.Contains(f.Message, "more games") {
		t.Errorf("%+v", result)
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	var kit strings.Builder
	if err := schemas.WriteKit(&kit, must(compile.StandardKit(schemas.BoxSeat))); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"", "player,rating", "[]", `{"batters":[{}]}`, `{"schema_version":1,"game":"boxseat","batters":[`, kit.String(),
		`{"schema_version":99,"game":"boxseat","batters":[{}]}`, `{"schema_version":1,"game":"chess","batters":[{}]}`} {
		if result, err := audit.File(written(t, "cards.json", text)); err == nil {
			t.Errorf("%.60q gave %+v", text, result)
		}
	}
}
