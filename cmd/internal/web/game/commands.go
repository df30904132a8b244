package game

import (
	"cmp"
	"errors"
	"net/url"
	"strconv"

	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/internal/scoring"
)

// command carries out a form's "do", which is a [managed.Call] or one of these.
func command(game managed.Game, form url.Values) error {
	switch do := form.Get("do"); do {
	case "play-ball":
		if err := game.Arrange(lineupsOf(form, game.View())); err != nil {
			return err
		}
		return game.PlayBall()
	case "roll":
		return game.Roll(form.Get("dice"))
	case "own-dice", "page-dice":
		game.UseOwnDice(do == "own-dice")
		return nil
	case "hand-over":
		return game.HandOver(managed.Span(form.Get("span")))
	case "undo":
		return game.Undo()
	case "back-to-lineups":
		return backToLineups(game)
	default:
		return choose(game, managed.Call(do), form)
	}
}

func backToLineups(game managed.Game) error {
	err := game.Undo()
	for err == nil && game.Log().Begun {
		err = game.Undo()
	}
	return err
}

func choose(game managed.Game, call managed.Call, form url.Values) error {
	number := func(field string) (int, error) {
		n, err := strconv.ParseUint(cmp.Or(form.Get(field), "0"), 10, 4)
		return int(n), err
	}
	side, errSide := number("side")
	base, errBase := number("base")
	place, errPlace := number("place")
	if cmp.Or(errSide, errBase, errPlace) != nil {
		return errors.New("the side, the base and the place must be small numbers; reload the page")
	}
	return game.Choose(managed.Offer{Side: side, Choice: managed.Choice{Call: call, Base: scoring.Base(base), Place: place, Player: playerID(form, "player")}})
}
