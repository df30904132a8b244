package retrosheet

import (
	"errors"
	"fmt"

	"github.com/waxpack/waxpack/schemas"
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

// turn is what is known of the plate appearance under way.
type turn struct {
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

// game follows one account, and credits each play to the ledger.
type game struct {
	*account
	book  *ledger
	log   *problemLog
	sides [2]team

	// inning is 0 until the first play record.
	inning             int
	batting, batsFirst side
	outs               int
	bases              [home]runner
	turn               turn
	// crowded is a base that two men reached. Accounts do not trouble to move
	// runners on a game's last play, so it is wrong only if another follows.
	crowded base
	// hasEarnedRuns says that the account closes with data records.
	hasEarnedRuns bool
}

func (g *game) offense() *team { return &g.sides[g.batting] }
func (g *game) defense() *team { return &g.sides[g.batting.other()] }

func (g *game) occupied(b base) bool { return g.bases[b].appearance != nil }

func (g *game) scoringPosition() bool { return g.occupied(second) || g.occupied(third) }
func (g *game) runnersOn() bool       { return g.occupied(first) || g.scoringPosition() }

// scoreGame credits one account to the ledger.
func (l *ledger) scoreGame(a *account, log *problemLog) {
	g := game{account: a, book: l, log: log}
	for s, id := range a.teams {
		g.sides[s] = team{id: id, club: entry(l.clubs, id)}
	}
	for i, r := range a.records {
		if err := g.follow(r); err != nil {
			log.damaged(place{a.file, r.line}, err)
			g.proofread(a.records[i+1:])
			return
		}
	}
	if g.inning == 0 {
		log.damaged(a.place, fmt.Errorf("game %s has no plays", quote(a.id)))
		return
	}
	g.finish()
}

// proofread reports the unreadable plays of a game whose state has been lost.
func (g *game) proofread(rest []record) {
	for _, r := range rest {
		if f, _ := r.split(); f[0] == "play" && !isNoPlay(f[6]) {
			if _, err := parsePlay(f[6]); err != nil {
				g.log.damaged(place{g.file, r.line}, err)
			}
		}
	}
}

// isNoPlay reports the marker that holds the count for a substitution.
func isNoPlay(text string) bool { return withoutRemarks(text) == "NP" }

func (g *game) follow(r record) error {
	f, surplus := r.split()
	if surplus != "" {
		return fmt.Errorf("the record has %s left over", quote(surplus))
	}
	switch f[0] {
	case "play":
		return g.playRecord(f, r.line)
	case "start", "sub":
		return g.lineupRecord(f)
	case "data":
		return g.dataRecord(f)
	case "badj":
		return adjustHand(&g.turn.bats, f[2])
	case "padj":
		return adjustHand(&g.turn.throws, f[2])
	case "ladj":
		// Batting out of order needs nothing, since each play names its batter.
		return nil
	case "radj":
		return g.placeRunner(f)
	case "presadj":
		return g.chargeRunner(f, r.line)
	}
	return fmt.Errorf("%s is not a type of record", quote(f[0]))
}

func (g *game) playRecord(f fields, line int) error {
	inning, inningOK := number(f[1], 1, bb.MaxCount)
	batting, sideOK := number(f[2], int(visitors), int(hosts))
	if !inningOK || !sideOK || f[6] == "" {
		return errors.New("a play record has the inning, 0 or 1 for the club, the batter, the count, the pitches and the play")
	}
	if g.inning == 0 {
		if err := g.playBall(side(batting)); err != nil {
			return err
		}
	}
	g.turn.balls, g.turn.strikes = readCount(f[4])
	g.turn.batter = g.sides[batting].find(bb.PlayerID(f[3]))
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
	case g.turn.batter == nil:
		return fmt.Errorf("the batter %s has not entered the game for %s", quote(f[3]), g.offense().id)
	}
	if err := g.checkRunners(&p); err != nil {
		return err
	}
	if p.strangeModifier != "" {
		g.log.add(schemas.Warning, place{g.file, line},
			fmt.Sprintf("the play %s is counted without its unknown modifier %s", quote(f[6]), quote(p.strangeModifier)), "")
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
	if g.crowded != plate {
		return fmt.Errorf("the play before this one leaves two runners on %s", g.crowded)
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

// score credits a play to everyone, and then moves the game on.
func (g *game) score(p *play) {
	g.defense().takeMound()
	if !g.turn.begun {
		g.turn.begun = true
		g.batterUp()
	}
	g.bases[plate] = runner{g.turn.batter, g.responsiblePitcher(p)}
	if p.result != stillBatting {
		g.scorePlateAppearance(p)
	}
	g.scorePitcher(p)
	g.scoreFielders(p)
	g.scoreRunners(p)
	g.scoreLeaguePlays(p)
	g.moveRunners(p)
	g.outs += p.outs()
	if p.result != stillBatting || g.outs == outsPerInning {
		g.turn = turn{}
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
				g.crowded = m.to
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
	g.outs, g.bases, g.crowded = 0, [home]runner{}, plate
}
