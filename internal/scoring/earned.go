package scoring

// Rule 9.16: to tell which runs are earned, the scorer plays the inning again
// without its errors and passed balls. A run is earned if the man scores in the
// rebuilt inning too, before its third out.

// rebuiltInning is the half-inning as it would stand without its misplays.
type rebuiltInning struct {
	// runners is by the base that each would be on. It leaves out a man who
	// should not have reached, and keeps one who should not have scored yet.
	runners [Home]rebuiltRunner
	// charged is by starting base, for the men who scored on the latest play.
	charged [Home]int
}

type rebuiltRunner struct {
	present bool
	// real is the base that he is really on, or Home.
	real Base
	// charged is the outing that his run went against.
	charged int
}

func (b *Book) startRebuilding(bases Bases) {
	b.rebuilding, b.rebuilt = true, rebuiltInning{}
	for base := First; base <= Third; base++ {
		b.rebuilt.runners[base] = rebuiltRunner{present: bases.Has(base), real: base}
	}
}

// has reports whether the man who is really on a base is in the rebuilt inning.
func (r *rebuiltInning) has(real Base) bool {
	for _, runner := range r.runners[First:] {
		if runner.present && runner.real == real {
			return true
		}
	}
	return false
}

// rebuild plays a play again without its misplays.
func (b *Book) rebuild(p *Play) {
	before := b.rebuilt
	batterOut, forced, missed := before.outsOn(p)
	before.runners[Plate] = rebuiltRunner{present: p.Result != NoResult && p.Result != Interference && !batterOut}
	b.rebuilt.runners = [Home]rebuiltRunner{}

	// Rule 5.08(a): no run scores if the third out is a force, or the batter's before he reaches first.
	outs := int(p.Outs) + forced
	if batterOut && !p.Result.Hit() {
		outs++
	}
	// Going from the batter up, each man pushes on those in his way.
	taken := Plate
	for base := Plate; base < Home; base++ {
		runner := before.runners[base]
		if !runner.present {
			continue
		}
		to := base + b.gain(p, base, runner.real)
		if runner.real != Home {
			advance := p.Advances[runner.real]
			if advance.Out || advance.Cause == Muffed {
				continue
			}
			runner.real, runner.charged = advance.To, before.charged[runner.real]
		}
		if base > Plate {
			to = max(to, taken+1)
		}
		if taken = min(to, runner.real); taken < Home {
			b.rebuilt.runners[taken] = runner
		} else if outing := &b.defense().Outings[runner.charged]; outs+outing.missedOuts < 3 {
			outing.EarnedRuns++
		}
	}
	b.rebuilt.runners[Plate] = rebuiltRunner{}
	for i := range b.defense().Outings {
		outing := &b.defense().Outings[i]
		outing.missedOuts = max(outing.missedOuts+missed, 0)
	}
}

// outsOn says whether the batter is out in the rebuilt inning, how many runners
// are forced there, and how many more outs the play makes than it really did.
func (r *rebuiltInning) outsOn(p *Play) (batterOut bool, forced, missed int) {
	batterOut = p.Advances[Plate].Out || p.Advances[Plate].Cause == Muffed
	for from, advance := range p.Advances {
		switch {
		case advance.Cause == Muffed:
			missed++
		case !advance.Out || Base(from) == Plate:
		case r.has(Base(from)):
			if advance.Cause == FieldersChoice {
				forced++
			}
		case advance.Cause == FieldersChoice && !batterOut:
			// With that runner off the bases, the play would have been on the batter.
			batterOut = true
		default:
			// His out was counted when it was missed.
			missed--
		}
	}
	return batterOut, forced, missed
}

// gain judges how many bases a man in the rebuilt inning takes of his own accord.
// Doubt goes to the pitcher.
func (b *Book) gain(p *Play, base, real Base) Base {
	if p.Result.AwardsFirst() && base > Plate {
		return 0
	}
	var own Base
	if real != Home {
		own = p.Advances[real].Unaided - real
	}
	outs := int(p.Outs) + b.defense().Pitching().missedOuts
	switch {
	case base == Third && thirdWouldScore(p, outs):
		return 1
	case real == base:
		return own
	// The rest are for a man whom a misplay took further than he should be.
	case p.Result.Hit() && p.Fielder.Outfield() && (base == Second || outs == 2):
		// Scorers have him score from second, and take an extra base with two outs.
		return max(own, Base(p.Result)+1)
	case p.Result.Hit():
		return max(own, Base(p.Result))
	case p.Pitch == WildPitch || p.Pitch == Balk || p.Result == SacrificeBunt:
		return 1
	case base == Third && real == Home && (p.Result == SacrificeFly || p.Result == Out && (p.Ball == LongFly || p.Ball == DeepFly)):
		return 1
	}
	return own
}
