// Yardsticks holds the printed range ratings of both games against fielding
// measures made elsewhere, and prints a Markdown table. It exits 1 if a line
// misses its standard. With -extremes it lists the best and worst five regulars
// at each position in the seasons that it is given.
//
//	go run ./cmd/internal/yardsticks -data ../shared/data
//	go run ./cmd/internal/yardsticks -extremes 1982eve.zip
//	go run ./cmd/internal/yardsticks -extremes -year 2025 lahman.zip
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
)

var (
	data     = flag.String("data", "../shared/data", "the folder that holds defense/, lahman/ and retrosheet/")
	only     = flag.String("only", "", "measure only the lines whose source has this text")
	extremes = flag.Bool("extremes", false, "list the best and worst five at each position in the sources")
	year     = flag.Int("year", 0, "with -extremes, the year to read")
)

// standard is one line of the table: the least mean correlation over some seasons.
type standard struct {
	source, against string
	least           float64
	trials          []trial
}

// trial is one season's cards, and the measure that they are held against.
type trial struct {
	year    int
	measure measure
	files   []string
	// positions, if set, are the only ones judged.
	positions []string
}

func playByPlay(year int, m measure, tables ...string) trial {
	return trial{year: year, measure: m, files: append([]string{fmt.Sprintf("retrosheet/%deve.zip", year)}, tables...)}
}

func totals(year int, m measure) trial {
	return trial{year: year, measure: m, files: []string{"lahman/lahman-1871-2025.zip"}}
}

func (t trial) at(positions ...string) trial {
	t.positions = positions
	return t
}

var standards = []standard{
	{"Play-by-play", "Total Zone", 0.70, []trial{playByPlay(1961, totalZone), playByPlay(1982, totalZone), playByPlay(1996, totalZone)}},
	{"Play-by-play", "Defensive Runs Saved", 0.62, []trial{playByPlay(2016, runsSaved), playByPlay(2022, runsSaved), playByPlay(2023, runsSaved)}},
	{"Play-by-play", "Outs Above Average", 0.55, []trial{playByPlay(2022, outsAboveAverage)}},
	{"Lahman totals", "Total Zone or Defensive Runs Saved", 0.45, []trial{totals(1996, totalZone), totals(2016, runsSaved), totals(2022, runsSaved)}},
	{"Lahman totals", "The same, in other seasons", 0.45, []trial{totals(1961, totalZone), totals(1982, totalZone), totals(2023, runsSaved)}},
	{"With Savant's table", "Outs Above Average", 0.85, []trial{playByPlay(2022, outsAboveAverage, "defense/savant-oaa-2022.csv")}},
	{"With Baseball-Reference's tables", "Defensive Runs Saved, at SS and CF", 0.85,
		[]trial{playByPlay(2022, runsSaved, "defense/bref-2022-shortstop.csv", "defense/bref-2022-center-field.csv").at("SS", "CF")}},
}

func main() {
	flag.Parse()
	log.SetFlags(0)
	if *extremes {
		season, err := rate(flag.Args(), *year)
		if err != nil {
			log.Fatal(err)
		}
		season.printExtremes(os.Stdout)
		return
	}
	yardsticks, err := readYardsticks(filepath.Join(*data, "defense", "yardsticks.csv"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("| Source of the cards | Against | Box Seat | DYNASTY | Standard | Verdict |\n|---|---|---|---|---|---|")
	failed := false
	for _, s := range standards {
		if !strings.Contains(s.source, *only) {
			continue
		}
		cells, met, err := s.measure(yardsticks)
		if err != nil {
			log.Fatal(err)
		}
		verdict := "pass"
		if !met {
			verdict, failed = "FAIL", true
		}
		fmt.Printf("| %s | %s | %s | %s | %s |\n", s.heading(), s.against, strings.Join(cells, " | "), figure(s.least, 2), verdict)
	}
	if failed {
		os.Exit(1)
	}
}

func (s standard) heading() string {
	var years []string
	for _, t := range s.trials {
		years = append(years, fmt.Sprint(t.year))
	}
	return s.source + ": " + strings.Join(years, ", ")
}

// measure returns a cell for each game: the mean, and then each season's figure.
func (s standard) measure(yardsticks []yardstick) (cells []string, met bool, err error) {
	var means [len(games)]float64
	var each [len(games)][]string
	for _, t := range s.trials {
		var paths []string
		for _, file := range t.files {
			paths = append(paths, filepath.Join(*data, file))
		}
		season, err := rate(paths, t.year)
		if err != nil {
			return nil, false, err
		}
		for game := range games {
			r, err := t.agreement(season, game, yardsticks)
			if err != nil {
				return nil, false, err
			}
			means[game], each[game] = means[game]+r/float64(len(s.trials)), append(each[game], figure(r, 2))
		}
	}
	met = true
	for game, mean := range means {
		cell := figure(mean, 3)
		if len(s.trials) > 1 {
			cell += " (" + strings.Join(each[game], ", ") + ")"
		}
		cells, met = append(cells, cell), met && mean >= s.least
	}
	return cells, met, nil
}

func figure(r float64, decimals int) string {
	return strings.TrimPrefix(fmt.Sprintf("%.*f", decimals, r), "0")
}
