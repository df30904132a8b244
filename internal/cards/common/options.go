package common

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Switches points to each of a game's optional rules, by its name in flags.
type Switches map[string]*bool

// Names lists the rules in order.
func (s Switches) Names() []string { return slices.Sorted(maps.Keys(s)) }

// On lists the rules that are switched on.
func (s Switches) On() []string {
	return slices.DeleteFunc(s.Names(), func(rule string) bool { return !*s[rule] })
}

// Setup is what a set's cards were fitted to, besides the season.
type Setup struct {
	// Kit is a schemas.Kit, which this package cannot name.
	Kit     interface{ Game() string }
	RulesOn []string
}

// Set turns the named rules on or off. Game is for the message.
func (s Switches) Set(game string, rules []string, on bool) error {
	for _, rule := range rules {
		if s[rule] == nil {
			return fmt.Errorf("%q is not an optional rule of %s; choose from: %s", rule, game, strings.Join(s.Names(), ", "))
		}
		*s[rule] = on
	}
	return nil
}
