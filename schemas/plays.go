package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// PlayLine totals one kind of play for the whole league. The standard charts
// take their odds from these.
type PlayLine struct {
	Kind PlayKind `csv:"kind"`
	// Fielder first handled the ball. It is empty when the record does not say.
	Fielder bb.Position `csv:"fielder"`
	// Outs is the number before the play.
	Outs    int `csv:"outs"`
	Chances int `csv:"chances"`
	// Made counts the chances on which the event named by Kind happened.
	Made int `csv:"made"`
	// RunnersOut counts those on which the runner in question was put out.
	RunnersOut int `csv:"runners_out"`
}

// PlayKind names a chance and the event that may come of it.
type PlayKind string

// The kinds of play. Advances leave out plays with an error, and flies and
// grounders are outs made with fewer than two outs, bunts aside.
const (
	// On every hit or out of the type; the event is an error on the play.
	PlaySingle   PlayKind = "single"
	PlayDouble   PlayKind = "double"
	PlayGrounder PlayKind = "grounder"
	PlayFly      PlayKind = "fly"
	PlayLiner    PlayKind = "liner"
	PlayPopup    PlayKind = "popup"

	PlayFirstToThirdOnSingle    PlayKind = "first_to_third_on_single"
	PlaySecondToHomeOnSingle    PlayKind = "second_to_home_on_single"
	PlayFirstToHomeOnDouble     PlayKind = "first_to_home_on_double"
	PlayThirdToHomeOnFly        PlayKind = "third_to_home_on_fly"
	PlaySecondToThirdOnFly      PlayKind = "second_to_third_on_fly"
	PlayThirdToHomeOnGrounder   PlayKind = "third_to_home_on_grounder"
	PlaySecondToThirdOnGrounder PlayKind = "second_to_third_on_grounder"
	// With a runner on first; the event is a double play, and RunnersOut
	// counts his being put out with or without one.
	PlayDoublePlayOnGrounder PlayKind = "double_play_on_grounder"
	PlayDoublePlayOnLiner    PlayKind = "double_play_on_liner"
	// On a bunt with a runner on and under two outs; the event is a
	// sacrifice, or a hit.
	PlaySacrificeOnBunt PlayKind = "sacrifice_on_bunt"
	PlayHitOnBunt       PlayKind = "hit_on_bunt"
)
