package managing

import (
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/scoresheet"
	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/internal/scoring"
)

// View implements [managed.Game].
func (m *Game) View() *managed.View {
	g := m.g
	v := &managed.View{Conditions: m.conditions, Begun: m.log.Begun, Over: m.over(), Lost: m.lost}
	for side := range v.Sides {
		v.Sides[side] = m.side(side)
	}
	if !v.Begun {
		return v
	}
	v.Situation, v.Innings, v.Box = situationOf(g.Situation), g.Fixture.Innings, m.box.Finish()
	m.addAtBat(v)
	for i := range m.sheet.Entries {
		v.Entries = append(v.Entries, entryOf(&m.sheet.Entries[i]))
	}
	v.Steps, v.Offers = viewSteps(m.sheet.Waiting()), m.offers()
	if m.rolling != nil {
		v.Steps, v.Rolling = append(v.Steps, viewSteps(m.rolling.steps)...), &viewSteps([]game.Step{m.rolling.next})[0]
	}
	for _, start := range m.commands {
		// A command such as "infield in" adds no entry, and leaves the last play showing.
		if start < len(v.Entries) || len(v.Steps) > 0 || v.Rolling != nil {
			v.Latest = start
		}
	}
	return v
}

func (m *Game) side(number int) managed.Side {
	lineup := &m.g.Fixture.Lineups[number]
	s := managed.Side{Team: lineup.Club.Plan.ID, Person: m.person(number), MayUseDH: usesDH(&m.scheduled[number])}
	for _, p := range lineup.Club.Players {
		man := &managed.Player{ID: p.Member.ID, Team: s.Team, Name: p.Name, Bats: p.Bats, Throws: p.Throws, Positions: p.Member.Positions, Time: p.Member.PA,
			Everyday: p.Everyday(), Pitches: pitches(p), MayStart: m.mayStart(number, p), MayPitch: m.mayPitch(number, p)}
		if work := p.Member.Pitching; work != nil && !man.Everyday {
			man.Time, man.Starter = work.StartBF+work.ReliefBF, work.StartBF > work.ReliefBF
		}
		s.Roster = append(s.Roster, man)
	}
	if m.log.Begun {
		side := &m.g.Sides[number]
		if lineup = &side.Lineup; side.WarmingUp != nil {
			s.WarmingUp = s.Roster[side.WarmingUp.Place]
		}
	}
	s.Positions, s.Pitcher = lineup.Positions, s.Roster[lineup.Pitcher.Place]
	for slot, p := range lineup.Order {
		s.Order[slot] = s.Roster[p.Place]
	}
	return s
}

func (m *Game) addAtBat(v *managed.View) {
	g, offense := m.g, v.Sides[v.Batting].Roster
	v.Runners[scoring.Plate], v.BatterColumn, v.PitcherColumn = offense[g.Batter.Place], g.BatterColumn, g.PitcherColumn
	for base := scoring.First; base <= scoring.Third; base++ {
		if g.Bases.Has(base) {
			v.Runners[base] = offense[g.Runners[base].Place]
		}
	}
	for call, on := range map[managed.Call]bool{managed.InfieldIn: g.InfieldIn, managed.CornersIn: g.CornersIn, managed.GuardLines: g.GuardLines, managed.RunOnContact: g.RunOnContact} {
		if on {
			v.InForce = append(v.InForce, call)
		}
	}
	slices.Sort(v.InForce)
	if kind := g.Pending().Kind; kind == game.Coaching || kind == game.Throwing {
		v.Try = &managed.Try{Runner: offense[g.Runners[g.Try.From].Place], To: g.Try.To, Safe: g.Try.Safe}
	}
}

func situationOf(s game.Situation) managed.Situation {
	return managed.Situation{Inning: s.Inning, Outs: s.Outs, Batting: s.Batting()}
}

func entryOf(e *scoresheet.Entry) managed.Entry {
	entry := managed.Entry{Situation: situationOf(e.Situation), Score: e.Score, Text: e.Text, Change: e.Play == nil, Steps: viewSteps(e.Steps)}
	if e.Play != nil {
		entry.Outs, _ = e.Play.After()
		entry.Scored = e.Play.Runs > 0
	}
	return entry
}

func viewSteps(steps []game.Step) (viewed []managed.Step) {
	for _, step := range steps {
		s := managed.Step{Text: step.String()}
		switch step := step.(type) {
		case game.Roll:
			s.Text, s.Dice = step.Chart, step.Dice
		case game.CardReading:
			s.Row = &step.Row
		case game.ChartReading:
			s.Line = &step.Line
		}
		viewed = append(viewed, s)
	}
	return viewed
}
