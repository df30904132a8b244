package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func (t *table) swing(hitAndRun bool) {
	if t.options.RestAndRust && t.weary(t.Batter) {
		t.called = dy.RestOrRust.Key()
	}
	if hitAndRun {
		t.call(dy.HitAndRun, "The hit and run is on")
	} else if t.InfieldIn {
		t.call(dy.InfieldIn, "The infield is in")
	} else if t.CornersIn {
		t.call(dy.InfieldIn, "The corners are in")
	}
	for again := true; again; {
		again = t.pitch()
	}
}

func (t *table) call(s dy.Situation, note game.Reading) {
	if t.called |= s.Key(); t.Tracing {
		t.Trace(note)
	}
}

// byTheManagers are the situations that no rating brings about, so a card's odds leave them out.
const byTheManagers = 1<<dy.HitAndRun | 1<<dy.InfieldIn | 1<<dy.RestOrRust

// pitch finds three dice on the hitter's card or the pitcher's, applies the
// situation key and plays the result. It returns true if the batter must roll again.
func (t *table) pitch() (again bool) {
	roll := t.rollThree("Cards")
	card, column := bb.Batter, &t.batter.columns[t.BatterColumn]
	if roll >= dy.CardRolls {
		card, column = bb.Pitcher, &t.mound.columns[t.PitcherColumn]
	}
	line := int(column.rowOf[roll%dy.CardRolls])
	row, spot := &column.rows[line], t.spot()
	t.CardUse().Spot = uint8(spot)
	key := spot.Key(t.batter.rated | t.mound.rated)
	result, situation := row.Read(key | t.called)
	if situation.Key()&byTheManagers != 0 {
		if carded, _ := row.Read(key); carded != result && carded.Play.Final() {
			t.Overrule(carded.Play.Outcome())
		}
	}
	if t.Tracing {
		note := ""
		if situation != dy.Situations {
			note = ", the " + situation.String() + " result"
		}
		t.TraceCard(card, line, "line %s: %s%s", row.Rolls(), result, note)
	}
	return t.play(result)
}

// spot reads the state of the game for the situation key.
func (t *table) spot() (spot dy.Spot) {
	if lead := t.Lead(); t.Outs == 2 && t.Bases.ScoringPosition() || t.Inning >= 7 && lead <= 0 && -lead <= t.Bases.Runners()+1 {
		spot = dy.Tight
	}
	if t.tired() {
		spot |= dy.PitcherTired
	}
	if t.Bases != 0 {
		spot |= dy.MenOn
	}
	if t.LeadsOff {
		spot |= dy.FirstUp
	}
	return spot
}

var balls = [dy.Plays]scoring.Ball{
	dy.GroundSingle: scoring.Grounder, dy.LineSingle: scoring.Liner, dy.BloopSingle: scoring.Bloop, dy.InfieldSingle: scoring.InfieldHit,
	dy.DoubleDownLine: scoring.DownTheLine, dy.DoubleOffWall: scoring.OffTheWall,
	dy.HardGroundOut: scoring.HardGrounder, dy.GroundOut: scoring.Grounder, dy.SoftGroundOut: scoring.SlowGrounder,
	dy.LineOut: scoring.Liner, dy.LineDoublePlay: scoring.Liner, dy.TriplePlay: scoring.Liner, dy.PopOut: scoring.PopUp, dy.FoulOut: scoring.FoulPop,
	dy.HighFlyOut: scoring.Fly, dy.LongFlyOut: scoring.LongFly, dy.CaughtDrive: scoring.DeepFly,
}

// play carries out a result. It returns true if the batter must roll again.
func (t *table) play(r dy.Result) (again bool) {
	t.ball = r
	t.Describe(balls[r.Play], r.Fielder)
	switch r.Play {
	case dy.GroundSingle, dy.LineSingle, dy.BloopSingle, dy.InfieldSingle:
		t.single()
	case dy.DoubleDownLine, dy.DoubleOffWall, dy.DoubleIntoGap:
		t.double()
	case dy.Triple:
		t.SheetPlays(game.OtherSafe)
		t.BatterSafe(scoring.Triple, third, 3)
	case dy.HomeRun:
		t.Describe(scoring.NoBall, t.Locate(true, bb.NoPosition))
		t.HitHomeRun()
	case dy.Walk:
		t.AwardFirst(scoring.Walk)
	case dy.HitByPitch:
		t.AwardFirst(scoring.HitByPitch)
	case dy.Strikeout:
		t.strikeout()
	case dy.MustSteal:
		return t.protectRunner()
	case dy.HardGroundOut, dy.GroundOut, dy.SoftGroundOut:
		t.grounder()
	case dy.LineOut, dy.LineDoublePlay, dy.TriplePlay:
		t.liner()
	case dy.PopOut, dy.FoulOut, dy.HighFlyOut, dy.LongFlyOut, dy.CaughtDrive:
		t.fly()
	case dy.Interference:
		t.Interfere()
	case dy.ErrorCheck:
		return t.errorCheck()
	case dy.InfieldRange, dy.OutfieldRange:
		return t.play(t.rangeCheck(r.Play))
	case dy.DeepDrive:
		return t.play(t.deepDrive())
	case dy.UmpireCheck:
		return t.play(t.ask(t.kit.Umpire, t.rollTwo("Umpire chart")))
	case dy.Bizarre:
		return t.play(t.ask(t.kit.Bizarre, t.rollThree("Bizarre chart")))
	case dy.FoulCheck:
		return t.play(t.foulTerritory())
	case dy.BatterHurt, dy.PitcherHurt, dy.BatterEjected, dy.PitcherEjected:
		return !t.remove(r.Play)
	default:
		return t.runnersPlay(r.Play)
	}
	return false
}

// runnersPlay is nothing but a foul with the bases empty. Once a runner has
// moved, the managers have their turns again.
func (t *table) runnersPlay(play dy.Play) (again bool) {
	switch {
	case play == dy.Foul || t.Bases == 0:
		return true
	case play == dy.WildPitch:
		t.AdvanceOn(scoring.WildPitch)
	case play == dy.PassedBall:
		t.AdvanceOn(scoring.PassedBall)
	case play == dy.Balk:
		t.AdvanceOn(scoring.Balk)
	default:
		t.PickOff(t.Bases.Lead())
	}
	t.Resume()
	return false
}

// strikeout leaves the runners of a hit and run to steal.
func (t *table) strikeout() {
	t.Retire(plate)
	if t.called.Has(dy.HitAndRun) {
		t.RunOnStrikeout(func(from scoring.Base) { t.steal(from, dy.StrikeoutSteal) })
	}
	t.End(scoring.Strikeout)
}

// protectRunner lets a hitter rated A foul off the pitch. The second time the
// ball may be caught, and the play is off. It returns true if he must roll again.
func (t *table) protectRunner() (again bool) {
	switch {
	case !t.called.Has(dy.HitAndRun) || t.batter.HitAndRun != dy.Protects:
		t.strikeout()
		return false
	case !t.fouledOff:
		if t.fouledOff = true; t.Tracing {
			t.Tracef("%s is rated A, and fouls it off", t.Batter.Name)
		}
		return true
	}
	t.called &^= dy.HitAndRun.Key()
	return t.play(t.foulTerritory())
}
