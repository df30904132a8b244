// Package boxseat defines the cards, notation and kit of Box Seat Baseball II.
// Every piece of notation is parsed and printed here and nowhere else, through
// its type's UnmarshalText and String methods. [StandardKit] returns Waxpack's
// own flip cards and charts.
package boxseat
