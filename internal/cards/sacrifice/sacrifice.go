// Package sacrifice holds the scoring rule that both the ratings and the engine take from the year.
package sacrifice

// AdvancingFlies reports whether, as from 1926 to 1930, a fly that moved up
// any runner was a sacrifice.
func AdvancingFlies(year int) bool { return year >= 1926 && year <= 1930 }
