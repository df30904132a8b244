package audit

import (
	"fmt"
	"io"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/plural"
)

// rowsShown is how many changed rows are listed before they are only counted.
const rowsShown = 6

// Print lists every card that changed. Unless all is set, a card with many
// changed rows has only their number.
func (d *Difference) Print(w io.Writer, all bool) {
	if d.Same {
		fmt.Fprintln(w, "The sets are the same.")
		return
	}
	for _, c := range d.Cards {
		fmt.Fprintln(w, plain(fmt.Sprintf("%s (%s), %s: %s", c.Name, c.Player, c.Role, c.Effect())))
		for _, change := range c.Ratings {
			change.print(w)
		}
		if len(c.Rows) > rowsShown && !all {
			fmt.Fprintf(w, "  %d rows, which --all lists\n", len(c.Rows))
			continue
		}
		for _, change := range c.Rows {
			change.print(w)
		}
	}
	if len(d.Cards) > 0 {
		fmt.Fprintln(w)
	}
	if len(d.Other) > 0 {
		fmt.Fprintf(w, "Differences besides the cards: %s\n", lists.Join(d.Other, ", "))
	}
	fmt.Fprintf(w, "%s changed\n", plural.Of(len(d.Cards), "card"))
}

// Effect says in a few words what the change does at the plate.
func (c CardChange) Effect() string {
	switch {
	case c.Status != Changed:
		return string(c.Status)
	case c.Runs == 0:
		return "no change at the plate"
	}
	return fmt.Sprintf("%+.1f runs a season, %s -> %s", c.Runs.Float(), c.Old.slashLine(), c.New.slashLine())
}

func (c Change) print(w io.Writer) {
	fmt.Fprintln(w, plain(fmt.Sprintf("  %s: %s -> %s", c.What, c.Was(), c.Is())))
}

// Was gives Old in words.
func (c Change) Was() string { return cellText(c.Old) }

// Is gives New in words.
func (c Change) Is() string { return cellText(c.New) }

func cellText(value *string) string {
	if value == nil {
		return "(none)"
	}
	return shown(*value)
}
