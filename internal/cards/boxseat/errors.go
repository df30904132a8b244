package boxseat

import "errors"

// ErrorCharts describe an error, by a new red die, and replace the bases of the main routine.
type ErrorCharts struct {
	Grounders [10]MuffLine `json:"grounders"`
	Flies     [10]MuffLine `json:"flies"`
	// Hits is for an outfielder's error on a single or a double.
	Hits [10]BobbleLine `json:"hits"`
}

// MuffLine is an error on a ball that should have been an out.
type MuffLine struct {
	// Description is a clause of the play-by-play.
	Description string `json:"description"`
	// Batter is the base that he reaches. Runners is how far each goes, or 0 if only those who are forced move.
	Batter  int8 `json:"batter" jsonschema:"minimum=1,maximum=3"`
	Runners int8 `json:"runners" jsonschema:"minimum=0,maximum=3"`
}

// Check enforces the rules that the jsonschema tags cannot express.
func (l *MuffLine) Check() error {
	if l.Batter > max(l.Runners, 1) {
		return errors.New("the batter would pass a runner; give the runners at least as many bases as he takes")
	}
	return nil
}

// BobbleLine is an error that gives everyone more bases, once a hit has been run out.
type BobbleLine struct {
	Description string `json:"description"`
	Bases       int8   `json:"bases" jsonschema:"minimum=1,maximum=2"`
}

// ErrorCharts returns nil unless the rule is on and the kit has them.
func (c *Cards) ErrorCharts() *ErrorCharts {
	if !c.Options.ErrorDescriptions {
		return nil
	}
	return c.Kit.Errors
}

// standardErrors gives as many bases as the main routine does on average: two on a fly, and on a
// grounder or a hit two on a fifth of the errors and one on the rest.
func standardErrors() *ErrorCharts {
	return &ErrorCharts{
		Grounders: [10]MuffLine{
			{"the fielder juggles it, and has no throw", 1, 0},
			{"the ball hits the heel of the glove and drops", 1, 1},
			{"the fielder looks up too soon and boots it", 1, 1},
			{"the ball stays down, and slides under the glove", 1, 1},
			{"the fielder cannot get it out of his glove in time", 1, 1},
			{"the throw pulls the man covering off the bag", 1, 1},
			{"the throw is in the dirt, and is not dug out", 1, 1},
			{"the ball kicks off the fielder's shin and rolls away", 1, 2},
			{"the fielder hurries, and his throw skips down the line", 2, 2},
			{"the throw sails into the seats", 2, 2},
		},
		Flies: [10]MuffLine{
			{"the fielder drops it, but has it back in a moment", 1, 1},
			{"the ball pops out of the glove", 2, 2},
			{"the fielder tries to catch it with one hand, and drops it", 2, 2},
			{"the fielder overruns it, and it glances off his glove", 2, 2},
			{"the fielder takes his eye off it at the last instant", 2, 2},
			{"the fielder calls for it, backs off, and lunges too late", 2, 2},
			{"the fielder stumbles under it, and it hits his wrist", 2, 2},
			{"the fielder closes his glove too soon", 2, 2},
			{"the fielder has it, and loses it as he turns", 2, 2},
			{"the ball clanks off the glove and rolls to the wall", 3, 3},
		},
		Hits: [10]BobbleLine{
			{"the fielder bobbles the pickup", 1},
			{"the fielder charges it and overruns it", 1},
			{"the ball hops off the fielder's chest", 1},
			{"the fielder drops it as he sets to throw", 1},
			{"the fielder kicks it along the grass", 1},
			{"the throw misses the cut-off man", 1},
			{"the throw is far wide of the base", 1},
			{"the throw takes a hop past the infielder", 1},
			{"the ball gets by the fielder and rolls to the wall", 2},
			{"the throw goes into the dugout", 2},
		},
	}
}
