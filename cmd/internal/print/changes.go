package print

import (
	"reflect"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// changedCards returns a test of whether a card is new or differs from the earlier set's.
func (j *job) changedCards() func(*design.Player) bool {
	old := map[cardKey]bb.Face{}
	if j.Since != nil {
		for _, face := range j.Since.Cards.Faces() {
			old[cardKey{face.ID, face.Role}] = face
		}
	}
	return func(p *design.Player) bool { return !reflect.DeepEqual(old[cardKey{p.ID, p.Role}], *p.Face) }
}

// oldParks returns the earlier set's parks, if there is one.
func (j *job) oldParks() map[bb.ParkID]design.Park {
	parks := map[bb.ParkID]design.Park{}
	if j.Since != nil {
		_, _, _, ids := j.Since.Cards.Roster()
		template := templates[j.Since.Game](j.Since)
		for _, id := range ids {
			parks[id] = template.Park(id)
		}
	}
	return parks
}

// staleParts lists the parts that differ from the earlier set's and are not being printed.
func (j *job) staleParts() (stale []Part) {
	if j.Since == nil {
		return nil
	}
	old, oldParks := templates[j.Since.Game](j.Since), j.oldParks()
	differs := map[Part]bool{
		Guide:  !reflect.DeepEqual(old.Guide(), j.template.Guide()),
		Charts: !reflect.DeepEqual(old.Charts(), j.template.Charts()) || !reflect.DeepEqual(j.Since.Targets.Plan.Habits, j.set.Targets.Plan.Habits),
		Deck:   !reflect.DeepEqual(old.Deck(), j.template.Deck()),
		Weather: slices.ContainsFunc(j.parks(), func(id bb.ParkID) bool {
			return !reflect.DeepEqual(oldParks[id].Weather, j.template.Park(id).Weather)
		}),
	}
	return slices.DeleteFunc(slices.Clone(allParts), func(part Part) bool { return !differs[part] || j.wants(part) })
}
