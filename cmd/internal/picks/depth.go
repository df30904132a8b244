package picks

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// slotPA is the plate appearances of one place in the order, in a full season.
const slotPA = 690

// jobs are the positions that a team must cover, and how many men it takes. An outfielder plays any field.
var jobs = []struct {
	position bb.Position
	men      int
}{{bb.C, 1}, {bb.FirstBase, 1}, {bb.SecondBase, 1}, {bb.ThirdBase, 1}, {bb.SS, 1}, {bb.OF, 3}}

// depth is the playing time that a roster brings: plate appearances at each job, and starts at P.
type depth [bb.OF + 1]int

func (l *league) depthOf(roster ...schemas.Member) (d depth) {
	for _, m := range roster {
		if m.Pitching != nil {
			d[bb.P] += m.Pitching.Starts
		}
		c := l.cards[m.ID]
		if !c.hits {
			continue
		}
		outs := 0
		for _, f := range c.batter.Fielding {
			outs += f.Outs + 1
		}
		for _, f := range c.batter.Fielding {
			if f.Position.Outfield() {
				f.Position = bb.OF
			}
			d[f.Position] += rosters.Share(m.PA, f.Outs+1, outs)
		}
		// Anyone can be the designated hitter, so this is the whole team's.
		d[bb.DH] += m.PA
	}
	return d
}

// dealPool shares the players who have no team among as many teams as give them all their playing time.
func (l *league) dealPool() {
	pool := l.pool.roster
	if pool == nil {
		return
	}
	all := l.depthOf(pool...)
	count := max(rosters.Share(all[bb.P], 1, era.FullSeason), 1)
	for _, job := range jobs {
		count = max(count, rosters.Share(all[job.position], 1, job.men*slotPA))
	}
	teams := []*team{l.team(l.pool.name)}
	for len(teams) < count {
		teams = append(teams, l.team(fmt.Sprintf("%s %d", l.pool.name, len(teams)+1)))
	}
	for _, m := range pool {
		own, job := l.depthOf(m), bb.P
		if own[bb.DH] = 0; l.cards[m.ID].hits {
			job = bb.Position(slices.Index(own[:], slices.Max(own[:])))
		}
		t := slices.MinFunc(teams, func(a, b *team) int {
			return cmp.Or(l.depthOf(a.roster...)[job]-l.depthOf(b.roster...)[job], len(a.roster)-len(b.roster))
		})
		l.cards[m.ID].assign(m.ID, t.id())
		t.roster = append(t.roster, m)
	}
}

// enough is the share of a job's playing time from which a team's own men take it all.
const enough = bb.One * 75 / 100

func short(have, need int) bool { return bb.Ratio(int64(have), int64(need)) < enough }

// complete fits a team's playing time to a season, and adds stand-ins for what it lacks. It returns their jobs.
func (l *league) complete(t *team, in *era.Conditions, dh bool) (lacks []string) {
	for i := range t.roster {
		if m := &t.roster[i]; l.cards[m.ID].hits && len(l.cards[m.ID].batter.Fielding) == 0 && m.Pitching == nil {
			// Or else a man who was only a designated hitter could not play without one.
			l.cards[m.ID].batter.Fielding = []schemas.FieldingTarget{{Position: bb.FirstBase, Errors: noRecord,
				Range: schemas.Measure{Value: -bb.One, Estimated: true, Basis: "he did not play the field"}}}
			m.Positions = append(bb.Positions{bb.FirstBase}, m.Positions...)
		}
	}
	lacks = l.completeLineup(t, in, dh)
	return append(lacks, l.completeStaff(t, in)...)
}

func (l *league) completeLineup(t *team, in *era.Conditions, dh bool) (lacks []string) {
	// A pinch hitter and a tenth man are needed whatever the rules.
	const fewestHitters, benchPA = 11, 100
	have, places := l.depthOf(t.roster...), 8
	for _, job := range jobs {
		need := job.men * slotPA
		// A whole club covered every position, however its records say it did.
		if t.clubs != nil || !short(have[job.position], need) {
			continue
		}
		lacks = append(lacks, job.position.String())
		for left := need - have[job.position]; left > benchPA; left -= slotPA {
			l.addBatter(t, in, job.position, min(left, slotPA))
		}
	}
	if dh {
		places++
		if spare := l.depthOf(t.roster...)[bb.DH] - 8*slotPA; t.clubs == nil && short(spare+2*slotPA, 3*slotPA) {
			lacks = append(lacks, bb.DH.String())
			l.addBatter(t, in, bb.FirstBase, slotPA-max(spare, 0))
		}
	}
	hitters := slices.DeleteFunc(slices.Clone(t.roster), func(m schemas.Member) bool { return !l.cards[m.ID].hits })
	if len(hitters) < fewestHitters {
		lacks = append(lacks, "a bench")
	}
	for i := len(hitters); i < fewestHitters; i++ {
		l.addBatter(t, in, []bb.Position{bb.OF, bb.C, bb.SS}[i%3], benchPA)
	}
	// With more places to fill than they had, all play more, and the bench most.
	if pa := l.depthOf(t.roster...)[bb.DH]; pa < places*slotPA {
		for i := range t.roster {
			if m := &t.roster[i]; l.cards[m.ID].hits {
				m.PA, m.Bunts, m.IntentionalWalks = rosters.Share(m.PA, places*slotPA, pa), era.ScaleHabit(m.Bunts, bb.Fixed(pa), bb.Fixed(places*slotPA)),
					era.ScaleHabit(m.IntentionalWalks, bb.Fixed(pa), bb.Fixed(places*slotPA))
			}
		}
	}
	return lacks
}

func (l *league) completeStaff(t *team, in *era.Conditions) (lacks []string) {
	// The era's busiest starters made about a tenth more starts than the usual club's ace.
	mostStarts := (in.AceStarts * era.FullSeason * 11 / 10).Round()
	var starts, startBF int
	for i := range t.roster {
		if old := t.roster[i].Pitching; old != nil {
			work := *old
			work.Starts = min(work.Starts, mostStarts)
			t.roster[i].Pitching = withStarts(work, old)
			starts, startBF = starts+work.Starts, startBF+t.roster[i].Pitching.StartBF
		}
	}
	if short(starts, era.FullSeason) {
		lacks = append(lacks, "starters")
		for starts < era.FullSeason {
			own := min((in.AceStarts * era.FullSeason).Round(), era.FullSeason-starts)
			work := &schemas.Workload{Starts: own, StartBF: (in.GameBF.Times(in.StartLength) * bb.Fixed(own)).Round(), CompleteGames: in.CompleteGames * bb.Fixed(own)}
			l.addPitcher(t, in, work)
			starts, startBF = starts+own, startBF+work.StartBF
		}
	}
	// Starters who are not needed relieve, and face half as many batters.
	inStarts := rosters.Share(startBF, era.FullSeason, starts)
	need := (in.GameBF * era.FullSeason).Round() - inStarts - max(startBF-inStarts, 0)/2
	const reliefBF = 280
	left := era.ShareRelief(t.roster, max(need, 0), era.FullSeason)
	if left > reliefBF/2 {
		lacks = append(lacks, "relievers")
	}
	for ; left > reliefBF/2; left -= reliefBF {
		l.addPitcher(t, in, &schemas.Workload{ReliefBF: reliefBF, ReliefGames: max((reliefBF * bb.One).Over(in.ReliefBF).Round(), 1)})
	}
	return lacks
}
