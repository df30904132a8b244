package ballgame

import "github.com/waxpack/waxpack/schemas"

// rehearsal is a game of stand-ins, in which a Play's steps can be watched.
// Each man's place in the order is the base that he starts on.
type rehearsal struct {
	Game
	men []*Player
}

func newRehearsal() *rehearsal {
	club := newClub(&schemas.Club{Roster: make([]schemas.Member, Home)}, 0)
	r := &rehearsal{men: club.Players}
	r.Offense, r.Defense = &r.Sides[0], &r.Sides[1]
	r.Defense.Club, r.Offense.Club, r.Defense.Outings = club, club, make([]Outing, 0, 1)
	copy(r.Offense.Order[:], r.men)
	batter := r.men[Plate]
	batter.Pitching = new(PitcherTally)
	batter.scout(Scouting{}, club, 0)
	r.Stance, r.Fixture = &batter.stances[starting][0], &Fixture{Innings: 9}
	r.inningsLeft, r.half.endsAt = 8, mostRunsInAHalf
	return r
}

func (r *rehearsal) walkThrough(steps func(*Game), from BaseOut) effect {
	e := r.observe(steps, from, false)
	if r.observe(steps, from, true) != e {
		e.concerns |= advanceOnFly
	}
	return e
}

func (r *rehearsal) observe(steps func(*Game), from BaseOut, advancingFlies bool) effect {
	r.BaseOut, r.play, r.advancingFlies = from, play{from: from}, advancingFlies
	r.Offense.Runs, r.Offense.LeftOn, r.Defense.Outings = 0, 0, r.Defense.Outings[:0]
	r.Outing = r.Defense.newOuting(r.men[Plate])
	for base := range r.men {
		r.on[base], r.men[base].Batting.Runs = runner(base), 0
	}
	r.Batter.Batting.RBI = 0
	steps(&r.Game)

	e := effect{work: r.Outing.Work, change: r.BaseOut - from, cell: r.play.cell, to: [...]Base{Home, Home, Home}, battedIn: r.Batter.Batting.RBI > 0}
	for base := First; base <= Third; base++ {
		if start := Base(r.on[base]); r.Bases().Has(base) && start < Third {
			e.to[start] = base
		}
	}
	for base := range r.men {
		e.scorers |= uint8(r.men[base].Batting.Runs) << base
	}
	scores := e.scorers != 0
	// A batter who is left on base, as the third out is made on another man, is too rare to hurry.
	e.concerns = anyPlay | anyRun.when(scores) | runAndOut.when(scores && r.play.outs > 0) | forceOut.when(r.play.forced) | always.when(r.Offense.LeftOn > 0)
	return e
}
