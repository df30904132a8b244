package saved

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/play"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/boxscore"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Box is one game's box score.
type Box struct {
	*store.Game
	season *Season
}

// Box shows a game that has been played.
func (s *Season) Box(number int) (*Box, error) {
	at := slices.IndexFunc(s.games, func(g *store.Game) bool { return g.Number == number && g.Played() })
	if at < 0 {
		return nil, fmt.Errorf("game %d has not been played; 'replay show --games' lists those that have", number)
	}
	return &Box{s.games[at], s}, s.file.ReadLines(s.games[at:at+1], "")
}

// Print writes it as a single game's is written.
func (b *Box) Print(w io.Writer) {
	fmt.Fprintf(w, "Game %d, %s, %s: %s (%s)\n", b.Number, cmp.Or(b.Round, "regular season"), b.Date, b.season.scoreOf(b.Game), b.PlayedBy)
	if !b.HasLines() {
		fmt.Fprintln(w, "Only its score is known.")
		return
	}
	fmt.Fprintln(w)
	play.PrintBox(w, [2]string{b.season.team(b.Away()).Name, b.season.team(b.Home()).Name}, b.Scorecard())
	for _, injury := range b.Injuries() {
		fmt.Fprintf(w, "\nHurt: %s, back on %s\n", injury.Name, injury.BackOn)
	}
}

// Injury is a man who was hurt in a game.
type Injury struct {
	Name   string
	BackOn bb.Date
}

// Injuries lists both clubs'.
func (b *Box) Injuries() (all []Injury) {
	for _, side := range b.Sides {
		for _, injury := range side.Injuries {
			all = append(all, Injury{b.season.name(side.Team, injury.Player), injury.BackOn})
		}
	}
	return all
}

// Scorecard has no innings if the runs of each are unknown.
func (b *Box) Scorecard() *engine.Scorecard {
	card := &engine.Scorecard{Innings: b.Innings.Int(), Sides: [2]engine.Side{scorecardSide(&b.Sides[0]), scorecardSide(&b.Sides[1])}}
	if len(card.Sides[0].Line) == 0 {
		card.Innings = 0
	}
	return card
}

func scorecardSide(box *boxscore.Side) engine.Side {
	side := engine.Side{Team: box.Team, Runs: box.Runs, Hits: boxscore.Total(box.Batting, boxscore.H).Int(), LeftOn: box.LeftOn.Int(), Line: box.ByInning}
	for _, l := range slices.Concat(box.Batting, box.Pitching) {
		side.ErrorsBy = append(side.ErrorsBy, slices.Repeat([]string{l.Name}, l.Counts[boxscore.E].Int())...)
	}
	side.Errors = len(side.ErrorsBy)
	for _, l := range box.Batting {
		n := func(stat boxscore.Stat) int { return l.Counts[stat].Int() }
		side.Batting = append(side.Batting, engine.BatterBox{ID: l.Player, Name: l.Name, Positions: l.Positions, Substitute: !l.Started(),
			AB: n(boxscore.AB), R: n(boxscore.R), H: n(boxscore.H), RBI: n(boxscore.RBI), BB: n(boxscore.BB), SO: n(boxscore.SO),
			Doubles: n(boxscore.Doubles), Triples: n(boxscore.Triples), HR: n(boxscore.HR), HBP: n(boxscore.HBP), SH: n(boxscore.SH), SF: n(boxscore.SF),
			GIDP: n(boxscore.GIDP), SB: n(boxscore.SB), CS: n(boxscore.CS)})
	}
	for _, l := range box.Pitching {
		n := func(stat boxscore.Stat) int { return l.Counts[stat].Int() }
		side.Pitching = append(side.Pitching, engine.PitcherBox{ID: l.Player, Name: l.Name, Decision: l.Counts.Decision(), Outs: n(boxscore.Outs), BF: n(boxscore.BF),
			H: n(boxscore.H), R: n(boxscore.R), ER: n(boxscore.ER), BB: n(boxscore.BB), SO: n(boxscore.SO), HR: n(boxscore.HR), WP: n(boxscore.WP), BK: n(boxscore.BK)})
	}
	return side
}
