// Package scoring is the official scorer. It is told what happened on each play,
// and rules on hits, sacrifices, runs batted in, earned runs and decisions. Rule
// numbers are those of the Official Baseball Rules. It knows no dice and no
// players, so real games can be scored with it too.
package scoring

import (
	"slices"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Book is the scorebook of one game.
type Book struct {
	// AdvancingFlies makes a sacrifice of a fly that moves up any runner.
	AdvancingFlies bool
	// AnyLeadSaves is the rule before 1974: a reliever who comes in ahead and finishes the win has a save.
	AnyLeadSaves bool
	// Teams starts with the one that bats first.
	Teams [2]Team

	batting int
	// pitching is the outing of the man on the mound.
	pitching *Outing
	// responsible is by base: the outing that is charged if that man scores.
	responsible [Home]int
	// placed says that the automatic runner has yet to see a pitch.
	placed bool
	// rebuilding is set by a half-inning's first misplay.
	rebuilding bool
	rebuilt    rebuiltInning
	// winner and loser are the outings of record when the lead was last taken.
	winner, loser int
}

// Team is one club's page.
type Team struct {
	Runs, Hits, LeftOn int
	// Errors and DoublePlays are those that it made in the field.
	Errors, DoublePlays int
	// Outings has an entry for each of its pitchers, in order.
	Outings []Outing
}

// Outing is one pitcher's work.
type Outing struct {
	BF, Outs, Runs, EarnedRuns, IntentionalWalks int
	// Reached counts the batters who were safe on a hit, an error or an award other than an intentional walk.
	Reached int
	Starter bool
	// Decision is known once the game is over.
	Decision Decision

	// lead and runners are what he found when he came in.
	lead, runners int
	// missedOuts are this inning's since he came in. Rule 9.16(i): a reliever
	// has no benefit from earlier ones.
	missedOuts int
}

// Pitching returns the outing of the club's current pitcher.
func (t *Team) Pitching() *Outing { return &t.Outings[len(t.Outings)-1] }

// Open starts a game, and keeps the room that the last one needed.
func (b *Book) Open() {
	for i := range b.Teams {
		b.Teams[i] = Team{Outings: append(b.Teams[i].Outings[:0], Outing{Starter: true})}
	}
}

// Separate ends a copy's sharing with its original.
func (b *Book) Separate() {
	for i := range b.Teams {
		b.Teams[i].Outings = slices.Clone(b.Teams[i].Outings)
	}
	b.pitching = b.defense().Pitching()
}

// Pitching returns the outing of the man on the mound.
func (b *Book) Pitching() *Outing { return b.pitching }

func (b *Book) offense() *Team { return &b.Teams[b.batting] }
func (b *Book) defense() *Team { return &b.Teams[1-b.batting] }

// BeginHalf brings a team to bat.
func (b *Book) BeginHalf(team int) {
	b.batting, b.placed, b.rebuilding = team, false, false
	b.pitching = b.defense().Pitching()
	b.pitching.missedOuts = 0
}

// EndHalf counts the runners who are left.
func (b *Book) EndHalf(bases Bases) { b.offense().LeftOn += bases.Runners() }

// PlaceRunner starts an extra inning with a man on second. Rule 7.01(b): he
// counts as safe on an error, though none is charged and no out was missed.
func (b *Book) PlaceRunner() {
	b.placed = true
	b.startRebuilding(0)
}

// Relieve brings in a pitcher for the team in the field.
func (b *Book) Relieve(bases Bases) {
	defense := b.defense()
	defense.Outings = append(defense.Outings, Outing{lead: defense.Runs - b.offense().Runs, runners: bases.Runners()})
	b.pitching = defense.Pitching()
}

// Score enters a play. It fills in the runs and RBI, and may change the result.
func (b *Book) Score(p *Play) {
	defense, pitcher := b.defense(), b.pitching
	b.responsible[Plate] = len(defense.Outings) - 1
	if b.placed {
		b.responsible[Second], b.placed = b.responsible[Plate], false
	}
	if p.Error != bb.NoPosition {
		defense.Errors++
	}
	if !b.rebuilding && (p.Error != bb.NoPosition || p.Pitch == PassedBall) {
		b.startRebuilding(p.Bases)
	}

	outs := 0
	for bases := p.Bases; ; bases = bases.Without(bases.Lead()) {
		from := bases.Lead()
		switch advance := p.Advances[from]; {
		case advance.Out:
			outs++
			if advance.Cause == FieldersChoice {
				b.passOnResponsibility(from, bases)
			}
		case advance.To == Home:
			b.scoreRun(p, from)
		default:
			b.responsible[advance.To] = b.responsible[from]
		}
		if from == Plate {
			break
		}
	}
	pitcher.Outs += outs
	if b.rebuilding {
		b.rebuild(p)
	}
	if p.Result == NoResult {
		return
	}
	if outs > 1 {
		defense.DoublePlays++
	}
	b.scoreBatter(p, pitcher)
}

// passOnResponsibility applies Rule 9.16(g): when a fielder's choice retires a
// pitcher's runner, he stays responsible for as many runners as before.
func (b *Book) passOnResponsibility(retired Base, bases Bases) {
	pitcher := b.responsible[retired]
	for behind := retired - 1; behind > Plate; behind-- {
		if bases.Has(behind) {
			b.responsible[behind], pitcher = pitcher, b.responsible[behind]
		}
	}
	b.responsible[Plate] = pitcher
}

func (b *Book) scoreRun(p *Play, from Base) {
	offense, defense, charged := b.offense(), b.defense(), b.responsible[from]
	offense.Runs++
	p.Runs++
	if battedIn(p, from) {
		p.RBI++
	}
	defense.Outings[charged].Runs++
	if b.rebuilding {
		b.rebuilt.charged[from] = charged
	} else {
		defense.Outings[charged].EarnedRuns++
	}
	if offense.Runs == defense.Runs+1 {
		b.winner, b.loser = len(offense.Outings)-1, charged
	}
}

// battedIn applies Rule 9.04 to a man who scored.
func battedIn(p *Play, from Base) bool {
	switch {
	case p.Result == NoResult || p.Result == Strikeout || p.Result == GroundedIntoDP:
		return false
	case p.Advances[from].Unaided == Home || p.Result == Interference:
		return true
	}
	return from == Third && thirdWouldScore(p, int(p.Outs))
}

// thirdWouldScore applies Rule 9.04(a)(3): whether the man on third would have
// come home had the fielder made the out that he missed.
func thirdWouldScore(p *Play, outs int) bool {
	if p.Advances[Plate].Cause != Muffed || outs >= 2 {
		return false
	}
	if p.Ball.OnTheGround() {
		return !p.InfieldIn && p.Fielder > bb.C
	}
	return p.Ball.Fly() && p.Ball != ShortFly
}

func (b *Book) scoreBatter(p *Play, pitcher *Outing) {
	batter := p.Advances[Plate]
	pitcher.BF++
	if batter.To == Plate && !batter.Out {
		// Rule 9.02(g): the inning ended on another man's out or run.
		b.offense().LeftOn++
	}
	switch {
	case p.Result == Out:
		if b.sacrificeFly(p) {
			p.Result = SacrificeFly
		}
	case p.Result == SacrificeBunt && p.Outs == 2:
		// Rule 9.08(a): a sacrifice needs fewer than two outs.
		if p.Result = Out; !batter.Out {
			p.Result = OnError
		}
	case p.Result.Hit():
		b.offense().Hits++
		pitcher.Reached++
		if p.EndsGame && p.Result != HomeRun {
			p.Result = gameEndingHit(p)
		}
	case p.Result == IntentionalWalk:
		pitcher.IntentionalWalks++
	case p.Result == OnError || p.Result.AwardsFirst():
		pitcher.Reached++
	}
}

// sacrificeFly applies Rule 9.08(d).
func (b *Book) sacrificeFly(p *Play) bool {
	if p.Bases == 0 || !p.Ball.Fly() {
		return false
	}
	for from := First; from <= Third && b.AdvancingFlies; from++ {
		if advance := p.Advances[from]; advance.To > from && !advance.Out {
			return true
		}
	}
	return p.Runs > 0
}

// gameEndingHit applies Rule 9.06(f): it is worth no more bases than the winning run needed.
func gameEndingHit(p *Play) Result {
	for from := First; from <= Third; from++ {
		if advance := p.Advances[from]; advance.Scored() && advance.Unaided == Home {
			return min(p.Result, HitOf(Home-from))
		} else if advance.Scored() {
			break
		}
	}
	return p.Result
}
