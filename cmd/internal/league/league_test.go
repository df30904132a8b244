package league

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const header = "team,player,salary,contract,contract_year,guaranteed_years,signed_for,franchise\n"

func open(t *testing.T, set *schemas.CardSet, text string) *League {
	t.Helper()
	path := filepath.Join(t.TempDir(), "league.csv")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	l, err := Open(set, path)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func small(t *testing.T) *schemas.CardSet {
	return testset.Draft(t, testset.SmallSeason(1), compile.Options{})
}

func check(t *testing.T, l *League, phase Phase) *Verdict {
	t.Helper()
	v, err := l.Check(phase, 50)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func next(t *testing.T, l *League, keep ...string) (*Offseason, *League) {
	t.Helper()
	offseason, err := l.Next(Changes{Keep: keep})
	path := filepath.Join(t.TempDir(), "next.csv")
	if err != nil || sheet.Write(safefile.Saver{}, path, "Rosters", l.rows()) != nil {
		t.Fatal(err)
	}
	after, err := Open(l.players.Set, path)
	if err != nil {
		t.Fatal(err)
	}
	return offseason, after
}

func TestYountsBuyout(t *testing.T) {
	l := open(t, small(t), header+"Brewers,Robin Yount,40,buyout,2\n")
	if v := check(t, l, BeforeDraft); !v.Passed || v.Payrolls[0].Buyouts != 40 || v.Payrolls[0].Room != 260 {
		t.Errorf("got %+v", v)
	}
	if _, after := next(t, l); after.teams[0].payroll().Room != 300 {
		t.Error("the buyout was charged twice")
	}
	if odd := (&contract{salary: 25, year: 3}); odd.buyout() != 13 {
		t.Errorf("half of $25 is $%d", odd.buyout())
	}
}

func TestMattinglysGuarantee(t *testing.T) {
	l := open(t, small(t), header+"Yankees,AAA-b1,45,guaranteed,4,3,30\n")
	for year := 4; year <= 6; year++ {
		if c := l.teams[0].contracts; len(c) != 1 || c[0].year != year || c[0].salary != 45 || !check(t, l, BeforeDraft).Passed {
			t.Fatalf("year %d is not a legal $45", year)
		}
		_, l = next(t, l)
	}
	if len(l.teams[0].contracts) != 0 {
		t.Error("he is still held in year 7")
	}
}

// roster is so many players from the top of the small league's lists, on the same terms.
func roster(from, to int, terms string) (text string) {
	for i := from; i < to; i++ {
		text += fmt.Sprintf("Herons,%s-b%d,%s\n", []string{"AAA", "BBB", "CCC"}[i/13], i%13+1, terms)
	}
	return text
}

func TestBreaches(t *testing.T) {
	set, minors := small(t), roster(30, 34, "0,minor")
	for _, c := range []struct {
		phase Phase
		rows  string
		want  Rule
	}{
		{AfterDraft, roster(0, 25, "12") + minors, ""},
		{AfterDraft, roster(0, 24, "12") + minors, RosterSize},
		{AfterDraft, roster(0, 25, "12"), RosterSize},
		{AfterDraft, roster(0, 24, "12") + roster(24, 25, "13") + minors, SalaryCap},
		{AfterDraft, roster(0, 25, "12") + minors + "Herons,Gone,1,buyout,3", SalaryCap},
		{InSeason, roster(0, 26, "20"), ""},
		{InSeason, roster(0, 30, "1"), RosterSize},
		{BeforeDraft, roster(0, 1, "276"), ""},
		{BeforeDraft, roster(0, 1, "277"), SalaryCap},
		{BeforeDraft, roster(0, 1, "0"), MinimumSalary},
		{BeforeDraft, roster(0, 1, "9,,5"), RegularContract},
		{BeforeDraft, roster(0, 1, "9,,4-4") + roster(1, 2, "26,,4 AR 5,,21") + roster(2, 3, "0,,1-2"), ""},
		{BeforeDraft, roster(0, 1, "9,option,3"), OptionYear},
		{BeforeDraft, roster(0, 1, "9,option,4,,12"), OptionYear},
		{BeforeDraft, roster(0, 1, "35,guaranteed,4,3,30"), Guarantee},
		{BeforeDraft, roster(0, 1, "45,guaranteed,7,3,30"), Guarantee},
		{BeforeDraft, roster(0, 1, "45,guaranteed,2,3,30"), Guarantee},
		{BeforeDraft, roster(0, 1, "45,guaranteed"), Guarantee},
		{BeforeDraft, roster(0, 1, "10,minor,2"), ""},
		{BeforeDraft, roster(0, 1, "0,minor,2"), MinorContract},
		{BeforeDraft, roster(0, 1, "10,minor,3"), MinorContract},
		{BeforeDraft, roster(0, 1, ",prospect"), ProspectContract},
		{BeforeDraft, "Herons,Kid,5,prospect", ProspectContract},
		{BeforeDraft, "Herons,Al,,prospect\nHerons,Bo,,prospect\nHerons,Cy,,prospect\nHerons,Di,,prospect", RosterSize},
		{BeforeDraft, roster(0, 1, "9,buyout,4"), BuyoutRule},
		{BeforeDraft, roster(0, 1, "9,buyout,2") + "Owls,AAA-b1,3", ""},
		{BeforeDraft, roster(0, 1, "9") + "Owls,AAA-b1,3", OneTeam},
		{BeforeDraft, "Herons,Nobody,9", PlayerPool},
		{BeforeDraft, roster(0, 1, "9") + ",,,,,,,DDD", PlayerPool},
	} {
		v := check(t, open(t, set, header+c.rows), c.phase)
		if c.want == "" && !v.Passed || c.want != "" && (len(v.Breaches) != 1 || v.Breaches[0].Rule != c.want || v.Passed) {
			t.Errorf("%s %.60q: got %v, want %q", c.phase, c.rows, v.Breaches, c.want)
		}
	}
}

func TestContractsAge(t *testing.T) {
	offseason, l := next(t, open(t, small(t), strings.TrimSpace(header)+`,notes
Herons,AAA-b1,9,,4,,,AAA
Herons,AAA-b2,9,,1,,,,=mine
Herons,AAA-b3,9,,3
Herons,AAA-b4,0,minor,1
Herons,AAA-b5,10,minor,2
Herons,AAA-b6,,prospect
Herons,Kid,,prospect
Herons,Retired,9,,1
Herons,Hurt,9,,1
Herons,DDD-b1,9,,1
,,,,,,,BBB
`), "hurt")
	var kept, released []string
	for _, c := range l.teams[0].contracts {
		kept = append(kept, fmt.Sprintf("%s %s %d $%d", c.Name, c.Contract, c.year, c.salary))
	}
	for _, m := range offseason.Released {
		released = append(released, m.Player)
	}
	if want := []string{"AAA-b2 regular 2 $9", "AAA-b3 option 4 $9", "AAA-b4 minor 2 $10", "AAA-b6 regular 1 $10", "Kid prospect 1 $0", "Hurt regular 2 $9"}; !slices.Equal(kept, want) {
		t.Errorf("kept %q", kept)
	}
	if want := []string{"AAA-b1", "AAA-b5", "Retired", "DDD-b1"}; !slices.Equal(released, want) {
		t.Errorf("released %q", released)
	}
	if len(offseason.FreeAgents) != 2*23-4 || len(l.pool) != 2 || l.teams[0].contracts[0].Row.Cells[8] != "'=mine" || !check(t, l, BeforeDraft).Passed {
		t.Errorf("%d free agents, a pool of %d and the row %q", len(offseason.FreeAgents), len(l.pool), l.teams[0].contracts[0].Row.Cells)
	}
}

func TestANewOwnersFreeReleases(t *testing.T) {
	set := small(t)
	sheet := func(draft, rows string) *League {
		return open(t, set, "Our league\nteam,player,salary,contract,contract_year,new_owner\nHerons,,,,,"+draft+"\n"+rows)
	}
	for _, c := range []struct {
		draft, rows string
		passes      bool
	}{
		{"", roster(0, 1, "9,released,2"), false},
		{"1", roster(0, 25, "9,released,2"), true},
		{"1", roster(0, 1, "9,,2"), false},
		{"2", roster(0, 5, "90,released,2"), true},
		{"2", roster(0, 6, "9,released,2"), false},
		{"3", roster(0, 3, "9,released,2"), true},
		{"3", roster(0, 4, "9,released,2"), false},
	} {
		if v := check(t, sheet(c.draft, c.rows), BeforeDraft); v.Passed != c.passes || c.passes && v.Payrolls[0].Room != salaryCap {
			t.Errorf("draft %q, %.40q: %+v", c.draft, c.rows, v)
		}
	}
	l := sheet("", roster(0, 3, "9"))
	if offseason, err := l.Next(Changes{NewOwners: []string{"herons"}}); err != nil || len(offseason.Released) != 3 {
		t.Fatalf("%+v, %v", offseason, err)
	}
	for _, want := range []int{2, 3, 0} {
		if _, l = next(t, l); l.teams[0].ownersDraft != want || fmt.Sprint(l.Sheet.Title) != "[[Our league]]" {
			t.Errorf("draft %d, want %d, under the title %q", l.teams[0].ownersDraft, want, l.Sheet.Title)
		}
	}
}

func TestTheDraftOrder(t *testing.T) {
	l := open(t, small(t), header+"A\nB,Al,,prospect\nB,Bo,,prospect\nC,AAA-b1,10,minor,2\n")
	beat := func(winner, loser bb.TeamID) Game {
		return Game{Away: winner, Home: loser, AwayRuns: bb.Known(1), HomeRuns: bb.Known(0)}
	}
	o := DraftOrder(l.Sheet.Teams, []Game{beat("A", "B"), beat("A", "C"), beat("C", "B")}, 1)
	if got := fmt.Sprint(o.Auction, o.Prospects); got != "B[{1 B} {1 C} {1 A} {2 C} {2 A}]" {
		t.Errorf("the auction and the prospects go %s", got)
	}
	if m := o.Minors; len(m) != 11 || m[0].Team != m[5].Team || m[1].Team != m[4].Team || m[6].Team != m[0].Team || m[9].Team == "C" || m[10].Team == "C" {
		t.Errorf("the minor leaguers go %v", m)
	}
}

func TestUseScalesToTheSchedule(t *testing.T) {
	for printed, want := range map[string]string{
		"20%": "called up for 9 games in a row", "12 GS": "3 starts", "55 vs LH, 114 vs RH": "15 AB vs LH, 31 vs RH",
		"8 vs LH, 188 vs RH": "2 AB vs LH, 51 vs RH; may not start or pinch-hit vs LH",
	} {
		if limit, _ := scaled(rosters.ParseUse(printed), 44, 162); limit.String() != want {
			t.Errorf("%s in 44 games is %q", printed, limit)
		}
	}
	if _, limited := scaled(rosters.ParseUse("full"), 44, 162); limited {
		t.Error("a full-time player is limited")
	}
}

func TestTheGuideSpendsTheLeaguesMoney(t *testing.T) {
	set := testset.Draft(t, testset.Embedded(t, 1927), compile.Options{})
	for teams, clubs := range map[int]int{3: 5, 16: 16} {
		g, err := Planned(set, teams).Values(0)
		if err != nil {
			t.Fatal(err)
		}
		money, drafted, catchers := 0, 0, 0
		for _, entry := range g.Entries {
			if money += entry.Price; entry.Price >= leastSalary {
				drafted++
				catchers += map[job]int{catcher: 1}[entry.job]
			}
		}
		if money != 300*teams || drafted != 25*teams || catchers < 2*teams || len(g.Pool) != clubs {
			t.Errorf("%d teams: $%d for %d players, %d of them catchers, from %d clubs", teams, money, drafted, catchers, len(g.Pool))
		}
		if top := []string{g.Entries[0].Player, g.Entries[1].Player}; teams == 16 && !(slices.Contains(top, "Babe Ruth") && slices.Contains(top, "Lou Gehrig")) {
			t.Errorf("the dearest are %v", top)
		}
	}
}

func TestValuesCountThePrintedRatings(t *testing.T) {
	for game, edits := range map[schemas.GameName]func(cards schemas.Cards, good bool){
		schemas.BoxSeat: func(cards schemas.Cards, good bool) {
			b, p := &cards.(*boxseat.Cards).Batters[4], &cards.(*boxseat.Cards).Pitchers[0]
			if b.Fielding[0].Range, b.Running, p.Fatigue1 = boxseat.WorstRange, boxseat.RunsCMinus, 20; good {
				b.Fielding[0].Range, b.Running, p.Fatigue1 = boxseat.BestRange, boxseat.RunsAPlus, 35
			}
		},
		schemas.Dynasty: func(cards schemas.Cards, good bool) {
			b, p := &cards.(*dynasty.Cards).Batters[4], &cards.(*dynasty.Cards).Pitchers[0]
			if b.Fielding[0].Range, b.Running, p.Endurance = dynasty.F, 1, 20; good {
				b.Fielding[0].Range, b.Running, p.Endurance = dynasty.APlus, dynasty.BestRating, 35
			}
		},
	} {
		set := testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: game})
		value := func(good bool) (batter, pitcher *rate) {
			edits(set.Cards, good)
			all, err := runValues(rosters.Index(set))
			if err != nil {
				t.Fatal(err)
			}
			return all[rosters.Card{ID: set.Targets.Batters[4].ID, Role: bb.Batter}], all[rosters.Card{ID: set.Targets.Pitchers[0].ID, Role: bb.Pitcher}]
		}
		poorBatter, poorPitcher := value(false)
		batter, pitcher := value(true)
		const season = 650
		fielding, running := (season * (batter.fielding - poorBatter.fielding)).Round(), (season * (batter.running - poorBatter.running)).Round()
		if fielding < 5 || fielding > 80 || running < 3 || running > 30 || 2*pitcher.time < 3*poorPitcher.time {
			t.Errorf("%s: the best range is worth %d runs more than the worst, and the best running %d; endurance takes %d batters to %d", game, fielding, running, poorPitcher.time, pitcher.time)
		}
	}
}

func TestACardsOwnUseRatingIsTheLimit(t *testing.T) {
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: schemas.Dynasty})
	cards := set.Cards.(*dynasty.Cards)
	cards.Batters[0].Use = dynasty.Use{Kind: dynasty.CallUp, Limit: 20}
	cards.Batters[1].Use = dynasty.Use{Kind: dynasty.Utility, AtBats: [2]int16{56, 114}}
	cards.Pitchers[0].Use = dynasty.Use{Kind: dynasty.SpotStarter, Limit: 12}
	l := open(t, set, header+fmt.Sprintf("A,%s,1\nA,%s,1\nA,%s,1\n", cards.Batters[0].ID, cards.Batters[1].ID, cards.Pitchers[0].ID))
	if got, want := fmt.Sprint(check(t, l, BeforeDraft).Limits), "[called up for 10 games in a row 28 AB vs LH, 57 vs RH 6 starts]"; got != want {
		t.Errorf("50 games of 100 give %s, want %s", got, want)
	}
}
