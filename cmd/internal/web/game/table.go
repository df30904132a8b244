package game

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print"
	"github.com/waxpack/waxpack/cmd/internal/print/colours"
	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// table is what stays the same through a game, and is slow to get.
type table struct {
	URL string
	// After are the places to go when the game is over.
	After []link

	heading site.Heading
	keeper  managed.Keeper
	set     *schemas.CardSet
	// status is nil for an exhibition.
	status   map[bb.TeamID]saved.ClubStatus
	printer  *print.Printer
	charts   print.ChartBook
	panels   print.FlipPanels
	pictures map[cardName][]picture
	// version tells this table's pictures from those of an earlier game at its address.
	version string
}

type link struct{ Text, URL string }

func newTable(address string, keeper managed.Keeper, set *schemas.CardSet) (*table, error) {
	printer, err := print.Open(set, print.Options{})
	if err != nil {
		return nil, err
	}
	return &table{URL: address, keeper: keeper, set: set, printer: printer, charts: printer.Charts(), panels: printer.FlipPanels(),
		pictures: map[cardName][]picture{}, version: rand.Text()[:8]}, nil
}

// club is a side, with what the page calls it by.
type club struct {
	managed.Side
	// Number is its place in the view's Sides.
	Number       int
	Name, Colour string
}

func (t *table) clubs(v *managed.View) (clubs [2]club) {
	all := t.set.Targets.Plan.Clubs
	for number, side := range v.Sides {
		plan := &all[slices.IndexFunc(all, func(c schemas.Club) bool { return c.ID == side.Team })]
		clubs[number] = club{side, number, plan.Name, colours.Table(nil).Of(plan, t.set.Year).Main.Hex()}
	}
	return clubs
}

// describe is a man as a list offers him, in the role that he is wanted for.
func (t *table) describe(p *managed.Player, role bb.Role) string {
	parts := []string{fmt.Sprintf("%s (%s)", p.Name, hand(p, role))}
	if role == bb.Batter {
		parts = append(parts, positions(p))
	}
	parts = append(parts, t.printer.RealLine(p.ID, role), t.statusOf(p, role))
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func hand(p *managed.Player, role bb.Role) bb.Hand {
	if role == bb.Pitcher {
		return p.Throws
	}
	return p.Bats
}

func positions(p *managed.Player) string {
	if !p.Everyday {
		return bb.P.String()
	}
	return lists.Join(p.Positions, "/")
}

// statusOf gives a man's injury, rest and limits as the season stood before the game.
func (t *table) statusOf(p *managed.Player, role bb.Role) string {
	players := t.status[p.Team].Players
	at := slices.IndexFunc(players, func(s saved.PlayerStatus) bool { return s.ID == p.ID })
	if at < 0 {
		return ""
	}
	var notes []string
	switch status := players[at]; {
	case status.BackOn != 0:
		notes = append(notes, "hurt until "+shortDate(status.BackOn))
	// The status is as of the last series, and he may have been called up for this one.
	case status.Inactive && !p.MayStart && !p.MayPitch:
		notes = append(notes, "off the active roster")
	case role == bb.Pitcher && status.RestedOn != 0:
		notes = append(notes, fmt.Sprintf("pitched %s, not rested until %s", shortDate(status.LastPitched), shortDate(status.RestedOn)))
	case role == bb.Pitcher && status.LastPitched != 0:
		notes = append(notes, "rested, last pitched "+shortDate(status.LastPitched))
	case role == bb.Pitcher && status.Rested:
		notes = append(notes, "rested")
	}
	for _, spent := range players[at].Limits {
		notes = append(notes, spent.String())
	}
	return strings.Join(notes, ", ")
}

func shortDate(day bb.Date) string { return day.Format("Jan 2") }

// surname keeps all but the first name, as in "Van Slyke".
func surname(p *managed.Player) string {
	if _, rest, found := strings.Cut(p.Name, " "); found {
		return rest
	}
	return p.Name
}
