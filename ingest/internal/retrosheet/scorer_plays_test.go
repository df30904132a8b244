package retrosheet

import (
	"regexp"
	"strings"

	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// withoutRulings drops the official scorer's marks, which are the answers.
var withoutRulings = strings.NewReplacer("(UR)", "", "(TUR)", "", "(NR)", "", "(NORBI)", "", "(RBI)", "")

var scoringResults = [...]scoring.Result{
	strikeout: scoring.Strikeout, walk: scoring.Walk, intentionalWalk: scoring.IntentionalWalk, hitByPitch: scoring.HitByPitch,
	interference: scoring.Interference, fieldedOut: scoring.Out, fieldersChoice: scoring.Out, safeOnError: scoring.OnError,
	single: scoring.Single, double: scoring.Double, triple: scoring.Triple, homeRun: scoring.HomeRun,
}

// scoringPlay tells the game's next play to the scorer. An account does not say
// whether the infield was in, so it never is.
func scoringPlay(g *game, text string) (scoring.Play, error) {
	text = withoutRulings.Replace(withoutRemarks(text))
	p, err := parsePlay(text)
	if err != nil {
		return scoring.Play{}, err
	}
	g.forceRunners(&p)
	var bases scoring.Bases
	for b := first; b <= third; b++ {
		if g.occupied(b) {
			bases = bases.With(scoring.Base(b))
		}
	}
	var told scoring.Play
	told.Begin(g.outs, bases)
	told.Result, told.Ball, told.Fielder = scoringResults[p.result], ballOf(&p, text), p.fielder
	switch {
	case p.groundedIntoDP:
		told.Result = scoring.GroundedIntoDP
	case p.sacrificeHit:
		told.Result = scoring.SacrificeBunt
	case p.passedBall:
		told.Pitch = scoring.PassedBall
	case p.wildPitch:
		told.Pitch = scoring.WildPitch
	case p.balk:
		told.Pitch = scoring.Balk
	}
	for fielder, errors := range p.errors {
		if errors > 0 {
			told.Error = bb.Position(fielder)
		}
	}
	for from, m := range p.moves {
		advance := &told.Advances[from]
		switch {
		case m.to == plate:
		case !m.out:
			advance.To, advance.Unaided = scoring.Base(m.to), scoring.Base(unaided(g, &p, base(from)))
		case m.forced && base(from) != plate:
			advance.To, advance.Out, advance.Cause = scoring.Base(m.to), true, scoring.FieldersChoice
		default:
			advance.To, advance.Out = scoring.Base(m.to), true
		}
	}
	if from, ok := muffed(&p, text); ok {
		told.Advances[from].Cause, told.Advances[from].Unaided = scoring.Muffed, scoring.Base(from)
	}
	return told, nil
}

// These find a ball's depth in its place on the field, as in F78XD or F9LS.
var deep, short = regexp.MustCompile(`/[FL]\d+L?X?D`), regexp.MustCompile(`/[FL]\d+L?S`)

func ballOf(p *play, text string) scoring.Ball {
	outfieldFly := p.fielder.Outfield() && (p.trajectory == fly || p.trajectory == liner)
	switch {
	case p.trajectory == grounder && p.bunt:
		return scoring.Bunt
	case p.trajectory == grounder:
		return scoring.Grounder
	case outfieldFly && deep.MatchString(text):
		return scoring.LongFly
	case outfieldFly && short.MatchString(text):
		return scoring.ShortFly
	case outfieldFly:
		return scoring.Fly
	case p.trajectory == liner:
		return scoring.Liner
	case p.trajectory == unknownTrajectory:
		return scoring.NoBall
	}
	return scoring.PopUp
}

// unaided estimates how far a man got without a misplay, which an account does
// not say. He has the bases that the play itself was worth.
func unaided(g *game, p *play, from base) base {
	m := p.moves[from]
	if !p.hasError() && !p.passedBall {
		return m.to
	}
	var worth base
	switch {
	case p.result.isHit():
		worth = base(p.result-single) + 1
		// An error that is noted on a man behind him came after he took his extra base.
		aided := from == plate || !p.fielder.Outfield()
		for _, ahead := range p.moves[from:] {
			aided = aided || ahead.onError
		}
		worth += base(count(!aided))
	case p.result == interference:
	case p.result.isAward() && g.forced(from):
		worth = 1
	case p.result == fieldedOut, p.result == fieldersChoice, p.sacrificeHit, p.wildPitch, p.balk, m.stole:
		worth = 1
	}
	return max(from, min(from+worth, m.to-base(count(m.onError))))
}

// muffed finds the man who would be out but for a misplay.
func muffed(p *play, text string) (base, bool) {
	if p.result == safeOnError || p.result == strikeout && !p.moves[plate].out && !p.wildPitch {
		return plate, !p.moves[plate].out
	}
	for from, m := range p.moves {
		// The parser cancels the out in 1X2(6E4), so the X is read from the text.
		if !m.out && (m.caughtStealing || strings.Contains(text, "B123"[from:from+1]+"X"+"B123H"[m.to:m.to+1]+"(")) {
			return base(from), true
		}
	}
	if p.result != fieldersChoice || !p.hasError() || p.outs() > 0 {
		return plate, false
	}
	if p.sacrificeHit || p.moves[plate].onError {
		return plate, true
	}
	// The try was for the man whom the error gave one base, or else for the force at second.
	for from := third; from > first; from-- {
		if m := p.moves[from]; m.onError && m.to == from+1 {
			return from, true
		}
	}
	if p.moves[first].to != plate {
		return first, true
	}
	return plate, true
}
