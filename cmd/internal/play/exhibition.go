package play

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/waxpack/waxpack/cmd/internal/packed"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/availability"
	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// An exhibition is a folder of these files. It has its own cards, so that it plays on after the set is refitted.
const (
	ExhibitionName  = "game.json"
	exhibitionCards = "cards.json.gz"
)

// exhibitionVersion is the format that is written, and the newest that is read.
const exhibitionVersion = 1

// Exhibition is a single game that people manage, as its file has it.
type Exhibition struct {
	SchemaVersion int              `json:"schema_version"`
	Game          schemas.GameName `json:"game"`
	// Names starts with the visitors'.
	Names   [2]string       `json:"teams"`
	Tactics schemas.Tactics `json:"tactics"`
	Seed    uint64          `json:"seed,string"`
	// Standing says where the game is, for a list of games.
	Standing string      `json:"standing"`
	Log      managed.Log `json:"log"`
}

// SaveExhibition writes the matchup's first game in dir. People says whether a person manages the visitors, and the home club.
func (m *Matchup) SaveExhibition(dir string, seed uint64, people [2]bool) error {
	e := Exhibition{SchemaVersion: exhibitionVersion, Game: m.set.Game, Names: m.Names, Tactics: m.tactics, Seed: seed, Standing: notBegun}
	first := m.set.Targets.Plan.Schedule[0]
	for side, team := range []bb.TeamID{first.Away, first.Home} {
		if people[side] {
			e.Log.People = append(e.Log.People, team)
		}
	}
	if err := m.tactics.CheckFor(m.set); err != nil {
		return err
	}
	batch, err := safefile.Saver{}.NewBatch(dir)
	if err != nil {
		return err
	}
	defer batch.Discard()
	err = batch.Write(exhibitionCards, func(w io.Writer) error { return packed.Write(w, m.set) })
	if err = cmp.Or(err, batch.Write(ExhibitionName, e.write)); err != nil {
		return err
	}
	return safefile.Commit(batch)
}

func (e *Exhibition) write(w io.Writer) error { return json.NewEncoder(w).Encode(e) }

// ReadExhibition reads the game in dir, without its cards.
func ReadExhibition(dir string) (*Exhibition, error) {
	path, e := filepath.Join(dir, ExhibitionName), new(Exhibition)
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	switch err := json.Unmarshal(text, e); {
	case e.SchemaVersion > exhibitionVersion:
		return nil, fmt.Errorf("%s has format version %d, which is newer than the version %d that this Waxpack reads; install a newer Waxpack", path, e.SchemaVersion, exhibitionVersion)
	case err != nil:
		return nil, fmt.Errorf("%s is damaged (%w); go back to a copy, or start another game", path, err)
	case e.SchemaVersion < 1:
		return nil, fmt.Errorf("%s is not a game that Waxpack saved", path)
	}
	return e, nil
}

// Managed is the [managed.Keeper] of an exhibition.
type Managed struct {
	// Exhibition is as it was when it was opened.
	*Exhibition
	Set *schemas.CardSet

	dir    string
	cards  os.FileInfo
	season managed.Season
}

// OpenExhibition readies the game in dir. With the same choices, it rolls the same dice as 'play' does with its seed.
func OpenExhibition(dir string) (*Managed, error) {
	e, err := ReadExhibition(dir)
	if err != nil {
		return nil, err
	}
	path, m := filepath.Join(dir, exhibitionCards), &Managed{Exhibition: e, dir: dir}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if m.cards, err = file.Stat(); err != nil {
		return nil, err
	}
	if m.Set, err = packed.Read(file); err == nil {
		m.season, err = engine.Saved(m.Set, e.Tactics, e.Seed, 1)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

// Load resumes the game from its file.
func (m *Managed) Load() (managed.Game, error) {
	if now, err := os.Stat(filepath.Join(m.dir, exhibitionCards)); err != nil || !now.ModTime().Equal(m.cards.ModTime()) {
		return nil, managed.ErrMoved
	}
	e, err := ReadExhibition(m.dir)
	if err != nil {
		return nil, err
	}
	return m.season.Resume(0, func(bb.TeamID, bb.PlayerID) availability.Player { return availability.Player{} }, e.Log), nil
}

// Save keeps the game as it stands.
func (m *Managed) Save(game managed.Game) error {
	e, err := ReadExhibition(m.dir)
	if err != nil {
		return err
	}
	e.Log, e.Standing = game.Log(), standingOf(game.View())
	return safefile.Saver{}.Write(filepath.Join(m.dir, ExhibitionName), e.write)
}

const notBegun = "Not begun"

// standingOf gives the inning and the score.
func standingOf(v *managed.View) string {
	if !v.Begun {
		return notBegun
	}
	when := HalfInning(v.Situation)
	if v.Over {
		when = "Final"
	}
	return fmt.Sprintf("%s: %s %d, %s %d", when, v.Sides[0].Team, v.Box.Sides[0].Runs, v.Sides[1].Team, v.Box.Sides[1].Runs)
}

// HalfInning is such as "Top of the 3rd".
func HalfInning(s managed.Situation) string {
	return [...]string{"Top", "Bottom"}[s.Batting] + " of the " + ordinal(s.Inning)
}
