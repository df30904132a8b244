package retrosheet

import (
	"errors"
	"fmt"

	"github.com/waxpack/waxpack/internal/shape"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const outsPerInning = 3

// runner is a man on base.
type runner struct {
	*appearance
	// pitcher is charged if he scores. It is nil for a runner placed in an
	// extra inning, until someone pitches.
	pitcher *appearance
}

// plateAppearance is what is known of the one under way.
type plateAppearance struct {
	begun bool
	// balls and strikes are from the last play record; "??" reads as none.
	balls, strikes int
	// bats and throws overrule the roster.
	bats, throws bb.Hand
	// Rules 9.15(b) and 9.16(h): a man who leaves in mid-count can still be
	// charged with the strikeout or the walk.
	strikeoutBatter, walkPitcher *appearance
	strikeoutBats                bb.Hand
	batter                       *appearance
}

// game follows one account, and credits each play to the season's totals.
type game struct {
	*account
	totals *seasonTotals
	sides  [2]team

	// inning is 0 until the first play record.
	inning             int
	batting, batsFirst side
	outs               int
	bases              [home]runner
	pa                 plateAppearance
	// sharedBase is a base that two men reached. Accounts may leave out the
	// advances on a game's last play, so it is a fault only if another play follows.
	sharedBase base
	// hasEarnedRuns says that the account closes with data records.
	hasEarnedRuns bool
	shape         shape.Game
	// reached says that the half-inning's last batter did, and scored that a run came in on its last play.
	reached, scored bool
}

func (g *game) offense() *team { return &g.sides[g.batting] }
func (g *game) defense() *team { return &g.sides[g.batting.other()] }

func (g *game) occupied(b base) bool { return g.bases[b].appearance != nil }

func (g *game) scoringPosition() bool { return g.occupied(second) || g.occupied(third) }
func (g *game) runnersOn() bool       { return g.occupied(first) || g.scoringPosition() }

func newGame(a *account, totals *seasonTotals) *game {
	g := &game{account: a, totals: totals}
	for s, id := range a.teams {
		g.sides[s] = team{id: id, club: entry(totals.clubs, id)}
	}
	a.playRemarks = nil
	return g
}

// scoreGame adds one account to the totals. If it turns out to be damaged, the
// totals are left with part of it.
func (totals *seasonTotals) scoreGame(a *account) {
	g := newGame(a, totals)
	for i, r := range a.records {
		if err := g.follow(r); err != nil {
			a.damage = append([]remark{{r.line, err.Error()}}, unreadablePlays(a.records[i+1:])...)
			return
		}
	}
	if g.inning == 0 {
		a.damage = []remark{{a.line, "it has no plays"}}
		return
	}
	g.finish()
}

// unreadablePlays checks what can be checked without the state of the game.
func unreadablePlays(records []record) (faults []remark) {
	for _, r := range records {
		if f := r.split(); f[0] == "play" && !isNoPlay(f[6]) {
			if _, err := parsePlay(f[6]); err != nil {
				faults = append(faults, remark{r.line, err.Error()})
			}
		}
	}
	return faults
}

func (g *game) warn(line int, format string, args ...any) {
	g.playRemarks = append(g.playRemarks, remark{line, fmt.Sprintf(format, args...)})
}

// isNoPlay reports the marker that holds the count for a substitution.
func isNoPlay(text string) bool { return withoutRemarks(text) == "NP" }

// follow reads one record. An error is a fault that loses the game.
func (g *game) follow(r record) error {
	f := r.split()
	// These faults leave every plate appearance as it is.
	var minor error
	switch f[0] {
	case "play":
		return g.playRecord(f, r.line)
	case "start", "sub":
		return g.lineupRecord(f)
	case "radj":
		return g.placeRunner(f)
	case "data":
		minor = g.dataRecord(f)
	case "badj":
		minor = adjustHand(&g.pa.bats, f[2])
	case "padj":
		minor = adjustHand(&g.pa.throws, f[2])
	case "presadj":
		minor = g.chargeRunner(f)
	case "ladj":
		// Batting out of order needs nothing, since each play names its batter.
	default:
		minor = fmt.Errorf("%s is not a type of record", quote(f[0]))
		// A garbled play or substitution looks like this: many fields, or none, in mid-game.
		if f[1] == "" && !g.hasEarnedRuns || f[4] != "" {
			return minor
		}
	}
	if minor != nil {
		g.warn(r.line, "%v, so the record is left out", minor)
	}
	return nil
}

func (g *game) playRecord(f fields, line int) error {
	inning, inningOK := number(f[1], 1, bb.MaxCount)
	batting, sideOK := number(f[2], int(visitors), int(hosts))
	if !inningOK || !sideOK || f[6] == "" {
		return errors.New("a play record has the inning, 0 or 1 for the club, the batter, the count, the pitches and the play")
	}
	if g.inning == 0 {
		if err := g.start(side(batting)); err != nil {
			return err
		}
	}
	g.pa.balls, g.pa.strikes = readCount(f[4])
	g.pa.batter = g.sides[batting].find(playerID(f[3]))
	if isNoPlay(f[6]) {
		return nil
	}
	p, err := parsePlay(f[6])
	switch {
	case err != nil:
		return err
	case inning != g.inning || side(batting) != g.batting:
		return fmt.Errorf("this play is for %s in inning %d, but the plays before it leave %s batting in inning %d with %d out",
			g.teams[batting], inning, g.offense().id, g.inning, g.outs)
	case g.pa.batter == nil:
		return fmt.Errorf("the batter %s has not entered the game for %s", quote(f[3]), g.offense().id)
	}
	if err := g.checkRunners(&p); err != nil {
		return err
	}
	if g.forceRunners(&p) {
		p.oddity = "leaves out a forced runner's advance, which is added"
	}
	if p.oddity != "" {
		g.warn(line, "the play %s %s", quote(f[6]), p.oddity)
	}
	g.score(&p)
	return nil
}

func readCount(text string) (balls, strikes int) {
	if len(text) != 2 || text[0] < '0' || text[0] > '3' || text[1] < '0' || text[1] > '2' {
		return 0, 0
	}
	return int(text[0] - '0'), int(text[1] - '0')
}

func (g *game) checkRunners(p *play) error {
	if g.sharedBase != plate {
		return fmt.Errorf("the play before this one leaves two runners on %s", g.sharedBase)
	}
	for from := first; from <= third; from++ {
		if p.moves[from].to != plate && !g.occupied(from) {
			return fmt.Errorf("the play moves a runner from %s, but nobody is there", from)
		}
	}
	if g.outs+p.outs() > outsPerInning {
		return fmt.Errorf("the play makes %d outs in the inning", g.outs+p.outs())
	}
	return nil
}

// forceRunners moves up the runners whom an award of first base forces, and
// reports whether the play had left any of them standing.
func (g *game) forceRunners(p *play) (moved bool) {
	if !p.result.isAward() {
		return false
	}
	for from := first; from <= third && g.occupied(from); from++ {
		if behind := p.moves[from-1]; p.moves[from].to == plate && behind.to == from && !behind.out && g.outs+p.outs() < outsPerInning {
			p.moves[from].to, moved = from+1, true
		}
	}
	return moved
}

// score credits a play to everyone, and then moves the game on.
func (g *game) score(p *play) {
	if !g.pa.begun {
		g.pa.begun = true
		g.scoreHabits()
		g.batterUp()
	}
	g.defense().notePitcher()
	g.notePlay(p)
	g.bases[plate] = runner{g.pa.batter, g.responsiblePitcher(p)}
	if p.result != stillBatting {
		g.scorePlateAppearance(p)
	}
	g.scorePitcher(p)
	g.scoreFielders(p)
	g.scoreRunners(p)
	g.scoreLeaguePlays(p)
	g.scoreShape(p)
	g.moveRunners(p)
	g.outs += p.outs()
	if p.result != stillBatting || g.outs == outsPerInning {
		g.pa = plateAppearance{}
	}
	if g.outs == outsPerInning {
		g.changeSides()
	}
}

func (g *game) moveRunners(p *play) {
	g.passOnResponsibility(p)
	var next [home]runner
	for from, r := range g.bases {
		m := p.moves[from]
		if m.to == plate {
			m.to = base(from)
		}
		switch {
		case r.appearance == nil || m.out || m.to == plate:
		case m.to == home:
			r.running.runs++
			r.pitcher.runsCharged++
			r.pitcher.markedUnearned += count(m.unearned)
			g.offense().runs++
		default:
			if next[m.to].appearance != nil {
				g.sharedBase = m.to
			}
			next[m.to] = r
		}
	}
	g.bases = next
}

// passOnResponsibility follows rule 9.16(g): when a pitcher's runner is put
// out in place of the batter, the next man on base becomes that pitcher's.
func (g *game) passOnResponsibility(p *play) {
	for from := first; from <= third; from++ {
		if m := p.moves[from]; !m.out || !m.forced {
			continue
		}
		owed := g.bases[from].pitcher
		for behind := int(from) - 1; behind >= int(plate); behind-- {
			if r := &g.bases[behind]; r.appearance != nil && !p.moves[behind].out {
				r.pitcher, owed = owed, r.pitcher
			}
		}
	}
}

func (g *game) changeSides() {
	g.batting = g.batting.other()
	if g.batting == g.batsFirst {
		g.inning++
	}
	g.outs, g.bases, g.sharedBase, g.reached, g.scored = 0, [home]runner{}, plate, false, false
}
