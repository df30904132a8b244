package store

import (
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/waxpack/waxpack/internal/managed"
)

// Log returns what has been saved of a game that people manage, or nil.
func (f *File) Log(number int) (*managed.Log, error) {
	var text []byte
	statement, err := f.prepared("SELECT log FROM managed WHERE game_number = ?")
	if err == nil {
		err = statement.QueryRow(number).Scan(&text)
	}
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, f.explain(err)
	}
	log := new(managed.Log)
	if err := json.Unmarshal(text, log); err != nil {
		return nil, f.explain(Damaged(err))
	}
	return log, nil
}

type gameNumber struct{ n int }

func (g *gameNumber) fields() []any { return []any{&g.n} }

// Begun lists the games that are past their first batter, and have no result.
func (f *File) Begun() (numbers []int, err error) {
	err = each(f, gameNumber{}, func(g gameNumber) { numbers = append(numbers, g.n) },
		"SELECT game_number FROM managed LEFT JOIN games USING (game_number) WHERE played_by IS NULL AND log ->> 'begun' ORDER BY 1")
	return numbers, err
}

// SaveLog leaves the revision as it is, since no other game follows from one that is unfinished.
func (f *File) SaveLog(number int, log managed.Log) error {
	return f.writeRevision(f.revision, func(int) error { return f.putLog(number, log) })
}

// SaveManaged saves a log together with the result that it has come to, or
// takes back the result if the game has none.
func (f *File) SaveManaged(g *Game, log managed.Log) error {
	return f.write(func(revision int) error {
		change := f.clear
		if g.Played() {
			g.Revision, change = revision, f.put
		}
		if err := change(g); err != nil {
			return err
		}
		return f.putLog(g.Number, log)
	})
}

func (f *File) putLog(number int, log managed.Log) error {
	text, err := json.Marshal(log)
	if err != nil {
		return err
	}
	return f.insert("managed", number, string(text))
}
