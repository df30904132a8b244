package cards

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/schemas"
)

// lastFit keeps the fit of the set that is being changed, since making one
// takes as long as a compile. It is large, so there is only one.
type lastFit struct {
	mu  sync.Mutex
	fit *pipeline.Fit
	dir string

	// tried is what the last rulings made of the set from. A page and its picture both ask for it.
	tried   *indexed
	from    *schemas.CardSet
	rulings []schemas.Ruling
}

var errNoFit = site.Conflict(errors.New("the set has to be fitted first; choose 'See the effect'"))

// with returns the set as some rulings would make it, or errNoFit.
func (l *lastFit) with(b pipeline.Built, rulings []schemas.Ruling) (*indexed, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.dir != b.Dir {
		return nil, errNoFit
	}
	if l.from == b.Set && slices.Equal(l.rulings, rulings) {
		return l.tried, nil
	}
	set, err := l.fit.Set(b, rulings)
	// The fit outlasts a refit, but not a command that has built another set in the folder.
	if errors.Is(err, pipeline.ErrOtherSet) {
		l.fit, l.dir = nil, ""
		return nil, errNoFit
	} else if err != nil {
		return nil, err
	}
	tried, err := newIndexed(set)
	if err == nil {
		l.tried, l.from, l.rulings = tried, b.Set, rulings
	}
	return tried, err
}

// fit makes a set's fit the one that is kept.
func (p *pages) fit(ctx context.Context, s namedSet, listener task.Listener) error {
	fit, err := p.built(s).Fit(ctx, listener)
	if err != nil {
		return err
	}
	l := &p.fits
	l.mu.Lock()
	defer l.mu.Unlock()
	l.fit, l.dir = fit, s.path
	return nil
}

// try returns the set with its saved overrides and one more, or errNoFit.
func (p *pages) try(s namedSet, c proposal) (*indexed, error) {
	list, err := s.overrides()
	if err != nil {
		return nil, err
	}
	// The reason changes no card, and without it the page and its picture share one try.
	c.Reason = ""
	list.Put(c.card, c.Override)
	return p.fits.with(p.built(s), list.Rulings())
}
