package game

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/internal/rolls"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// callWords has each call's button, and the key that presses it.
var callWords = map[managed.Call]struct{ label, key string }{
	managed.Pitch: {"Pitch", "Space"}, managed.Swing: {"Swing away", "Space"}, managed.IntentionalWalk: {"Walk him", "W"},
	managed.InfieldIn: {"Infield in", "I"}, managed.CornersIn: {"Corners in", "C"}, managed.GuardLines: {"Guard the lines", "G"},
	managed.Bunt: {"Bunt", "B"}, managed.HitAndRun: {"Hit and run", "R"}, managed.Steal: {"Try to steal", "S"}, managed.RunOnContact: {"Run on contact", "O"},
	managed.Send: {"Send him", "Y"}, managed.Hold: {"Hold him", "N"}, managed.ThrowThrough: {"Throw through", "Y"}, managed.CutOff: {"Cut it off", "N"},
	managed.Relieve: {label: "Bring in a pitcher"}, managed.WarmUp: {label: "Warm up a pitcher"}, managed.PinchHit: {label: "Pinch-hit"},
	managed.PinchRun: {label: "Pinch-run"}, managed.Substitute: {label: "Replace a fielder"}, managed.DoubleSwitch: {label: "Double switch"},
	managed.SwitchPositions: {label: "Trade positions"},
}

// bench is one person's choices.
type bench struct {
	club
	Buttons []button
	Changes []change
}

// button is one offer, with the turn that it is good for.
type button struct {
	managed.Offer
	Turn       int
	Label, Key string
	// Club is named where two clubs' buttons stand together.
	Club string
}

// change is all the offers of a call that names a player.
type change struct {
	button
	// Needed says that the game cannot go on without it.
	Needed  bool
	Players []option
	// Field is "base" or "place", if the call also names a man who is in the game.
	Field  string
	Others []option
}

type option struct{ Value, Label string }

func (t *table) addCalls(s *screen, advice []managed.Offer) {
	if s.Rolling != nil {
		s.Prompt = rolls.Describe(s.Rolling.Dice)
	}
	if try := s.Try; try != nil && s.Rolling == nil {
		s.Question = fmt.Sprintf("%s can try for %s. He is safe %d times in 100.", try.Runner.Name, try.To, try.Safe)
		if s.Offers[0].Call == managed.ThrowThrough {
			s.Question = fmt.Sprintf("%s is trying for %s. On a throw he is safe %d times in 100.", try.Runner.Name, try.To, try.Safe)
		}
	}
	for _, box := range s.Clubs {
		offers := slices.DeleteFunc(slices.Clone(s.Offers), func(o managed.Offer) bool { return o.Side != box.Number })
		if len(offers) > 0 {
			s.Benches = append(s.Benches, t.bench(s, box.club, offers))
		}
	}
	for _, o := range advice {
		b := s.button(o)
		if b.Key = ""; len(s.Benches) > 1 {
			b.Club = s.Clubs[o.Side].Name
		}
		s.Advice = append(s.Advice, b)
	}
}

func (t *table) bench(s *screen, club club, offers []managed.Offer) bench {
	b := bench{club: club}
	// With both benches showing, the offense's call also has the defense pitch.
	sharing := slices.ContainsFunc(s.Offers, func(o managed.Offer) bool { return o.Side != club.Number })
	canGoOn := slices.ContainsFunc(offers, func(o managed.Offer) bool { return o.Call == managed.Pitch || o.Call == managed.Swing })
	for i, o := range offers {
		switch first := i == 0 || offers[i-1].Call != o.Call; {
		case o.Call == managed.Pitch && sharing:
		case o.Player == "":
			next := s.button(o)
			if !first {
				next.Key = ""
			}
			b.Buttons = append(b.Buttons, next)
		case first:
			c := t.change(s, club, slices.DeleteFunc(slices.Clone(offers), func(other managed.Offer) bool { return other.Call != o.Call }))
			c.Needed = !canGoOn && (o.Call == managed.Relieve || o.Call == managed.PinchHit)
			b.Changes = append(b.Changes, c)
		}
	}
	return b
}

func (s *screen) button(o managed.Offer) button {
	b, side := button{Offer: o, Turn: s.Turn, Label: callWords[o.Call].label, Key: callWords[o.Call].key}, &s.Sides[o.Side]
	if o.Call == managed.Steal {
		b.Label += " " + (o.Base + 1).String()
	}
	if at := slices.IndexFunc(side.Roster, func(p *managed.Player) bool { return p.ID == o.Player }); at >= 0 {
		b.Label += ": " + side.Roster[at].Name
	}
	if other := s.other(o); other.Label != "" {
		b.Label += " for " + other.Label
	}
	return b
}

// other is the man in the game whom a change affects, if it must say.
func (s *screen) other(o managed.Offer) option {
	switch side := &s.Sides[o.Side]; {
	case o.Call == managed.PinchRun:
		return option{fmt.Sprint(int(o.Base)), fmt.Sprintf("%s, on %s", s.Runners[o.Base].Name, o.Base)}
	case o.Place != 0:
		return option{fmt.Sprint(o.Place), fmt.Sprintf("%s, %s", side.Order[o.Place-1].Name, side.Positions[o.Place-1])}
	}
	return option{}
}

func (t *table) change(s *screen, club club, offers []managed.Offer) change {
	call, role := offers[0].Call, bb.Batter
	c := change{button: button{Offer: managed.Offer{Side: club.Number, Choice: managed.Choice{Call: call}}, Turn: s.Turn, Label: callWords[call].label}, Field: "place"}
	if call == managed.SwitchPositions {
		c.Players, c.Others = s.trade(offers)
		return c
	}
	if call == managed.Relieve || call == managed.WarmUp {
		role = bb.Pitcher
	} else if offers[0].Base != scoring.Plate {
		c.Field = "base"
	}
	// Those whose job it is come first: relievers before starters and fielders, and hitters before pitchers.
	unusual := func(p *managed.Player) bool {
		return role == bb.Pitcher && (p.Everyday || p.Starter) || role == bb.Batter && !p.Everyday
	}
	for _, wanted := range []bool{false, true} {
		for _, p := range byUse(club.Roster) {
			if unusual(p) == wanted && slices.ContainsFunc(offers, func(o managed.Offer) bool { return o.Player == p.ID }) {
				c.Players = append(c.Players, option{string(p.ID), t.describe(p, role)})
			}
		}
	}
	for _, o := range offers {
		if other := s.other(o); other.Label != "" && !slices.Contains(c.Others, other) {
			c.Others = append(c.Others, other)
		}
	}
	return c
}

// trade lists the fielders twice, with the positions that they have now. The lists start with different men.
func (s *screen) trade(offers []managed.Offer) (players, others []option) {
	for place, p := range s.Sides[offers[0].Side].Order {
		if at := slices.IndexFunc(offers, func(o managed.Offer) bool { return o.Place == place+1 }); at >= 0 {
			other := s.other(offers[at])
			players, others = append(players, option{string(p.ID), other.Label}), append(others, other)
		}
	}
	return players, slices.Concat(others[1:], others[:1])
}
