package site

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/schemas"
)

// Option is one of a field's values, in a player's words.
type Option struct{ Value, Title, About string }

var ruleOptions = []Option{
	{"pitcher-rest", "Pitcher rest", "A pitcher sits out the days that the table of rest requires."},
	{"use-limits", "Use limits", "Part-time players are held to their at-bats, starts or games."},
	{"injuries", "Injuries", "A man who is hurt leaves, and misses days by his durability."},
	{"ejections", "Ejections", "An ejected man leaves the game."},
	{"bullpen-warm-up", "Bullpen warm-up", "A reliever warms up for two batters."},
	{"rest-and-rust", "Rest and rust", "Worn catchers and rusty fielders play worse."},
	{"rainouts", "Rainouts", "A game that is called off is played the next afternoon."},
	{"home-field", "Home field", "A house rule that gives the home club its edge."},
}

// RuleOptions describes optional rules that start off.
func RuleOptions(rules []string) (options []Option) {
	for _, rule := range rules {
		option := Option{Value: rule, Title: rule}
		if at := slices.IndexFunc(ruleOptions, func(o Option) bool { return o.Value == rule }); at >= 0 {
			option = ruleOptions[at]
		}
		options = append(options, option)
	}
	return options
}

// TacticsOptions lists the tactics that a set can be played with.
func TacticsOptions(set *schemas.CardSet) []Option {
	return slices.DeleteFunc([]Option{
		{Value: string(schemas.NativeTactics), Title: "The game's own rules"},
		{Value: string(schemas.HistoryMakerTactics), Title: "History Maker's auto-strategy charts"},
		{Value: string(schemas.FittedTactics), Title: "The same charts, fitted to this season"},
		{Value: string(schemas.QuantumTactics), Title: "Quantum Baseball's optional plays"},
	}, func(o Option) bool { return schemas.Tactics(o.Value).CheckFor(set) != nil })
}

// ReadPaper reads the size of a PDF's pages, which is letter unless another is chosen.
func ReadPaper(size string) pipeline.PaperOptions {
	return pipeline.PaperOptions{Size: cmp.Or(size, "letter")}
}

// ReadReplays reads how many seasons a set is to be verified with.
func ReadReplays(text string) (pipeline.VerifyOptions, error) {
	// Whatever is not a number is refused as 0 is.
	replays, _ := strconv.Atoi(strings.ReplaceAll(text, ",", ""))
	opts := pipeline.VerifyOptions{Options: engine.Options{Replays: replays, Seed: 1, Tactics: schemas.NativeTactics}}
	return opts, opts.Check()
}

// ReadSeed reads a field that may have been left empty.
func ReadSeed(text string, ifEmpty uint64) (uint64, error) {
	if text = strings.TrimSpace(text); text == "" {
		return ifEmpty, nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a seed; write a whole number, such as 1", text)
	}
	return seed, nil
}
