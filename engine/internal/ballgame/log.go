package ballgame

import (
	"fmt"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Log is the play-by-play of the games played while it is set on a Game.
type Log struct {
	// Dice asks the rules to note every roll, card and chart line.
	Dice    bool
	Entries []Entry

	phrase string
	parts  []string
	steps  []string
	// before is the state when the last entry ended.
	before struct {
		offense *Side
		outs    int
		bases   Bases
	}
}

// Entry is one plate appearance, runners' play or substitution.
type Entry struct {
	Inning int
	Bottom bool
	// Outs and Bases are as they were before it, and Score is after it,
	// starting with the club that bats first.
	Outs  int
	Bases Bases
	Score [2]int
	// Batter is nil unless a plate appearance ended, with Result.
	Batter, Pitcher *Player
	Result          Result
	Runs, RBI       int
	Text            string
	// Steps are the rolls, cards and chart lines that led to it.
	Steps []string
}

// Tracing reports whether the rules should call Tracef.
func (g *Game) Tracing() bool { return g.Log != nil && g.Log.Dice }

// Tracef notes a roll, a card or a chart line.
func (g *Game) Tracef(format string, args ...any) {
	g.Log.steps = append(g.Log.steps, fmt.Sprintf(format, args...))
}

// Describe says what the batter did, such as "lines to", and where.
func (g *Game) Describe(verb string, fielder bb.Position) {
	if g.Log != nil {
		g.Log.describe(verb, fielder)
	}
}

func (l *Log) describe(verb string, fielder bb.Position) {
	l.phrase = strings.TrimSpace(verb + " " + placeNames[fielder])
}

func (g *Game) say(text string) {
	if g.Log != nil {
		g.Log.add(text)
	}
}

var (
	placeNames = [...]string{"", "the pitcher", "the catcher", "first", "second", "third", "short", "left", "center", "right"}
	baseNames  = [...]string{"the plate", "first", "second", "third", "home"}
	verbs      = [NumResults]string{
		"singles", "doubles", "triples", "homers", "walks", "is hit by the pitch", "strikes out", "is safe", "is out",
		"hits a sacrifice fly", "grounds into a double play", "is awarded first on interference", "sacrifices", "is walked intentionally",
	}
	resultNames = [NumResults]string{
		"single", "double", "triple", "home run", "walk", "hit by pitch", "strikeout", "safe on error", "out in play",
		"sacrifice fly", "grounded into double play", "interference", "sacrifice bunt", "intentional walk",
	}
)

func (r Result) String() string { return resultNames[r] }

func (b Base) String() string { return baseNames[b] }

// PositionName returns a fielder's title, such as "shortstop".
func PositionName(p bb.Position) string {
	return [...]string{"", "pitcher", "catcher", "first baseman", "second baseman", "third baseman", "shortstop",
		"left fielder", "center fielder", "right fielder"}[p]
}

func (l *Log) add(text string) { l.parts = append(l.parts, text) }

func (l *Log) move(g *Game, from, to Base) {
	switch name := g.on[from].player.Name; {
	case from == Plate && (to == Home || !g.play.misplayed && g.play.outs == 0):
	case to == Home:
		l.add(name + " scores")
	default:
		l.add(name + " to " + to.String())
	}
}

func (l *Log) retire(g *Game, base Base) {
	if base != Plate {
		l.add(g.on[base].player.Name + " is out")
	}
}

func (l *Log) endBatter(g *Game, result Result) {
	text := verbs[result]
	if l.phrase != "" {
		text = l.phrase
		if result >= SacrificeFly {
			text += " (" + strings.Replace(result.String(), "grounded into ", "", 1) + ")"
		}
	}
	entry := Entry{Batter: g.Batter, Result: result, Runs: int(g.play.runs)}
	if result != GroundedIntoDP {
		entry.RBI = int(g.play.battedIn)
	}
	l.phrase, l.parts = "", append([]string{g.Batter.Name + " " + text}, l.parts...)
	l.close(g, entry)
}

func (l *Log) endRunners(g *Game) {
	if len(l.parts) > 0 {
		l.parts[0] = strings.ToUpper(l.parts[0][:1]) + l.parts[0][1:]
		l.close(g, Entry{Runs: int(g.play.runs)})
	}
}

func (l *Log) change(g *Game, text string) {
	l.add(text)
	l.close(g, Entry{})
}

func (l *Log) close(g *Game, entry Entry) {
	if l.before.offense != g.Offense {
		l.before.offense, l.before.outs, l.before.bases = g.Offense, 0, 0
	}
	entry.Inning, entry.Bottom, entry.Outs, entry.Bases = g.Inning, g.Bottom(), l.before.outs, l.before.bases
	entry.Pitcher, entry.Score = g.Pitcher, [2]int{g.Sides[0].Runs, g.Sides[1].Runs}
	entry.Text, entry.Steps = strings.Join(l.parts, "; ")+".", l.steps
	l.Entries, l.parts, l.steps = append(l.Entries, entry), nil, nil
	l.before.outs, l.before.bases = g.Outs, g.Bases
}
