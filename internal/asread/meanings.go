package asread

import "strings"

// Meaning is what a column holds, as a mapping writes it.
type Meaning string

// Term is a meaning, and a scorer's words for it.
type Term struct {
	Meaning Meaning
	Words   string
}

// Group is some terms under a heading.
type Group struct {
	Title string
	Terms []Term
}

// Groups has every meaning that a mapping can give, apart from "ignore".
var Groups = []Group{
	{"Player and team", []Term{
		{"name", "Name"}, {"first_name", "First name"}, {"last_name", "Last name"}, {"id", "Player's id"}, {"team", "Team"},
		{"teams", "Number of teams"}, {"stint", "Stint"}, {"league", "League"}, {"level", "Level"}, {"year", "Year"}, {"age", "Age"},
		{"number", "Uniform number"}, {"position", "Position"}, {"bats", "Bats"}, {"throws", "Throws"}, {"bats_throws", "Bats/throws"},
		{"hand", "Hand"}, {"split", "Split"},
	}},
	{"Batting, or allowed by a pitcher", []Term{
		{"g", "Games"}, {"gs", "Games started"}, {"g_gs", "Games-starts"}, {"pa", "Plate appearances"}, {"ab", "At-bats"}, {"r", "Runs"},
		{"h", "Hits"}, {"singles", "Singles"}, {"doubles", "Doubles"}, {"triples", "Triples"}, {"hr", "Home runs"}, {"tb", "Total bases"},
		{"rbi", "Runs batted in"}, {"bb", "Walks"}, {"ibb", "Intentional walks"}, {"hbp", "Hit by pitch"}, {"so", "Strikeouts"},
		{"sh", "Sacrifice bunts"}, {"sf", "Sacrifice flies"}, {"gidp", "Grounded into DP"}, {"xi", "Interference"},
		{"roe", "Reached on error"}, {"sb", "Stolen bases"}, {"cs", "Caught stealing"}, {"sb_attempts", "Steals-attempts"},
	}},
	{"Pitching", []Term{
		{"ip", "Innings"}, {"ip_thirds", "Thirds of an inning"}, {"outs", "Outs"}, {"bf", "Batters faced"}, {"er", "Earned runs"},
		{"w", "Wins"}, {"l", "Losses"}, {"w_l", "Wins-losses"}, {"sv", "Saves"}, {"cg", "Complete games"}, {"gf", "Games finished"},
		{"wp", "Wild pitches"}, {"bk", "Balks"}, {"pickoffs", "Pickoffs"}, {"ra", "Club's runs allowed"},
	}},
	{"Fielding", []Term{{"po", "Putouts"}, {"a", "Assists"}, {"e", "Errors"}, {"dp", "Double plays"}, {"pb", "Passed balls"}}},
	{"Rates", []Term{
		{"avg", "Batting average"}, {"obp", "On-base percentage"}, {"slg", "Slugging"}, {"iso", "Isolated power"}, {"babip", "BABIP"},
		{"bb_rate", "Walk %"}, {"so_rate", "Strikeout %"}, {"hr_rate", "Home run %"}, {"era", "ERA"}, {"whip", "WHIP"},
		{"so_per_9", "Strikeouts per 9"}, {"bb_per_9", "Walks per 9"}, {"hr_per_9", "Home runs per 9"}, {"h_per_9", "Hits per 9"},
	}},
	{"Game log", []Term{{"game", "Date or opponent"}, {"game_id", "Game number"}, {"game_type", "Game type"}, {"postseason", "Postseason"}}},
}

// Words also spells out the name of a published statistic, which no group has.
func (m Meaning) Words() string {
	for _, group := range Groups {
		for _, term := range group.Terms {
			if term.Meaning == m {
				return term.Words
			}
		}
	}
	return strings.ReplaceAll(string(m), "_", " ")
}
