package boxseat

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
)

func (t *template) Guide() []paper.Table {
	return []paper.Table{
		design.Steps("Before the game", "You need a white and a black six-sided die, and a red ten-sided die marked 0 to 9.",
			"Deck", "Shuffle the flip cards"+design.If(t.options.WildPitchCards, " with the wild-pitch cards")+". Shuffle again only when they run out.",
			"Park", "Lay out the home park's card"+design.If(t.options.Weather, " and roll for the weather")+".",
			"Pitchers", fmt.Sprintf("Write down each starter's Fatg %d rating, as the fatigue chart adjusts it.", t.options.FatigueLevel)),
		{Title: "1. Runners on?", Note: "Call an intentional walk, a bunt or the hit and run. If you call none, check once for a steal " +
			"if second or third is open ahead of a runner. See Steals and tactics."},
		design.Steps("2. Roll all three dice", "Read white, then black: 3 and 2 are 32. Find that row on the batter's card, under the pitcher's arm. "+
			"On the pitcher's card you will use the side that the batter hits from. A switch hitter bats opposite the pitcher's arm. "+
			"Leave the red die where it lies: the charts call it the original red die, and say \"new\" when they want another roll.",
			"a/b", "Red die 0-4 gives a, and 5-9 gives b.",
			"DFL1, DFL2", "Red die 0-2 is DFO1 or DFO2. Otherwise LF1 or LF4.",
			"DFM1, DFM2", "Red die 0-6 is DFO1 or DFO2. Otherwise LF1 or LF4."),
		design.Steps("3. Read the result", "Red results are SN, DB, TP, HR, DFH and HBP. In black and white they are bold and underlined.",
			"Red", "Make a hit check: step 4.",
			"K(n), BB(n)", "Read row n of the pitcher's K or BB table. A result there replaces the batter's. A blank lets it stand.",
			"BB(n)*", "The same, but a blocked walk is a strikeout.",
			"RNG-", "Find the fielder (step 5), then make a range check.",
			"-SPH", "With a runner on second or third, roll on the scoring-position hit chart. Otherwise it is the out shown.",
			"RP/+WP", design.If(!t.options.WildPitchCards, "With runners on, make a wild-pitch check. ")+"Roll on the rare-play chart.",
			"Other", "It stands: step 5."),
		design.Steps("4. Hit check", "Flip a card. Compare its blue number with the batter's hit range, such as 77(85), and take the first line that fits. "+
			"A batter with a hit chart flips no card: roll for his symbol on the low-average chart.",
			"(85) or more", "Only with a runner on second or third: an out. Roll on the special outs chart.",
			"77 or more", "The red result stands.",
			"Otherwise", "Read the card's symbol, as below."),
		design.Steps("The symbols", "A starter's form is his Early rating in the first inning and his Late rating from the seventh. At all other times, and in relief, form is C.",
			"-3 to 3", "Read that row of the pitcher's HIT table. A result there replaces the batter's. A blank lets it stand.",
			"2D", "Row 2, but the red result stands if his form is D or E.",
			"3E", "Row 3, but the red result stands if his form is E.",
			"A", "A special out if his form is A. Otherwise the red result stands.",
			"B", "A special out if his form is A or B. Otherwise the red result stands.",
			"R", "HR and HBP stand. For the rest, find the fielder and make a range check."),
		design.Steps("On the pitcher's card", "",
			"a/b", "Bases empty gives a, and runners on gives b. BTR is a blank.",
			"Tired", "When his HIT or BB table, or symbol A or B, takes a result away, roll on the fatigue chart. The batter may get it back."),
		design.Steps("5. Find the fielder", "K, BB, HBP and HR need none. For the rest, add the original red die to the result's number: RG2 with a red 5 is line 7. "+
			"Read that line of the singles, doubles or fielder chart.",
			"Red die 0", "Flip a card for an error check. Add its fielder number in place of the die, and keep the card for step 6."),
		design.Steps("6. Finish the play", "",
			"DFO, DFH", "Roll on the deep-fly chart. If it is no home run, it is a fly out.",
			"Outs", "Settle any error check, then move the runners by the Outs page.",
			"SN, DB", "Move the runners by the Hits page, then settle any error check.",
			"TP", "All runners score. Settle any error check.",
			"Throw", design.If(t.cards.Season.WildThrow > 0, "With a man left on after a single, double, grounder or fly, roll on the throw chart."),
			"Fatigue", "Take the batter off the pitcher's rating."),
	}
}

func (t *template) Key() []paper.Table {
	return []paper.Table{
		design.Steps("A batter's card", "",
			"GB, FB, Norm", "The kind of out that he tends to make. It is already in his rows.",
			"F2(B) E14", "Range from 1 (best) to 4, arm from A (best), and error rating from 0 to 20 (best).",
			"DP", "Added to the double-play die, so -1 is best.",
			"B/R", "Base running, from A+ to C-.",
			"SBR, SBF", "How well he steals, and how often.",
			"Pwr", "Picks the infielder on a range check.",
			"H/R, BNT", "Hit and run, and bunting, from A to D."),
		design.Steps("A pitcher's card", "",
			"Hit", "Card: he bats with his own hitting card. Generic: he uses the generic one, from his own side of the plate.",
			"SB/R, SBF", "Added to the runner's ratings, so low is good.",
			"Fatg 1, 2", "Endurance under each level of the fatigue rule.",
			"Early, Late", "A starter's form, from A to E.",
			"WP, PO/BK", "Wild pitches (high is good), and pickoff move from Pr to Ex.",
			"HR", "Added to the deep-fly total."),
		design.Steps("Results", "",
			"SN, DB, TP, HR", "Single, double, triple, home run.",
			"K, BB, HBP", "Strikeout, walk, hit by pitch.",
			"HG, RG, SG", "Hard, regular and slow grounder.",
			"SF, NF, LF", "Short, normal and long fly.",
			"DFH, DFO", "Deep fly, with and without a hit check.",
			"LO, PU, FP", "Line out, pop-up, foul pop."),
	}
}

func (t *template) Rules() []paper.Table {
	o := t.options
	settings := []string{"Fatigue", fmt.Sprint("Level ", o.FatigueLevel), "Steal adjustment", halves(int(t.cards.StealAdjustment)) + " to every steal total"}
	return []paper.Table{design.FittedRules(t.kit.Name, settings, []design.Rule{
		{Name: "Auto steal", On: o.AutoSteal}, {Name: "Ballpark effects", On: o.BallparkEffects}, {Name: "Fielders on the park card", On: o.BallparkFielders},
		{Name: "Double-play ratings", On: o.DoublePlayRatings}, {Name: "Error descriptions", On: t.cards.ErrorCharts() != nil}, {Name: "Guarding the lines", On: o.GuardLines}, {Name: "Pickoff and balk ratings", On: o.PickoffRatings},
		{Name: "Run on contact", On: o.RunOnContact}, {Name: "Running styles", On: o.RunningStyles}, {Name: "Weather", On: o.Weather},
		{Name: "Wild-pitch cards", On: o.WildPitchCards}, {Name: "Wild-pitch ratings", On: o.WildPitchRatings}, {Name: "Home field", On: o.HomeField}})}
}
