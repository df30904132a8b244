package boxseat

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// league is a set's cards, and what each meets.
type league struct {
	*charts
	cards *bs.Cards
	// batters ends with the generic card. It and pitchers follow the targets.
	batters  []batterFit
	pitchers []pitcherFit
}

// cardFit is what a card was last fitted to, and how it came out.
type cardFit struct {
	goal  fit.Goal
	odds  [2]bb.Odds
	edges []schemas.Edge
	// grounders replaces the target's when an override has set the card's Type.
	grounders *bb.Fixed
}

type batterFit struct {
	cardFit
	card    *bs.Batter
	against [2]*meanPitcher
	// draft is where the last search ended. The next starts there, so that the
	// card that the pitchers were fitted to changes as little as it can.
	draft [2]*columnCounts
	// fixedHitRating is set by an override.
	fixedHitRating [2]*hitRating
}

type pitcherFit struct {
	cardFit
	card    *bs.Pitcher
	against [2]*meanBatter
	// fixedHomers says that an override has set the column's HR rating.
	fixedHomers [2]bool
}

func newLeague(cards *bs.Cards) *league {
	l := &league{charts: newCharts(&cards.Kit, cards.Options), cards: cards}
	for i := range len(cards.Batters) + 1 {
		l.batters = append(l.batters, batterFit{card: cards.Hitter(i)})
	}
	for i := range cards.Pitchers {
		l.pitchers = append(l.pitchers, pitcherFit{card: &cards.Pitchers[i]})
	}
	return l
}

func newDirectory(cards *bs.Cards) *fit.Directory {
	return fit.NewDirectory(cards, func(i int) bb.Hand { return cards.Hitter(i).Bats },
		func(i int) (throws, bats bb.Hand) { return cards.Pitchers[i].Throws, cards.Pitchers[i].Bats })
}
