package saved

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/internal/availability"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/plural"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The league rules that a season applies to any game's cards. Only some games' charts hurt anyone.
const restRule, limitsRule, injuriesRule = "pitcher-rest", "use-limits", "injuries"

// useReport is the rulebook's injury and use report: what the games so far leave each man free to do.
type useReport struct {
	season *Season
	// records follow a man from club to club.
	records map[bb.PlayerID]*record
	// played and scheduled count each club's games in its latest round, and fullSeason those of the regular season.
	played, scheduled, fullSeason map[bb.TeamID]int
	// rest and limits say whether those rules are on.
	rest, limits bool
	breaches     []Breach
	// moved has whether a man is active, if a move of this round has said.
	moved map[rosterKey]bool
}

type record struct {
	availability.Rest
	lastPitched, backOn bb.Date
	use
}

// use is what a man has spent of his limit in this round.
type use struct {
	atBats [2]int
	// startedIn numbers his club's games from 1.
	startedIn []int
	// calledUpBy is the club that he has played for, and calledUpAfter its games before he first did.
	calledUpBy    bb.TeamID
	calledUpAfter int
}

// Breach is a use of a man that the rules allow only in an emergency.
type Breach struct {
	Game     int         `json:"game_number"`
	Date     bb.Date     `json:"date"`
	Team     bb.TeamID   `json:"team"`
	PlayerID bb.PlayerID `json:"player_id"`
	Name     string      `json:"name"`
	What     string      `json:"what"`
	// Emergency says that the computer had nobody else. It is false in a game that a person ran.
	Emergency bool `json:"emergency"`
}

func (b Breach) String() string {
	why := "as entered"
	if b.Emergency {
		why = "in an emergency"
	}
	return fmt.Sprintf("game %d, %s: %s of %s %s, %s", b.Game, b.Date, b.Name, b.Team, b.What, why)
}

func (s *Season) newUseReport() *useReport {
	return &useReport{season: s, records: map[bb.PlayerID]*record{}, moved: map[rosterKey]bool{}, limits: s.has(limitsRule),
		played: map[bb.TeamID]int{}, scheduled: map[bb.TeamID]int{}, fullSeason: gamesByClub(s.regular())}
}

// begin starts a round. For its clubs' limits and rosters, each series is a season of its own.
func (u *useReport) begin(r *round) {
	scheduled := gamesByClub(r.games)
	for team, games := range scheduled {
		u.played[team], u.scheduled[team] = 0, games
	}
	for key := range u.season.roster {
		if scheduled[key.team] > 0 {
			u.recordOf(key.player).use = use{}
			delete(u.moved, key)
		}
	}
	// The postseason has no real starters to stand in for the rule.
	u.rest = u.season.has(restRule) || r.number > 0
}

func gamesByClub(games []*store.Game) map[bb.TeamID]int {
	count := map[bb.TeamID]int{}
	for _, g := range games {
		count[g.Away()]++
		count[g.Home()]++
	}
	return count
}

func (u *useReport) recordOf(id bb.PlayerID) *record {
	if u.records[id] == nil {
		u.records[id] = new(record)
	}
	return u.records[id]
}

// limitOf is a man's for this round.
func (u *useReport) limitOf(p *store.Player) (limit store.Limit) {
	if !u.limits {
		return limit
	}
	limit = p.Limit
	for _, count := range []*bb.Count{&limit.AtBats[bb.VsLeft], &limit.AtBats[bb.VsRight], &limit.Starts, &limit.Games} {
		if count.IsKnown() {
			*count = bb.Known(rosters.Share(count.Int(), u.scheduled[p.Team], u.fullSeason[p.Team]))
		}
	}
	return limit
}

// gamesUp is how many his club has played since he was called up.
func (u *useReport) gamesUp(p *store.Player) int {
	if r := u.recordOf(p.ID); r.calledUpBy == p.Team {
		return u.played[p.Team] - r.calledUpAfter
	}
	return 0
}

func reached(used int, limit bb.Count) bool { return limit.IsKnown() && used >= limit.Int() }

func withClub(p *store.Player, day bb.Date) bool {
	return day >= p.First && (p.Last == 0 || day <= p.Last)
}

func (u *useReport) active(p *store.Player) bool {
	if active, moved := u.moved[rosterKey{p.Team, p.ID}]; moved {
		return active
	}
	return p.Reserve == ""
}

// on says what each man may do on a day.
func (u *useReport) on(day bb.Date) availability.Func {
	return func(team bb.TeamID, id bb.PlayerID) availability.Player {
		p := u.season.roster[rosterKey{team, id}]
		if p == nil {
			return availability.Player{Out: true}
		}
		r, limit := u.recordOf(id), u.limitOf(p)
		today := availability.Player{
			Out:     day < r.backOn || !withClub(p, day) || reached(u.gamesUp(p), limit.Games),
			Resting: u.rest && !r.Rested(day), ShortRelief: u.rest && p.ShortRelief,
			OutOfStarts: reached(len(r.startedIn), limit.Starts), Barred: limit.Barred,
		}
		if day < r.backOn {
			today.BackOn = r.backOn
		}
		if limit.AtBats[bb.VsLeft].IsKnown() {
			today.AtBats = &[2]int{limit.AtBats[0].Int() - r.atBats[0], limit.AtBats[1].Int() - r.atBats[1]}
		}
		return today
	}
}

// enter writes up a game that has been played.
func (u *useReport) enter(g *store.Game) {
	for _, move := range g.Moves {
		u.moved[rosterKey{move.Team, move.Player}] = move.Active
	}
	for i := range g.Sides {
		side, seen := &g.Sides[i], map[bb.PlayerID]bool{}
		each := func(lines []boxscore.Line, enter func(*store.Player, *boxscore.Line) []string) {
			for n := range lines {
				p := u.season.roster[rosterKey{side.Team, lines[n].Player}]
				if p == nil {
					continue
				}
				faults := enter(p, &lines[n])
				if !seen[p.ID] {
					seen[p.ID], faults = true, append(faults, u.appeared(p, g.Date)...)
				}
				for _, what := range faults {
					// Real games keep their own rules.
					if g.PlayedBy != store.Real {
						u.breaches = append(u.breaches, Breach{g.Number, g.Date, p.Team, p.ID, p.Name, what, g.PlayedBy == store.Sim})
					}
				}
			}
		}
		starter := u.season.arm(g.Sides[1-i].Team, g.Sides[1-i].Starter)
		each(side.Batting, func(p *store.Player, line *boxscore.Line) []string { return u.batted(p, line, starter) })
		each(side.Outings(), func(p *store.Player, line *boxscore.Line) []string { return u.pitched(p, line, g.Date) })
		for _, injury := range side.Injuries {
			r := u.recordOf(injury.Player)
			r.backOn = max(r.backOn, injury.BackOn)
		}
		u.played[side.Team]++
	}
}

// arm returns the column that batters use against a pitcher.
func (s *Season) arm(team bb.TeamID, pitcher bb.PlayerID) bb.Side {
	if p := s.roster[rosterKey{team, pitcher}]; p != nil && p.Throws == bb.Left {
		return bb.VsLeft
	}
	return bb.VsRight
}

// appeared, batted and pitched return the rules that were broken.

func (u *useReport) appeared(p *store.Player, day bb.Date) (faults []string) {
	r := u.recordOf(p.ID)
	if day < r.backOn {
		faults = append(faults, "played while hurt")
	}
	if limit := u.limitOf(p).Games; reached(u.gamesUp(p), limit) {
		faults = append(faults, "played after his call-up of "+plural.Of(limit.Int(), "game"))
	}
	if r.calledUpBy != p.Team {
		r.calledUpBy, r.calledUpAfter = p.Team, u.played[p.Team]
	}
	return faults
}

var armNames = [2]string{bb.VsLeft: "left-handers", bb.VsRight: "right-handers"}

func (u *useReport) batted(p *store.Player, line *boxscore.Line, starter bb.Side) (faults []string) {
	r, limit := u.recordOf(p.ID), u.limitOf(p)
	if line.Started() && limit.Barred[starter] {
		faults = append(faults, "started though he may not against "+armNames[starter])
	}
	for arm, n := range line.AtBats() {
		if r.atBats[arm] += n; n > 0 && reached(r.atBats[arm]-1, limit.AtBats[arm]) {
			faults = append(faults, fmt.Sprintf("went to %s against %s, past his %s", plural.Of(r.atBats[arm], "at-bat"), armNames[arm], limit.AtBats[arm]))
		}
	}
	return faults
}

func (u *useReport) pitched(p *store.Player, line *boxscore.Line, day bb.Date) (faults []string) {
	r, outs := u.recordOf(p.ID), line.Counts[boxscore.Outs].Int()
	if u.rest && !r.Rested(day) {
		faults = append(faults, "pitched without his rest")
	}
	if u.rest && p.ShortRelief && !line.Started() && outs > availability.MostShortRelief {
		faults = append(faults, fmt.Sprintf("pitched %s innings in short relief", line.Counts.Innings()))
	}
	if line.Started() {
		if limit := u.limitOf(p).Starts; reached(len(r.startedIn), limit) {
			faults = append(faults, fmt.Sprintf("made start %d, past his %s", len(r.startedIn)+1, limit))
		}
		r.startedIn = append(r.startedIn, u.played[p.Team]+1)
	}
	r.Pitched(day, outs, line.Started(), p.ShortRelief)
	r.lastPitched = day
	return faults
}
