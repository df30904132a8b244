package spreadsheet

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/internal/lists"
)

// isLog is true of a table with a row for each game.
func (t *table) isLog() bool { return t.has("game") || t.has("game_id") }

var (
	dateLayouts = strings.Split("2006-1-2|2006/1/2|2006.1.2|20060102|1/2/2006|2/1/2006|1/2/06|2/1/06|2.1.2006|2.1.06|1-2-2006|2-1-2006|"+
		"2-Jan-2006|2-Jan-06|2 Jan 2006|2 January 2006|Jan 2 2006|January 2 2006|Jan 2|January 2|2-Jan|1/2|2/1", "|")
	// besideDate matches a weekday, a comma, a time, or a doubleheader's (1).
	besideDate = regexp.MustCompile(`(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? |,|[ T]\d\d?:\d\d.*| ?\(\d\)$`)
)

// readDates returns the cells of a log's game column that are dates. The layout
// that fits most goes first, which tells the day from the month.
func (s *scan) readDates() map[string]time.Time {
	bare := map[string]string{}
	for _, r := range s.records {
		bare[r.game] = besideDate.ReplaceAllString(r.game, "")
		// A date that lost its format is a count of days. These are in 1927 and 2119.
		if days, _ := celltext.Whole(r.game); days >= 10_000 && days <= 80_000 {
			bare[r.game] = time.Date(1899, time.December, 30+days, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		}
	}
	var byLayout []map[string]time.Time
	for _, layout := range dateLayouts {
		dates := map[string]time.Time{}
		for cell, text := range bare {
			date, err := time.Parse(layout, text)
			if year := cmp.Or(s.wantedYear, s.labelYear); !strings.Contains(layout, "2006") && date.Year() != 0 && year != 0 {
				// Two digits are in the century nearest to the season.
				date = date.AddDate(100*nearest(float64(year-date.Year())/100), 0, 0)
			}
			if err == nil {
				dates[cell] = date
			}
		}
		byLayout = append(byLayout, dates)
	}
	slices.SortStableFunc(byLayout, func(a, b map[string]time.Time) int { return len(b) - len(a) })
	all := map[string]time.Time{}
	for _, dates := range slices.Backward(byLayout) {
		maps.Copy(all, dates)
	}
	return all
}

// readLog drops a log's total rows and gives each game its year.
func (s *scan) readLog() {
	if !s.isLog() || s.kind&(plate|fielding) == 0 {
		return
	}
	// Season totals can have the date of their export, or their games under Game.
	const longestStart = 50
	if len(lists.GroupBy(s.records, (*record).player)) == len(s.records) &&
		slices.ContainsFunc(s.records, func(r *record) bool { return r.counts["g"] > 1 || r.roughPA() > longestStart }) {
		delete(s.columns, "game")
		delete(s.columns, "game_id")
		return
	}
	dates := s.readDates()
	s.dated = len(dates) > 0
	s.dropLogTotals(dates)
	years, months := map[int]bool{}, map[time.Month]bool{}
	for _, r := range s.records {
		if date := dates[r.game]; date.Year() > 1 {
			years[date.Year()], months[date.Month()] = true, true
		}
	}
	// A winter league's season spans two years, and Excel adds the current year
	// to a date that is typed without one.
	winter := months[time.December] && months[time.January]
	if s.has("year") || winter || len(years) == 1 && s.labelYear != 0 {
		return
	}
	for _, r := range s.records {
		if date := dates[r.game]; date.Year() > 1 {
			r.year = date.Year()
		}
	}
}

var totalWord = regexp.MustCompile(`(?i)^((season|grand|year|\d{4}) |sub)?totals?:?$|^(season|overall|sum|합계|合計)$`)

// dropLogTotals removes the rows that sum up a player's games, for a season or
// a month. One that is not called a total must lack a date, and either equal
// the games beside it or be too large for one.
func (s *scan) dropLogTotals(dates map[string]time.Time) {
	// The records are 12 plate appearances and 96 batters faced, in 26 innings.
	longestGame := map[kind]int{batting: 12, pitching: 96}[s.kind]
	isCalledTotal := func(r *record) bool {
		return r.total || totalWord.MatchString(r.game) || totalWord.MatchString(r.gameID)
	}
	// Some logs give the date only beside a game's first player.
	blanks := len(slices.DeleteFunc(slices.Clone(s.records), func(r *record) bool { return r.game+r.gameID != "" }))
	isGame := func(r *record) bool {
		_, hasDate := dates[r.game]
		if r.game+r.gameID == "" {
			return 2*blanks > len(s.records) && !r.total
		}
		return !isCalledTotal(r) && (hasDate || !s.dated && !summary.MatchString(r.game))
	}
	totals := map[*record]bool{}
	for _, rows := range lists.GroupBy(s.records, func(r *record) string { return fmt.Sprint(r.player(), r.split, r.position) }) {
		var games []*record
		sums, run := map[string]bool{}, 0
		for i, r := range rows {
			if !isGame(r) {
				continue
			}
			if games = append(games, r); i+1 == len(rows) || !isGame(rows[i+1]) {
				sums[added(games[run:]).boxScore()], run = true, len(games)
			}
		}
		if games == nil {
			continue
		}
		sums[added(games).boxScore()] = true
		for _, r := range rows {
			totals[r] = !isGame(r) && (isCalledTotal(r) || sums[r.boxScore()] || s.dated && s.kind&plate != 0 && r.roughPA() > longestGame)
		}
	}
	s.records = slices.DeleteFunc(s.records, func(r *record) bool {
		if totals[r] {
			s.skip(r.row, "a total for "+r.label())
		}
		return totals[r]
	})
}

// boxScore is the counts by which a total is recognised.
func (r *record) boxScore() string {
	return fmt.Sprint(r.size(), r.counts["h"], r.counts["bb"], r.counts["so"], r.counts["po"])
}

// namesGames is true of a log that tells one game from another, as an opponent alone does not.
func (t *table) namesGames() bool { return t.dated || t.has("game_id") }

// joinLogs makes one table of a log that was saved in parts, such as by month.
func joinLogs(tables []*table) []*table {
	first := map[string]*table{}
	for _, t := range tables {
		layout := fmt.Sprint(t.kind, t.keys)
		switch whole := first[layout]; {
		case !t.namesGames():
		case whole == nil:
			first[layout] = t
		default:
			whole.records, t.records = append(whole.records, t.records...), nil
		}
	}
	return withRecords(tables)
}
