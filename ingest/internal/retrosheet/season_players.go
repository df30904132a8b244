package retrosheet

import (
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// origin stands for all the files, since a line draws on the whole league's.
var origin = schemas.Origin{Source: "play-by-play"}

// switchPitcherShare is the least share of batters, as one in so many, that a
// man must face with each arm to be more than a stunt. Rosters list one arm.
const switchPitcherShare = 10

func (p *person) player() schemas.Player {
	player := p.Player
	left, right := p.facedByArm[leftHand], p.facedByArm[rightHand]
	if min(left, right)*switchPitcherShare > left+right {
		player.Throws = bb.Both
	}
	return player
}

func (s *stint) key(part split) schemas.LineKey {
	return schemas.LineKey{Player: s.ID, Name: s.Name, Team: s.team, Split: splitNames[part]}
}

func known(n int32) bb.Count { return bb.Known(int(n)) }

func (c *conventions) plateCounts(t *plateTally) schemas.PlateCounts {
	league := &c.league
	recorded := func(n, total int32) bb.Count { return c.recorded(int(n), int(total)) }
	byType := func(tr trajectory) bb.Count { return recorded(t.outsByType[tr], league.outsByType[tr]) }
	return schemas.PlateCounts{
		AB: known(t.ab), H: known(t.hits()),
		Doubles: known(t.results[double]), Triples: known(t.results[triple]), HR: known(t.results[homeRun]),
		BB: known(t.walks()), IBB: recorded(t.results[intentionalWalk], league.results[intentionalWalk]),
		HBP: known(t.results[hitByPitch]), SO: known(t.results[strikeout]),
		SH: recorded(t.sh, league.sh), SF: recorded(t.sf, league.sf), GIDP: recorded(t.gidp, league.gidp),
		XI: known(t.results[interference]), ROE: known(t.roe),
		Grounders: byType(grounder), Flies: byType(fly), Liners: byType(liner), Popups: byType(popup),
	}
}

func (c *conventions) caught(n int) bb.Count { return c.recorded(n, c.caughtStealing) }

func (s *stint) battingLines(c *conventions) []schemas.BattingLine {
	var lines []schemas.BattingLine
	for part := range splits {
		t := &s.batting[part]
		if part != all && t.pa == 0 {
			continue
		}
		line := schemas.BattingLine{
			LineKey: s.key(part), PA: known(t.pa), PlateCounts: c.plateCounts(t),
			RBI: known(t.rbi), Bunts: known(t.bunts), Origin: origin,
		}
		if r := &s.running; part == all {
			line.G, line.GS, line.R = bb.Known(s.games), bb.Known(s.starts), bb.Known(r.runs)
			line.SB = bb.Known(r.steals[first] + r.steals[second] + r.steals[third])
			line.CS = c.caught(r.caught[first] + r.caught[second] + r.caught[third])
		}
		lines = append(lines, line)
	}
	return lines
}

func (s *stint) pitchingLines(c *conventions) []schemas.PitchingLine {
	var lines []schemas.PitchingLine
	m := &s.pitcherCounts
	for part := range splits {
		t := &s.pitching[part]
		if m.games == 0 || part != all && t.pa == 0 {
			continue
		}
		line := schemas.PitchingLine{LineKey: s.key(part), BF: known(t.pa), PlateCounts: c.plateCounts(t), Origin: origin}
		switch part {
		case all:
			m.fill(&line, c)
		case relief:
			line.G, line.GS, line.CG, line.Outs = bb.Known(m.games-m.starts), bb.Known(0), bb.Known(0), bb.Known(m.reliefOuts)
		}
		lines = append(lines, line)
	}
	return lines
}

func (m *pitcherTally) fill(line *schemas.PitchingLine, c *conventions) {
	line.G, line.GS, line.CG, line.GF = bb.Known(m.games), bb.Known(m.starts), bb.Known(m.completeGames), bb.Known(m.finishes)
	line.Outs, line.R = bb.Known(m.outs), bb.Known(m.runs)
	if !m.earnedUnknown {
		line.ER = bb.Known(m.earnedRuns)
	}
	if !m.decisionsUnknown {
		line.W, line.L = bb.Known(m.wins), bb.Known(m.losses)
	}
	line.SV = c.recorded(m.saves, c.saves)
	line.WP, line.BK, line.Pickoffs = bb.Known(m.wildPitches), bb.Known(m.balks), bb.Known(m.pickoffs)
	line.SB, line.CS, line.StealChances = bb.Known(m.steals), c.caught(m.caughtStealing), bb.Known(m.stealChances)
}

func (s *stint) fieldingLines(c *conventions, zoned bool) []schemas.FieldingLine {
	var lines []schemas.FieldingLine
	for position := bb.P; position <= bb.DH; position++ {
		t := &s.fielding[position]
		if t.games == 0 {
			continue
		}
		line := schemas.FieldingLine{Player: s.ID, Team: s.team, Position: position, G: bb.Known(t.games), GS: bb.Known(t.starts), Origin: origin}
		if position != bb.DH {
			line.Outs, line.PO, line.A = bb.Known(t.outs), bb.Known(t.putouts), bb.Known(t.assists)
			line.E, line.DP = bb.Known(t.errors), bb.Known(t.doublePlays)
			line.BallsInPlay, line.Plays = bb.Known(t.ballsInPlay), bb.Known(t.plays)
		}
		if position >= bb.FirstBase && position <= bb.RF {
			line.RangePlays, line.ExpectedPlays = t.rangeCounts[rangePlays].rounded()
			line.HitsCharged, line.ExpectedHits = t.rangeCounts[hitsCharged].rounded()
			if zoned {
				line.ZonePlays, line.ExpectedZonePlays = t.rangeCounts[zonePlays].rounded()
			}
		}
		switch position {
		case bb.C:
			line.PB, line.SB, line.CS = bb.Known(t.passedBalls), bb.Known(t.steals), c.caught(t.caughtStealing)
		case bb.SecondBase, bb.SS:
			line.PivotChances, line.Pivots = bb.Known(t.pivotChances), bb.Known(t.pivots)
		case bb.LF, bb.CF, bb.RF:
			line.AdvanceChances, line.Advances = bb.Known(t.advanceChances), bb.Known(t.advances)
		}
		lines = append(lines, line)
	}
	return lines
}

func (s *stint) runningLine(c *conventions) schemas.RunningLine {
	r := &s.running
	return schemas.RunningLine{
		Player: s.ID, Team: s.team,
		SecondChances: bb.Known(r.stealChances[first]), SecondSB: bb.Known(r.steals[first]), SecondCS: c.caught(r.caught[first]),
		ThirdChances: bb.Known(r.stealChances[second]), ThirdSB: bb.Known(r.steals[second]), ThirdCS: c.caught(r.caught[second]),
		PickedOff:      bb.Known(r.pickedOff),
		AdvanceChances: bb.Known(r.advanceChances), Advances: bb.Known(r.advances), ThrownOut: bb.Known(r.thrownOut),
	}
}
