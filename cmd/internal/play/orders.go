package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/internal/assign"
	"github.com/waxpack/waxpack/internal/names"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// roster finds one club's players by name.
type roster struct {
	index *names.Index
	byID  map[bb.PlayerID]*rosters.Player
}

func (r roster) find(query string) (*rosters.Player, error) {
	found, err := r.index.Find(query)
	return r.byID[found.ID], err
}

func items(list string) (items []string) {
	for item := range strings.SplitSeq(list, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// read takes in the user's starters and lineup.
func (s *side) read(ps *rosters.Players, request Request, dh bool) error {
	r, pitches := roster{byID: map[bb.PlayerID]*rosters.Player{}}, map[bb.PlayerID]bool{}
	var choices []names.Player
	for _, m := range s.club.Roster {
		r.byID[plain(m.ID)], pitches[m.ID] = ps.Get(m.ID), m.Pitching != nil
		choices = append(choices, names.Player{ID: plain(m.ID), Name: ps.Get(m.ID).Name})
	}
	r.index = names.New(choices)
	for _, query := range items(request.Pitchers) {
		p, err := r.find(query)
		if err != nil {
			return fmt.Errorf("--%s-pitcher, %s: %w", s.label, s.club.Name, err)
		}
		s.rotation = append(s.rotation, p.ID)
	}
	if request.Lineup != "" {
		if err := s.readLineup(ps, r, request.Lineup, dh); err != nil {
			return fmt.Errorf("--%s-lineup, %s: %w", s.label, s.club.Name, err)
		}
	}
	for _, id := range s.rotation {
		if !pitches[id] {
			return fmt.Errorf("%s did not pitch for %s; name another starter", ps.Get(id).Name, s.club.Name)
		}
		if s.fields(id) {
			return fmt.Errorf("%s cannot both pitch and play the field; put him at P, or name another starter", ps.Get(id).Name)
		}
	}
	s.named = append(s.named, s.rotation...)
	return nil
}

// splitSpot reads "Jeter SS", "Jeter:SS", "Jeter" or, for whoever starts, "P".
func splitSpot(text string) (name string, position bb.Position) {
	cut := strings.LastIndexAny(text, ": ")
	if position.UnmarshalText([]byte(strings.ToUpper(text[cut+1:]))) != nil || position == bb.OF {
		return text, bb.NoPosition
	}
	return strings.TrimRight(text[:max(cut, 0)], ": "), position
}

// readLineup leaves the pitcher's spot without a player, for each game's starter to fill.
func (s *side) readLineup(ps *rosters.Players, r roster, text string, dh bool) error {
	for _, item := range items(text) {
		name, position := splitSpot(item)
		spot := bb.Spot{Position: position}
		if name != "" || position != bb.P {
			p, err := r.find(name)
			if err != nil {
				return err
			}
			if slices.Contains(s.named, p.ID) {
				return fmt.Errorf("%s is in it twice", p.Name)
			}
			spot.Player, s.named = p.ID, append(s.named, p.ID)
			if position == bb.NoPosition && (!p.Hits() || !dh && slices.Contains(s.rotation, p.ID)) {
				spot.Position = bb.P
			}
		}
		if spot.Position != bb.NoPosition && s.has(spot.Position) {
			return fmt.Errorf("it has two men at %s", spot.Position)
		}
		if spot.Position == bb.P && spot.Player != "" {
			if s.rotation == nil {
				s.rotation = []bb.PlayerID{spot.Player}
			} else if s.rotation[0] != spot.Player {
				return fmt.Errorf("it has %s at P, but %s starts", ps.Get(spot.Player).Name, ps.Get(s.rotation[0]).Name)
			}
			spot.Player = ""
		}
		s.lineup = append(s.lineup, spot)
	}
	if len(s.lineup) == 8 && !dh && !s.has(bb.P) {
		s.lineup = append(s.lineup, bb.Spot{Position: bb.P})
	}
	switch {
	case len(s.lineup) != 9:
		return fmt.Errorf("it has %d batters; give nine with commas between, as in \"Boggs 3B, Jeter SS, ...\"", len(s.lineup))
	case s.has(bb.P) && s.has(bb.DH):
		return errors.New("it has both a pitcher and a designated hitter; keep one")
	case !dh && !s.has(bb.P):
		return errors.New("the pitcher bats in this park; give eight batters, put P in the order, or add --dh")
	}
	s.fillPositions(ps)
	return nil
}

func (s *side) has(position bb.Position) bool {
	return slices.ContainsFunc(s.lineup, func(spot bb.Spot) bool { return spot.Position == position })
}

// fillPositions puts those whom the user gave no position where they played most.
func (s *side) fillPositions(ps *rosters.Players) {
	var open []bb.Position
	var unplaced []*bb.Spot
	for position := bb.C; position <= bb.DH; position++ {
		if !s.has(position) && (position != bb.DH || !s.has(bb.P)) {
			open = append(open, position)
		}
	}
	for i := range s.lineup {
		if s.lineup[i].Position == bb.NoPosition {
			unplaced = append(unplaced, &s.lineup[i])
		}
	}
	picks := assign.Best(len(open), len(unplaced), func(job, who int) int {
		const eligible, starter = 1 << 20, 1 << 25
		p := ps.Get(unplaced[who].Player)
		switch {
		case open[job] == bb.DH && slices.Contains(s.rotation, p.ID):
			return starter
		case p.Plays(open[job]):
			return eligible + p.OutsAt(open[job])
		}
		return 0
	})
	for job, who := range picks {
		unplaced[who].Position = open[job]
	}
}
