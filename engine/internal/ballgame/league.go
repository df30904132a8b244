package ballgame

import (
	"cmp"

	"github.com/waxpack/waxpack/internal/cards/sacrifice"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Rules is one tabletop game, with a set's cards laid out.
type Rules interface {
	// State comes from the Game that the rules embed.
	State() *Game
	// Scout returns what the player's cards say.
	Scout(p *Player) Scouting
	// BeginSeason forgets everything that earlier games left behind. So many replays
	// take turns at the table, and clubs play out of step, so that must be kept by Lane and by club.
	BeginSeason(lanes int)
	// BeginGame shuffles and rolls for whatever lasts a whole game.
	BeginGame()
	// TakeTheMound meets a club's starter, after BeginGame, and each of its relievers.
	TakeTheMound(*Side)
	// PlayBatters plays the batter who is up, until he is finished or the
	// inning is over, and then others for as long as StepUp allows.
	PlayBatters()
}

// Player is one man on one club. A traded player is several.
type Player struct {
	// BatterCard and PitcherCard index the set's lists. The generic hitting card
	// comes after the last batter, and a man who does not pitch has -1.
	BatterCard, PitcherCard int32
	// place is his on the club's roster.
	place  int32
	throws turn
	usage
	// stances is by role.
	stances  [2]*stances
	Batting  *BatterTally
	Pitching *PitcherTally
	Name     string
	Member   *schemas.Member
	gloves   [bb.DH + 1]Glove
}

// Club is one team.
type Club struct {
	Plan    *schemas.Club
	Index   int
	Players []*Player
	Tally   ClubTally
	clubUsage
}

// newClub keeps like things together, so that a game touches few pages of memory.
func newClub(plan *schemas.Club, index int) *Club {
	n := len(plan.Roster)
	club := &Club{Plan: plan, Index: index, Players: make([]*Player, n)}
	club.urges = urgesOf(plan)
	men, tallies, byRole := make([]Player, n), make([]BatterTally, n), make([]stances, 2*n)
	for i := range men {
		men[i] = Player{Member: &plan.Roster[i], PitcherCard: -1, place: int32(i), Batting: &tallies[i], stances: [2]*stances{&byRole[i], &byRole[n+i]}}
		club.Players[i] = &men[i]
	}
	return club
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
	Game     *Game
	// dice are those of the season that Play is in.
	dice Dice
}

// NewLeague sets up a set that has passed its Check.
func NewLeague(set *schemas.CardSet, rules Rules) *League {
	plan := &set.Targets.Plan
	l := &League{Game: rules.State()}
	l.Game.rules = rules
	l.Game.season, l.Game.daring, l.Game.advancingFlies = set.Rules, meanOf(plan.Daring), sacrifice.AdvancingFlies(set.Year)
	batters, pitchers, ownHitters, parks := set.Cards.Roster()
	batterCards, pitcherCards, parkCards := indexOf(batters), indexOf(pitchers), indexOf(parks)
	ownCard, names := indexOf(ownHitters), namesOf(&set.Targets)

	type roster struct {
		club    *Club
		players map[bb.PlayerID]*Player
	}
	rosters := make(map[bb.TeamID]roster, len(plan.Clubs))
	walkUrge := 0
	for i := range plan.Clubs {
		walkUrge = max(walkUrge, urgesOf(&plan.Clubs[i]).walk)
	}
	for i := range plan.Clubs {
		club := newClub(&plan.Clubs[i], i)
		byID := make(map[bb.PlayerID]*Player, len(club.Players))
		for _, p := range club.Players {
			id := p.Member.ID
			p.Name, p.BatterCard, byID[id] = cmp.Or(names[id], string(id)), batterCards[id], p
			if card, pitches := pitcherCards[id]; pitches {
				p.PitcherCard, p.Pitching = card, new(PitcherTally)
				if _, own := ownCard[id]; !own {
					p.BatterCard = int32(len(batters))
				}
			}
			p.scout(rules.Scout(p), club, walkUrge)
		}
		l.Clubs, rosters[club.Plan.ID] = append(l.Clubs, club), roster{club, byID}
	}

	card := func(team bb.TeamID, pitcher bb.PlayerID, lineup bb.Lineup) Card {
		r := rosters[team]
		c := Card{Club: r.club, Pitcher: r.players[pitcher]}
		for slot, spot := range lineup {
			c.Order[slot], c.Positions[slot] = r.players[spot.Player], spot.Position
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
		if l.Schedule[i] = f; i == 0 || f.Date < l.Game.opening {
			l.Game.opening = f.Date
		}
	}
	l.planUsage()
	l.beginSeason(1)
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
