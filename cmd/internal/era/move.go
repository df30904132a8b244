package era

import (
	"fmt"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Move takes players from one league's conditions to another's. Scores and
// ratios, such as a fielder's range and errors, are already measured against
// the league, and stay as they are. With the same conditions it changes nothing.
type Move struct{ From, To *Conditions }

// Batter returns his target, moved. A pitcher at bat is measured against other pitchers.
func (m Move) Batter(t schemas.BatterTarget, hits bool) (schemas.BatterTarget, schemas.TranslatedCard) {
	from, to := m.From.Hitters, m.To.Hitters
	if !hits {
		from, to = m.From.PitchersBatting, m.To.PitchersBatting
	}
	card := movePlate(&t.Person, bb.Batter, from, to)
	m.moveSteals(&t, onFirst(card.Own))
	t.DoublePlays.Value = scale(t.DoublePlays.Value, m.From.Season.DoublePlays, m.To.Season.DoublePlays)
	return t, card
}

func movePlate(p *schemas.Person, role bb.Role, from, to bb.Odds) schemas.TranslatedCard {
	plate := &p.Plate
	card := schemas.TranslatedCard{ID: p.ID, Role: role, Player: p.ID, PA: plate.PA, Own: plate.Neutral, League: from, Era: to}
	for _, line := range []*bb.Odds{&plate.Overall, &plate.VsLeft, &plate.VsRight, &plate.Neutral} {
		*line = moveLine(*line, from, to)
	}
	plate.Flies = scale(plate.Flies, from[bb.InPlayOut], to[bb.InPlayOut])
	return card
}

// moveSteals is not steadied, since a man who never ran would not run in any era.
func (m Move) moveSteals(t *schemas.BatterTarget, wasOnFirst bb.Fixed) {
	attempts := t.Steals.Value + t.CaughtStealing.Value
	readiness, success := attempts.Over(wasOnFirst), t.Steals.Value.Over(attempts)
	attempts = scale(scale(attempts, readiness, byOddsRatio(readiness, m.From.Attempts, m.To.Attempts)), wasOnFirst, onFirst(t.Plate.Neutral))
	steals := scale(scale(t.Steals.Value, t.Steals.Value+t.CaughtStealing.Value, attempts), success, byOddsRatio(success, m.From.Success, m.To.Success))
	if steals != t.Steals.Value {
		t.Steals.Basis += fmt.Sprintf("; moved from a league that ran %s of its times on first to one that runs %s", percent(m.From.Attempts), percent(m.To.Attempts))
	}
	t.Steals.Value, t.CaughtStealing.Value = steals, max(attempts-steals, 0)
}

func percent(share bb.Fixed) string { return fmt.Sprintf("%d%%", (100 * share).Round()) }

// Pitcher returns his target, moved.
func (m Move) Pitcher(t schemas.PitcherTarget) (schemas.PitcherTarget, schemas.TranslatedCard) {
	retired, faced := bb.One-t.Plate.Overall.OnBase(), t.Endurance.Value
	card := movePlate(&t.Person, bb.Pitcher, m.From.Allowed, m.To.Allowed)
	if t.Endurance.Value = scale(faced, m.From.ReliefBF, m.To.ReliefBF); t.Starter {
		t.Endurance.Value = m.start(faced)
	}
	if t.Endurance.Value != faced {
		t.Endurance.Basis += fmt.Sprintf("; moved from %.1f a game to the era's length", faced.Float())
	}
	t.EnduranceOuts = scale(scale(t.EnduranceOuts, faced, t.Endurance.Value), retired, bb.One-t.Plate.Overall.OnBase())
	return t, card
}

// start moves the batters faced in a start, as a share of the game's.
func (m Move) start(faced bb.Fixed) bb.Fixed {
	share := faced.Over(m.From.GameBF)
	return scale(scale(faced, share, byOddsRatio(share, m.From.StartLength, m.To.StartLength)), m.From.GameBF, m.To.GameBF)
}

// Member returns a copy of his playing time, with the era's length of outings,
// complete games, bunts and intentional walks. His starts and his batters in relief stay.
func (m Move) Member(member schemas.Member) schemas.Member {
	member.Bunts = ScaleHabit(member.Bunts, m.From.Bunts, m.To.Bunts)
	member.IntentionalWalks = ScaleHabit(member.IntentionalWalks, m.From.IntentionalWalks, m.To.IntentionalWalks)
	if member.Pitching == nil {
		return member
	}
	work := *member.Pitching
	member.Pitching = &work
	if work.Starts > 0 {
		faced, completed := bb.Ratio(int64(work.StartBF), int64(work.Starts)), work.CompleteGames/bb.Fixed(work.Starts)
		work.StartBF = scale(work.StartBF, faced, m.start(faced))
		work.CompleteGames += (steadied(completed, m.From.CompleteGames, m.To.CompleteGames) - completed) * bb.Fixed(work.Starts)
	}
	setReliefGames(&member, scale(work.ReliefGames, m.To.ReliefBF, m.From.ReliefBF))
	return member
}

// ScaleHabit returns a copy with its season's count multiplied by to/from.
func ScaleHabit(habit *schemas.Habit, from, to bb.Fixed) *schemas.Habit {
	if habit == nil {
		return nil
	}
	return &schemas.Habit{Season: scale(habit.Season, from, to), Urge: habit.Urge}
}
