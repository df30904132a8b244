package pipeline

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/cards/common"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
)

// Built is a set in the folder that [Build] wrote.
type Built struct {
	// Dir is a whole path.
	Dir   string
	Set   *schemas.CardSet
	Index *audit.Index
	// Allow may refuse a file that the folder's recipe names.
	Allow func(path string) error
}

// CheckRefit gives any reason against [Built.Fit] that can be seen at once.
func (b Built) CheckRefit() error {
	_, err := b.options()
	return err
}

// options works out those that the set was compiled with, but for its kit and its overrides.
func (b Built) options() (o CompileOptions, err error) {
	season := filepath.Join(b.Dir, seasonFolder)
	if _, err := os.Stat(filepath.Join(season, seasonInfoName)); err != nil {
		return o, errors.New("this set has no season folder beside its cards, so it cannot be fitted again; make it with 'waxpack build', or as a new set here")
	}
	if edited := slices.DeleteFunc(slices.Clone(b.Index.Cards), func(c *audit.Card) bool { return !c.Edited }); len(edited) > 0 {
		return o, fmt.Errorf("a refit would undo the hand edits to %s, such as that of %s; make the set again, and change it with overrides", plural.Of(len(edited), "card"), edited[0].Name)
	}
	r, err := readRecipe(b.Dir, b.Allow)
	if err != nil {
		return o, err
	}
	o = CompileOptions{Source: Source{Paths: []string{season}}, Game: b.Set.Game, Regress: b.Set.Targets.Regress, Context: r.Context, Pick: r.Pick, Era: EraOptions{From: r.EraFrom}}
	if r.Pick != "" || r.Sources != nil {
		o.Source = Source{Paths: r.Sources, Year: r.Year, Leagues: r.Leagues, Sheets: r.Sheets, Encoding: r.Encoding, Mapping: r.Mapping}
	}
	o.BuiltInYears = true
	t := b.Set.Translation
	if t != nil {
		o.Era.Name = era.Name(t.Era)
	}
	if t != nil && t.Picked && r.Pick == "" || b.Set.Targets.Partial && r.Context+r.Pick == "" {
		return o, fmt.Errorf("this set was made from picks or with a context, and has no %s to say which; make the set again", recipeName)
	}
	isOn := func(rule string) bool { return slices.Contains(b.setup().RulesOn, rule) }
	usual, optional := b.Set.Game.OptionalRules()
	o.Without, o.With = slices.DeleteFunc(usual, isOn), slices.DeleteFunc(optional, func(rule string) bool { return !isOn(rule) })
	return o, nil
}

func (b Built) setup() common.Setup { return b.Set.Cards.(interface{ Setup() common.Setup }).Setup() }

// Fit is a set as it was before its overrides. It gives the set with any others in a moment. It is for one goroutine.
type Fit struct {
	fitted *compile.Fitted
	// checked is the set that it was last found to give.
	checked *schemas.CardSet
}

// Fit compiles the set again, with its own options. It fails unless that gives the very same set.
func (b Built) Fit(ctx context.Context, listener task.Listener) (*Fit, error) {
	opts, err := b.options()
	if err != nil {
		return nil, err
	}
	season, err := opts.prepare(ctx, stepsOnly{listener})
	if err != nil {
		return nil, fmt.Errorf("this set cannot be fitted again: %w", err)
	}
	defer listener.Step("Fitting cards")()
	season.opts.Kit = b.setup().Kit
	fitted, err := compile.Fit(ctx, season.Season, season.Targets, season.opts)
	if err != nil {
		return nil, err
	}
	f := &Fit{fitted: fitted}
	return f, f.check(b)
}

// stepsOnly leaves out the notes about the input, which were given when the set was built.
type stepsOnly struct{ task.Listener }

func (stepsOnly) Problems(schemas.Problems) {}

// ErrOtherSet says that a fit does not give a set, even with that set's overrides.
var ErrOtherSet = errors.New("a refit would change more than the overrides do")

func (f *Fit) check(b Built) error {
	if f.checked == b.Set {
		return nil
	}
	again, err := f.with(b.Set, b.Index.Rulings())
	// The set is compared as it is saved, which leaves out some of the targets.
	var file bytes.Buffer
	if err == nil {
		err = again.Write(&file)
	}
	if err == nil {
		again, err = schemas.DecodeCardSet(&file)
	}
	var d *audit.Difference
	if err == nil {
		d, err = audit.Diff(b.Set, again)
	}
	switch {
	case err != nil:
		return fmt.Errorf("%w: %w", ErrOtherSet, err)
	case d.Same:
		f.checked = b.Set
		return nil
	case len(d.Cards) > 0:
		d.Other = append([]string{plural.Of(len(d.Cards), "card")}, d.Other...)
	}
	return fmt.Errorf("%w (%s), because the set's inputs or its %s were edited, or another version of Waxpack made it; make the set again", ErrOtherSet, lists.Join(d.Other, ", "), task.CardsName)
}

// Set returns what compiling a set with other overrides would. The set may be one
// that an earlier call gave. The error is ErrOtherSet for a set that has another fit.
func (f *Fit) Set(b Built, rulings []schemas.Ruling) (*schemas.CardSet, error) {
	if err := f.check(b); err != nil {
		return nil, err
	}
	set, err := f.with(b.Set, rulings)
	if err != nil {
		return nil, err
	}
	// These say where the season was first read from, which its folder does not.
	set.Sources, set.Credits, set.Warnings, set.Real = b.Set.Sources, b.Set.Credits, b.Set.Warnings, b.Set.Real
	return set, nil
}

func (f *Fit) with(like *schemas.CardSet, rulings []schemas.Ruling) (*schemas.CardSet, error) {
	matched := audit.Match(rulings, &like.Targets)
	set, err := f.fitted.Set(matched.Rulings)
	if err := cmp.Or(matched.Problems.Err(), err); err != nil {
		return nil, err
	}
	set.Workings.Unmatched, set.Translation = matched.Unmatched, like.Translation
	return set, nil
}
