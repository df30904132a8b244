package boxseat

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/cards/notation"
)

// faces prints the lowest n faces of the red die.
func faces(n int8) string { return design.Between(0, min(int(n), 10)-1) }

// upTo is faces for a die that has had a rating added, and so may be under 0 or over 9.
func upTo(n int8) string { return fmt.Sprintf("≤%d", n-1) }

// rollsOf prints the rolls that give an entry.
func rollsOf[T comparable](chart bs.RollChart[T], entry T) string {
	return cmp.Or(strings.Join(notation.RollsOf[bs.Roll](chart[:], entry), ", "), design.Never)
}

// facesOf prints the faces of the red die that give an entry.
func facesOf[T comparable](chart [10]T, entry T) string {
	return cmp.Or(strings.Join(notation.RollsOf[int](chart[:], entry), ", "), design.Never)
}

func redDie() []string { return design.Numbered("Red die", 0, 9) }

var (
	runners = []bs.Running{bs.RunsCMinus, bs.RunsC, bs.RunsB, bs.RunsA, bs.RunsAPlus}
	grades  = []bs.Grade{bs.A, bs.B, bs.C, bs.D}
)
