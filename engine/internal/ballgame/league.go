package ballgame

import (
	"github.com/waxpack/waxpack/internal/schemas/sacrifice"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Rules is one tabletop game, with a set's cards laid out.
type Rules interface {
	// State comes from the Game that the rules embed.
	State() *Game
	// Scout returns what the player's cards say.
	Scout(p *Player) Scouting
	// BeginSeason forgets everything that earlier games left behind. Several
	// replays take turns at the table, so that must be kept by Lane, unless a Steward keeps it.
	BeginSeason()
	// BeginGame shuffles and rolls for whatever lasts a whole game.
	BeginGame()
	// TakeTheMound follows each change of sides or of pitchers.
	TakeTheMound()
	// PlayBatter plays until the batter is finished or the inning is over.
	PlayBatter()
}

// Player is one man on one club. A traded player is several.
type Player struct {
	// BatterCard and PitcherCard index the set's lists. The generic hitting card
	// comes after the last batter, and a man who does not pitch has -1.
	BatterCard, PitcherCard int32
	throws                  uint8
	// place is his on the club's roster.
	place int32
	usage
	Name     string
	Member   *schemas.Member
	Pitching *PitcherTally
	// stances is by role.
	stances [2]stances
	Batting BatterTally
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
	Game     *Game
}

// NewLeague sets up a set that has passed its Check.
func NewLeague(set *schemas.CardSet, rules Rules) *League {
	plan := &set.Targets.Plan
	l := &League{Game: rules.State()}
	l.Game.rules = rules
	l.Game.season, l.Game.daring, l.Game.advancingFlies = set.Rules, plan.Daring, sacrifice.AdvancingFlies(set.Year)
	batters, pitchers, ownHitters, parks := set.Cards.Roster()
	batterCards, pitcherCards, parkCards := indexOf(batters), indexOf(pitchers), indexOf(parks)
	ownCard, names := indexOf(ownHitters), namesOf(&set.Targets)

	type roster struct {
		club    *Club
		players map[bb.PlayerID]*Player
	}
	rosters := make(map[bb.TeamID]roster, len(plan.Clubs))
	for i := range plan.Clubs {
		club := &Club{Plan: &plan.Clubs[i], Index: i}
		club.urges = urgesOf(club.Plan)
		men, byID := make([]Player, len(club.Plan.Roster)), make(map[bb.PlayerID]*Player, len(club.Plan.Roster))
		for j := range club.Plan.Roster {
			member := &club.Plan.Roster[j]
			p := &men[j]
			*p = Player{Member: member, Name: names[member.ID], BatterCard: batterCards[member.ID], PitcherCard: -1, place: int32(j)}
			if card, pitches := pitcherCards[member.ID]; pitches {
				p.PitcherCard, p.Pitching = card, new(PitcherTally)
				if _, own := ownCard[member.ID]; !own {
					p.BatterCard = int32(len(batters))
				}
			}
			if p.Name == "" {
				p.Name = string(member.ID)
			}
			p.scout(rules.Scout(p), club)
			club.Players, byID[member.ID] = append(club.Players, p), p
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
