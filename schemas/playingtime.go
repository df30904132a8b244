package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// PlayingTime is his plate appearances and batters faced with the club.
func (m *Member) PlayingTime() int {
	if m.Pitching == nil {
		return m.PA
	}
	return m.PA + m.Pitching.StartBF + m.Pitching.ReliefBF
}

// MostGames is the length of the season: the games of the busiest club.
func (p *Plan) MostGames() (most int) {
	games := map[bb.TeamID]int{}
	for _, g := range p.Schedule {
		games[g.Away]++
		games[g.Home]++
		most = max(most, games[g.Away], games[g.Home])
	}
	return most
}
