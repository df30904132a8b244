package main

import (
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/schemas"
)

// printRealism gives each shape measure a line, and each group of players' lines one between them.
func printRealism(name string, v *schemas.Verification) {
	fmt.Printf("== %s, %d replays, passed: %t\n%-34s %8s %8s %6s\n", name, v.Replays, v.Passed, "", "real", "replays", "off")
	lines := map[schemas.CheckGroup][]string{}
	var failures []string
	for _, c := range v.Checks {
		mark := ""
		if c.Status == schemas.Fail {
			mark = " FAIL"
		}
		switch {
		case c.Group == schemas.ShapeChecks && c.Value != nil:
			fmt.Printf("%-34s %8.3f %8.3f %+6.1f%s\n", c.Check, *c.Real, *c.Sim, (*c.Sim-*c.Real) / *c.Spread, mark)
		case c.Group == schemas.ShapeChecks && c.Sim != nil:
			fmt.Printf("%-34s %8s %8.3f\n", c.Check, "-", *c.Sim)
		case c.Group.Realism() && c.Value != nil:
			lines[c.Group] = append(lines[c.Group], fmt.Sprintf("%s %.2f%s", c.Check, *c.Value, mark))
		case mark != "":
			failures = append(failures, fmt.Sprintf("%s (%.4g, limit %.4g)", label(c), *c.Value, *c.Limit))
		}
	}
	for _, group := range []schemas.CheckGroup{schemas.BatterLineChecks, schemas.PitcherLineChecks} {
		fmt.Printf("%s, times luck: %s\n", group, strings.Join(lines[group], ", "))
	}
	fmt.Printf("%d accuracy checks fail. %s\n", len(failures), strings.Join(failures[:min(len(failures), 20)], "; "))
}
