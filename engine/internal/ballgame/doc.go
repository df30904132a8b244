// Package ballgame is the baseball that every tabletop game shares: bases and
// outs, official scoring, the manager and the season. A game's [Rules] roll its
// dice and read its cards, then move the runners through a [Game].
package ballgame
