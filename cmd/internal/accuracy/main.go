// Accuracy builds many seasons and prints how each meets the standard, as a
// Markdown table. A source may also be a compiled set. It exits 1 if any cannot
// be built or, unless -playable is given, fails.
//
//	go run ./cmd/internal/accuracy 1927 1996 2020eve.zip
//	go run ./cmd/internal/accuracy -years 1920-1930,1950 lahman.zip
//	go run ./cmd/internal/accuracy -realism -replays 30 1961 out/cards.json
package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	"github.com/waxpack/waxpack/seasons"
)

var (
	game     = flag.String("game", string(schemas.BoxSeat), "the game")
	replays  = flag.Int("replays", 1000, "replays of each season")
	years    = flag.String("years", "", "years to read from each source, such as 1920-1930,1950")
	league   = flag.String("league", "", "read only this league")
	realism  = flag.Bool("realism", false, "print every realism check and the failing accuracy checks, in place of the table")
	save     = flag.String("save", "", "a folder in which to keep each compiled set")
	playable = flag.Bool("playable", false, "ask only that each season compiles and plays, with the shortest trials")
)

func main() {
	flag.Parse()
	if !*realism {
		fmt.Println(heading())
	}
	failed := false
	for _, source := range flag.Args() {
		for _, year := range parseYears(*years) {
			name := strings.TrimSuffix(filepath.Base(source), filepath.Ext(source))
			if year != 0 {
				name = strings.TrimSpace(fmt.Sprint(year, " ", *league))
			}
			v, err := verify(source, year, name)
			if err != nil {
				fmt.Printf("| %s | ERROR: %s |\n", name, strings.ReplaceAll(err.Error(), "\n", "; "))
			} else if *realism {
				printRealism(name, v)
			} else {
				fmt.Println(row(name, v))
			}
			failed = failed || err != nil || !v.Passed && !*playable
		}
	}
	if failed {
		os.Exit(1)
	}
}

func parseYears(list string) (all []int) {
	for span := range strings.SplitSeq(list, ",") {
		from, to, ranged := strings.Cut(span, "-")
		first, _ := strconv.Atoi(from)
		last := first
		if ranged {
			last, _ = strconv.Atoi(to)
		}
		for year := first; year <= last; year++ {
			all = append(all, year)
		}
	}
	return all
}

func load(source string, year int) (*schemas.Season, error) {
	if embedded, _ := strconv.Atoi(source); slices.Contains(seasons.Years(), embedded) {
		return seasons.Load(embedded)
	}
	opts := ingest.Options{Year: year}
	if *league != "" {
		opts.Leagues = []string{*league}
	}
	season, _, err := ingest.Read([]string{source}, opts)
	return season, err
}

func build(source string, year int) (*schemas.CardSet, error) {
	if filepath.Ext(source) == ".json" {
		return schemas.ReadCardSet(source)
	}
	season, err := load(source, year)
	if err != nil {
		return nil, err
	}
	rating := ratings.Options{HittingCardAB: schemas.GameName(*game).HittingCardAB()}
	targets, err := ratings.Rate(season, rating)
	if errors.Is(err, ratings.ErrNeedsContext) && *playable {
		// Some leagues' records are too thin to stand alone, and a user is told to do this.
		if rating.Context, err = seasons.Load(seasons.Years()[0]); err == nil {
			targets, err = ratings.Rate(season, rating)
		}
	}
	if err != nil {
		return nil, err
	}
	trial := engine.Trial(0)
	opts := compile.Options{Game: schemas.GameName(*game), Trial: func(ctx context.Context, set *schemas.CardSet, request trials.Request) (*trials.Trial, error) {
		if *playable {
			request.Replays = 1
		}
		return trial(ctx, set, request)
	}}
	return compile.Set(context.Background(), season, targets, opts)
}

func verify(source string, year int, name string) (*schemas.Verification, error) {
	set, err := build(source, year)
	if err == nil && *save != "" {
		var text bytes.Buffer
		err = cmp.Or(set.Write(&text), os.WriteFile(filepath.Join(*save, name+"-"+*game+".json"), text.Bytes(), 0o644))
	}
	if err != nil {
		return nil, err
	}
	v, err := engine.Verify(context.Background(), set, engine.Options{Replays: *replays, Seed: 1})
	if err == nil {
		// JSON refuses a NaN or an infinity.
		_, err = json.Marshal([]any{v, v.Batting, v.Pitching})
	}
	return v, err
}
