package dynasty

import "slices"

// Lower returns the grade so many whole letters down, as far as F.
func (g Grade) Lower(letters int) Grade {
	for range letters {
		g = [...]Grade{APlus: BPlus, A: B, BPlus: CPlus, B: C, CPlus: D, C: D, D: F, F: F}[g]
	}
	return g
}

// Temper grades him for the bizarre chart.
func (p *Player) Temper() Grade {
	if p.HotTemper {
		return F
	}
	return C
}

// Catching returns a catcher's grade in a subject, and C for one that is not his.
func (f Fielding) Catching(subject Subject) Grade {
	switch {
	case subject == Handling:
		return f.Handling
	case subject == PassedBallRating:
		return f.PassedBall
	case subject == PlateBlocking && f.BlocksPlate:
		return A
	}
	return C
}

// ChemistryPoints returns what an intangibles rating adds to a club's chemistry.
func (g Grade) ChemistryPoints() int {
	return [...]int{APlus: 30, A: 30, BPlus: 15, B: 15, D: -15, F: -30}[g]
}

// ChemistryOf grades a roster's points: A is excellent, C fair and F bad.
func ChemistryOf(points int) Grade {
	const band = 45
	switch {
	case points >= band:
		return A
	case points <= -band:
		return F
	}
	return C
}

// ActiveRoster returns the places of the 25 busiest among a club's men, who set its chemistry.
func ActiveRoster(men int, playingTime func(i int) int) []int {
	const size = 25
	places := make([]int, men)
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(a, b int) int { return playingTime(b) - playingTime(a) })
	return places[:min(men, size)]
}

// Character returns the card that holds a man's intangibles, temper and
// durability: his pitcher's card, if he has one, unless he also has a position.
// It takes his cards' places in the lists, with -1 for no pitcher's card.
func (c *Cards) Character(hitter, pitcher int) *Player {
	if pitcher >= 0 && len(c.Hitter(hitter).Fielding) == 0 {
		return &c.Pitchers[pitcher].Player
	}
	return &c.Hitter(hitter).Player
}
