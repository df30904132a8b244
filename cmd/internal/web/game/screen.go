package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/play"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// screen is a game that has begun.
type screen struct {
	*managed.View
	Turn    int
	OwnDice bool
	After   []link

	// When is the half-inning, and Lamps has the outs.
	When      string
	Lamps     [2]bool
	Heads     []int
	Clubs     [2]clubBox
	OnField   []marker
	InfieldIn bool

	Question string
	Benches  []bench
	Advice   []button
	// Prompt says what dice to type.
	Prompt string

	// Plays are those of the last command, and Read the cards that they read.
	Plays    []shownPlay
	Read, Up []card
	Halves   []half
}

// clubBox is a club's part of the scoreboard and the box score.
type clubBox struct {
	club
	AtBat              bool
	Line               []string
	Runs, Hits, Errors int
	Batting, Pitching  []boxRow
}

type boxRow struct {
	Name, Note string
	// Now marks the man at the plate or on the mound.
	Substitute, Now bool
	Figures         []string
}

// marker is a man's name on the diamond.
type marker struct {
	// Place is a position or a base, and Runner tells which.
	Place, Name, Full, Colour string
	Runner                    bool
}

type half struct {
	Title   string
	Entries []managed.Entry
}

func (t *table) screen(game managed.Game, v *managed.View) *screen {
	log, clubs := game.Log(), t.clubs(v)
	s := &screen{View: v, Turn: log.Turn, OwnDice: log.OwnDice, After: t.After, When: "Final"}
	for inning := range max(v.Innings, v.Inning) {
		s.Heads = append(s.Heads, inning+1)
	}
	for number, club := range clubs {
		s.Clubs[number] = s.clubBox(club)
	}
	if !v.Over {
		s.When, s.Lamps = play.HalfInning(v.Situation), [2]bool{v.Outs > 0, v.Outs > 1}
		s.InfieldIn, s.OnField = slices.Contains(v.InForce, managed.InfieldIn), markers(v, clubs)
		t.addCalls(s, game.Advise())
		s.Up = t.cardsUp(v)
	}
	t.addPlays(s)
	for i, entry := range v.Entries {
		if i == 0 || entry.Inning != v.Entries[i-1].Inning || entry.Batting != v.Entries[i-1].Batting {
			s.Halves = slices.Insert(s.Halves, 0, half{Title: play.HalfInning(entry.Situation) + ", " + clubs[entry.Batting].Name})
		}
		s.Halves[0].Entries = append(s.Halves[0].Entries, entry)
	}
	return s
}

var (
	battingColumns  = []boxscore.Stat{boxscore.AB, boxscore.R, boxscore.H, boxscore.RBI, boxscore.HR, boxscore.BB, boxscore.SO, boxscore.SB}
	pitchingColumns = []boxscore.Stat{boxscore.BF, boxscore.H, boxscore.R, boxscore.ER, boxscore.HR, boxscore.BB, boxscore.SO}
)

func figures(line *boxscore.Line, columns []boxscore.Stat) (figures []string) {
	for _, stat := range columns {
		figures = append(figures, line.Counts[stat].String())
	}
	return figures
}

func (s *screen) clubBox(club club) clubBox {
	side := &s.Box.Sides[club.Number]
	box := clubBox{club: club, AtBat: !s.Over && s.Batting == club.Number, Line: make([]string, len(s.Heads)), Runs: side.Runs,
		Hits: boxscore.Total(side.Batting, boxscore.H).Int(), Errors: boxscore.Total(slices.Concat(side.Batting, side.Pitching), boxscore.E).Int()}
	if box.AtBat {
		box.Line[s.Inning-1] = "0"
	} else if s.Over {
		box.Line[s.Inning-1] = "x"
	}
	for inning, runs := range side.ByInning {
		box.Line[inning] = strconv.Itoa(runs)
	}
	for _, line := range side.Batting {
		box.Batting = append(box.Batting, boxRow{line.Name, strings.Join(line.Positions, "-"), !line.Started(),
			box.AtBat && line.Player == s.Runners[scoring.Plate].ID, figures(&line, battingColumns)})
	}
	for _, line := range side.Pitching {
		box.Pitching = append(box.Pitching, boxRow{line.Name, line.Counts.Decision(), false, !s.Over && !box.AtBat && line.Player == club.Pitcher.ID,
			append([]string{line.Counts.Innings()}, figures(&line, pitchingColumns)...)})
	}
	return box
}

func markers(v *managed.View, clubs [2]club) (all []marker) {
	offense, defense := clubs[v.Batting], clubs[1-v.Batting]
	add := func(place string, p *managed.Player, club club) {
		all = append(all, marker{place, surname(p), p.Name, club.Colour, club.Number == v.Batting})
	}
	add(bb.P.String(), defense.Pitcher, defense)
	for place, position := range defense.Positions {
		if position != bb.P && position != bb.DH {
			add(position.String(), defense.Order[place], defense)
		}
	}
	for base, runner := range v.Runners {
		if runner != nil {
			add([...]string{"plate", "first", "second", "third"}[base], runner, offense)
		}
	}
	return all
}

// today is what a man has done in the game.
func today(v *managed.View, side int, p *managed.Player, role bb.Role) string {
	lines := v.Box.Sides[side].Batting
	if role == bb.Pitcher {
		lines = v.Box.Sides[side].Pitching
	}
	n := &lines[slices.IndexFunc(lines, func(l boxscore.Line) bool { return l.Player == p.ID })].Counts
	if role == bb.Pitcher {
		return fmt.Sprintf("%s IP, %s R, %s faced", n.Innings(), n[boxscore.R], n[boxscore.BF])
	}
	return fmt.Sprintf("%s for %s", n[boxscore.H], n[boxscore.AB])
}
