package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/picks"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
)

// CompileOptions say which cards to make.
type CompileOptions struct {
	Source
	Game    schemas.GameName
	Regress schemas.Regress
	// Kit and Overrides are files, and Context is a source. Each may be empty.
	Kit, Overrides, Context string
	// Pick is a spreadsheet of clubs and players to take from the sources, or empty.
	Pick string
	Era  EraOptions
	// With and Without switch optional rules on and off.
	With, Without []string
	// Jobs is how many processors the trial replays use, or 0 for all.
	Jobs int
}

// Compile writes a card set to path.
func Compile(ctx context.Context, opts CompileOptions, path string, listener task.Listener) (*schemas.CardSet, error) {
	saver := task.Saver(listener, append(opts.files(), opts.otherFiles()...)...)
	if err := saver.Probe(path); err != nil {
		return nil, err
	}
	season, err := opts.prepare(ctx, listener)
	if err != nil {
		return nil, err
	}
	set, err := season.fit(ctx, listener)
	if err != nil {
		return nil, err
	}
	return set, saver.Write(path, set.Write)
}

// otherFiles lists the inputs besides the source's.
func (o CompileOptions) otherFiles() []string {
	return append(o.other(o.Context, o.Era.From).files(), o.Kit, o.Overrides, o.Pick)
}

// ratedSeason is ready to be fitted, which is the long part of compiling.
type ratedSeason struct {
	*picks.Set
	opts      compile.Options
	unmatched []schemas.UnmatchedOverride
}

// prepare reads and rates the sources.
func (o CompileOptions) prepare(ctx context.Context, listener task.Listener) (*ratedSeason, error) {
	opts := compile.Options{Game: o.Game, With: o.With, Without: o.Without, Trial: engine.Trial(o.Jobs), Progress: listener.Progress}
	err := cmp.Or(o.Game.Check(), checkWith(o.Game, o.With))
	if err == nil && o.Kit != "" {
		opts.Kit, err = schemas.ReadKit(o.Kit)
	}
	var notes schemas.Problems
	if err == nil && o.Overrides != "" {
		opts.Rulings, notes, err = ingest.ReadOverrides(o.Overrides)
	}
	if err != nil {
		return nil, err
	}
	read := o.readOne
	if o.Pick != "" {
		read = o.pick
	}
	season, err := read(ctx, listener)
	if err != nil {
		return nil, err
	}
	overrides := audit.Match(opts.Rulings, season.Targets)
	listener.Problems(append(notes, overrides.Problems...))
	opts.Rulings = overrides.Rulings
	return &ratedSeason{season, opts, overrides.Unmatched}, overrides.Problems.Err()
}

// checkWith finds a wrong rule at once. The compiler would find it only after fitting the cards.
func checkWith(game schemas.GameName, rules []string) error {
	on, off := game.OptionalRules()
	for _, rule := range rules {
		if !slices.Contains(on, rule) && !slices.Contains(off, rule) {
			return fmt.Errorf("--with: %q is not an optional rule of %s; choose from: %s", rule, game.Title(), strings.Join(off, ", "))
		}
	}
	return nil
}

// readOne reads, rates and perhaps translates one season.
func (o CompileOptions) readOne(_ context.Context, listener task.Listener) (*picks.Set, error) {
	season, _, err := o.load(listener)
	if err != nil {
		return nil, err
	}
	defer listener.Step("Rating players")()
	opts := ratings.Options{Regress: o.Regress, HittingCardAB: o.Game.HittingCardAB()}
	if o.Context != "" {
		league, err := o.readContext(season.Year)
		if err != nil {
			return nil, fmt.Errorf("--context: %w", err)
		}
		opts.Context = league
		addCredits(season, league.Credits)
	}
	targets, err := ratings.Rate(season, opts)
	if errors.Is(err, ratings.ErrNeedsContext) {
		return nil, fmt.Errorf("%w; add the missing files, or name a league to measure against, as in --context 2022", err)
	}
	if err != nil {
		return nil, err
	}
	set := &picks.Set{Season: season, Targets: targets}
	return set, o.translate(set, opts.Context)
}

// readContext takes the year that is being compiled from a source that has it, and otherwise the source's own.
func (o CompileOptions) readContext(year int) (*schemas.Season, error) {
	league := o.other(o.Context)
	if year != 0 && !o.isYear(o.Context) {
		if season, _, err := league.dated(year).read(); err == nil {
			return season, nil
		}
	}
	season, _, err := league.read()
	return season, err
}

func (s *ratedSeason) fit(ctx context.Context, listener task.Listener) (*schemas.CardSet, error) {
	defer listener.Step("Fitting cards")()
	set, err := compile.Set(ctx, s.Season, s.Targets, s.opts)
	if err == nil {
		set.Workings.Unmatched, set.Translation = s.unmatched, s.Translation
	}
	return set, err
}
