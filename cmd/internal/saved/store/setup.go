package store

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/packed"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Setup is what a season starts with, and keeps.
type Setup struct {
	Settings
	// Teams are league by league and division by division.
	Teams   []Team
	Players []Player
}

// Settings say how a season is played.
type Settings struct {
	Year    int              `json:"year"`
	Game    schemas.GameName `json:"game"`
	Tactics schemas.Tactics  `json:"tactics"`
	Seed    uint64           `json:"seed"`
	// Rules are the optional ones that are on.
	Rules   []string `json:"rules"`
	Drafted bool     `json:"drafted"`
	// Final has a single league's top two meet for the title.
	Final bool `json:"final"`
	// Unfinished, if set, says why a drafted league has no postseason.
	Unfinished string `json:"unfinished,omitempty"`
	Credits    string `json:"credits"`
}

// Team is one club.
type Team struct {
	ID       bb.TeamID `json:"team"`
	Name     string    `json:"name"`
	League   string    `json:"league"`
	Division string    `json:"division"`
	// Managed marks a club whose games wait for a person.
	Managed bool     `json:"managed"`
	RealW   bb.Count `json:"real_w"`
	RealL   bb.Count `json:"real_l"`
}

func (t *Team) fields() []any {
	return []any{&t.ID, &t.Name, &t.League, &t.Division, &t.Managed, count{&t.RealW}, count{&t.RealL}}
}

// Player is one man with one club.
type Player struct {
	Team bb.TeamID
	ID   bb.PlayerID
	Name string
	// First and Last, where they are known, bound his time with the club.
	First, Last bb.Date
	Reserve     schemas.Reserve
	Throws      bb.Hand
	// Hits and Pitches say what he is on the roster for.
	Hits, Pitches, ShortRelief bool
	Limit                      Limit
}

// Limit is how much a man may be used. An unknown count sets no limit.
type Limit struct {
	// AtBats is by the pitcher's arm, and Barred marks those that he may not start or pinch-hit against.
	AtBats [2]bb.Count
	Barred [2]bool
	// Games is the run of his club's games for which he may be called up.
	Starts, Games bb.Count
}

func (p *Player) fields() []any {
	l := &p.Limit
	return []any{&p.Team, &p.ID, &p.Name, date{&p.First}, date{&p.Last}, optional(&p.Reserve), &p.Throws, &p.Hits, &p.Pitches, &p.ShortRelief,
		count{&l.AtBats[bb.VsLeft]}, count{&l.AtBats[bb.VsRight]}, &l.Barred[bb.VsLeft], &l.Barred[bb.VsRight], count{&l.Starts}, count{&l.Games}}
}

// Setup reads what the season started with.
func (f *File) Setup() (s Setup, err error) {
	err = f.row("SELECT year, game, tactics, seed, rules, drafted, final, unfinished, credits FROM season",
		&s.Year, &s.Game, &s.Tactics, &s.Seed, list[string]{&s.Rules}, &s.Drafted, &s.Final, &s.Unfinished, &s.Credits)
	if err != nil {
		return s, f.explain(err)
	}
	if s.Teams, err = all(f, Team{}, "SELECT team, name, league, division, managed, real_w, real_l FROM teams ORDER BY rowid"); err != nil {
		return s, err
	}
	s.Players, err = all(f, Player{}, `SELECT team, player_id, name, first_date, last_date, reserve, throws, hits, pitches, short_relief,
		limit_ab_vs_left, limit_ab_vs_right, barred_vs_left, barred_vs_right, limit_starts, limit_games FROM players ORDER BY rowid`)
	return s, err
}

// Cards reads the season's own copy of its set.
func (f *File) Cards() (*schemas.CardSet, error) {
	var cards []byte
	if err := f.row("SELECT gzip FROM cards", &cards); err != nil {
		return nil, f.explain(err)
	}
	set, err := packed.Read(bytes.NewReader(cards))
	if err != nil {
		return nil, f.explain(Damaged(err))
	}
	return set, nil
}

//go:embed schema.sql
var schema string

// Create writes a new season, which appears whole or not at all.
func Create(saver safefile.Saver, path string, setup Setup, set *schemas.CardSet, games []*Game) error {
	// SQLite would take an earlier season's log for the new one's.
	if _, err := os.Stat(path + "-wal"); err == nil {
		return fmt.Errorf("cannot write %s: %[1]s-wal belongs to a season that is in use or was interrupted; choose another name", path)
	}
	batch, err := saver.NewBatch(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer batch.Discard()
	f, err := connect(filepath.Join(batch.Scratch(), "season"), "rwc")
	if err != nil {
		return err
	}
	err = f.fill(setup, set, games)
	if f.Close(); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	data, err := os.ReadFile(f.Path)
	if err == nil {
		err = batch.Write(filepath.Base(path), safefile.Bytes(data))
	}
	if err != nil {
		return err
	}
	return safefile.Commit(batch)
}

func (f *File) fill(s Setup, set *schemas.CardSet, games []*Game) error {
	var cards bytes.Buffer
	if err := packed.Write(&cards, set); err != nil {
		return err
	}
	if _, err := f.conn.ExecContext(context.Background(), fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d; BEGIN; %s", applicationID, Version, schema)); err != nil {
		return err
	}
	err := cmp.Or(
		f.insert("season", s.Year, s.Game, s.Tactics, fmt.Sprint(s.Seed), strings.Join(s.Rules, " "), s.Drafted, s.Final, s.Unfinished, s.Credits, 0),
		f.insert("cards", cards.Bytes()), insertAll(f, "teams", s.Teams), insertAll(f, "players", s.Players), f.insertReal(&set.Real))
	for _, g := range games {
		err = cmp.Or(err, f.put(g))
	}
	return cmp.Or(err, f.exec("COMMIT"), f.row("PRAGMA journal_mode = wal", new(string)))
}
