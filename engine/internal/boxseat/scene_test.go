package boxseat_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/engine/internal/boxseat"
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/gametest"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/cards/common"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func read[T any, P interface {
	*T
	UnmarshalText([]byte) error
}](text string) (value T) {
	if err := P(&value).UnmarshalText([]byte(text)); err != nil {
		panic(err)
	}
	return value
}

// props is what a scene may change before the play.
type props struct {
	*bs.Cards
	batter, runner *bs.Batter
	pitcher        *bs.Pitcher
	// card is what every flip card shows.
	card *bs.FlipCard
	park *bs.Park
	plan *schemas.Plan
	// script is the calls that the managers must make.
	script *[]game.Call
}

func (p props) call(c game.Call) { *p.script = append(*p.script, c) }

func (p props) fielder(position bb.Position) *bs.Fielding { return &p.Batters[position].Fielding[0] }

// block fills a heading of the pitcher's hit table against both sides.
func (p props) block(heading int, cell string) {
	p.pitcher.VsLeft.Hits[heading-bs.FirstHitHeading] = read[bs.Block](cell)
	p.pitcher.VsRight.Hits = p.pitcher.VsLeft.Hits
}

// scene is one batter's turn, in the top of the third inning unless it says otherwise.
type scene struct {
	name string
	// row fills the batter's card.
	row string
	// on lists the occupied bases, such as "13".
	on                 string
	outs, inning, lead int
	set                func(props)
	before             func(*game.Game)
	// dice are steps that the trace must show. The play is repeated until it does.
	dice []string
	// want is the result, the bases after it, the outs and the runs.
	want string
	// says is a part of the play-by-play.
	says string
}

// plainSet has a right-handed batter (card 0), a B runner (card 1), average
// fielders (by position) and a pitcher who blocks nothing. No play is ever called.
func plainSet(row string) (*schemas.CardSet, props) {
	options, _ := bs.OptionsWithout([]string{"auto-steal", "error-descriptions", "wild-pitch-cards", "weather"})
	cards := &bs.Cards{Options: options, Kit: bs.StandardKit(), Parks: []bs.Park{{ID: "park", Weather: make([]bs.Weather, 1)}}}
	column := bs.Column{Power: bs.NormalPower, HitAndRun: bs.D, Bunt: bs.B}
	for i := range column.Rows {
		column.Rows[i] = read[bs.Row](row)
	}
	set := &schemas.CardSet{Cards: cards}
	set.Targets.Batters = make([]schemas.BatterTarget, 1)
	away, home := schemas.Club{ID: "away"}, schemas.Club{ID: "home"}
	fixture := schemas.Game{Away: "away", Home: "home", Park: "park", Innings: 9, AwayPitcher: "pitcher", HomePitcher: "pitcher", Date: bb.DateOf(2001, 7, 1)}
	for i := range bb.DH + 1 {
		id := bb.PlayerID(fmt.Sprint("player", int(i)))
		cards.Batters = append(cards.Batters, bs.Batter{Identity: common.Identity{ID: id}, Bats: bb.Right, Running: bs.RunsB, SBF: -2, Columns: common.Columns[bs.Column]{VsLeft: column, VsRight: column},
			Fielding: []bs.Fielding{{Position: i, Range: 2, Error: 10, Arm: bs.C}}})
		away.Roster = append(away.Roster, schemas.Member{ID: id, PA: 100})
		if i >= bb.C {
			fixture.HomeLineup = append(fixture.HomeLineup, bb.Spot{Player: id, Position: i})
		}
	}
	fixture.AwayLineup = slices.Clone(fixture.HomeLineup)
	fixture.AwayLineup[0].Player, fixture.AwayLineup[8].Player = "player0", "player1"
	cards.GenericBatter = cards.Batters[0]
	cards.Pitchers = []bs.Pitcher{{Identity: common.Identity{ID: "pitcher"}, Throws: bb.Right, Bats: bb.Right, Error: 10, Fatigue1: 25, Fatigue2: 20, Early: bs.C, Late: bs.C, Move: bs.AverageMove}}
	away.Roster = append(away.Roster, schemas.Member{ID: "pitcher", Pitching: &schemas.Workload{Starts: 1}})
	home.Roster = away.Roster
	set.Targets.Plan = schemas.Plan{Clubs: []schemas.Club{away, home}, Schedule: []schemas.Game{fixture}}
	card := &bs.FlipCard{Symbol: bs.SymbolMinus3, StealSecond: 13, StealThird: 13, Range: bs.AlwaysMade, Single: bs.AlwaysMade, Fielder: 5}
	return set, props{cards, &cards.Batters[0], &cards.Batters[1], &cards.Pitchers[0], card, &cards.Parks[0], &set.Targets.Plan, new([]game.Call)}
}

func (s scene) run(t *testing.T) {
	t.Helper()
	set, p := plainSet(s.row)
	if s.set != nil {
		s.set(p)
	}
	p.Kit.Deck = slices.Repeat([]bs.FlipCard{*p.card}, len(p.Kit.Deck))
	table := gametest.New(set, boxseat.New(set), "")
	table.Script = *p.script
	for seed := range 200_000 {
		table.Begin(seed)
		if table.SkipTo(cmp.Or(s.inning, 3), s.outs, s.lead, s.on); s.before != nil {
			s.before(table.Game)
		}
		play := table.PlayBatter()
		account := table.Account()
		if slices.ContainsFunc(s.dice, func(step string) bool { return !strings.Contains(account, step) }) {
			continue
		}
		outs, bases := play.After()
		got := fmt.Sprintf("%s, on [%s], %d out, %d in", play.Result, strings.ReplaceAll(bases.String(), "-", ""), outs, table.Sides[0].Runs-10-s.lead)
		if got != s.want || !strings.Contains(account, s.says) {
			t.Errorf("got %q, want %q and %q, from:\n%s", got, s.want, s.says, account)
		}
		return
	}
	t.Fatalf("the dice never showed %q", s.dice)
}

func runScenes(t *testing.T, scenes []scene) {
	t.Helper()
	for _, s := range scenes {
		t.Run(s.name, s.run)
	}
}

// red asks for the red die of the roll on the batter's card.
func red(face int) string { return fmt.Sprintf("red die %d\nplayer0, vs", face) }

func reroll(chart string, face int) string { return fmt.Sprintf("%s: red die %d\n", chart, face) }

func black(face int) string { return fmt.Sprintf("Base advance: black die %d\n", face) }

func dice(steps ...string) []string { return steps }
