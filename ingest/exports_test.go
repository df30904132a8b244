package ingest_test

import (
	"testing"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/sharedtest"
)

// TestExports reads files as people really saved them.
func TestExports(t *testing.T) {
	homeMade := ingest.Mapping{Columns: map[string]string{"tap": "pa", "db": "doubles", "tr": "triples"}}
	for _, export := range []struct {
		folder string
		opts   ingest.Options
		want   string
	}{
		{"bref-2018-old", ingest.Options{}, `
			season batters=1271 pitchers=799 year=2018 teams=30
			batting * hr=5585 h=41020 pa=185139
			pitching * hr=5585 h=41020 bf=185139 triples=847
			pitching Oliver_Drake outs=143
			batting Shohei_Ohtani pa=367
			pitching Shohei_Ohtani outs=155
			player Shohei_Ohtani lines=1 bats=L throws=R bbref_id=ohtansh01 age=23
			player Jose_Ramirez lines=2`},
		{"bref-2024", ingest.Options{}, `
			season batters=741 pitchers=855 extra_inning_runner=true
			batting * hr=5453 h=39823
			pitching * hr=5453 h=39823
			pitching Jack_Flaherty outs=486
			player * bats= throws=
			player José_Ramírez lines=1 bbref_id=ramirjo01 age=31
			says into dates`},
		{"bref-2023-citation", ingest.Options{}, `
			season batters=765 teams=0
			batting * hr=5868
			batting Ronald_Acuña_Jr. pa=735
			player Ronald_Acuña_Jr. bbref_id=acunaro01 age=`},
		{"bref-team-html-xls", ingest.Options{}, `
			season batters=22
			batting * pa=6162 hr=223
			player Michael_Busch bats=L
			says only one team`},
		{"fangraphs-2020-splits", ingest.Options{}, `
			pitching Shane_Bieber bf=297 so=122 outs=232
			batting Freddie_Freeman/vs_left pa=62
			batting Freddie_Freeman/vs_right pa=196
			player Freddie_Freeman fangraphs_id=5361 mlbam_id=`},
		{"fangraphs-2008-dashboard", ingest.Options{}, `
			batting Manny_Ramirez@ pa=654 hr=37 bb=87 so=124 derived=ab_h_bb_hbp_so_sh_sf_tb
			pitching CC_Sabathia outs=759
			player CC_Sabathia fangraphs_id=404`},
		{"npb-2024", ingest.Options{}, `
			batting * hr=975 h=13832 pa=63762
			pitching * hr=975 h=13832 bf=63762
			pitching Sugano_Tomoyuki outs=470
			says match no batter or pitcher`},
		{"kbo-2024", ingest.Options{}, `
			pitching 유영찬 outs=191
			says batters hit 1,438 HR and pitchers allowed 1,360`},
		{"mlb-2019-excel-saved", ingest.Options{Mapping: homeMade}, `
			batting Mike_Trout pa=600 doubles=27
			pitching Zack_Greinke outs=626
			player Mike_Trout bbref_id=troutmi01 mlbam_id=545361 age=27`},
		{"negro-leagues-1929", ingest.Options{}, `
			season batters=145
			batting Cool_Papa_Bell pa=447 sb=49 so=`},
		{"ootp", ingest.Options{}, `
			season pitchers=343
			pitching 7027 outs=247
			player * mlbam_id= fangraphs_id=`},
		{"savant", ingest.Options{Year: 2022}, `
			batting Aaron_Judge pa=696 hr=62
			player Aaron_Judge mlbam_id=592450 age=30
			says not a whole league`},
		{"strat-1965-team", ingest.Options{}, `
			batting Brooks_Robinson ab=559 doubles=25 bb=47 pa= hbp= sf=
			pitching Jim_Palmer outs=276 bf=`},
		{"deadball-league", ingest.Options{}, `
			season teams=16 batters=208
			batting Isaac_Perez lines=1 pa=67 h=29
			batting Randall_Reid triples=0 sb=0`},
	} {
		t.Run(export.folder, func(t *testing.T) {
			readAndCheck(t, []string{sharedtest.Data(t, "exports", export.folder)}, export.opts, export.want)
		})
	}
}

func TestLahmanDatabase(t *testing.T) {
	database := []string{sharedtest.Data(t, "lahman", "lahman-1871-2025.zip")}
	readAndCheck(t, database, ingest.Options{Year: 1996}, `
		season teams=28 sacrifice_flies=separate
		batting * h=42320 hr=4962 r=22831
		pitching * h=42320 hr=4962 r=22831
		fielding martied01 position=1B lines=3
		player jeterde01 retro_id=jeted001 bbref_id=jeterde01 age=22
		player bondsba01 age=31
		team NYA w=92 l=70`)
	readAndCheck(t, database, ingest.Options{Year: 1929, Leagues: []string{"nnl"}}, `
		season teams=7 sacrifice_flies=in_sh
		batting bellco99 sb=48 so= cs=`)
}

func TestPlayByPlayFindsItsParks(t *testing.T) {
	season, _, err := ingest.Read([]string{sharedtest.Data(t, "retrosheet", "2020eve.zip")}, ingest.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if len(season.Sources) != 2 || season.Sources[1].Name != "ballparks.csv" {
		t.Errorf("sources are %v", season.Sources)
	}
	if _, err := ingest.Narrow(season, 0, []string{"AL"}); err == nil {
		t.Error("kept one league of a season with interleague games")
	}
}

// TestSpreadsheetCases reads small inputs that are modelled on such files.
func TestSpreadsheetCases(t *testing.T) {
	for folder, want := range map[string]string{
		"escaped-names":        "season players=2\n batting José_Peñalver ab=100\n pitching José_Peñalver outs=361\n batting Tad_O'Quill ab=400",
		"suffix-last":          "batting Orin_Vask_Jr. ab=100",
		"city-teams":           "season teams=2\n batting Pell_Dunmore@ ab=400\n batting Orin_Vask@New_York_AL ab=500\n batting Quill_Arden@New_York_NL ab=300",
		"era-minus":            "pitching Abe_Korr er=70\n pitching Bo_Lisk er=21\n warnings 0",
		"bf-partial":           "pitching Dov_Nesh outs=450 bf=\n pitching Abe_Korr bf=750\n says Dov Nesh has 310 BF\n warnings 1",
		"rates-contradict":     "says Orin Vask has 12 H (worked out) where his other counts give 24",
		"game-type":            "batting * ab=4 h=1 hr=0\n says Spring Training (1 row), Playoffs (1 row)",
		"log-total-row":        "batting * ab=9 h=3",
		"log-two-years":        "batting * ab=5",
		"paged-index":          "pitching * outs=687\n pitching Abe_Korr@SEA outs=285\n pitching Abe_Korr@TEX outs=60",
		"space-after-quote":    "batting * h=240",
		"projection-fractions": "pitching Abe_Korr h=170 so=171 outs=541\n says were rounded\n warnings 0",
		"dotted-headers":       "batting Orin_Vask@Herons ab=500 h=140\n warnings 0",
		"blank-last-row":       "season batters=5\n batting * h=480",
	} {
		t.Run(folder, func(t *testing.T) {
			opts := ingest.Options{Year: map[string]int{"log-two-years": 2024}[folder]}
			readAndCheck(t, []string{sharedtest.Data(t, "cases", folder)}, opts, want)
		})
	}
}
