package boxscore

import (
	"encoding/json"
	"fmt"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Stat is something that a scorer counts.
type Stat uint8

// The statistics.
const (
	G Stat = iota
	GS
	PA
	AB
	R
	H
	Doubles
	Triples
	HR
	RBI
	BB
	IBB
	HBP
	SO
	SH
	SF
	GIDP
	XI
	SB
	CS
	E
	ABVsLeft
	InningsCaught
	CG
	BF
	Outs
	ER
	W
	L
	SV
	WP
	BK
	numStats
)

var statNames = [numStats]string{
	G: "g", GS: "gs", PA: "pa", AB: "ab", R: "r", H: "h", Doubles: "doubles", Triples: "triples", HR: "hr", RBI: "rbi", BB: "bb", IBB: "ibb",
	HBP: "hbp", SO: "so", SH: "sh", SF: "sf", GIDP: "gidp", XI: "xi", SB: "sb", CS: "cs", E: "e", ABVsLeft: "ab_vs_left", InningsCaught: "innings_caught",
	CG: "cg", BF: "bf", Outs: "outs", ER: "er", W: "w", L: "l", SV: "sv", WP: "wp", BK: "bk",
}

// String is its column's name, as in the season folder.
func (s Stat) String() string { return statNames[s] }

// The statistics of each kind of line. An error made while pitching is on the pitcher's.
var (
	BattingStats  = []Stat{G, GS, PA, AB, R, H, Doubles, Triples, HR, RBI, BB, IBB, HBP, SO, SH, SF, GIDP, XI, SB, CS, E, ABVsLeft, InningsCaught}
	PitchingStats = []Stat{G, GS, CG, BF, Outs, H, HR, BB, IBB, HBP, SO, R, ER, W, L, SV, WP, BK, E}
)

// Counts is by Stat.
type Counts [numStats]bb.Count

// Zeros returns counts in which these statistics are 0, and the rest unknown.
func Zeros(stats []Stat) (c Counts) {
	for _, stat := range stats {
		c[stat] = bb.Known(0)
	}
	return c
}

// Add adds to one statistic, which is then known.
func (c *Counts) Add(stat Stat, n int) { c[stat] = bb.Known(c[stat].Int() + n) }

// AddAll adds whatever is known of other counts.
func (c *Counts) AddAll(other *Counts) {
	for stat, count := range other {
		if count.IsKnown() {
			c.Add(Stat(stat), count.Int())
		}
	}
}

// MarshalJSON writes the known statistics by name.
func (c Counts) MarshalJSON() ([]byte, error) {
	known := map[string]int{}
	for stat, count := range c {
		if count.IsKnown() {
			known[statNames[stat]] = count.Int()
		}
	}
	return json.Marshal(known)
}

// Innings writes a pitcher's outs as a scorer does, such as 6.1, or nothing if they are unknown.
func (c *Counts) Innings() string {
	if !c[Outs].IsKnown() {
		return ""
	}
	return fmt.Sprintf("%d.%d", c[Outs].Int()/3, c[Outs].Int()%3)
}

// Decision is a pitcher's in one game: W, L, S or nothing.
func (c *Counts) Decision() string {
	switch {
	case c[W].Int() > 0:
		return "W"
	case c[L].Int() > 0:
		return "L"
	case c[SV].Int() > 0:
		return "S"
	}
	return ""
}
