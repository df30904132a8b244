package scoresheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var (
	places = [...]string{"", "the pitcher", "the catcher", "first", "second", "third", "short", "left", "center", "right"}
	titles = [...]string{"", "pitcher", "catcher", "first baseman", "second baseman", "third baseman", "shortstop", "left fielder", "center fielder", "right fielder"}

	// resultVerbs are for a result whose ball has no words of its own.
	resultVerbs = [scoring.NumResults]string{
		scoring.Single: "singles", scoring.Double: "doubles", scoring.Triple: "triples", scoring.HomeRun: "homers",
		scoring.Walk: "walks", scoring.HitByPitch: "is hit by the pitch", scoring.Strikeout: "strikes out",
		scoring.Interference: "is awarded first on interference", scoring.IntentionalWalk: "is walked intentionally",
	}
	singleVerbs = map[scoring.Ball]string{scoring.Grounder: "grounds a single", scoring.Liner: "lines a single", scoring.Bloop: "bloops a single",
		scoring.InfieldHit: "beats out a hit", scoring.Bunt: "beats out a bunt"}
	doubleVerbs = map[scoring.Ball]string{scoring.DownTheLine: "doubles down the line", scoring.OffTheWall: "doubles off the wall"}

	// ballVerbs are for a ball that is not a hit: one that says no more, and one for a plain out.
	ballVerbs = map[scoring.Ball]struct{ hit, out string }{
		scoring.Grounder: {"grounds", "grounds out"}, scoring.HardGrounder: {"hits a hard grounder", "grounds out sharply"},
		scoring.SlowGrounder: {"hits a slow grounder", "grounds out softly"}, scoring.Bunt: {"bunts", "bunts out"},
		scoring.PoppedBunt: {"pops up a bunt", "pops up a bunt"}, scoring.Liner: {"lines", "lines out"},
		scoring.PopUp: {"pops up", "pops up"}, scoring.FoulPop: {"pops up", "fouls out"},
		scoring.ShortFly: {"hits a short fly", "is out on a short fly"}, scoring.Fly: {"flies", "flies out"},
		scoring.LongFly: {"hits a long fly", "is out on a long fly"}, scoring.DeepFly: {"flies deep", "flies out deep"},
	}
	pitchNames = [...]string{scoring.WildPitch: "wild pitch", scoring.PassedBall: "passed ball", scoring.Balk: "balk"}
)

func sentence(clauses ...string) string {
	text := strings.Join(slices.DeleteFunc(clauses, func(c string) bool { return c == "" }), "; ")
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}

func tellSubstitution(s *game.Substitution) string {
	if s.Kind == game.AutomaticRunner {
		return sentence(s.In.Name + " starts the inning on second")
	}
	if s.Kind == game.DoubleSwitched {
		return sentence("In a double switch, " + s.In.Name + " takes the field for " + s.Out.Name + " and bats in the pitcher's place")
	}
	if s.Kind == game.PositionsSwitched {
		return sentence(s.In.Name + " trades positions with " + s.Out.Name + ", and is the " + titles[s.Positions[s.Slot]])
	}
	verbs := [...]string{game.PitchingChange: " relieves ", game.PinchHitter: " bats for ", game.PinchRunner: " runs for ", game.DefensiveSubstitute: " takes the field for "}
	return sentence(s.In.Name + verbs[s.Kind] + s.Out.Name)
}

func tellRemoval(r *game.Removal) string {
	if r.BackOn == 0 {
		return sentence(r.Player.Name + " is ejected")
	}
	return sentence(r.Player.Name + " is hurt, and is out until " + r.BackOn.String())
}

// tellPlay gives the batter's part, then the runners', and then any error and what came of it.
func tellPlay(p *game.Play, errorBy *game.Player, remarks []string) string {
	clauses := []string{pitchNames[p.Pitch]}
	if p.Result != scoring.NoResult {
		clauses[0] = p.Batter().Name + " " + batterPhrase(p)
	}
	clauses = append(clauses, remarks...)
	var afterError []string
	for _, from := range [...]scoring.Base{scoring.Third, scoring.Second, scoring.First, scoring.Plate} {
		switch advance := p.Advances[from]; {
		case advance.Out:
			clauses = append(clauses, outClause(p, from))
		case p.Error == bb.NoPosition:
			clauses = append(clauses, moveClause(p, from, advance.To))
		default:
			if clauses = append(clauses, moveClause(p, from, advance.Unaided)); advance.To > advance.Unaided {
				afterError = append(afterError, moveClause(p, from, advance.To))
			}
		}
	}
	if p.Error != bb.NoPosition {
		clauses = append(clauses, "error by "+titles[p.Error]+" "+errorBy.Name)
	}
	return sentence(append(clauses, afterError...)...)
}

func batterPhrase(p *game.Play) string {
	where := ""
	if p.Fielder != bb.NoPosition {
		where = " to " + places[p.Fielder]
	}
	verbs, batter := ballVerbs[p.Ball], p.Advances[scoring.Plate]
	outs, _ := p.After()
	switch outs -= int(p.Outs); {
	case p.Result == scoring.Single:
		return cmp.Or(singleVerbs[p.Ball], resultVerbs[p.Result]) + where
	case p.Result == scoring.Double:
		return cmp.Or(doubleVerbs[p.Ball], resultVerbs[p.Result]) + where
	case p.Result.Hit():
		return resultVerbs[p.Result] + where
	case p.Result == scoring.Strikeout && p.Ball == scoring.FoulBunt:
		return "bunts foul for strike three"
	case resultVerbs[p.Result] != "":
		return resultVerbs[p.Result]
	case p.Result == scoring.SacrificeFly:
		return verbs.hit + where + " for a sacrifice fly"
	case p.Result == scoring.SacrificeBunt:
		return verbs.hit + where + " for a sacrifice"
	case p.Result == scoring.OnError && p.Ball == scoring.NoBall:
		return "is safe"
	case p.Result == scoring.OnError:
		return verbs.hit + where + " and is safe"
	case !batter.Out:
		return verbs.hit + where + " for a fielder's choice"
	case outs == 3:
		return verbs.hit + where + " for a triple play"
	case outs == 2:
		return verbs.hit + where + " for a double play"
	}
	return verbs.out + where
}

// moveClause is empty for a man who stayed, or whose base the batter's phrase makes plain.
func moveClause(p *game.Play, from, to scoring.Base) string {
	switch {
	case to == from, from == scoring.Plate && (to == scoring.First || scoring.HitOf(to) == p.Result):
		return ""
	case p.Advances[from].Cause == scoring.StolenBase && to == from+1:
		return p.Runners[from].Name + " steals " + to.String()
	case to == scoring.Home:
		return p.Runners[from].Name + " scores"
	}
	return p.Runners[from].Name + " to " + to.String()
}

func outClause(p *game.Play, from scoring.Base) string {
	name, advance := p.Runners[from].Name, p.Advances[from]
	switch {
	case advance.To == scoring.Plate:
		return ""
	case from == scoring.Plate:
		return name + " is thrown out trying to stretch it"
	case advance.Cause == scoring.CaughtStealing:
		return name + " is caught stealing " + advance.To.String()
	case advance.Cause == scoring.Pickoff:
		return name + " is picked off " + from.String()
	case advance.Cause == scoring.FieldersChoice:
		return name + " is out at " + advance.To.String()
	case advance.To == from:
		return name + " is doubled off " + from.String()
	}
	return name + " is thrown out at " + advance.To.String()
}
