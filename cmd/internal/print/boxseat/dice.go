package boxseat

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
)

// faces prints the lowest n faces of the red die.
func faces(n int8) string { return design.Between(0, min(int(n), 10)-1) }

// upTo is faces for a die that has had a rating added, and so may be under 0 or over 9.
func upTo(n int8) string { return fmt.Sprintf("≤%d", n-1) }

func rolls(from, to bs.Roll) string {
	if from == to {
		return from.String()
	}
	return from.String() + "-" + to.String()
}

type chartEntry interface {
	comparable
	fmt.Stringer
}

// rollsOf prints the rolls that give an entry.
func rollsOf[T chartEntry](chart bs.RollChart[T], entry T) string {
	var runs []string
	for _, line := range chart.Lines() {
		if line.Entry == entry {
			runs = append(runs, rolls(line.From, line.To))
		}
	}
	return cmp.Or(strings.Join(runs, ", "), design.Never)
}

// facesOf prints the faces of the red die that give an entry.
func facesOf[T comparable](chart [10]T, entry T) string {
	var runs []string
	for face := 0; face < len(chart); face++ {
		if chart[face] != entry {
			continue
		}
		first := face
		for face+1 < len(chart) && chart[face+1] == entry {
			face++
		}
		runs = append(runs, design.Between(first, face))
	}
	return cmp.Or(strings.Join(runs, ", "), design.Never)
}

func redDie() []string { return design.Numbered("Red die", 0, 9) }

var (
	runners = []bs.Running{bs.RunsCMinus, bs.RunsC, bs.RunsB, bs.RunsA, bs.RunsAPlus}
	grades  = []bs.Grade{bs.A, bs.B, bs.C, bs.D}
)
