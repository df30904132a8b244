package stats

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// AverageClub is the opponent of every club in a partial league.
const AverageClub bb.TeamID = "(AVG)"

// The stand-ins' hands follow the usual shares. Five start and five relieve.
const (
	standInBats   = "RLRRRLBLRRL"
	standInThrows = "RLRRRRLRRL"
	rotation      = 5
	// startersShare is the part of a modern staff's batters that its starters face.
	startersShare = 0.65
	// reliefOuting is a stand-in reliever's batters in a game.
	reliefOuting = 5
	// mostMissing is the share of a season's playing time that a club in a partial league may lack without stand-ins.
	mostMissing = 0.08
)

// AddStandIns gives each club average players for what it lacks. In a partial
// league that is all the playing time left over, and an opponent is added too.
// In a whole one it is only enough to take the field.
func (season *Season) AddStandIns(partial bool) {
	if partial {
		opponent := &Club{Team: schemas.Team{ID: AverageClub, Name: "League average"}, StandIn: true}
		for _, club := range season.Clubs {
			opponent.Games += club.Games
		}
		season.Clubs = append(season.Clubs, opponent)
	}
	for _, club := range season.Clubs {
		full := float64(PAPerInning * float64(season.Innings*club.Games))
		pa, bf := club.Totals()
		var hitters, pitchers, starts int
		for _, s := range club.Stints {
			if s.Player.Hitter() {
				hitters++
			}
			if s.Pitches() {
				pitchers++
				starts += s.Pitch().GS.Int()
			}
		}
		// A tenth man lets the starter rest from batting whatever the rules.
		if spare := full - float64(pa); hitters < 10 && len(club.Stints) < 10 || hitters < 9 || partial && spare > mostMissing*full {
			season.addHitters(club, max(spare, 0))
		}
		if spare := full - float64(bf); pitchers == 0 || partial && spare > mostMissing*full {
			season.addPitchers(club, max(spare, 0), starts)
		}
	}
}

func (season *Season) addHitters(club *Club, pa float64) {
	for i, bats := range standInBats {
		p := season.standIn(fmt.Sprintf("batter %d", i+1), bb.Hand(bats), bb.Right)
		p.Stints = append(p.Stints, &Stint{Player: p, Club: club, Record: Record{PA: int(pa) / len(standInBats)}})
		club.Stints = append(club.Stints, p.Stints[len(p.Stints)-1])
	}
}

func (season *Season) addPitchers(club *Club, bf float64, startsTaken int) {
	perStart := startersShare * PAPerInning * float64(season.Innings)
	starts := min(max(club.Games-startsTaken, 0), int(bf/perStart))
	for i, throws := range standInThrows {
		p := season.standIn(fmt.Sprintf("pitcher %d", i+1), bb.Hand(throws), bb.Hand(throws))
		line := &schemas.PitchingLine{LineKey: schemas.LineKey{Split: bb.SplitAll}, GS: bb.Known(0)}
		faced := (bf - float64(float64(starts)*perStart)) / rotation
		line.G = bb.Known(int(faced/reliefOuting) + 1)
		if i < rotation {
			line.GS = bb.Known((starts + i) / rotation)
			line.G, faced = line.GS, line.GS.Float()*perStart
		}
		stint := &Stint{Player: p, Club: club, Record: Record{BF: int(faced)}}
		stint.addPitching(line)
		p.add(&stint.Record)
		p.Stints, club.Stints = append(p.Stints, stint), append(club.Stints, stint)
	}
}

func (season *Season) standIn(name string, bats, throws bb.Hand) *Player {
	id := bb.PlayerID("(stand-in " + name + ")")
	if at := slices.IndexFunc(season.Players, func(p *Player) bool { return p.ID == id }); at >= 0 {
		return season.Players[at]
	}
	p := &Player{Player: schemas.Player{ID: id, Name: "Stand-in " + name, Bats: bats, Throws: throws}, StandIn: true}
	season.Players = append(season.Players, p)
	return p
}
