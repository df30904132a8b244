// Package boxscore is a finished game as a scorer would hand it in, whether the
// engine rolled it or a person did. A saved season keeps nothing else of a game.
package boxscore

import (
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Away and Home index a game's sides.
const Away, Home = 0, 1

// Game is a box score, or a score alone.
type Game struct {
	// Date is the day that it was played, which rain may have put off.
	Date    bb.Date  `json:"date"`
	Innings bb.Count `json:"innings"`
	Sides   [2]Side  `json:"sides"`
}

// HasLines is false for a score alone.
func (g *Game) HasLines() bool {
	return len(g.Sides[Away].Pitching) > 0 && len(g.Sides[Home].Pitching) > 0
}

// Side is one club's part in a game.
type Side struct {
	Team bb.TeamID `json:"team"`
	Runs int       `json:"runs"`
	// Starter is its starting pitcher.
	Starter bb.PlayerID `json:"starter"`
	// ByInning is its runs in each inning that it batted, where they are known.
	ByInning []int    `json:"line,omitempty"`
	LeftOn   bb.Count `json:"left_on,omitzero"`
	// Batting is by place in the order, and Pitching in order of appearance.
	Batting  []Line   `json:"batting,omitempty"`
	Pitching []Line   `json:"pitching,omitempty"`
	Injuries []Injury `json:"injuries,omitempty"`
}

// usualStart is the outs that a starter is taken to have got, when only the score is known.
const usualStart = 18

// Outings is Pitching or, for a score alone, a usual start, so that the starter still needs his rest.
func (s *Side) Outings() []Line {
	if len(s.Pitching) > 0 {
		return s.Pitching
	}
	return []Line{{Player: s.Starter, Counts: Counts{GS: bb.Known(1), Outs: bb.Known(usualStart)}}}
}

// Line is one player's batting or pitching in a game.
type Line struct {
	Player bb.PlayerID `json:"player_id"`
	Name   string      `json:"name"`
	// Order is a batter's place, from 1 to 9, or a pitcher's turn, from 1.
	Order int `json:"order"`
	// Positions are a batter's in the order that he took them, and may start with PH or PR.
	Positions []string `json:"positions,omitempty"`
	// Role is how a substitute came in, where that is known.
	Role   schemas.RoleName `json:"role,omitempty"`
	Counts Counts           `json:"counts"`
}

// The Positions of a man who has not taken the field.
const PinchHitter, PinchRunner = "PH", "PR"

// Started reports whether he was in the starting lineup, or was the starting pitcher.
func (l *Line) Started() bool { return l.Counts[GS].Int() > 0 }

// Fielded reports whether a batter also took the field.
func (l *Line) Fielded() bool {
	return slices.ContainsFunc(l.Positions, func(p string) bool { return p != PinchHitter && p != PinchRunner && p != bb.DH.String() })
}

// AtBats returns a batter's by the pitcher's arm.
func (l *Line) AtBats() [2]int {
	left := l.Counts[ABVsLeft].Int()
	return [2]int{bb.VsLeft: left, bb.VsRight: l.Counts[AB].Int() - left}
}

// Injury keeps a man out until a day.
type Injury struct {
	Player bb.PlayerID `json:"player_id"`
	BackOn bb.Date     `json:"back_on"`
}

// Total adds up one statistic. It is unknown if any line's is.
func Total(lines []Line, stat Stat) bb.Count {
	sum := bb.Known(0)
	for i := range lines {
		sum = sum.Plus(lines[i].Counts[stat])
	}
	return sum
}
