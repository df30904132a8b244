package dynasty

// The bullpen warm-up rule.
const (
	battersToWarm = 2
	mostWarmUps   = 2
)

// bullpen is the man whom a club has throwing. The rule allows two at once,
// and the manager needs only one.
type bullpen struct {
	up      *record
	batters int
	// choosing is set while the manager picks a man to get up, who need not be warm.
	choosing bool
}

func (c *clubhouse) penOf(r *record) *bullpen {
	return &c.pens[count(r.club == &c.clubs[c.Sides[1].Club.Index])]
}

// warm reports whether a reliever may come in, or may get up. One who has sat
// down twice may come in, tired, when nobody else is throwing.
func (c *clubhouse) warm(r *record) bool {
	pen := c.penOf(r)
	switch {
	case pen.choosing:
		return r.warmUps < mostWarmUps
	case pen.up == nil:
		return r.warmUps >= mostWarmUps
	}
	return pen.up == r && pen.batters >= battersToWarm
}

// getUp starts a warm-up for each club whose pitcher is nearly done.
func (c *clubhouse) getUp() {
	if !c.options.BullpenWarmUp {
		return
	}
	for i := range c.pens {
		pen, side := &c.pens[i], &c.Sides[i]
		if pen.up != nil && pen.up.Player != side.Pitcher {
			continue
		}
		*pen = bullpen{choosing: true}
		p := c.NextReliever(side)
		if *pen = (bullpen{up: c.records[p]}); p != nil && c.Tracing() {
			c.Tracef("%s starts to warm up", p.Name)
		}
	}
}

// throwInThePen counts a batter, and the break between half-innings as another.
// A warm-up ends when the club has retired the side.
func (c *clubhouse) throwInThePen() {
	for i := range c.pens {
		pen := &c.pens[i]
		pen.batters += 1 + count(c.Over())
		if pen.up != nil && c.Over() && c.Defense == &c.Sides[i] {
			pen.up.warmUps += count(pen.up.Player != c.Pitcher())
			*pen = bullpen{}
		}
	}
}
