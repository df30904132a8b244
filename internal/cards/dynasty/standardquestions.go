package dynasty

// questions builds a chart a line at a time.
type questions []Question

func (qs *questions) add(rolls int16, text, then string) *Question {
	var from int16
	if n := len(*qs); n > 0 {
		from = (*qs)[n-1].To + 1
	}
	*qs = append(*qs, Question{From: from, To: from + rolls - 1, Text: text, Then: resultOf(then)})
	return &(*qs)[len(*qs)-1]
}

// ask adds a line for each grade, so that each step down the scale loses more rolls.
func (qs *questions) ask(rolls int16, text string, asks Subject, then, otherwise string, grades ...Grade) {
	for _, grade := range grades {
		q := qs.add(rolls, text, then)
		q.Asks, q.AtLeast, q.Else = asks, grade, resultOf(otherwise)
	}
}

// standardUmpire gives most rolls to pitches that get away, since no other
// chart has them. Six in seven of those are wild pitches, as in the league.
func standardUmpire() []Question {
	var qs questions
	qs.ask(2, "A full-count pitch on the corner", StrikeZone, "Strikeout", "WALK", A, B, C, D)
	qs.ask(2, "The catcher calls for a surprise", Handling, "Strikeout", "foul", A, B, C, D)
	qs.ask(2, "The ball is hard to pick up", Background, "foul", "Strikeout", A, B, C, D)
	qs.ask(1, "A drive toward the gap", Warmth, "2B INTO GAP cf (1-H?)", "High Fly Out cf (3-H?)", A, B, C, D)
	qs.ask(3, "A pitch off the mitt", PassedBallRating, "foul", "passed ball", A, B, C, D)
	qs.ask(12, "A pitch in the dirt", WildPitchRating, "foul", "wild pitch", APlus, A, B, C, D)
	return qs
}

func standardBizarre() []Question {
	var qs questions
	qs.ask(70, "The pitcher flinches", BalkRating, "foul", "balk", A, B, C, D)
	qs.add(60, "The catcher throws behind a runner", "lead runner out")
	qs.add(10, "The hidden-ball trick", "lead runner out")
	qs.ask(20, "The ball trickles away and a runner breaks", PlateBlocking, "lead runner out", "foul", A)
	qs.add(10, "The bat ticks the mitt", "interference")
	qs.add(20, "A liner with the runners going", "triple play ss")
	qs.add(30, "A grounder hits the bag", "INFIELD 1B 3b")
	qs.add(30, "A fly is lost in the glare", "2B INTO GAP lf (1-H?)")
	qs.add(60, "A liner off the pitcher goes straight to a fielder", "Soft Ground Out 2b (?)")
	qs.add(60, "A fielder reaches into the seats", "Foul Out 1b")
	qs.ask(25, "The batter runs out a routine grounder", Intangibles, "INFIELD 1B ss", "Soft Ground Out ss (?)", A, B, C, D)
	qs.ask(40, "Nobody calls for a pop fly", Chemistry, "Pop Out 2b", "BLOOP 1B rf", A, C)
	qs.ask(40, "The batter argues a strike", Temper, "foul", "batter ejected", C)
	qs.add(10, "The batter throws his helmet", "batter ejected")
	qs.add(10, "The pitcher ignores a warning", "pitcher ejected")
	qs.add(120, "A foul off the batter's foot", "batter hurt")
	qs.add(60, "The pitcher grabs his arm", "pitcher hurt")
	return qs
}
