package plan

import (
	"math"

	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// outingLengths is the league's batters faced in a start and in a relief outing.
type outingLengths struct{ start, relief float64 }

// measureOutings measures the pitchers who had only one role.
func measureOutings(season *stats.Season) outingLengths {
	// One usual outing of each kind is added, which keeps a league without any from dividing by zero.
	startBF, starts, reliefBF, outings := 2.9*float64(season.Innings), 1.0, 5.0, 1.0
	for _, p := range season.Players {
		switch line := p.Pitch(); {
		case !line.GS.IsKnown() || line.G.Int() == 0:
		case line.GS.Int() == 0:
			reliefBF, outings = reliefBF+float64(p.BF), outings+line.G.Float()
		case 10*line.GS.Int() >= 9*line.G.Int():
			startBF, starts = startBF+float64(p.BF), starts+line.G.Float()
		}
	}
	return outingLengths{startBF / starts, reliefBF / outings}
}

func assignWorkloads(club *stats.Club, plan *schemas.Club, usual outingLengths, innings int) {
	var known, guessed float64
	starts := make([]float64, len(club.Stints))
	for i, s := range club.Stints {
		if line := s.Pitch(); line.GS.IsKnown() {
			known += line.GS.Float()
		} else if s.Pitches() {
			starts[i] = guessStarts(s, usual)
			guessed += starts[i]
		}
	}
	for i, s := range club.Stints {
		if !s.Pitches() {
			continue
		}
		line := s.Pitch()
		work := &schemas.Workload{Starts: line.GS.Int(), Saves: line.SV.Int(), Finishes: line.GF.Int(), CompleteGames: bb.Fix(line.CG.Float())}
		if !line.GS.IsKnown() && guessed > 0 {
			work.Starts = int(math.Round(starts[i] * min(max(float64(club.Games)-known, 0)/guessed, 1.5)))
			if line.G.IsKnown() {
				work.Starts = min(work.Starts, line.G.Int())
			}
		}
		work.ReliefGames = max(line.G.Int()-work.Starts, 0)
		if !line.G.IsKnown() && work.Starts == 0 || work.Starts+work.ReliefGames == 0 {
			work.ReliefGames = int(float64(s.BF)/usual.relief) + 1
		}
		if relief := s.Pitching[bb.SplitRelief]; relief != nil && work.Starts > 0 {
			work.ReliefBF = min(stats.BattersFaced(relief, stats.UsualBattersPerOut), s.BF)
		} else {
			inRelief := float64(usual.relief * float64(work.ReliefGames))
			work.ReliefBF = int(math.Round(float64(s.BF) * inRelief / (inRelief + float64(usual.start*float64(work.Starts)))))
		}
		work.StartBF = s.BF - work.ReliefBF
		if !line.CG.IsKnown() && work.Starts > 0 {
			// Complete games begin when starts average this much of a game, and are all of them a quarter later.
			const firstComplete = 0.72
			length := float64(work.StartBF) / float64(work.Starts) / (stats.PAPerInning * float64(innings))
			work.CompleteGames = bb.Fix(float64(work.Starts) * min(max(4*(length-firstComplete), 0), 1))
		}
		plan.Roster[i].Pitching = work
	}
}

// guessStarts reads a pitcher's role from the length of his outings or,
// without his games, from the size of his season.
func guessStarts(s *stats.Stint, usual outingLengths) float64 {
	bf := float64(s.BF)
	if games := s.Pitch().G; games.IsKnown() {
		return min(max((bf-float64(usual.relief*games.Float()))/max(usual.start-usual.relief, 1), 0), games.Float())
	}
	// The busiest relievers face about two batters for each of the club's games.
	if bf < 2*float64(s.Club.Games) {
		return 0
	}
	return bf / usual.start
}

// setRotation gives each game to the rested starter who is furthest behind his pace.
func setRotation(club *schemas.Club, games []clubGame) {
	type starter struct {
		*schemas.Member
		rate, startsDue float64
		last            bb.Date
	}
	var staff []*starter
	var total float64
	share := func(m *schemas.Member) float64 {
		// Someone must start even if the source says that nobody did.
		return float64(m.Pitching.Starts) + float64(float64(m.Pitching.ReliefBF+1)*1e-6)
	}
	for i, m := range club.Roster {
		if m.Pitching != nil {
			staff = append(staff, &starter{Member: &club.Roster[i]})
			total += share(&m)
		}
	}
	for _, s := range staff {
		s.rate = share(s.Member) * float64(len(games)) / total / float64(max(gamesPresent(s.Member, games), 1))
	}
	for _, g := range games {
		pick, best := staff[0], math.Inf(-1)
		for _, s := range staff {
			// A starter loses tired starts for each day short of rested, and away if he is not with the club.
			const away, tired, rested = 1000, 0.4, 4
			priority := s.startsDue - away
			if present(s.Member, g.Date) {
				s.startsDue += s.rate
				priority = s.startsDue - float64(tired*float64(max(rested-(g.Date-s.last), 0)))
			}
			if s.Pitching.Starts == 0 {
				priority -= away / 2
			}
			if priority > best {
				pick, best = s, priority
			}
		}
		pick.startsDue--
		pick.last, *g.pitcher = g.Date, pick.ID
	}
}

func gamesPresent(m *schemas.Member, games []clubGame) (n int) {
	for _, g := range games {
		if present(m, g.Date) {
			n++
		}
	}
	return n
}
