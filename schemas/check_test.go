package schemas

import (
	"strings"
	"testing"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func soundSeason() *Season {
	key := LineKey{Player: "moss", Name: "Al Moss", Team: "OWL", Split: bb.SplitAll}
	plate := PlateCounts{AB: bb.Known(10), H: bb.Known(3), HR: bb.Known(1), BB: bb.Known(2), SO: bb.Known(4)}
	return &Season{
		Players:  []Player{{ID: "moss"}},
		Teams:    []Team{{ID: "OWL"}},
		Batting:  []BattingLine{{LineKey: key, PA: bb.Known(12), PlateCounts: plate, Origin: Origin{Source: "a.csv, row 2"}}},
		Pitching: []PitchingLine{{LineKey: key, BF: bb.Known(12), PlateCounts: plate}},
	}
}

func TestSeasonCheck(t *testing.T) {
	if problems := soundSeason().Check(); problems != nil {
		t.Fatal(problems)
	}
	for want, spoil := range map[string]func(*Season){
		"a.csv, row 2, column h: Al Moss has 11 hits but only 10 at-bats": func(s *Season) { s.Batting[0].H = bb.Known(11) },

		"3 hits + 8 strikeouts but only 10":   func(s *Season) { s.Batting[0].SO = bb.Known(8) },
		"4 home runs but only 3 hits":         func(s *Season) { s.Batting[0].HR = bb.Known(4) },
		"3 intentional walks":                 func(s *Season) { s.Batting[0].IBB = bb.Known(3) },
		"only 11 batters faced":               func(s *Season) { s.Pitching[0].BF = bb.Known(11) },
		"column sf: Al Moss has a count of -": func(s *Season) { s.Batting[0].SF = bb.Known(-1) },
		"second batting line for OWL all":     func(s *Season) { s.Batting = append(s.Batting, s.Batting[0]) },
		"moss is listed twice":                func(s *Season) { s.Players = append(s.Players, s.Players[0]) },
		`player "moss" is not among`:          func(s *Season) { s.Players = nil },
		`team "FOX" is not among`:             func(s *Season) { s.Series = []Series{{Away: "FOX", Home: "OWL"}} },
		"no batting or pitching":              func(s *Season) { s.Batting, s.Pitching = nil, nil },
	} {
		season := soundSeason()
		spoil(season)
		if problems := season.Check(); len(problems) != 1 || problems.Err() == nil || !strings.Contains(problems.Error(), want) {
			t.Errorf("got %q, want one error with %q", problems.Error(), want)
		}
	}
}
