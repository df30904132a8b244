// Package compile fits a game's cards to a season's targets. [Set] makes a card
// set, [Odds] gives the exact odds of one matchup in it, and [StandardKit]
// returns the charts that a set is fitted to unless it is given others.
//
// It rolls no dice. To fit each card to the opponents and situations that it
// will meet, pass it the engine's trial replay as [Options.Trial].
package compile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/compile/internal/boxseat"
	"github.com/waxpack/waxpack/compile/internal/dynasty"
	"github.com/waxpack/waxpack/compile/internal/fit"
	"github.com/waxpack/waxpack/compile/internal/hmb"
	"github.com/waxpack/waxpack/internal/shape"
	"github.com/waxpack/waxpack/internal/skills"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// game is what each game's folder provides.
type game interface {
	StandardKit() schemas.Kit
	BlankCards() schemas.Cards
	NewCompiler(set *schemas.CardSet, adjustments *fit.Adjustments, kit schemas.Kit, without []string) (fit.Compiler, error)
	Odds(set *schemas.CardSet, m schemas.Matchup) (bb.Odds, error)
	LeagueOdds(set *schemas.CardSet) []schemas.CardOdds
	Skills(set *schemas.CardSet) *skills.Set
}

var games = map[schemas.GameName]game{
	schemas.BoxSeat: boxseat.Game{},
	schemas.Dynasty: dynasty.Game{},
}

// Options tune [Set]. The zero value makes Box Seat cards for average opponents.
type Options struct {
	// Game defaults to Box Seat.
	Game schemas.GameName
	// Kit defaults to the game's standard one.
	Kit schemas.Kit
	// Without names the game's optional rules to leave out.
	Without []string
	// With names optional rules to switch on once the cards are fitted, such as injuries.
	With []string
	// Rulings fix single ratings. Every other card stays as it would have been.
	Rulings []schemas.Ruling
	// Trial replays a draft of the set. The accuracy standard needs it. Pass
	// what engine.Trial returns: its type is internal.
	Trial trials.Func
	// Progress, if set, is called after each round of fitting.
	Progress func(done, of int)
}

// Set compiles the cards for a season and the targets that were made from it.
// The same input gives the same set on any machine.
func Set(ctx context.Context, season *schemas.Season, targets *schemas.Targets, opts Options) (*schemas.CardSet, error) {
	fitted, err := Fit(ctx, season, targets, opts)
	if err != nil {
		return nil, err
	}
	return fitted.Set(opts.Rulings)
}

// Fit does the long part of [Set], which is all that comes before the rulings.
// It does not read [Options.Rulings].
func Fit(ctx context.Context, season *schemas.Season, targets *schemas.Targets, opts Options) (*Fitted, error) {
	name := cmp.Or(opts.Game, schemas.BoxSeat)
	if err := name.Check(); err != nil {
		return nil, err
	}
	// The rules are switched on last, but a mistyped one should not wait for the fitting.
	blank := schemas.CardSet{SetInfo: schemas.SetInfo{Game: name}, Cards: games[name].BlankCards()}
	if err := blank.SwitchOn(opts.With); err != nil {
		return nil, err
	}
	if len(targets.Plan.Schedule) == 0 || len(targets.Batters) == 0 || len(targets.Pitchers) == 0 {
		return nil, errors.New("the targets have no games or no players; make them with ratings.Rate")
	}
	set := &schemas.CardSet{
		SetInfo: schemas.SetInfo{SchemaVersion: schemas.CardSetVersion, Game: name, Year: season.Year, Rules: season.Rules,
			Sources: append([]schemas.Source{}, season.Sources...), Credits: append([]string{}, season.Credits...), Warnings: slices.Clone(season.Warnings)},
		Evidence: schemas.Evidence{Targets: *targets, Real: schemas.RealLines{Teams: append([]schemas.Team{}, season.Teams...),
			Batting: append([]schemas.BattingLine{}, season.Batting...), Pitching: append([]schemas.PitchingLine{}, season.Pitching...),
			Shape: shape.Real(season)}},
	}
	set.Targets.Plan.Clubs = cloneClubs(targets.Plan.Clubs)
	kit := opts.Kit
	if kit == nil {
		kit = games[name].StandardKit()
	} else if err := schemas.CheckKit(kit).Err(); err != nil {
		return nil, err
	} else if kit.Game() != string(name) {
		return nil, fmt.Errorf("the kit is for %s, and the cards are for %s; make one with 'waxpack kit --game %[2]s'", kit.Game(), name)
	}
	adjustments := fit.NewAdjustments()
	compiler, err := games[name].NewCompiler(set, adjustments, kit, opts.Without)
	if err != nil {
		return nil, err
	}
	if err := fit.Run(ctx, set, compiler, adjustments, opts.Trial, opts.Progress); err != nil {
		return nil, err
	}
	if err := hmb.Add(ctx, set, opts.Trial); err != nil {
		return nil, err
	}
	if err := set.SwitchOn(opts.With); err != nil {
		return nil, err
	}
	return &Fitted{set, compiler}, nil
}

// Odds returns the exact odds of a plate appearance against a fresh pitcher,
// in still air and with no manager's play on. The set must have passed its Check.
func Odds(set *schemas.CardSet, m schemas.Matchup) (bb.Odds, error) {
	if err := set.Game.Check(); err != nil {
		return bb.Odds{}, err
	}
	if m.Bases >= bb.NumBaseSituations || m.Stage >= bb.NumStages {
		return bb.Odds{}, errors.New("the matchup's bases or stage is not one of the named values")
	}
	return games[set.Game].Odds(set, m)
}

// LeagueOdds returns the exact odds of every card as it now reads, in the order
// of the set's faces, against the opponents and parks on its schedule. It plays
// no games, so it takes fatigue and the mix of situations to be the usual ones.
func LeagueOdds(set *schemas.CardSet) ([]schemas.CardOdds, error) {
	if err := set.Check().Err(); err != nil {
		return nil, err
	}
	return games[set.Game].LeagueOdds(set), nil
}

// Skills returns what the printed ratings for fielding, running and endurance
// give on the set's charts. It is for Waxpack's draft guide, and its type is
// internal. The set must have passed its Check.
func Skills(set *schemas.CardSet) *skills.Set { return games[set.Game].Skills(set) }

// StandardKit returns Waxpack's own charts for a game.
func StandardKit(name schemas.GameName) (schemas.Kit, error) {
	if err := name.Check(); err != nil {
		return nil, err
	}
	return games[name].StandardKit(), nil
}
