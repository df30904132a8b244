// Package stats arranges a season by player and by club, and fills in the
// playing time and hands that its source leaves out.
package stats

import (
	"cmp"
	"hash/fnv"
	"slices"

	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Season is a season by player and by club.
type Season struct {
	Source *schemas.Season
	// Players is in order of id, so that the order of a file's rows changes nothing.
	Players []*Player
	Clubs   []*Club
	// Innings is the length of a game.
	Innings int
	// Pooled says that some players had no club and were assigned to one.
	Pooled bool
}

// Record is a set of lines added together.
type Record struct {
	Batting  map[bb.Split]*schemas.BattingLine
	Pitching map[bb.Split]*schemas.PitchingLine
	// Fielding has one line for each position.
	Fielding []*schemas.FieldingLine
	// PA and BF are estimated when the source lacks them.
	PA, BF int
}

// Player is one man's whole season.
type Player struct {
	schemas.Player
	Record
	Running *schemas.RunningLine
	Stints  []*Stint
	// Adjacent adds up what the source has of the years before and after.
	Adjacent Record
	// GuessedBats and GuessedThrows say that the source gave no hand.
	GuessedBats, GuessedThrows bool
	StandIn                    bool
}

// Stint is a player's time with one club.
type Stint struct {
	Record
	Player      *Player
	Club        *Club
	Starts      []schemas.StartsLine
	First, Last bb.Date
}

// Club is one team.
type Club struct {
	schemas.Team
	Stints []*Stint
	// Games is estimated when the source lacks it.
	Games   int
	StandIn bool
}

// BatIn returns the batting line in a split, with nothing known if there is none.
func (r *Record) BatIn(split bb.Split) *schemas.BattingLine {
	return cmp.Or(r.Batting[split], &schemas.BattingLine{})
}

// PitchIn returns the pitching line in a split, with nothing known if there is none.
func (r *Record) PitchIn(split bb.Split) *schemas.PitchingLine {
	return cmp.Or(r.Pitching[split], &schemas.PitchingLine{})
}

// Bat returns the whole batting line.
func (r *Record) Bat() *schemas.BattingLine { return r.BatIn(bb.SplitAll) }

// Pitch returns the whole pitching line.
func (r *Record) Pitch() *schemas.PitchingLine { return r.PitchIn(bb.SplitAll) }

// FieldingAt returns the line at a position, or nil.
func (r *Record) FieldingAt(position bb.Position) *schemas.FieldingLine {
	for _, line := range r.Fielding {
		if line.Position == position {
			return line
		}
	}
	return nil
}

// Pitches reports whether there is a pitching line.
func (r *Record) Pitches() bool { return r.Pitching[bb.SplitAll] != nil }

// Hitter reports whether he is in the lineup for more than his pitching.
func (p *Player) Hitter() bool {
	if !p.Pitches() {
		listedPitcher := len(p.Fielding) == 0 && slices.Equal(p.Positions, bb.Positions{bb.P}) ||
			len(p.Fielding) == 1 && p.Fielding[0].Position == bb.P
		return !listedPitcher
	}
	elsewhere := 0
	for _, line := range p.Fielding {
		if line.Position != bb.P {
			elsewhere += line.G.Int()
		}
	}
	// A pitcher bats once for each nine or ten batters that he faces.
	return elsewhere > max(p.Pitch().G.Int()/2, 1) || p.PA > p.BF/5+5
}

// New arranges a season.
func New(season *schemas.Season) *Season {
	b := builder{Season: &Season{Source: season}, players: map[bb.PlayerID]*Player{}, clubs: map[bb.TeamID]*Club{}}
	b.gather()
	slices.SortFunc(b.Players, func(x, y *Player) int { return cmp.Compare(x.ID, y.ID) })
	perOut := b.battersPerOut()
	for _, p := range b.Players {
		p.guessHands()
		for _, stint := range p.Stints {
			stint.completeFromSides()
			stint.PA, stint.BF = PlateAppearances(stint.Bat()), BattersFaced(stint.Pitch(), perOut)
			for _, line := range stint.Fielding {
				// A pitcher's games say little of his time on the field.
				if line.Position == bb.P && !line.Outs.IsKnown() {
					line.Outs = stint.Pitch().Outs
				}
			}
			p.add(&stint.Record)
			if stint.Club != nil {
				stint.Club.Stints = append(stint.Club.Stints, stint)
			}
		}
	}
	b.Clubs = slices.DeleteFunc(b.Clubs, func(c *Club) bool { return len(c.Stints) == 0 })
	slices.SortFunc(b.Clubs, func(x, y *Club) int { return cmp.Compare(x.ID, y.ID) })
	b.Innings = b.innings()
	b.placeClubless()
	b.countGames()
	return b.Season
}

type builder struct {
	*Season
	players map[bb.PlayerID]*Player
	clubs   map[bb.TeamID]*Club
	people  map[bb.PlayerID]schemas.Player
}

func (b *builder) gather() {
	s := b.Source
	b.people = make(map[bb.PlayerID]schemas.Player, len(s.Players))
	for _, person := range s.Players {
		b.people[person.ID] = person
	}
	for _, team := range s.Teams {
		b.club(team.ID).Team = team
	}
	for _, row := range s.Stints {
		stint := b.stint(row.Player, row.Team)
		stint.First, stint.Last = row.First, row.Last
	}
	for i, row := range s.Batting {
		b.stint(row.Player, row.Team).addBatting(&s.Batting[i])
	}
	for i, row := range s.Pitching {
		b.stint(row.Player, row.Team).addPitching(&s.Pitching[i])
	}
	for _, row := range s.Starts {
		stint := b.stint(row.Player, row.Team)
		stint.Starts = append(stint.Starts, row)
	}
	for i, row := range s.Fielding {
		// A fielding table may be by club where the batting table has only totals.
		if p := b.players[row.Player]; p != nil {
			at := slices.IndexFunc(p.Stints, func(s *Stint) bool { return s.Club != nil && s.Club.ID == row.Team })
			p.Stints[max(at, 0)].addFielding(&s.Fielding[i])
		}
	}
	for i, row := range s.Running {
		if p := b.players[row.Player]; p != nil {
			p.Running = counts.Add(p.Running, &s.Running[i])
		}
	}
	for _, l := range s.AdjacentFielding {
		if p := b.players[l.Player]; p != nil {
			p.Adjacent.addFielding(&schemas.FieldingLine{Position: l.Position, G: l.G, GS: l.GS, Outs: l.Outs, PO: l.PO, A: l.A})
		}
	}
	for _, l := range s.AdjacentRunning {
		if p := b.players[l.Player]; p != nil {
			p.Adjacent.addBatting(&schemas.BattingLine{LineKey: schemas.LineKey{Split: bb.SplitAll}, R: l.R, SB: l.SB,
				PlateCounts: schemas.PlateCounts{H: l.H, Doubles: l.Doubles, Triples: l.Triples, HR: l.HR, BB: l.BB}})
		}
	}
}

func (b *builder) club(id bb.TeamID) *Club {
	if b.clubs[id] == nil && id != "" {
		b.clubs[id] = &Club{Team: schemas.Team{ID: id}}
		b.Clubs = append(b.Clubs, b.clubs[id])
	}
	return b.clubs[id]
}

func (b *builder) stint(id bb.PlayerID, team bb.TeamID) *Stint {
	p := b.players[id]
	if p == nil {
		p = &Player{Player: b.people[id]}
		p.ID, p.Name = id, cmp.Or(p.Name, string(id))
		b.players[id], b.Players = p, append(b.Players, p)
	}
	club := b.club(team)
	for _, stint := range p.Stints {
		if stint.Club == club {
			return stint
		}
	}
	p.Stints = append(p.Stints, &Stint{Player: p, Club: club})
	return p.Stints[len(p.Stints)-1]
}

func (r *Record) addBatting(line *schemas.BattingLine) {
	if r.Batting == nil {
		r.Batting = map[bb.Split]*schemas.BattingLine{}
	}
	r.Batting[line.Split] = counts.Add(r.Batting[line.Split], line)
}

func (r *Record) addPitching(line *schemas.PitchingLine) {
	if r.Pitching == nil {
		r.Pitching = map[bb.Split]*schemas.PitchingLine{}
	}
	r.Pitching[line.Split] = counts.Add(r.Pitching[line.Split], line)
}

func (r *Record) addFielding(line *schemas.FieldingLine) {
	at := slices.IndexFunc(r.Fielding, func(l *schemas.FieldingLine) bool { return l.Position == line.Position })
	if at < 0 {
		at, r.Fielding = len(r.Fielding), append(r.Fielding, nil)
	}
	r.Fielding[at] = counts.Add(r.Fielding[at], line)
}

func (r *Record) add(other *Record) {
	for _, line := range other.Batting {
		r.addBatting(line)
	}
	for _, line := range other.Pitching {
		r.addPitching(line)
	}
	for _, line := range other.Fielding {
		r.addFielding(line)
	}
	r.PA += other.PA
	r.BF += other.BF
}

// completeFromSides makes a missing whole line from the known sides.
func (r *Record) completeFromSides() {
	noBatting, noPitching := r.Batting[bb.SplitAll] == nil, !r.Pitches()
	for _, side := range bb.Sides {
		if line := r.Batting[side.Split()]; line != nil && noBatting {
			whole := *line
			whole.Split, whole.G = bb.SplitAll, bb.Count{}
			r.addBatting(&whole)
		}
		if line := r.Pitching[side.Split()]; line != nil && noPitching {
			whole := *line
			whole.Split, whole.G, whole.GS = bb.SplitAll, bb.Count{}, bb.Count{}
			r.addPitching(&whole)
		}
	}
}

// The usual shares of each hand, in percent.
const leftBatters, switchBatters, leftPitchers = 30, 10, 28

// guessHands draws a missing hand from the id, in the usual shares. A guessed
// hand gets no platoon effect: it only decides which column opponents read.
func (p *Player) guessHands() {
	hash := fnv.New32a()
	hash.Write([]byte(p.ID))
	draw := hash.Sum32() >> 8 % 100
	throws, bats := bb.Right, bb.Right
	if draw < leftPitchers {
		throws = bb.Left
	}
	if draw < leftBatters {
		bats = bb.Left
	} else if draw < leftBatters+switchBatters {
		bats = bb.Both
	}
	p.GuessedThrows, p.GuessedBats = p.Throws == bb.UnknownHand, p.Bats == bb.UnknownHand
	p.Throws, p.Bats = cmp.Or(p.Throws, throws), cmp.Or(p.Bats, bats)
}
