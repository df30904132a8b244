package dynasty

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/gametest"
	"github.com/waxpack/waxpack/internal/cards/common"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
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

// rowOf reads a row as a face prints it: "WALK; off: Foul?".
func rowOf(text string, first int16) []dy.Row {
	parts := strings.Split(text, "; ")
	row := dy.Row{From: first, To: first + dy.CardRolls - 1, Result: read[dy.Result](parts[0])}
	others := map[string]*dy.Result{"clutch": &row.Clutch, "tired": &row.Tired, "jam": &row.Jam, "in": &row.In, "h&r": &row.HitAndRun, "on": &row.On, "off": &row.Off, "rr": &row.RR}
	for _, part := range parts[1:] {
		situation, result, _ := strings.Cut(part, ": ")
		*others[situation] = read[dy.Result](result)
	}
	return []dy.Row{row}
}

// stage is two plain clubs, whose cards all read the same on every roll. The
// visitors' batter leads off, and the home club's first pitcher starts.
type stage struct {
	*gametest.Table
	// rules are those of the season in progress.
	rules *table
}

// watched keeps hold of each season's rules.
type watched struct {
	game.Cards
	stage *stage
}

func (w watched) NewSeason() game.Rules {
	w.stage.rules = w.Cards.NewSeason().(*table)
	return w.stage.rules
}

// props is what a test may change before the cards are laid out.
type props struct {
	*dy.Cards
	batter, runner *dy.Batter
	pitcher        *dy.Pitcher
	park           *dy.Park
	plan           *schemas.Plan
	// script is the calls that the managers must make.
	script *[]game.Call
}

func (p props) call(c game.Call) { *p.script = append(*p.script, c) }

// Each club has hitters for C to DH, two more on the bench and three pitchers.
const clubHitters, clubPitchers = 11, 3

func (p props) fielder(position bb.Position) *dy.Fielding {
	return &p.Batters[clubHitters+int(position-bb.C)].Fielding[0]
}

var openingDay = bb.DateOf(2001, 7, 1)

func newStage(row string, change func(props)) *stage {
	park := dy.Park{ID: "park", Background: dy.C, FoulTerritory: dy.AverageFoulGround, Weather: []dy.WeatherSheet{{Month: 7, Rolls: read[dy.Chart[dy.Conditions]]("0-99 70s clear")}}}
	for at := range park.Fences {
		park.Fences[at] = dy.Fence{Feet: 370, Height: 10}
	}
	cards := &dy.Cards{Options: dy.Options{Weather: true}, SeasonGames: 1, Kit: dy.StandardKit(), Parks: []dy.Park{park}}
	fixture := schemas.Game{Away: "away", Home: "home", Park: "park", Innings: 9, Date: openingDay, AwayPitcher: "away-p0", HomePitcher: "home-p0"}
	set := &schemas.CardSet{Cards: cards}
	set.Targets.Batters = make([]schemas.BatterTarget, 1)
	for side, lineup := range []*bb.Lineup{&fixture.AwayLineup, &fixture.HomeLineup} {
		club := schemas.Club{ID: []bb.TeamID{fixture.Away, fixture.Home}[side]}
		player := func(kind string, i int) dy.Player {
			return dy.Player{Identity: common.Identity{ID: bb.PlayerID(fmt.Sprint(club.ID, kind, i))}, Bats: bb.Right, Intangibles: dy.C, Durability: dy.C}
		}
		for i := range clubHitters {
			position, column := min(bb.C+bb.Position(i), bb.DH), dy.Column{Power: dy.C, Rows: rowOf(row, 0)}
			b := dy.Batter{Player: player("-b", i), Bunting: dy.C, Running: 6, Lead: [3]int8{1, 1, 1}, Steal: [3]int8{7, 7, 7}, Columns: common.Columns[dy.Column]{VsLeft: column, VsRight: column},
				Fielding: []dy.Fielding{{Position: min(position, bb.RF), Range: dy.C, Error: 50, PassedBall: dy.C, Handling: dy.C}}}
			cards.Batters, club.Roster = append(cards.Batters, b), append(club.Roster, schemas.Member{ID: b.ID, PA: 1000 - i, Positions: bb.Positions{b.Fielding[0].Position}})
			if i < 9 {
				*lineup = append(*lineup, bb.Spot{Player: b.ID, Position: position})
			}
		}
		for i := range clubPitchers {
			column := dy.PitcherColumn{Rows: rowOf(row, dy.CardRolls)}
			p := dy.Pitcher{Player: player("-p", i), Throws: bb.Right, Endurance: 35, Relief: dy.Short, Hold: dy.C, Balk: dy.C, WildPitch: dy.C, Range: dy.C, Error: 50, Columns: common.Columns[dy.PitcherColumn]{VsLeft: column, VsRight: column}}
			work := &schemas.Workload{Starts: 1, StartBF: 30 - i, Leash: 999 * bb.One, Finish: 99 * bb.One, ReliefGames: 9 * i, ReliefBF: 90 * i}
			cards.Pitchers, club.Roster = append(cards.Pitchers, p), append(club.Roster, schemas.Member{ID: p.ID, Pitching: work})
		}
		set.Targets.Plan.Clubs = append(set.Targets.Plan.Clubs, club)
	}
	cards.GenericBatter, set.Targets.Plan.Schedule = cards.Batters[0], []schemas.Game{fixture}
	cards.GenericBatter.Fielding = nil
	var script []game.Call
	if change != nil {
		change(props{cards, &cards.Batters[0], &cards.Batters[8], &cards.Pitchers[clubPitchers], &cards.Parks[0], &set.Targets.Plan, &script})
	}
	s := new(stage)
	s.Table = gametest.New(set, watched{New(set), s}, "")
	s.Script = script
	s.Begin(1)
	return s
}

// scene is one batter's turn, in the top of the third inning unless it says otherwise.
type scene struct {
	name, row string
	// on lists the occupied bases, such as "13".
	on                 string
	outs, inning, lead int
	leadoff            bool
	set                func(props)
	before             func(*stage)
	// dice are steps that the trace must show. The play is repeated until it does.
	dice []string
	// want is the result, the bases after it, the outs and the runs.
	want string
}

func (sc scene) run(t *testing.T) {
	s := newStage(sc.row, sc.set)
	for seed := range 60_000 {
		s.Begin(seed)
		s.SkipTo(cmp.Or(sc.inning, 3), sc.outs, sc.lead, sc.on)
		if s.LeadsOff = sc.leadoff; sc.before != nil {
			sc.before(s)
		}
		play := s.PlayBatter()
		steps := s.Account()
		if slices.ContainsFunc(sc.dice, func(step string) bool { return !strings.Contains(steps, step) }) {
			continue
		}
		outs, bases := play.After()
		if outs == 3 {
			bases = 0
		}
		on := cmp.Or(strings.ReplaceAll(bases.String(), "-", ""), "none")
		if got := fmt.Sprintf("%s, on %s, %d out, %d in", cmp.Or(play.Result.String(), "no result"), on, outs, s.Sides[0].Runs-10-sc.lead); got != sc.want {
			t.Errorf("got %q, want %q, after:\n%s", got, sc.want, steps)
		}
		return
	}
	t.Errorf("the dice never showed %q", sc.dice)
}

func runScenes(t *testing.T, scenes []scene) {
	for _, sc := range scenes {
		t.Run(sc.name, sc.run)
	}
}
