package print

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestEachBackIsBehindItsFront(t *testing.T) {
	var surnames []string
	for i := range 11 {
		surnames = append(surnames, fmt.Sprint("Zed", i))
	}
	set, ids := withNames(t, schemas.BoxSeat, surnames...)
	for _, size := range []paper.Size{paper.Letter, paper.A4} {
		// The guide's one page would put the fronts on the wrong side.
		result := printed(t, set, Options{Setup: paper.Setup{Size: size}, Players: ids, Parts: []Part{Guide, Cards}, Duplex: true})
		type place struct{ leaf, column, row int }
		var sides [2]map[string]place
		for page, words := range strings.Split(extract(t, result, "-bbox"), "<page ")[1:] {
			if sides[page%2] == nil {
				sides[page%2] = map[string]place{}
			}
			for _, word := range wordBox.FindAllStringSubmatch(words, -1) {
				x, _ := strconv.ParseFloat(word[1], 64)
				y, _ := strconv.ParseFloat(word[2], 64)
				if page%2 == 1 {
					x = size.W - x
				}
				sides[page%2][word[5]] = place{page / 2, int(math.Round((x - size.W/2) / paper.CardWidth)), int(math.Round((y - size.H/2) / paper.CardHeight))}
			}
		}
		for _, name := range surnames {
			if front, back := sides[0][name], sides[1][name]; front.leaf == 0 || front != back || result.Pages != 6 {
				t.Errorf("of %d pages, the front of %s is at %v and his back at %v", result.Pages, name, front, back)
			}
		}
	}
}

func TestBackHasTheRealLineAndSplits(t *testing.T) {
	set, n := smallSet(t, schemas.Dynasty), bb.Known
	plate := schemas.PlateCounts{AB: n(200), H: n(60), Doubles: n(10), Triples: n(2), HR: n(7), BB: n(20), HBP: n(3), SF: n(2), SO: n(31)}
	key := func(id bb.PlayerID, team bb.TeamID, split bb.Split) schemas.LineKey {
		return schemas.LineKey{Player: id, Team: team, Split: split}
	}
	set.Real.Batting = []schemas.BattingLine{
		{LineKey: key("AAA-b1", "AAA", bb.SplitAll), PlateCounts: plate, RBI: n(30)}, {LineKey: key("AAA-b1", "BBB", bb.SplitAll), PlateCounts: plate, RBI: n(11)},
		{LineKey: key("AAA-b1", "AAA", bb.SplitVsLeft), PlateCounts: schemas.PlateCounts{AB: n(9), H: n(2)}}}
	set.Real.Pitching = []schemas.PitchingLine{{LineKey: key("AAA-p1", "AAA", bb.SplitAll), PlateCounts: plate, Outs: n(160), ER: n(20), W: n(5), L: n(2)}}
	text := textOf(t, printed(t, set, Options{Players: []bb.PlayerID{"AAA-b1", "AAA-p1"}, Duplex: true}))
	wantText(t, text, "AVG .300 HR 14 RBI 41 G – AB 400", "OBP .369 SLG .475", "vs left 9 – – – .222 – –", "with BBB 200 7 20 31 .300 .369 .475",
		"W-L 5-2 ERA 3.38 SO 31", "IP 53.1", "WHIP 1.50", "5-2 · 3.38 ERA · 53.1 IP")
}

func TestScheduleHasEachGameOfTheClub(t *testing.T) {
	set := smallSet(t, schemas.BoxSeat)
	plan := &set.Targets.Plan
	plan.RealSchedule, plan.Schedule = true, plan.Schedule[:2]
	for i, away := range []bb.TeamID{"AAA", "BBB"} {
		g, home := &plan.Schedule[i], []bb.TeamID{"BBB", "AAA"}[i]
		g.Date, g.Night, g.Away, g.Home, g.AwayPitcher, g.HomePitcher = bb.DateOf(2001, 4, 9+i), i == 1, away, home, bb.PlayerID(away+"-p1"), bb.PlayerID(home+"-p2")
	}
	opts := Options{Parts: []Part{Schedule}, Teams: []bb.TeamID{"AAA"}}
	text := strings.ReplaceAll(textOf(t, printed(t, set, opts)), "*", "")
	if wantText(t, text, "2 games", "4/9 @BBB A.pitcher 1 B.pitcher 2", "4/10n BBB A.pitcher 2 B.pitcher 1"); strings.Contains(text, "made up") {
		t.Error("a real schedule is called made up")
	}
	plan.RealSchedule = false
	wantText(t, textOf(t, printed(t, set, opts)), "made up")
}

func TestParkCardShowsItsFactors(t *testing.T) {
	eachGame(t, func(t *testing.T, game schemas.GameName) {
		set := smallSet(t, game)
		park := &set.Targets.Parks[0]
		park.HomersLeft, park.Doubles = schemas.Measure{Value: bb.One * 143 / 100}, schemas.Measure{Value: bb.One * 93 / 100, Estimated: true}
		wantText(t, textOf(t, printed(t, set, Options{Parts: []Part{Parks}})), park.Name, "HR, bats left +43%", "Doubles -7%†")
	})
}
