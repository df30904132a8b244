package boxseat

const deckSize = 100

// firstBlueNumber leaves 40 cards without a number. No hit range is lower.
const firstBlueNumber = 40

// share is how many cards of the deck show a value.
type share[T any] struct {
	value T
	cards int
}

// spread lays the shares out so that any run of cards holds them in nearly
// the deck's proportions. A hit range then trims every symbol alike.
func spread[T any](shares []share[T]) (dealt [deckSize]T) {
	owed := make([]int, len(shares))
	for i := range dealt {
		most := 0
		for j, s := range shares {
			if owed[j] += s.cards; owed[j] > owed[most] {
				most = j
			}
		}
		owed[most] -= deckSize
		dealt[i] = shares[most].value
	}
	return dealt
}

// errorNumber spreads the numbers 1 to 20 over some of the cards, so that the
// chance of an error falls in a straight line from cards/100 at a rating of 0.
func errorNumber(place, cards int) int8 {
	if place >= cards {
		return 0
	}
	return int8(1 + (2*place+1)*BestError/(2*cards))
}

// The cards that can show an error in each category. Real play-by-play has an
// error on 4.2% of grounders, 0.6% of flies, 0.4% of pop-ups and liners and 1.9%
// of hits; one play in ten is checked, and these put a modern fielder near 12.
const (
	groundErrorCards = 100
	flyErrorCards    = 15
	popErrorCards    = 10
	hitErrorCards    = 50
	stealErrorCards  = 100
)

// jumpPercent is the chance that a runner goes for second, by combined SBF
// from -4 to 12. It runs from a catcher's attempt a year to the 172 of 1982's
// leader. From 10% up a step adds about half, so no total falls far between two.
var jumpPercent = [17]int{0, 0, 0, 1, 3, 6, 10, 16, 24, 35, 50, 70, 96, 98, 99, 100, 100}

// neverSteals is above any combined SBF.
const neverSteals = 13

func stealNumber(place int) int8 {
	for i, percent := range jumpPercent {
		if place < percent {
			return int8(i + LowestJump)
		}
	}
	return neverSteals
}

func standardDeck() []FlipCard {
	// The low headings are the widest, so that only a great pitcher blocks them.
	symbols := spread([]share[Symbol]{
		{SymbolMinus3, 19}, {SymbolMinus2, 14}, {SymbolMinus1, 12}, {Symbol0, 10}, {Symbol1, 9},
		{Symbol2D, 7}, {Symbol3E, 7}, {SymbolR, 12}, {SymbolA, 5}, {SymbolB, 5},
	})
	// Each step of range is worth about 13 plays a season to a shortstop.
	ranges := spread([]share[RangeCheck]{{NeverMade, 25}, {UnderTwo, 17}, {UnderThree, 16}, {UnderFour, 17}, {AlwaysMade, 25}})
	singles := spread([]share[RangeCheck]{{AlwaysMade, 25}, {UnderFour, 20}, {UnderThree, 10}, {ArmCheck, 45}})
	doubles := spread([]share[RangeCheck]{{NeverMade, 30}, {UnderTwo, 20}, {UnderThree, 10}, {ArmCheck, 40}})

	deck := make([]FlipCard, deckSize)
	for i := range deck {
		// A different stride for each field keeps the fields of a card independent.
		place := func(stride int) int { return (i*stride + stride/2) % deckSize }
		card := FlipCard{
			Symbol:      symbols[i],
			StealSecond: stealNumber(place(37)),
			StealThird:  min(stealNumber(place(37))+1, neverSteals),
			// Only the best base stealers reach the high numbers, and they run at any score.
			StealAlways:  place(37)%7 == 3 || place(37) >= jumpPercent[7-LowestJump],
			PickoffThrow: place(37)%16 == 5,
			Range:        ranges[place(13)],
			Single:       singles[place(29)],
			Double:       doubles[place(43)],
			Z:            place(53) < 20,
			Fielder:      int8(i % 10),
			GB:           errorNumber(i, groundErrorCards),
			FB:           errorNumber(place(61), flyErrorCards),
			POP:          errorNumber(place(73), popErrorCards),
			HIT:          errorNumber(place(83), hitErrorCards),
			STL:          errorNumber(place(91), stealErrorCards),
			TwoBases:     place(19) < 20,
		}
		// The very best take third as readily as second.
		if card.StealSecond >= 8 {
			card.StealThird = card.StealSecond
		}
		if i >= firstBlueNumber {
			card.Number = int8(i)
		}
		if n := place(13); n < 3*ParkRows {
			card.Park = new(int8(n%ParkRows + FirstParkRow))
		}
		deck[i] = card
	}
	return deck
}
