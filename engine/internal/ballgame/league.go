package ballgame

import (
	"slices"

	"github.com/waxpack/waxpack/internal/schemas/sacrifice"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Rules is one tabletop game, set up for one Game.
type Rules interface {
	// Hands returns what the player's cards say.
	Hands(p *Player) (bats, throws bb.Hand)
	// BeginSeason forgets everything that earlier games left behind.
	BeginSeason()
	// BeginGame shuffles and rolls for whatever lasts a whole game.
	BeginGame()
	// PlayBatter plays until the batter is finished or the inning is over.
	PlayBatter()
}

// Player is one man on one club. A traded player is several.
type Player struct {
	// BatterCard and PitcherCard index the set's lists. The generic hitting card
	// comes after the last batter, and a man who does not pitch has -1.
	BatterCard, PitcherCard int32
	// columns is by the other man's hand, when this one bats.
	columns  [3][2]bb.Side
	throws   uint8
	Name     string
	Member   *schemas.Member
	Pitching *PitcherTally
	usage
	Batting BatterTally
}

var hands = [3]bb.Hand{bb.Left, bb.Right, bb.Both}

func (p *Player) setHands(bats, throws bb.Hand) {
	for i, hand := range hands {
		p.columns[i][0], p.columns[i][1] = bb.Matchup(bats, hand)
		if hand == throws {
			p.throws = uint8(i)
		}
	}
}

// Club is one team.
type Club struct {
	Plan    *schemas.Club
	Index   int
	Players []*Player
	Tally   ClubTally
	clubUsage
}

// Find returns the club's player with the given id, or nil.
func (c *Club) Find(id bb.PlayerID) *Player {
	for _, p := range c.Players {
		if p.Member.ID == id {
			return p
		}
	}
	return nil
}

// Card is a club's starters for one game, as handed to the umpire.
type Card struct {
	Club      *Club
	Pitcher   *Player
	Order     [9]*Player
	Positions [9]bb.Position
}

// Fixture is one scheduled game.
type Fixture struct {
	// Cards starts with the club that bats first.
	Cards [2]Card
	Date  bb.Date
	// Park indexes the set's park cards.
	Park, Month, Innings int
	Night                bool
}

// League is a set's clubs and schedule, with the state of one replay at a
// time. Each worker has its own.
type League struct {
	Clubs    []*Club
	Schedule []Fixture
	Game     Game
	rules    Rules
}

// NewLeague sets up a set that has passed its Check.
func NewLeague(set *schemas.CardSet, newRules func(*Game) Rules) *League {
	plan := &set.Targets.Plan
	l := &League{}
	l.Game.season, l.Game.daring, l.Game.advancingFlies = set.Rules, plan.Daring, sacrifice.AdvancingFlies(set.Year)
	l.rules = newRules(&l.Game)
	batters, pitchers, ownHitters, parks := set.Cards.Roster()
	batterCards, pitcherCards, parkCards := indexOf(batters), indexOf(pitchers), indexOf(parks)
	ownCard, names := indexOf(ownHitters), namesOf(&set.Targets)

	type stint struct {
		team bb.TeamID
		id   bb.PlayerID
	}
	players, clubs := map[stint]*Player{}, map[bb.TeamID]*Club{}
	for i := range plan.Clubs {
		club := &Club{Plan: &plan.Clubs[i], Index: i}
		for j := range club.Plan.Roster {
			member := &club.Plan.Roster[j]
			p := &Player{Member: member, Name: names[member.ID], BatterCard: batterCards[member.ID], PitcherCard: -1}
			if card, pitches := pitcherCards[member.ID]; pitches {
				p.PitcherCard, p.Pitching = card, new(PitcherTally)
				if _, own := ownCard[member.ID]; !own {
					p.BatterCard = int32(len(batters))
				}
			}
			if p.Name == "" {
				p.Name = string(member.ID)
			}
			p.setHands(l.rules.Hands(p))
			club.Players, players[stint{club.Plan.ID, member.ID}] = append(club.Players, p), p
		}
		l.Clubs, clubs[club.Plan.ID] = append(l.Clubs, club), club
	}

	card := func(team bb.TeamID, pitcher bb.PlayerID, lineup bb.Lineup) Card {
		c := Card{Club: clubs[team], Pitcher: players[stint{team, pitcher}]}
		for slot, spot := range lineup {
			c.Order[slot], c.Positions[slot] = players[stint{team, spot.Player}], spot.Position
		}
		return c
	}
	l.Schedule = make([]Fixture, len(plan.Schedule))
	for i, g := range plan.Schedule {
		f := Fixture{Date: g.Date, Park: int(parkCards[g.Park]), Month: int(g.Date.Month()), Night: g.Night, Innings: g.Innings,
			Cards: [2]Card{card(g.Away, g.AwayPitcher, g.AwayLineup), card(g.Home, g.HomePitcher, g.HomeLineup)}}
		if g.HomeBatsFirst {
			f.Cards[0], f.Cards[1] = f.Cards[1], f.Cards[0]
		}
		if n := len(plan.Schedule); (i+1)*plan.CalledGames/n > i*plan.CalledGames/n {
			f.Innings = max(f.Innings-2, 1)
		}
		l.Schedule[i] = f
	}
	l.planUsage()
	return l
}

func indexOf[ID comparable](ids []ID) map[ID]int32 {
	index := make(map[ID]int32, len(ids))
	for i, id := range ids {
		index[id] = int32(i)
	}
	return index
}

func namesOf(targets *schemas.Targets) map[bb.PlayerID]string {
	names := map[bb.PlayerID]string{}
	for i := range targets.Batters {
		names[targets.Batters[i].ID] = targets.Batters[i].Name
	}
	for i := range targets.Pitchers {
		names[targets.Pitchers[i].ID] = targets.Pitchers[i].Name
	}
	return names
}

// BeginSeason puts everyone back at opening day. Tallies keep counting.
func (l *League) BeginSeason(dice Dice) {
	l.Game.Dice, l.Game.lane = dice, 0
	l.rules.BeginSeason()
	for _, club := range l.Clubs {
		club.beginSeason(0)
	}
}

// PlaySeason plays the whole schedule once.
func (l *League) PlaySeason(dice Dice) { l.playSideBySide([]Dice{dice}) }

// Forgetful marks Rules that carry nothing from one game to the next, so that
// several replays can take turns with them.
type Forgetful interface{ ForgetsEachGame() }

// PlaySeasons plays the schedule once with each of the dice. The tallies are
// the same as if PlaySeason had been called for each.
func (l *League) PlaySeasons(dice []Dice) {
	lanes := 1
	if _, ok := l.rules.(Forgetful); ok {
		lanes = Lanes
	}
	for batch := range slices.Chunk(dice, lanes) {
		l.playSideBySide(batch)
	}
}

func (l *League) playSideBySide(dice []Dice) {
	g := &l.Game
	l.BeginSeason(dice[0])
	dice[0] = g.Dice
	for _, club := range l.Clubs {
		for lane := range dice {
			club.beginSeason(lane)
		}
	}
	for i := range l.Schedule {
		for lane := range dice {
			g.Dice, g.lane = dice[lane], uint8(lane)
			l.Play(&l.Schedule[i])
			dice[lane] = g.Dice
		}
	}
	for _, club := range l.Clubs {
		for lane := range dice {
			club.Tally.WinTotals[club.ledgers[lane].wins]++
		}
	}
}

// Play plays one game, and leaves its score in l.Game.
func (l *League) Play(f *Fixture) {
	g := &l.Game
	if g.steward != nil {
		f = g.prepare(f)
		defer g.steward.EndGame()
	}
	g.Begin(f)
	l.rules.BeginGame()
	for g.NextHalf() {
		for !g.Over {
			g.NextBatter()
			l.rules.PlayBatter()
		}
	}
	g.finish()
}
