package rosters

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/availability"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Active keeps drafted teams' active rosters through a schedule, by the league
// rules. A roster changes only before a series.
type Active struct {
	// Moves are in the order of the schedule.
	Moves      []Move
	players    *Players
	postseason bool
	// lastOfSeries has the date on which each series ends, by its first game.
	lastOfSeries map[int]bb.Date
	rosters      map[bb.TeamID]map[bb.PlayerID]bool
	// missed counts the games that each man's present injury has cost him.
	missed map[bb.PlayerID]int
}

// Move is one change to an active roster.
type Move struct {
	Date   bb.Date     `json:"date"`
	Team   bb.TeamID   `json:"team"`
	Player bb.PlayerID `json:"player_id"`
	Name   string      `json:"name"`
	What   MoveKind    `json:"what"`
}

func (m Move) String() string { return fmt.Sprintf("%s: %s %s %s", m.Date, m.Team, m.What, m.Name) }

// MoveKind completes "The team ... the player".
type MoveKind string

// The moves.
const (
	CallsUp     MoveKind = "calls up"
	SendsDown   MoveKind = "sends down"
	SignsScrub  MoveKind = "signs the scrub"
	DropsScrub  MoveKind = "releases the scrub"
	Activates   MoveKind = "activates"
	Deactivates MoveKind = "deactivates"
)

// scrubInjury is the games that an injury must cost before a scrub may fill in.
const scrubInjury = 4

// NewActive is for a set of drafted teams whose schedule is the one to be played.
func NewActive(set *schemas.CardSet, postseason bool) *Active {
	plan := &set.Targets.Plan
	a := &Active{players: Index(set), postseason: postseason, lastOfSeries: map[int]bb.Date{}, rosters: map[bb.TeamID]map[bb.PlayerID]bool{}, missed: map[bb.PlayerID]int{}}
	for _, series := range Series(plan.Schedule) {
		a.lastOfSeries[series[0]] = plan.Schedule[series[len(series)-1]].Date
	}
	for _, club := range plan.Clubs {
		a.rosters[club.ID] = map[bb.PlayerID]bool{}
		for _, m := range club.Roster {
			if m.Reserve == "" {
				a.rosters[club.ID][m.ID] = true
			}
		}
	}
	return a
}

// Has reports whether a man is on a team's active roster.
func (a *Active) Has(team bb.TeamID, id bb.PlayerID) bool { return a.rosters[team][id] }

// For takes each game of the schedule in turn, with what the other rules allow in
// it. It makes any moves that are due, and returns that with the inactive men out.
func (a *Active) For(game int, available availability.Func) availability.Func {
	g := &a.players.Set.Targets.Plan.Schedule[game]
	for _, team := range []bb.TeamID{g.Away, g.Home} {
		club := a.players.Club(team)
		if last, opens := a.lastOfSeries[game]; opens {
			a.move(club, g.Date, a.choose(club, game, last, available))
		}
		for _, m := range club.Roster {
			if a.missed[m.ID]++; available(team, m.ID).BackOn <= g.Date {
				delete(a.missed, m.ID)
			}
		}
	}
	return func(team bb.TeamID, id bb.PlayerID) availability.Player {
		today := available(team, id)
		today.Out = today.Out || !a.Has(team, id)
		return today
	}
}

// lost reports whether a man can be of no use in a series that ends on a day.
func lost(p *Player, today availability.Player, last bb.Date) bool {
	spent := today.AtBats != nil && max(today.AtBats[0], today.AtBats[1]) <= 0 && !p.Pitches()
	// A man who is out and not hurt has used up his call-up.
	return today.BackOn > last || today.Out && today.BackOn == 0 || spent
}

// choose returns a club's roster for the series from a game to the last day.
func (a *Active) choose(club *schemas.Club, game int, last bb.Date, available availability.Func) map[bb.PlayerID]bool {
	schedule, before := a.players.Set.Targets.Plan.Schedule, a.rosters[club.ID]
	limit := ActivePlayers
	if !a.postseason && expanded(schedule[0].Date, schedule[game].Date) {
		limit = SeptemberPlayers
	}
	var missing, resting, returning []*Player
	fit, chosen := map[schemas.Reserve][]*Player{}, map[bb.PlayerID]bool{}
	for _, m := range club.Roster {
		switch p, today := a.players.Get(m.ID), available(club.ID, m.ID); {
		case lost(p, today, last):
			if m.Reserve == "" {
				missing = append(missing, p)
			}
		case m.Reserve == "" && before[m.ID]:
			chosen[m.ID] = true
		case m.Reserve == "":
			returning = append(returning, p)
		case m.Reserve == schemas.Minors && before[m.ID] && today.Resting:
			resting = append(resting, p)
			fit[m.Reserve] = append(fit[m.Reserve], p)
		case before[m.ID]:
			// Whoever filled in last time is asked first.
			fit[m.Reserve] = slices.Insert(fit[m.Reserve], 0, p)
		case m.Reserve == schemas.Minors || !a.taken(m.ID):
			fit[m.Reserve] = append(fit[m.Reserve], p)
		}
	}
	add := func(players ...*Player) {
		for _, p := range players {
			if len(chosen) < limit {
				chosen[p.ID] = true
			}
		}
	}
	// A pitcher who needs rest cannot be sent down, so a returning man may have to wait.
	add(resting...)
	add(returning...)
	replace := func(p *Player, from schemas.Reserve) bool {
		at := slices.IndexFunc(fit[from], func(other *Player) bool { return other.covers(p.Position()) })
		if at >= 0 {
			add(fit[from][at])
			fit[from] = slices.Delete(fit[from], at, at+1)
		}
		return at >= 0
	}
	for _, p := range missing {
		if !replace(p, schemas.Minors) && a.gamesLost(club.ID, game, p, available) >= scrubInjury {
			replace(p, schemas.Scrub)
		}
	}
	add(fit[schemas.Minors]...)
	add(missing...)
	return chosen
}

// taken reports whether any team has a scrub.
func (a *Active) taken(id bb.PlayerID) bool {
	for _, roster := range a.rosters {
		if roster[id] {
			return true
		}
	}
	return false
}

// gamesLost is the whole length of a man's injury, in his team's games.
func (a *Active) gamesLost(team bb.TeamID, from int, p *Player, available availability.Func) int {
	games, backOn := a.missed[p.ID], available(team, p.ID).BackOn
	for _, g := range a.players.Set.Targets.Plan.Schedule[from:] {
		if g.Date < backOn && (g.Away == team || g.Home == team) {
			games++
		}
	}
	return games
}

// MoveOf names the move by which a man joins an active roster, or leaves it.
func MoveOf(from schemas.Reserve, joins bool) MoveKind {
	if joins {
		return map[schemas.Reserve]MoveKind{"": Activates, schemas.Minors: CallsUp, schemas.Scrub: SignsScrub}[from]
	}
	return map[schemas.Reserve]MoveKind{"": Deactivates, schemas.Minors: SendsDown, schemas.Scrub: DropsScrub}[from]
}

func (a *Active) move(club *schemas.Club, day bb.Date, chosen map[bb.PlayerID]bool) {
	for _, m := range club.Roster {
		if chosen[m.ID] != a.Has(club.ID, m.ID) {
			a.Moves = append(a.Moves, Move{day, club.ID, m.ID, a.players.Get(m.ID).Name, MoveOf(m.Reserve, chosen[m.ID])})
		}
	}
	a.rosters[club.ID] = chosen
}
