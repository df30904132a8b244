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
	// Lineups lists who has batted in each side's order in the latest game, as they came in.
	Lineups [2][]Appearance

	phrase string
	events []event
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
	OutsAfter       int
	// Change marks a substitution, and Errors lists the fielders charged on the play.
	Change bool
	Errors []*Player
	Text   string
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

// Remark adds a few words to the account of the play.
func (g *Game) Remark(text string) { g.say(text) }

var (
	placeNames  = [...]string{"", "the pitcher", "the catcher", "first", "second", "third", "short", "left", "center", "right"}
	baseNames   = [...]string{"the plate", "first", "second", "third", "home"}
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

func (l *Log) begin() { l.before.offense, l.Lineups = nil, [2][]Appearance{} }

func (l *Log) add(text string) { l.events = append(l.events, event{remark: text}) }

func (l *Log) misplay(g *Game, position bb.Position) {
	l.events = append(l.events, event{remark: "error by " + PositionName(position) + " " + g.Fielder(position).Name, erred: g.Fielder(position)})
}

func (l *Log) move(g *Game, from, to Base) {
	l.events = append(l.events, event{runner: g.Runner(from), from: from, to: to})
}

func (l *Log) retire(g *Game, base Base) {
	l.events = append(l.events, event{runner: g.Runner(base), from: base, out: true})
}

func (l *Log) endBatter(g *Game, result Result) {
	entry := Entry{Batter: g.Batter, Result: result, Runs: int(g.play.runs)}
	if result != GroundedIntoDP {
		entry.RBI = int(g.play.battedIn)
	}
	entry.Text, l.phrase = story{l.events, g.Batter, result}.tell(l.phrase), ""
	l.close(g, entry)
}

func (l *Log) endRunners(g *Game) {
	if len(l.events) > 0 {
		l.close(g, Entry{Runs: int(g.play.runs), Text: story{events: l.events}.tell("")})
	}
}

func (l *Log) change(g *Game, text string) { l.close(g, Entry{Text: sentence(text), Change: true}) }

func (l *Log) close(g *Game, entry Entry) {
	if l.before.offense != g.Offense {
		l.before.offense, l.before.outs, l.before.bases = g.Offense, 0, 0
	}
	entry.Inning, entry.Bottom, entry.Outs, entry.Bases = g.Inning, g.Bottom(), l.before.outs, l.before.bases
	entry.Pitcher, entry.Score, entry.OutsAfter = g.Pitcher(), [2]int{g.Sides[0].Runs, g.Sides[1].Runs}, g.Outs()
	for _, e := range l.events {
		if e.erred != nil {
			entry.Errors = append(entry.Errors, e.erred)
		}
	}
	entry.Steps = l.steps
	l.Entries, l.events, l.steps = append(l.Entries, entry), nil, nil
	l.before.outs, l.before.bases = g.Outs(), g.Bases()
	l.noteLineups(g, &entry)
}
