package print

import (
	"reflect"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// changedCards returns a test of whether a card is new or differs from the earlier set's.
func (pr *Printer) changedCards() func(*design.Player) bool {
	old := map[cardKey]bb.Face{}
	if pr.Since != nil {
		for _, face := range pr.Since.Cards.Faces() {
			old[cardKey{face.ID, face.Role}] = face
		}
	}
	return func(p *design.Player) bool { return !reflect.DeepEqual(old[cardKey{p.ID, p.Role}], *p.Face) }
}

// oldParks returns the earlier set's parks, if there is one.
func (pr *Printer) oldParks() map[bb.ParkID]design.Park {
	parks := map[bb.ParkID]design.Park{}
	if pr.Since != nil {
		_, _, _, ids := pr.Since.Cards.Roster()
		template := templates[pr.Since.Game](pr.Since)
		for _, id := range ids {
			parks[id] = template.Park(id)
		}
	}
	return parks
}

// staleParts lists the parts that differ from the earlier set's and are not being printed.
func (pr *Printer) staleParts() (stale []Part) {
	if pr.Since == nil {
		return nil
	}
	old, oldParks := templates[pr.Since.Game](pr.Since), pr.oldParks()
	differs := map[Part]bool{
		Guide:  !reflect.DeepEqual(old.Guide(), pr.template.Guide()),
		Charts: !reflect.DeepEqual(old.Charts(), pr.template.Charts()) || !reflect.DeepEqual(pr.Since.Targets.Plan.Habits, pr.set.Targets.Plan.Habits),
		Deck:   !reflect.DeepEqual(old.Deck(), pr.template.Deck()),
		Weather: slices.ContainsFunc(pr.parks(), func(id bb.ParkID) bool {
			return !reflect.DeepEqual(oldParks[id].Weather, pr.template.Park(id).Weather)
		}),
	}
	return slices.DeleteFunc(slices.Clone(allParts), func(part Part) bool { return !differs[part] || pr.wants(part) })
}
