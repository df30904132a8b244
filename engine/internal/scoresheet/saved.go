package scoresheet

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Box writes down the box score that a saved season keeps.
type Box struct {
	game     *game.Game
	sides    [2]Side
	injuries [2][]boxscore.Injury
	// batting and pitching hold what the sides' lines lack.
	batting, pitching notes
}

type notes map[*game.Player]*note

type note struct {
	role   schemas.RoleName
	counts boxscore.Counts
	// caughtIn is the latest inning in which he caught.
	caughtIn int16
}

func (n notes) of(p *game.Player) *note {
	if n[p] == nil {
		n[p] = new(note)
	}
	return n[p]
}

// NewBox starts the box score of a game whose first batter is up.
func NewBox(g *game.Game) *Box {
	b := &Box{game: g, batting: notes{}, pitching: notes{}}
	for i := range b.sides {
		b.sides[i].begin(&g.Fixture.Lineups[i])
	}
	return b
}

// Add writes down what one call to Apply returned.
func (b *Box) Add(events []game.Event) {
	for _, event := range events {
		switch e := event.(type) {
		case *game.Play:
			b.addPlay(e)
		case *game.Substitution:
			b.sides[e.Side].substitute(e)
			b.noteRole(e)
		case *game.Removal:
			if e.BackOn != 0 {
				b.injuries[e.Side] = append(b.injuries[e.Side], boxscore.Injury{Player: e.Player.Member.ID, BackOn: e.BackOn})
			}
		}
	}
}

func (b *Box) addPlay(p *game.Play) {
	offense := p.Situation().Batting()
	defense := &b.sides[1-offense]
	b.sides[offense].addBatting(p)
	defense.addFielding(p)
	if p.Result.AtBat() && p.BatterColumn == bb.VsLeft {
		b.batting.of(p.Batter()).counts.Add(boxscore.ABVsLeft, 1)
	}
	if catcher := b.batting.of(defense.fielder(bb.C)); catcher.caughtIn != p.Inning {
		catcher.caughtIn = p.Inning
		catcher.counts.Add(boxscore.InningsCaught, 1)
	}
	switch p.Error {
	case bb.NoPosition:
	case bb.P:
		b.pitching.of(p.Pitcher).counts.Add(boxscore.E, 1)
	default:
		b.batting.of(defense.fielder(p.Error)).counts.Add(boxscore.E, 1)
	}
}

var benchRoles = map[game.SubstitutionKind]habits.Role{
	game.PinchHitter: habits.PinchHitter, game.PinchRunner: habits.PinchRunner, game.DefensiveSubstitute: habits.Defense, game.DoubleSwitched: habits.Defense,
}

func (b *Box) noteRole(e *game.Substitution) {
	if role, fromBench := benchRoles[e.Kind]; fromBench {
		// A pinch hitter who stays in keeps the role that he came in with.
		man := b.batting.of(e.In)
		man.role = cmp.Or(man.role, habits.RoleNames[role])
	} else if g := b.game; e.Kind == game.PitchingChange {
		lead := g.Sides[e.Side].Runs - g.Sides[1-e.Side].Runs
		b.pitching.of(e.In).role = habits.RoleNames[habits.ReliefRole(g.InningsLeft(), lead, e.Outs, e.Bases)]
	}
}

// Finish returns the box score, starting with the club that batted first.
func (b *Box) Finish() *boxscore.Game {
	g := b.game
	box := &boxscore.Game{Date: g.Fixture.Date, Innings: bb.Known(g.Inning)}
	for i := range b.sides {
		kept, team := &b.sides[i], &g.Book.Teams[i]
		side := boxscore.Side{Team: g.Sides[i].Club.Plan.ID, Runs: team.Runs, Starter: kept.Pitchers[0].Member.ID,
			ByInning: slices.Clone(kept.Line), LeftOn: bb.Known(team.LeftOn), Injuries: b.injuries[i]}
		for _, batter := range kept.Batters {
			side.Batting = append(side.Batting, b.battingLine(batter))
		}
		slices.SortStableFunc(side.Batting, func(x, y boxscore.Line) int { return x.Order - y.Order })
		for n, pitcher := range kept.Pitchers {
			side.Pitching = append(side.Pitching, b.pitchingLine(pitcher, n+1, &team.Outings[n]))
		}
		if len(side.Pitching) == 1 {
			side.Pitching[0].Counts.Add(boxscore.CG, 1)
		}
		box.Sides[i] = side
	}
	return box
}

// newLine has what batters' and pitchers' lines share.
func newLine(p *game.Player, note *note, stats []boxscore.Stat, started bool, results *scoring.Line) boxscore.Line {
	line := boxscore.Line{Player: p.Member.ID, Name: p.Name, Role: note.role, Counts: boxscore.Zeros(stats)}
	n := &line.Counts
	n.AddAll(&note.counts)
	if n.Add(boxscore.G, 1); started {
		n.Add(boxscore.GS, 1)
	}
	n.Add(boxscore.H, int(results.Hits()))
	n.Add(boxscore.HR, int(results[scoring.HomeRun]))
	n.Add(boxscore.BB, int(results.Walks()))
	n.Add(boxscore.IBB, int(results[scoring.IntentionalWalk]))
	n.Add(boxscore.HBP, int(results[scoring.HitByPitch]))
	n.Add(boxscore.SO, int(results[scoring.Strikeout]))
	return line
}

var battersOnly = map[scoring.Result]boxscore.Stat{
	scoring.Double: boxscore.Doubles, scoring.Triple: boxscore.Triples, scoring.SacrificeBunt: boxscore.SH, scoring.SacrificeFly: boxscore.SF,
	scoring.GroundedIntoDP: boxscore.GIDP, scoring.Interference: boxscore.XI,
}

func (b *Box) battingLine(batter *Batter) boxscore.Line {
	line := newLine(batter.Player, b.batting.of(batter.Player), boxscore.BattingStats, !batter.Substitute, &batter.Results)
	line.Order, line.Positions = int(batter.Slot)+1, batter.Jobs
	n := &line.Counts
	n.Add(boxscore.PA, int(batter.Results.PA()))
	n.Add(boxscore.AB, int(batter.Results.AtBats()))
	n.Add(boxscore.R, batter.Runs)
	n.Add(boxscore.RBI, batter.RBI)
	n.Add(boxscore.SB, batter.Steals)
	n.Add(boxscore.CS, batter.CaughtStealing)
	for result, stat := range battersOnly {
		n.Add(stat, int(batter.Results[result]))
	}
	return line
}

var decisions = map[scoring.Decision]boxscore.Stat{scoring.Win: boxscore.W, scoring.Loss: boxscore.L, scoring.Save: boxscore.SV}

func (b *Box) pitchingLine(pitcher *Pitcher, turn int, outing *scoring.Outing) boxscore.Line {
	line := newLine(pitcher.Player, b.pitching.of(pitcher.Player), boxscore.PitchingStats, outing.Starter, &pitcher.Results)
	line.Order = turn
	n := &line.Counts
	n.Add(boxscore.BF, outing.BF)
	n.Add(boxscore.Outs, outing.Outs)
	n.Add(boxscore.R, outing.Runs)
	n.Add(boxscore.ER, outing.EarnedRuns)
	n.Add(boxscore.WP, pitcher.WildPitches)
	n.Add(boxscore.BK, pitcher.Balks)
	if stat, decided := decisions[outing.Decision]; decided {
		n.Add(stat, 1)
	}
	return line
}
