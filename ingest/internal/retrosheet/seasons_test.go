package retrosheet

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"io/fs"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/internal/shape"
	"github.com/waxpack/waxpack/internal/sharedtest"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func seasonFiles(t testing.TB, year int) []source.File {
	t.Helper()
	archive, err := zip.OpenReader(sharedtest.Data(t, "retrosheet", fmt.Sprintf("%deve.zip", year)))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	var files []source.File
	for _, member := range archive.File {
		data, err := fs.ReadFile(archive, member.Name)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, source.File{Name: member.Name, Data: data})
	}
	return files
}

func TestShapeAgreesWithChadwick(t *testing.T) {
	for _, year := range []int{1927, 1961, 1982, 1996, 2016, 2022, 2023} {
		t.Run(fmt.Sprint(year), func(t *testing.T) {
			t.Parallel()
			text, _ := os.ReadFile(sharedtest.Data(t, "retrosheet", "expected", fmt.Sprintf("%d-shape.csv", year)))
			rows, _ := csv.NewReader(bytes.NewReader(text)).ReadAll()
			season, _ := Read(seasonFiles(t, year), Options{})
			figures := shape.Real(season)
			if len(figures) != len(shape.Measures) || len(rows) != 1+len(figures) {
				t.Fatalf("got %d figures for %d rows", len(figures), len(rows))
			}
			for i, got := range figures {
				want, _ := strconv.ParseFloat(rows[1+i][1], 64)
				if string(got.Measure) != rows[1+i][0] || math.Abs(got.Value.Float()-want) > 0.000051 {
					t.Errorf("got %v, want %v", got, rows[1+i])
				}
			}
		})
	}
}

func TestRealSeasons(t *testing.T) {
	plain := schemas.Rules{Innings: 9, SacrificeFlies: schemas.FliesSeparate}
	for year, rules := range map[int]schemas.Rules{
		1927: plain, 1961: plain, 1982: plain, 1996: plain, 2016: plain,
		2020: {Innings: 9, ThreeBatterMinimum: true, ExtraInningRunner: true, SacrificeFlies: schemas.FliesSeparate},
		2022: {Innings: 9, ThreeBatterMinimum: true, ExtraInningRunner: true, PitcherStaysAsDH: true, SacrificeFlies: schemas.FliesSeparate},
	} {
		t.Run(fmt.Sprint(year), func(t *testing.T) {
			t.Parallel()
			s, problems := Read(seasonFiles(t, year), Options{})
			if len(problems) > 0 {
				t.Error(problems)
			}
			if s == nil {
				return
			}
			if s.Year != year || s.Rules != rules {
				t.Errorf("read %d with %+v, want %+v", s.Year, s.Rules, rules)
			}
			if problems := s.Check(); len(problems) > 0 {
				t.Error(problems)
			}
			batting, pitching := sideTotals{}, sideTotals{}
			for _, l := range s.Batting {
				batting.add(l.LineKey, l.PA, l.PlateCounts)
			}
			for _, l := range s.Pitching {
				pitching.add(l.LineKey, l.BF, l.PlateCounts)
			}
			batting.compare(t, fmt.Sprintf("%d-batting.csv", year))
			pitching.compare(t, fmt.Sprintf("%d-pitching.csv", year))
			checkBalance(t, s)
		})
	}
}

// sideTotals is keyed by player and hand, with the columns of the expected files.
type sideTotals map[[2]string][13]int

func (totals sideTotals) add(key schemas.LineKey, trips bb.Count, c schemas.PlateCounts) {
	side, ok := map[bb.Split]string{bb.SplitVsLeft: "L", bb.SplitVsRight: "R"}[key.Split]
	if !ok {
		return
	}
	row := [2]string{string(key.Player), side}
	sum := totals[row]
	for i, n := range []bb.Count{trips, c.AB, c.H, c.Doubles, c.Triples, c.HR, c.BB, c.IBB, c.HBP, c.SO, c.SH, c.SF, c.XI} {
		sum[i] += n.Int()
	}
	totals[row] = sum
}

func (totals sideTotals) compare(t *testing.T, name string) {
	t.Helper()
	file, err := os.Open(sharedtest.Data(t, "retrosheet", "expected", name))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows[1:] {
		key := [2]string(row)
		if got, want := fmt.Sprint(totals[key]), "["+strings.Join(row[2:], " ")+"]"; got != want {
			t.Errorf("%s %v: got %s, want %s", name, key, got, want)
		}
		delete(totals, key)
	}
	for key := range totals {
		t.Errorf("%s has no line for %v", name, key)
	}
}

// checkBalance holds tables that were tallied separately against each other.
func checkBalance(t *testing.T, s *schemas.Season) {
	t.Helper()
	sums := map[string]int{}
	for _, l := range s.Batting {
		if l.Split == bb.SplitAll {
			sums["trips"] += l.PA.Int()
			sums["runs"] += l.R.Int()
			sums["steals"] += l.SB.Int()
		}
	}
	for _, l := range s.Pitching {
		if l.Split == bb.SplitAll {
			sums["faced"] += l.BF.Int()
			sums["runs allowed"] += l.R.Int()
			sums["steals allowed"] += l.SB.Int()
			sums["outs"] += l.Outs.Int()
			sums["pitchers' wins"] += l.W.Int()
			sums["pitchers' losses"] += l.L.Int()
			sums["pitchers' starts"] += l.GS.Int()
		}
	}
	for _, l := range s.Fielding {
		sums["outs in the field"] += l.Outs.Int()
		sums["errors"] += l.E.Int()
	}
	for _, l := range s.Teams {
		sums["clubs' games"] += l.G.Int()
		sums["clubs' runs"] += l.R.Int()
		sums["clubs' wins"] += l.W.Int()
		sums["clubs' errors"] += l.E.Int()
	}
	for _, l := range s.Opponents {
		sums["opponents"] += l.PA
	}
	for _, l := range s.ParkTotals {
		sums["parks"] += l.PA
	}
	for _, l := range s.Series {
		sums["series"] += l.Games
	}
	for _, l := range s.Weather {
		sums["weather"] += l.Games
	}
	sums["games"] = len(s.Games)
	for _, rule := range []struct {
		whole string
		times int
		part  string
	}{
		{"faced", 1, "trips"}, {"opponents", 2, "trips"}, {"parks", 2, "trips"},
		{"runs allowed", 1, "runs"}, {"clubs' runs", 1, "runs"}, {"steals allowed", 1, "steals"},
		{"outs in the field", 9, "outs"}, {"clubs' errors", 1, "errors"},
		{"pitchers' wins", 1, "clubs' wins"}, {"pitchers' losses", 1, "clubs' wins"},
		{"clubs' games", 2, "games"}, {"pitchers' starts", 2, "games"}, {"series", 1, "games"}, {"weather", 1, "games"},
	} {
		if sums[rule.whole] != rule.times*sums[rule.part] {
			t.Errorf("%s is %d, want %d times %s, %d", rule.whole, sums[rule.whole], rule.times, rule.part, sums[rule.part])
		}
	}
}
