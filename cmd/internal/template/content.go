package template

// column is a header, what goes under it, and its cells in the example.
type column struct {
	header, note string
	example      [3]string
}

// form is a sheet for the league to fill in.
type form struct {
	name, purpose string
	columns       []column
}

var advice = []string{
	"Fill in Batting and Pitching, one row for each player and team. Fielding and Teams may stay empty.",
	"Leave a column empty if your league does not keep it. In a column that you keep, write 0 for none.",
	"A player who bats and pitches goes on both sheets, with the same name and team.",
	"A player who changed teams has a row for each, with the same ID. So that two players of one name stay apart, give them different IDs.",
	"The Example sheet shows filled rows. It is passed over once you have rows of your own.",
	"When you are done, save the workbook and run: waxpack build league.xlsx",
}

var (
	idColumn   = column{"ID", "Optional. Any code that is his alone.", [3]string{"", "ortega1", "ortega1"}}
	nameColumn = column{"Name", "Needed.", [3]string{"June Whitlock", "Rafa Ortega", "Rafa Ortega"}}
	teamColumn = column{"Team", "Needed. Spell it the same on every sheet.", [3]string{"Herons", "Herons", "Millers"}}
)

var forms = []form{
	{"Batting", "One row for each batter and team.", []column{
		idColumn, nameColumn, teamColumn,
		{"Bats", "L, R or B for both.", [3]string{"L", "R", "R"}},
		{"Pos", "Positions, the most played first, as in SS/2B.", [3]string{"SS/2B", "CF/P", "CF/P"}},
		{"G", "Games.", [3]string{"24", "9", "14"}},
		{"AB", "At-bats. Needed.", [3]string{"82", "30", "47"}},
		{"R", "Runs.", [3]string{"19", "4", "9"}},
		{"H", "Hits. Needed.", [3]string{"29", "7", "14"}},
		{"2B", "Doubles.", [3]string{"6", "1", "3"}},
		{"3B", "Triples.", [3]string{"2", "0", "1"}},
		{"HR", "Home runs.", [3]string{"1", "1", "2"}},
		{"RBI", "Runs batted in.", [3]string{"12", "5", "11"}},
		{"BB", "Walks, intentional ones included.", [3]string{"11", "2", "5"}},
		{"HBP", "Times hit by a pitch.", [3]string{"2", "0", "1"}},
		{"SO", "Strikeouts.", [3]string{"9", "8", "10"}},
		{"SH", "Sacrifice bunts.", [3]string{"1", "0", "0"}},
		{"SF", "Sacrifice flies.", [3]string{"1", "0", "2"}},
		{"SB", "Stolen bases.", [3]string{"8", "1", "2"}},
		{"CS", "Times caught stealing.", [3]string{"2", "0", "1"}},
	}},
	{"Pitching", "One row for each pitcher and team. Hits, walks and the rest are those that he allowed.", []column{
		idColumn, nameColumn, teamColumn,
		{"Throws", "L or R.", [3]string{"R", "L", "L"}},
		{"G", "Games.", [3]string{"3", "4", "6"}},
		{"GS", "Starts.", [3]string{"0", "4", "5"}},
		{"CG", "Complete games.", [3]string{"0", "1", "2"}},
		{"W", "Wins.", [3]string{"0", "1", "4"}},
		{"L", "Losses.", [3]string{"1", "2", "1"}},
		{"SV", "Saves.", [3]string{"2", "0", "0"}},
		{"IP", "Innings. Needed. 21.2 is 21 innings and two outs.", [3]string{"4.1", "21.2", "33"}},
		{"BF", "Batters faced.", [3]string{"20", "99", "139"}},
		{"H", "Hits. Needed.", [3]string{"5", "24", "29"}},
		{"R", "Runs.", [3]string{"3", "16", "14"}},
		{"ER", "Earned runs.", [3]string{"2", "12", "11"}},
		{"ERA", "Earned-run average. It tells how many innings your games have.", [3]string{"3.23", "3.88", "2.33"}},
		{"HR", "Home runs.", [3]string{"0", "2", "1"}},
		{"BB", "Walks.", [3]string{"2", "9", "10"}},
		{"HBP", "Batters hit.", [3]string{"0", "1", "2"}},
		{"SO", "Strikeouts.", [3]string{"4", "18", "31"}},
		{"WP", "Wild pitches.", [3]string{"0", "2", "1"}},
	}},
	{"Fielding", "Optional. One row for each player, team and position.", []column{
		idColumn, nameColumn, teamColumn,
		{"Pos", "One of P, C, 1B, 2B, 3B, SS, LF, CF, RF.", [3]string{"SS", "CF", "CF"}},
		{"G", "Games there.", [3]string{"20", "5", "8"}},
		{"PO", "Putouts.", [3]string{"31", "9", "15"}},
		{"A", "Assists.", [3]string{"52", "0", "1"}},
		{"E", "Errors.", [3]string{"6", "1", "0"}},
		{"DP", "Double plays.", [3]string{"7", "0", "0"}},
	}},
	{"Teams", "Optional. One row for each team.", []column{
		{"Team", "As on the other sheets.", [3]string{"Herons", "Millers"}},
		{"League", "A league or division.", [3]string{"River", "River"}},
		{"G", "Games played.", [3]string{"24", "24"}},
		{"W", "Wins.", [3]string{"10", "14"}},
		{"L", "Losses.", [3]string{"14", "10"}},
	}},
}
