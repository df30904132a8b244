package dynasty

import (
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/internal/cards/notation"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Play is what a line of a card or chart says happened.
type Play uint8

// The plays. Those from GroundSingle to Interference end the batter's turn,
// those from Foul to PitcherEjected have him roll again, and the rest go to a chart.
const (
	NoPlay Play = iota
	GroundSingle
	LineSingle
	BloopSingle
	InfieldSingle
	DoubleDownLine
	DoubleOffWall
	DoubleIntoGap
	Triple
	HomeRun
	Walk
	HitByPitch
	Strikeout
	MustSteal
	HardGroundOut
	GroundOut
	SoftGroundOut
	LineOut
	LineDoublePlay
	TriplePlay
	PopOut
	FoulOut
	HighFlyOut
	LongFlyOut
	CaughtDrive
	Interference

	Foul
	WildPitch
	PassedBall
	Balk
	RunnerOut
	BatterHurt
	PitcherHurt
	BatterEjected
	PitcherEjected

	ErrorCheck
	InfieldRange
	OutfieldRange
	DeepDrive
	UmpireCheck
	FoulCheck
	Bizarre
	Plays
)

var playNames = [...]string{"", "GROUND 1B", "LINE 1B", "BLOOP 1B", "INFIELD 1B", "2B DOWN LINE", "2B OFF WALL", "2B INTO GAP", "3B INTO GAP",
	"HOME RUN", "WALK", "HIT BY PITCH", "Strikeout", "strikeout (must steal)/A-foul?", "Hard Ground Out", "Ground Out", "Soft Ground Out",
	"Line Out", "line dp", "triple play", "Pop Out", "Foul Out", "High Fly Out", "Long Fly Out", "deep drive", "interference",
	"foul", "wild pitch", "passed ball", "balk", "lead runner out", "batter hurt", "pitcher hurt", "batter ejected", "pitcher ejected",
	"Error?", "Infield Range?", "Outfield Range?", "Deep Drive?", "Umpire?", "Foul?", "Bizarre?"}

func (p Play) String() string { return playNames[p] }

// Final reports whether the play ends the batter's turn with no further roll.
func (p Play) Final() bool { return p >= GroundSingle && p <= Interference }

// Chart reports whether the play goes to a chart.
func (p Play) Chart() bool { return p >= ErrorCheck }

// Outcome returns how a final play is counted.
func (p Play) Outcome() bb.Outcome {
	switch {
	case p <= InfieldSingle:
		return bb.Single
	case p <= DoubleIntoGap:
		return bb.Double
	case p <= Strikeout:
		return bb.Triple + bb.Outcome(p-Triple)
	case p == MustSteal:
		return bb.Strikeout
	case p == Interference:
		return bb.OnError
	}
	return bb.InPlayOut
}

// fielders returns who may field the play, and who does when the line does not say.
func (p Play) fielders() (first, last, usual bb.Position) {
	switch p {
	case GroundSingle, LineSingle, BloopSingle, DoubleDownLine, DoubleOffWall, DoubleIntoGap, Triple, HighFlyOut, LongFlyOut, CaughtDrive:
		return bb.LF, bb.RF, bb.CF
	case InfieldSingle, HardGroundOut, GroundOut, SoftGroundOut, TriplePlay:
		return bb.P, bb.SS, bb.SS
	case LineOut, LineDoublePlay, PopOut:
		return bb.P, bb.RF, bb.SecondBase
	case FoulOut:
		return bb.P, bb.RF, bb.C
	}
	return bb.NoPosition, bb.NoPosition, bb.NoPosition
}

// Advance is the runners' advance, which a card prints in parentheses.
type Advance uint8

// The advances. A question mark is the option to try for the base.
const (
	UsualAdvance Advance = iota
	MayAdvance
	SecondScores
	FirstMayScore
	AllScore
	ThirdMayTag
	ThirdTags
	SecondMayTag
	OneBase
	TwoBases
)

var advanceWords = notation.NewWords[Advance]("a runners' advance", "", "(?)", "(2-H, 1-3?)", "(1-H?)", "(all score)", "(3-H?)", "(3-H)", "(3-H, 2-3?)", "(1)", "(2)")

// suits reports whether the advance means anything on the play.
func (a Advance) suits(p Play) bool {
	single, double := p >= GroundSingle && p <= InfieldSingle, p >= DoubleDownLine && p <= DoubleIntoGap
	switch a {
	case MayAdvance:
		return single || double || p >= HardGroundOut && p <= SoftGroundOut
	case SecondScores, OneBase:
		return single
	case TwoBases:
		return single || double
	case FirstMayScore, AllScore:
		return double
	case ThirdMayTag, ThirdTags, SecondMayTag:
		return p >= HighFlyOut && p <= CaughtDrive
	}
	return true
}

// Result is a play, its fielder and the runners' advance. It prints as
// "GROUND 1B rf (2-H, 1-3?)". The zero value is no result.
type Result struct {
	Play    Play
	Fielder bb.Position
	Advance Advance
}

func (r Result) String() string {
	return strings.Join(strings.Fields(r.Play.String()+" "+strings.ToLower(r.Fielder.String())+" "+advanceWords.Name(r.Advance)), " ")
}

func (r Result) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

var playsByName = func() map[string]Play {
	// These are the rulebook's other words for some plays.
	plays := map[string]Play{"hit batter": HitByPitch, "1b": LineSingle, "2b": DoubleIntoGap, "3b": Triple}
	for play := GroundSingle; play < Plays; play++ {
		plays[strings.ToLower(play.String())] = play
	}
	return plays
}()

// UnmarshalText reads it, in any case. The fielder and the advance may be left out.
func (r *Result) UnmarshalText(raw []byte) error {
	text := strings.ToLower(strings.Join(strings.Fields(string(raw)), " "))
	*r = Result{Play: playsByName[text]}
	if open := strings.LastIndexByte(text, '('); r.Play == NoPlay && open >= 0 {
		advance := strings.ReplaceAll(strings.ReplaceAll(text[open:], ", ", ","), ",", ", ")
		if err := advanceWords.Parse(&r.Advance, []byte(advance)); err != nil {
			return err
		}
		text = strings.TrimSpace(text[:open])
		r.Play = playsByName[text]
	}
	if space := strings.LastIndexByte(text, ' '); r.Play == NoPlay && space >= 0 && r.Fielder.UnmarshalText([]byte(strings.ToUpper(text[space+1:]))) == nil {
		r.Play = playsByName[text[:space]]
	}
	first, last, usual := r.Play.fielders()
	if r.Fielder == bb.NoPosition {
		r.Fielder = usual
	}
	switch {
	case r.Play == NoPlay:
		return fmt.Errorf("%q is not a DYNASTY result; write one such as WALK, Strikeout, HOME RUN, LINE 1B cf (?), Ground Out ss (?) or Deep Drive?", raw)
	case first == bb.NoPosition && r.Fielder != first:
		return fmt.Errorf("%q: %s has no fielder; remove him", raw, r.Play)
	case r.Fielder < first || r.Fielder > last:
		return fmt.Errorf("%q: %s needs a fielder from %s to %s", raw, r.Play, first, last)
	case !r.Advance.suits(r.Play):
		return fmt.Errorf("%q: %s does not go with %s; remove or change it", raw, advanceWords.Name(r.Advance), r.Play)
	}
	return nil
}
