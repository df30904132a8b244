package dynasty

import (
	"cmp"
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
)

func (t *template) Guide() []paper.Table {
	options := t.cards.Options
	return []paper.Table{
		design.Steps("Before the game", "You need three ten-sided dice: red for hundreds, white for tens and blue for ones. \"Two dice\" are the white and the blue, from 0 to 99.",
			"Park", "Lay out the home park's card. "+design.If(options.Weather, "Roll on its weather table for the nearest month, and then for the wind."+
				design.If(!options.Rainouts, " This set plays through rain and snow."))+
				design.If(!options.Weather, "It is in the 70s and clear, with no wind."),
			"Umpire", "Find the plate umpire's strike zone on the crew chart. For a single game, take any crew."),
		{Title: "1. The managers' calls", Note: "The defense may walk the batter or, with a runner on third, bring in the infield or only the corners. The replay does so from the 6th, with the batting team between 1 behind and 2 ahead: the corners with one out and a runner on first, and otherwise the infield. " +
			"The offense may bunt, put on the hit and run with a runner on first, or try once for a steal."},
		design.Steps("2. Roll all three dice", "A switch hitter bats opposite the pitcher's arm. Where a result names two fielders, as in lf/rf, the first is for vs Left and the second for vs Right.",
			"0-499", "Find the roll on the hitter's card, at the side for the pitcher's arm.",
			"500-999", "Find it on the pitcher's card, at the side that the batter hits from."),
		design.Steps("3. Pick the result", "A line starts with its normal result, in bold. Any others follow in small type, each after its situations. Take the first of this list that is in force and on the line, or else the normal result.",
			"h&r", "The hit and run is on.",
			"clutch", "The hitter is rated clutch, and it is a tight spot: two outs with a runner on second or third, or from the 7th the tying or go-ahead run on base or at bat.",
			"tired", "The pitcher is tired. He also loses his jam, on and off ratings.",
			"jam", "The pitcher is rated jam, in a tight spot. Clutch and jam cancel each other.",
			"in", "The infield or the corners are in.",
			"on", "The pitcher is rated on, and a runner is on base.",
			"off", "The pitcher is rated off, and this is the inning's first batter.",
			"rr", design.If(options.RestAndRust, "The batter needs rest or is rusty: see Other rules.")),
		design.Steps("4. Go to a chart", "A result that ends in a question mark, outside parentheses, needs one.",
			"Error?", "One die for the fielder, then two against his error rating.",
			"Range?", "Two dice for the ball, by the batter's side and spray or pull. Then two against the fielder's range.",
			"Deep Drive?", "Two dice for the location and two for the distance, by his power against this arm. Adjust the feet and read the park card.",
			"Umpire?", "Two dice.",
			"Bizarre?", "Three dice.",
			"Foul?", "Two dice, by the park's foul territory."),
		design.Steps("5. Finish the play", "",
			"Hits and flies", "Move the runners as the parentheses say: see Base running.",
			"Ground outs", "With runners on and under two outs, roll on the ground-ball chart.",
			"Throw", design.If(t.cards.Season.WildThrow > 0, "With a man left on after a single, double, grounder or fly, roll on the throw chart, under Base running."),
			"Strikeout", fmt.Sprintf("On the hit and run, the runner on first must then steal, at %d. With a man on second too, both go and the throw is to third. With the bases full they hold.", dy.StrikeoutSteal),
			"A-foul?", "On the hit and run, a hitter whose H&R is A rolls again. The second time, the play is off and it is Foul?. Anyone else strikes out.",
			"foul", "Roll again.",
			"Runners' plays", "A wild pitch, passed ball or balk moves all runners up. Lead runner out is a pickoff. Then call off any play and roll again.",
			"interference", "The batter takes first.",
			"hurt", cmp.Or(design.If(options.Injuries, "Roll on the injury chart and replace him."), "Injuries are off in this set.")+" Roll again.",
			"ejected", cmp.Or(design.If(options.Ejections, "Replace him."), "Ejections are off in this set.")+" Roll again."),
		design.Steps("A tired pitcher", "Intentional walks do not count.",
			"Endurance", fmt.Sprintf("A starter's is his number of batters. In relief, or with no number, it is %d for Short and otherwise %d.", dy.Short.Batters(), dy.Long.Batters()),
			"He tires", "When two batters reach by hit, walk, hit batter or error after he has faced that many, or when he has allowed five earned runs."),
	}
}

func (t *template) Key() []paper.Table {
	return []paper.Table{
		design.Steps("The cards", "Grades run A+, A, B+, B, C+, C, D, F. Baserunning, leads and steals run from 1 to 10 (best).",
			"Positions", "Range/error, with error from 5 to 100 (best). Then an outfielder's throwing, or the pivot at 2b and ss, where low is good.",
			"Catchers", "Range/error/throwing/passed ball/handling, and whether he blocks the plate.",
			"Out of position", "F/5, throwing +4, pivot +5. But lf and rf may swap, and a cf may play any field.",
			"Run", "Baserunning.",
			"Lead, Steal", "For second, third and home.",
			"Hold", "The grade is for the attempt chart. The number is added to the steal total.",
			"Intang", "Intangibles, for the bizarre chart. A team's chemistry is on its sheet.",
			"Dur, Use", "Durability, for the injury chart, and his limit for a season if he has one."),
	}
}

func (t *template) Rules() []paper.Table {
	o := t.cards.Options
	return []paper.Table{design.FittedRules(t.cards.Kit.Name, nil, []design.Rule{
		{Name: "Weather", On: o.Weather}, {Name: "Bullpen warm-up", On: o.BullpenWarmUp}, {Name: "Ejections", On: o.Ejections}, {Name: "Injuries", On: o.Injuries},
		{Name: "Pitchers' rest", On: o.PitcherRest}, {Name: "Rainouts", On: o.Rainouts}, {Name: "Rest and rust", On: o.RestAndRust}, {Name: "Use limits", On: o.UseLimits},
		{Name: "Home field", On: o.HomeField}})}
}

func (t *template) optionalRules() (tables []paper.Table) {
	o := t.cards.Options
	if o.BullpenWarmUp {
		tables = append(tables, paper.Table{Title: "Warming up", Note: "A reliever needs two batters to get ready, and a change of sides counts as one. He sits down when his team retires the side. " +
			"After sitting down twice he can only come in tired. No warm-up is needed after an injury or an ejection."})
	}
	if o.PitcherRest {
		tables = append(tables, design.Steps("Pitchers' rest", "Days off, by innings pitched. Each game of a doubleheader is an appearance.",
			"Starter", "Up to 1 inning, 1 day. Up to 4, 2 days. Up to 9, 3 days. More, 4 days. After more than 4 innings, a start on three days' rest costs 7 endurance.",
			"Short", "Up to 2 innings, none. Up to 3, 1 day. Up to 4, 2 days. More, 4 days. He may appear three times in four days, or twice in three if the latest was over an inning. His endurance is 4 if he worked that day or the day before.",
			"Long", "Up to 2 innings, none. Up to 3, 1 day. Up to 4, 2 days. Up to 7, 3 days. More, 4 days. He may appear twice in three days."))
	}
	if o.RestAndRust {
		tables = append(tables, design.Steps("Rest and rust", "",
			"Spent catcher", "Past 6 innings in the 90s, 12 in a day, or 7 games running. He reads rr, his passed ball drops two letters, his throwing is +2 worse and his error is 30 less.",
			"Also rr", "By day after catching more than 5 innings the night before; after 5 games running in the field in the 80s or 90s; or more than 10 days since he batted.",
			"Rusty glove", "After 15 games out of the field, his error is 30 less."))
	}
	if o.UseLimits {
		tables = append(tables, design.Steps("Use limits", fmt.Sprintf("They are for a season of %d games.", t.cards.SeasonGames),
			"20%", "He is on the roster for that share of the season, from his first game.",
			"12 GS", "He may start that many games.",
			"vs LH, RH", "His at-bats against each hand. With under 20 he may not start or pinch-hit against it.",
			"Pitchers", "He needs an endurance number to start, and Long or Short to relieve."))
	}
	return tables
}
