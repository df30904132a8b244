package cards

import (
	"errors"
	"fmt"
	"net/http"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/cardview"
	"github.com/waxpack/waxpack/cmd/internal/overrides"
	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/print"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/schemas"
)

// indexed is a set with what takes too long to work out for each request.
type indexed struct {
	set       *schemas.CardSet
	index     *audit.Index
	directory func() cardview.Directory
	findings  func() *audit.Result

	// drawing guards the printer, which is for one goroutine.
	drawing sync.Mutex
	printer func() (*print.Printer, error)
}

func newIndexed(set *schemas.CardSet) (*indexed, error) {
	index, err := audit.Open(set)
	if err != nil {
		return nil, err
	}
	return &indexed{set: set, index: index, findings: sync.OnceValue(index.Check),
		directory: sync.OnceValue(func() cardview.Directory { return cardview.List(set, index) }),
		printer:   sync.OnceValues(func() (*print.Printer, error) { return print.Open(set, print.Options{}) })}, nil
}

// card finds the one that the address names, and its entry in the directory.
func (x *indexed) card(r *http.Request) (*audit.Card, cardview.Player, error) {
	players, anchor := x.directory().Players, r.PathValue("card")
	i := slices.IndexFunc(players, func(p cardview.Player) bool { return p.Anchor == anchor })
	if i < 0 {
		return nil, cardview.Player{}, site.NotFound(fmt.Errorf("this set has no card named %s; search for the player under Cards", anchor))
	}
	return x.index.Cards[i], players[i], nil
}

// recentSets keeps two, since a page shows a set and its earlier cards at most. The site gives a new set once its file changes.
type recentSets struct {
	mu   sync.Mutex
	sets [2]*indexed
}

func (s *recentSets) index(set *schemas.CardSet) (*indexed, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch first, second := s.sets[0], s.sets[1]; {
	case first != nil && first.set == set:
	case second != nil && second.set == set:
		s.sets = [2]*indexed{second, first}
	default:
		x, err := newIndexed(set)
		if err != nil {
			return nil, err
		}
		s.sets = [2]*indexed{x, first}
	}
	return s.sets[0], nil
}

// namedSet is a set of the folder. Its path is that of its own folder, or of its one file.
type namedSet struct {
	*indexed
	name, path string
}

func (p *pages) open(name string) (namedSet, error) {
	set, err := p.Set(name)
	if err != nil {
		return namedSet{}, err
	}
	s := namedSet{name: name}
	if s.path, err = p.Path(name); err == nil {
		s.indexed, err = p.recent.index(set)
	}
	return s, err
}

func (s namedSet) heading(tab site.TabName) site.Heading { return site.SetHeading(s.name, s.set, tab) }

func (s namedSet) url(parts ...string) string {
	return site.URL(append([]string{"sets", s.name}, parts...)...)
}

// earlier opens the cards from before one of a set's refits, by its number.
func (p *pages) earlier(s namedSet, number string) (namedSet, error) {
	n, _ := strconv.Atoi(number)
	if !slices.Contains(pipeline.Earlier(s.path), n) {
		return namedSet{}, site.NotFound(fmt.Errorf("%s has no cards from before refit %q", s.name, number))
	}
	return p.open(path.Join(s.name, pipeline.EarlierName(n)))
}

func (p *pages) built(s namedSet) pipeline.Built {
	return pipeline.Built{Dir: s.path, Set: s.set, Index: s.index, Allow: func(path string) error {
		name, err := filepath.Rel(p.Dir(), path)
		if err != nil || !filepath.IsLocal(name) {
			return errors.New("it is outside this folder; copy it in and make the set again, or use 'waxpack build --overrides'")
		}
		_, err = p.Existing("file", strings.Split(filepath.ToSlash(name), "/")...)
		return err
	}}
}

func (s namedSet) isOneFile() bool { return task.CardsFile(s.path) == s.path }

// overrides reads the set's file afresh. A set that is one file has only those on its cards.
func (s namedSet) overrides() (*overrides.List, error) {
	if s.isOneFile() {
		return overrides.Open("", s.index)
	}
	return overrides.Open(filepath.Join(s.path, overrides.FileName), s.index)
}
