// Package quantum holds the deck and the charts of Quantum Baseball's optional
// plays. The engine draws from them and package odds counts them.
package quantum

import "strconv"

// Card is one of the deck: spades, clubs, hearts and diamonds from ace to king,
// then the black joker and the red one.
type Card uint8

// DeckSize counts both jokers.
const DeckSize = 54

const blackJoker, redJoker Card = 52, 53

// The ranks that are not numbers.
const joker, ace, jack, queen, king = 0, 1, 11, 12, 13

func (c Card) rank() int {
	if c >= blackJoker {
		return joker
	}
	return int(c)%13 + 1
}

// Red reports the card's colour.
func (c Card) Red() bool { return c >= 26 && c != blackJoker }

// odd takes in the ace, which the outfield's chart writes as 1.
func (c Card) odd() bool { return c.rank() < jack && c.rank()%2 == 1 }

func (c Card) even() bool { return c.rank() != joker && c.rank() < jack && c.rank()%2 == 0 }

func (c Card) String() string {
	switch c {
	case blackJoker:
		return "black joker"
	case redJoker:
		return "red joker"
	}
	name := [...]string{ace: "ace", jack: "jack", queen: "queen", king: "king"}[c.rank()]
	if name == "" {
		name = strconv.Itoa(c.rank())
	}
	return name + " of " + [...]string{"spades", "clubs", "hearts", "diamonds"}[c/13]
}
