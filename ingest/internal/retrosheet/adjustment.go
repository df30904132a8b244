package retrosheet

import (
	"errors"
	"fmt"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// adjustHand reads a badj or padj record, which holds for one plate appearance.
func adjustHand(hand *bb.Hand, text string) error {
	if *hand = bb.Hand(text); *hand != bb.Left && *hand != bb.Right {
		return fmt.Errorf("%s is not L or R", quote(text))
	}
	return nil
}

// manAndBase reads the two fields of a radj or presadj record.
func manAndBase(t *team, f fields) (*appearance, base, error) {
	man := t.find(bb.PlayerID(f[1]))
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
	if g.turn.begun {
		return errors.New("a runner is placed on base in the middle of a plate appearance")
	}
	g.bases[b] = runner{appearance: man}
	g.extraRunner = true
	return nil
}

// chargeRunner reads a presadj record, by which the official scorer charged a
// runner to another pitcher than today's rule would.
func (g *game) chargeRunner(f fields, line int) error {
	pitcher, b, err := manAndBase(g.defense(), f)
	if err == nil && !g.occupied(b) {
		err = fmt.Errorf("nobody is on %s", b)
	}
	if err != nil {
		// It can only move a run between teammates, which is no reason to
		// refuse a season.
		g.log.add(schemas.Warning, place{g.file, line}, "this presadj record is left out: "+err.Error(), "")
		return nil
	}
	g.bases[b].pitcher = pitcher
	return nil
}
