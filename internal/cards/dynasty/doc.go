// Package dynasty defines the cards and charts of DYNASTY League Baseball. Three
// ten-sided dice give a roll from 0 to 999: the lower half is on the hitter's
// card and the upper half on the pitcher's.
//
// [Cards] is the game's part of a card set and [Kit] its charts. The rulebook
// does not print the charts, so [StandardKit] is Waxpack's own design.
package dynasty

// Name is the game's name in files and flags.
const Name = "dynasty"
