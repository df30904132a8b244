package schemas

import (
	"fmt"

	"github.com/waxpack/waxpack/internal/published"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// PublishedLine is one figure from a published fielding or running table.
type PublishedLine struct {
	Player bb.PlayerID `csv:"player_id"`
	// Position is empty when the figure is for wherever he played.
	Position bb.Position `csv:"position"`
	// Statistic is a name such as oaa or sprint_speed. The manual lists them.
	Statistic string  `csv:"statistic"`
	Value     float64 `csv:"value"`
	// Outs is the time in the field that it covers, if the table says.
	Outs bb.Count `csv:"outs"`
	// Source is the table's file.
	Source string `csv:"source"`
}

func (c *seasonCheck) published(l *PublishedLine) {
	at := place{"published", fmt.Sprintf("%q", l.Player)}
	c.listed(at.file, l.Player)
	c.once(at, rowKey{"published", l.Player, "", l.Position.String() + " " + l.Statistic})
	if statistic := published.Named(l.Statistic); statistic == nil {
		c.report(Error, place{file: at.file}, "statistic", fmt.Sprintf("%q is not a statistic that ratings use", l.Statistic), "write one such as oaa, drs_range or sprint_speed")
	} else if err := statistic.Check(l.Value); err != nil {
		c.report(Error, at, "value", "has a wrong figure, since "+err.Error(), "correct it, or remove the row")
	}
}
