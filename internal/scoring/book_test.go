package scoring

import (
	"fmt"
	"strings"
	"testing"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// scorer keeps a Book from plays written as "1B 2-H 1-2/3": the result, and then each
// runner who moved. A slash comes before the base that a misplay took him on to, X marks
// an out, F a fielder's choice, and a star a ball that the infield was in for.
type scorer struct {
	Book
	outs  int
	bases Bases
	last  Play
}

var plays = map[string]Play{
	"1B": {Result: Single}, "2B": {Result: Double}, "3B": {Result: Triple}, "HR": {Result: HomeRun}, "BB": {Result: Walk}, "K": {Result: Strikeout},
	"GO": {Result: Out, Ball: Grounder}, "FO": {Result: Out, Ball: LongFly}, "FC": {Result: Out, Ball: Grounder}, "DP": {Result: GroundedIntoDP, Ball: Grounder},
	"E6": {Result: OnError, Ball: Grounder, Fielder: bb.SS, Error: bb.SS}, "E6*": {Result: OnError, Ball: Grounder, Fielder: bb.SS, Error: bb.SS, InfieldIn: true},
	"POP-E6": {Result: OnError, Ball: PopUp, Fielder: bb.SS, Error: bb.SS}, "CI": {Result: Interference, Error: bb.C},
	"1B8": {Result: Single, Fielder: bb.CF}, "2B8": {Result: Double, Fielder: bb.CF},
	"1B+E": {Result: Single, Error: bb.LF}, "PB": {Pitch: PassedBall}, "WP": {Pitch: WildPitch}, "RUN": {},
}

func baseOf(b byte) Base { return Base(strings.IndexByte("B123H", b)) }

func (s *scorer) play(text string) {
	fields := strings.Fields(text)
	kind, p := plays[fields[0]], Play{}
	p.Begin(s.outs, s.bases)
	p.Result, p.Ball, p.Fielder, p.Error, p.Pitch, p.InfieldIn = kind.Result, kind.Ball, kind.Fielder, kind.Error, kind.Pitch, kind.InfieldIn
	switch batter := &p.Advances[Plate]; {
	case p.Result.Hit():
		*batter = Advance{To: Base(p.Result), Unaided: Base(p.Result)}
	case p.Result == OnError:
		*batter = Advance{To: First, Cause: Muffed}
	case p.Result.AwardsFirst() || fields[0] == "FC":
		*batter = Advance{To: First, Unaided: First}
	case p.Result != NoResult:
		batter.Out = true
	}
	for from := First; from <= Third && p.Result == HomeRun; from++ {
		if s.bases.Has(from) {
			p.Advances[from] = Advance{To: Home, Unaided: Home}
		}
	}
	for _, move := range fields[1:] {
		from, to := baseOf(move[0]), baseOf(move[len(move)-1])
		advance := Advance{To: to, Unaided: baseOf(move[2]), Out: move[1] == 'X' || move[1] == 'F'}
		if move[1] == '/' {
			advance.Unaided = from
		} else if move[1] == 'F' {
			advance.Cause = FieldersChoice
		}
		p.Advances[from] = advance
	}
	s.Score(&p)
	s.outs, s.bases = p.After()
	s.last = p
}

// score takes half-innings between bars, and plays between commas. RP brings
// in a reliever, and AR the automatic runner.
func score(text string) *scorer {
	s := new(scorer)
	s.Open()
	for n, half := range strings.Split(text, "|") {
		s.BeginHalf(n % 2)
		s.outs, s.bases = 0, 0
		for play := range strings.SplitSeq(half, ",") {
			switch play = strings.TrimSpace(play); play {
			case "RP":
				s.Relieve(s.bases)
			case "AR":
				s.PlaceRunner()
				s.bases = OnSecond
			default:
				s.play(play)
			}
		}
	}
	return s
}

// charged lists each of a team's pitchers' runs and earned runs, and his decision.
func (s *scorer) charged(team int) (text string) {
	for _, o := range s.Teams[team].Outings {
		text += fmt.Sprintf("[%d %d%s]", o.Runs, o.EarnedRuns, o.Decision)
	}
	return text
}

func TestEarnedAndInheritedRuns(t *testing.T) {
	for _, c := range []struct{ name, plays, want string }{
		{"a clean inning", "BB, HR", "[2 2]"},
		{"a man who reached on an error", "E6, HR", "[2 1]"},
		{"the inning should be over", "K, K, E6, 1B 1-2, HR", "[3 0]"},
		{"interference misses no out", "K, K, CI, HR", "[2 1]"},
		{"an inherited runner", "BB, RP, HR", "[1 1][1 1]"},
		{"a force keeps him the first pitcher's", "BB, RP, FC 1F2, HR", "[1 1][1 1]"},
		{"a reliever has no benefit of an earlier error", "K, K, E6, RP, HR", "[1 0][1 1]"},
		{"the batter takes the place of a man who reached on an error", "E6, FC 1F2, HR", "[2 1]"},
		{"and that is two outs", "K, E6, FC 1F2, HR", "[2 0]"},
		{"the automatic runner", "AR, HR", "[2 1]"},
		{"the batter takes his place too", "AR, FC 2F3, HR", "[2 1]"},
		{"he is the reliever's who starts the inning", "AR, RP, HR", "[0 0][2 1]"},
		{"a run on a passed ball", "3B, PB 3/H, K, K, K", "[1 0]"},
		{"a later hit would have scored him", "3B, PB 3/H, K, 1B", "[1 1]"},
		{"so would a long fly", "3B, PB 3/H, FO", "[1 1]"},
		{"but not with two outs", "K, K, 3B, PB 3/H, FO", "[1 0]"},
		{"a run that needed an earlier passed ball", "1B, PB 1/2, K, K, 1B 2-H, K", "[1 0]"},
		{"it needed an earlier error", "K, K, 1B+E B-1/2, 1B 2-H, K", "[1 0]"},
		{"he would have scored from second on a single to the outfield", "2B, PB 2/3, 1B8 3-H, K, K, K", "[1 1]"},
		{"and from first on a double with two outs", "K, K, 1B, PB 1/2, 2B8 2-H, K", "[1 1]"},
		{"but not with fewer", "1B, PB 1/2, 2B8 2-H, K, K, K", "[1 0]"},
		{"a home run makes that good", "K, K, 1B+E B-1/2, 1B 2-H, HR", "[3 3]"},
		{"so do walks that force him in", "1B, PB 1/2, PB 2/3, PB 3/H, BB, BB 1-2, BB 2-3 1-2", "[1 1]"},
		{"a wild pitch is the pitcher's own", "3B, WP 3-H", "[1 1]"},
		{"he would have scored on the out", "3B, E6 3/H, K, K, K", "[1 1]"},
	} {
		if got := score(c.plays).charged(1); got != c.want {
			t.Errorf("%s: %s is charged as %s, want %s", c.name, c.plays, got, c.want)
		}
	}
}

func TestRunsBattedIn(t *testing.T) {
	for plays, want := range map[string]int8{
		"3B, E6 3/H": 1, "3B, K, K, E6 3/H": 0, "3B, E6* 3/H": 0, "3B, POP-E6 3/H": 0, "2B, E6 2/H": 0,
		"3B, GO 3-H": 1, "3B, BB, DP 3-H 1F2": 0, "2B, 1B+E 2-3/H": 0, "3B, WP 3-H": 0, "3B, BB, BB 1-2, CI 3/H 2/3 1/2": 1, "BB, BB 1-2, HR": 3,
	} {
		if got := score(plays).last.RBI; got != want {
			t.Errorf("%s: %d batted in, want %d", plays, got, want)
		}
	}
}

func TestSacrificeFlies(t *testing.T) {
	for _, c := range []struct {
		plays     string
		advancing bool
		want      Result
	}{{"FO 2-3", false, Out}, {"FO 2-3", true, SacrificeFly}, {"FO 2X3", true, Out}, {"GO 2-3", true, Out}, {"FO 2-H", false, SacrificeFly}} {
		s := score("2B")
		s.AdvancingFlies = c.advancing
		if s.play(c.plays); s.last.Result != c.want {
			t.Errorf("%s, advancing flies %t: %s, want %s", c.plays, c.advancing, s.last.Result, c.want)
		}
	}
}

func innings(n int) string { return strings.Repeat("K, K, K | K, K, K |", n) }

func TestDecisions(t *testing.T) {
	const out, ahead = "K, K, K", "HR, K, K, K | K, K, K |"
	for _, c := range []struct{ name, plays, away, home string }{
		{"a complete game", ahead + innings(7) + out + "|" + out, "[0 0W]", "[1 1L]"},
		{"a save", ahead + innings(7) + out + "| RP," + out, "[0 0W][0 0S]", "[1 1L]"},
		{"no save with a big lead", "HR, HR, HR," + ahead + innings(7) + out + "| RP," + out, "[0 0W][0 0]", "[4 4L]"},
		{"unless the tying run is on deck", "HR, HR, HR," + ahead + innings(7) + out + "| BB, BB 1-2, RP," + out, "[0 0W][0 0S]", "[4 4L]"},
		{"a starter needs five innings", ahead + innings(3) + out + "| RP," + out + "|" + innings(3) + out + "|" + out, "[0 0][0 0W]", "[1 1L]"},
		{"the earlier of two effective relievers wins", ahead + innings(3) + out + "| RP," + out + "|" + out + "| RP," + out + "|" + innings(1) + out + "| RP," + out + "|" + out + "|" + out, "[0 0][0 0W][0 0][0 0S]", "[1 1L]"},
		{"unless the later was clearly better", ahead + innings(3) + out + "| RP," + out + "|" + out + "| RP," + out + "|" + innings(2) + out + "|" + out, "[0 0][0 0][0 0W]", "[1 1L]"},
		{"or the earlier was not effective", "HR," + ahead + innings(3) + out + "| RP, HR," + out + "|" + out + "| RP," + out + "|" + innings(1) + out + "| RP," + out + "|" + out + "|" + out, "[0 0][1 1][0 0W][0 0S]", "[2 2L]"},
		{"the loss is his who put the winning run on", innings(8) + out + "| BB, RP, HR", "[1 1L][1 1]", "[0 0W]"},
		{"a tie", innings(8) + out + "|" + out, "[0 0]", "[0 0]"},
	} {
		s := score(c.plays)
		if s.Close(9); s.charged(0) != c.away || s.charged(1) != c.home {
			t.Errorf("%s: %s and %s, want %s and %s", c.name, s.charged(0), s.charged(1), c.away, c.home)
		}
	}
}
