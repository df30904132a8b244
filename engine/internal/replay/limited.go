package replay

import (
	"maps"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/manager"
	"github.com/waxpack/waxpack/internal/availability"
)

// limitedRules adds a saved season's rest, limits, injuries and trades to one game's rules.
type limitedRules struct {
	game.Rules
	players map[*game.Player]availability.Player
}

// atBatsToStart is what a limited batter must have left against the starter's arm: his usual turns against one.
const atBatsToStart = 3

func (r *limitedRules) Available(p *game.Player, duty game.Duty, against *game.Player) bool {
	today := r.players[p]
	switch pitching := duty >= game.ToStartPitching; {
	case today.Out, pitching && today.Resting, duty == game.ToStartPitching && today.OutOfStarts:
		return false
	case !pitching && today.AtBats != nil && !hasAtBats(&today, p, duty, against):
		return false
	}
	return r.Rules.Available(p, duty, against)
}

func hasAtBats(today *availability.Player, p *game.Player, duty game.Duty, against *game.Player) bool {
	// A man who takes the field does not know whom he will face.
	if against.Club == p.Club {
		return max(today.AtBats[0], today.AtBats[1]) > 0
	}
	arm, _ := p.Against(against)
	needed := 1
	if duty == game.ToStart {
		needed = atBatsToStart
	}
	return (duty == game.ToField || !today.Barred[arm]) && today.AtBats[arm] >= needed
}

// Record counts down a limited batter's at-bats.
func (r *limitedRules) Record(play *game.Play) {
	if today := r.players[play.Batter()]; today.AtBats != nil && play.Result.AtBat() {
		today.AtBats = new(*today.AtBats)
		today.AtBats[play.BatterColumn]--
		r.players[play.Batter()] = today
	}
	r.Rules.Record(play)
}

// EndGame leaves the season to [Saved.Record].
func (r *limitedRules) EndGame() {}

func (r *limitedRules) Clone(g *game.Game) game.Rules {
	return &limitedRules{r.Rules.Clone(g), maps.Clone(r.players)}
}

// limitedManager takes a man out before he passes his limit, if anyone can replace him.
type limitedManager struct {
	game.Manager
	own   *manager.Manager
	rules *limitedRules
}

func (m limitedManager) Decide(v game.View, d game.Decision) game.Choice {
	var c game.Choice
	var lifted bool
	switch left := m.rules.players[v.Batter].AtBats; {
	case d.Kind == game.Batting && left != nil && left[v.BatterColumn] <= 0:
		c, lifted = m.own.LiftBatter(v)
	case d.Kind == game.Fielding && m.rules.players[v.Pitcher].ShortRelief && mayPassShortRelief(v):
		c, lifted = m.own.LiftPitcher(v)
	}
	if lifted {
		return c
	}
	return m.Manager.Decide(v, d)
}

// mayPassShortRelief allows for a double play.
func mayPassShortRelief(v game.View) bool {
	outs := 1
	if v.Bases != 0 && v.Outs < 2 {
		outs = 2
	}
	return !v.Outing().Starter && v.Outing().Outs+outs > availability.MostShortRelief
}
