package schemas

import (
	"cmp"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Identity is what the sources say of a player beyond his own id and name: the
// ids that join him to other sources, and his age. What none gives is empty.
type Identity struct {
	RetroID     bb.PlayerID `csv:"retro_id" json:"retro_id,omitempty" folder:"optional"`
	BBRefID     bb.PlayerID `csv:"bbref_id" json:"bbref_id,omitempty" folder:"optional"`
	MLBAMID     bb.PlayerID `csv:"mlbam_id" json:"mlbam_id,omitempty" folder:"optional"`
	FanGraphsID bb.PlayerID `csv:"fangraphs_id" json:"fangraphs_id,omitempty" folder:"optional"`
	// Age is as the source gives it, or else on 30 June of the season.
	Age bb.Count `csv:"age" json:"age,omitzero" folder:"optional"`
}

// Or returns the identity with its gaps filled from another.
func (i Identity) Or(other Identity) Identity {
	return Identity{cmp.Or(i.RetroID, other.RetroID), cmp.Or(i.BBRefID, other.BBRefID), cmp.Or(i.MLBAMID, other.MLBAMID),
		cmp.Or(i.FanGraphsID, other.FanGraphsID), cmp.Or(i.Age, other.Age)}
}
