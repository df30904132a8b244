package boxseat

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
)

func (t *template) Deck() (deck []design.KitCard) {
	for i := range t.kit.Deck {
		deck = append(deck, flipCard(i+1, &t.kit.Deck[i]))
	}
	if !t.options.WildPitchCards {
		return deck
	}
	for range t.kit.WildPitchCards {
		deck = append(deck, design.KitCard{Title: "Wild-pitch card", Tables: []paper.Table{
			{Title: "Runners on", Note: "Make a wild-pitch check now. Then flip the next card and go on with the play. If this flip was for an auto steal and the runners moved, nobody steals."},
			{Title: "Bases empty", Note: "Flip the next card."},
			{Title: "Ball already thrown", Note: "On the error check for a steal, a pickoff throw or a bunt, just flip the next card."},
			t.wildPitchChart(),
		}})
	}
	return deck
}

func flipCard(number int, c *bs.FlipCard) design.KitCard {
	field := func(label, value string, ink paper.Ink) design.Field {
		return design.Field{Label: label, Value: paper.Bold(value).In(ink)}
	}
	blue, park := design.Unknown, design.Unknown
	if c.Number > 0 {
		blue = fmt.Sprint(c.Number)
	}
	if c.Park != nil {
		park = design.Signed(*c.Park)
	}
	steal := func(label string, need int8) design.Field {
		return design.Rated(label, fmt.Sprint(need)+design.If(c.StealAlways, "*")+design.If(c.PickoffThrow, " E"))
	}
	star, z := design.If(c.TwoBases, "*"), design.If(c.Z, " Z")
	return design.KitCard{Title: fmt.Sprint("Flip card ", number), Panels: []design.Panel{
		{Heading: "HIT CHECK", Size: 30, Fields: []design.Field{field("blue number", blue, paper.Blue), field("symbol", c.Symbol.String(), paper.Red)}},
		{Heading: "AUTO STEAL", Size: 13, Fields: []design.Field{steal("second", c.StealSecond), steal("third", c.StealThird)}},
		{Heading: "RANGE CHECK", Size: 13, Fields: []design.Field{design.Rated("range", c.Range.String()), field("BP", park, paper.Green)}},
		{Heading: "OF CK", Size: 13, Fields: []design.Field{design.Rated("on a single", c.Single.String()+z), design.Rated("on a double", c.Double.String()+z)}},
		{Heading: "ERROR CHECK", Size: 13, Fields: []design.Field{
			design.Rated("fielder", fmt.Sprint(c.Fielder)), design.Rated("GB", fmt.Sprint(c.GB)+star), design.Rated("FB", fmt.Sprint(c.FB)),
			design.Rated("POP", fmt.Sprint(c.POP)), design.Rated("HIT", fmt.Sprint(c.HIT)+star), design.Rated("STL", fmt.Sprint(c.STL))}},
	}}
}
