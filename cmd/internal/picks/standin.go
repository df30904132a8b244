package picks

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// noRecord is an average ratio, and noScore an average score or difference.
var (
	noRecord = schemas.Measure{Value: bb.One, Estimated: true, Basis: "no record"}
	noScore  = schemas.Measure{Estimated: true, Basis: "no record"}
)

// averageTraits are those of a man with this playing time, of whom nothing else is known.
func averageTraits(m schemas.Member) schemas.Traits {
	// About nine plate appearances in ten are at-bats, and three of those against left-handers.
	t := schemas.Traits{Presence: bb.One, AtBats: [2]int{m.PA * 27 / 100, m.PA * 63 / 100},
		Absences: noScore, Staff: noScore, Range: noScore, HomersOn: noRecord, Pickoffs: noRecord, Balks: noRecord}
	if work := m.Pitching; work != nil {
		t.Starts, t.ReliefGames, t.ReliefBF = work.Starts, work.ReliefGames, work.ReliefBF
	}
	return t
}

func averagePerson(m schemas.Member, name string, line bb.Odds) schemas.Person {
	return schemas.Person{ID: m.ID, Name: name, StandIn: m.ID != schemas.GenericBatter, Grounders: noScore, Traits: averageTraits(m),
		Plate: schemas.PlateTarget{PA: m.PlayingTime(), Overall: line, VsLeft: line, VsRight: line, Neutral: line}}
}

func averageBatter(m schemas.Member, name string, bats bb.Hand, line bb.Odds) *schemas.BatterTarget {
	return &schemas.BatterTarget{Person: averagePerson(m, name, line), Bats: bats,
		Clutch: noScore, Steals: noScore, CaughtStealing: noScore, Running: noScore, Bunting: noRecord, DoublePlays: noScore}
}

// genericBatter is the hitting card of the pitchers who have none.
func genericBatter(in *era.Conditions) schemas.BatterTarget {
	t := averageBatter(schemas.Member{ID: schemas.GenericBatter}, "Generic pitcher", bb.Right, in.PitchersBatting)
	// Ratings give a pitcher this score on the bases.
	t.Running.Value = -bb.One
	return *t
}

// standIn numbers him through the whole league, since his card is fitted to his own team's schedule. About one in three is left-handed.
func (l *league) standIn(job string) (id bb.PlayerID, name string, hand bb.Hand) {
	l.standIns[job]++
	name = fmt.Sprintf("%s %d", job, l.standIns[job])
	return bb.PlayerID("(stand-in " + name + ")"), "Stand-in " + name, []bb.Hand{bb.Right, bb.Right, bb.Left}[l.standIns[job]%3]
}

func (l *league) addBatter(t *team, in *era.Conditions, position bb.Position, pa int) {
	id, name, hand := l.standIn("batter")
	m := schemas.Member{ID: id, PA: pa, Positions: bb.Positions{position}}
	b := averageBatter(m, name, hand, in.Hitters)
	// A plate appearance goes with about six outs in the field.
	b.Fielding = []schemas.FieldingTarget{{Position: position, Outs: 6 * pa, Range: noScore, Errors: noRecord}}
	attempts := in.Attempts.Times(in.Hitters[bb.Single] + in.Hitters[bb.Walk] + in.Hitters[bb.HitByPitch])
	b.Steals.Value, b.CaughtStealing.Value = attempts.Times(in.Success), attempts.Times(bb.One-in.Success)
	l.cards[id], t.roster = &card{batter: b, member: m, hits: true}, append(t.roster, m)
}

func (l *league) addPitcher(t *team, in *era.Conditions, work *schemas.Workload) {
	id, name, hand := l.standIn("pitcher")
	m := schemas.Member{ID: id, Pitching: work}
	p := &schemas.PitcherTarget{Person: averagePerson(m, name, in.Allowed), Throws: hand, Bats: hand, Starter: work.Starts > 0, Endurance: noScore,
		RunnersOn: noScore, Early: noScore, Late: noScore, StealSuccess: noScore, StealAttempts: noRecord, WildPitches: noRecord, Errors: noRecord, Move: noScore}
	p.Endurance.Value = bb.Ratio(int64(m.PlayingTime()), int64(work.Starts+work.ReliefGames))
	p.EnduranceOuts = p.Endurance.Value.Times(in.Season.Outs)
	l.cards[id], t.roster = &card{pitcher: p, member: m}, append(t.roster, m)
}
