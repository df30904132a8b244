package retrosheet

import (
	"errors"
	"fmt"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// adjustHand reads a badj or padj record, which holds for one plate appearance.
func adjustHand(hand *bb.Hand, text string) error {
	used := bb.Hand(strings.ToUpper(text))
	if used != bb.Left && used != bb.Right {
		return fmt.Errorf("%s is not L or R", quote(text))
	}
	*hand = used
	return nil
}

// manAndBase reads the two fields of a radj or presadj record.
func manAndBase(t *team, f fields) (*appearance, base, error) {
	man := t.find(playerID(f[1]))
	if man == nil {
		return nil, 0, fmt.Errorf("%s has not entered the game for %s", quote(f[1]), t.id)
	}
	b, ok := number(f[2], int(first), int(third))
	if !ok {
		return nil, 0, fmt.Errorf("%s is not a base from 1 to 3", quote(f[2]))
	}
	return man, base(b), nil
}

// placeRunner reads a radj record, which starts an extra inning with a man on.
func (g *game) placeRunner(f fields) error {
	man, b, err := manAndBase(g.offense(), f)
	if err != nil {
		return err
	}
	if g.pa.begun {
		return errors.New("a runner is placed on base in the middle of a plate appearance")
	}
	g.bases[b] = runner{appearance: man}
	g.extraRunner = true
	return nil
}

// chargeRunner reads a presadj record, by which the official scorer charged a
// runner to another pitcher than today's rule would.
func (g *game) chargeRunner(f fields) error {
	pitcher, b, err := manAndBase(g.defense(), f)
	switch {
	case err != nil:
		return err
	case !g.occupied(b):
		return fmt.Errorf("nobody is on %s", b)
	}
	g.bases[b].pitcher = pitcher
	return nil
}
