package retrosheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/table"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// side is a club's number in an event file.
type side uint8

const (
	visitors side = iota
	hosts
)

func (s side) other() side { return 1 - s }

// regulationInnings is a game's length when its account does not give one.
const regulationInnings = 9

// account is one game as an event file tells it.
type account struct {
	place
	heading
	kind fileKind
	// records leaves out the id, version, info and com records.
	records []record

	innings     int
	night       bool
	weather     weather
	extraRunner bool
	// unknownFielders marks an account with an out scored as 99.
	unknownFielders bool

	winner, loser, saver bb.PlayerID

	// damage is what keeps the game from being read.
	damage []remark
	// infoRemarks and playRemarks are what was repaired or passed over.
	infoRemarks, playRemarks []remark
	// repeats is an earlier account of the game, which is the one that counts.
	repeats *account
}

// remark is something to tell the user about one record of an account.
type remark struct {
	line int
	text string
}

func (a *account) damaged() bool { return a.damage != nil }

func (a *account) hasSameRecords(b *account) bool {
	return slices.EqualFunc(a.records, b.records, func(x, y record) bool { return x.split() == y.split() })
}

// readAccounts cuts an event file into games and reads their info records.
func readAccounts(f source.File, kind fileKind, log *problemLog) []*account {
	var accounts []*account
	var a *account
	var league bb.LeagueID
	if name := baseName(f); fileNames[kind].MatchString(name) {
		league = leagueID(name[len(name)-1:])
	}
	data, _ := table.Decode(f.Data)
	text := string(data)
	// All the file's games share one list of records.
	room := make([]record, 0, strings.Count(text, "\n")+1)
	open := func(line int, id string) {
		if a != nil {
			room = a.records[len(a.records):]
		}
		a = &account{place: place{f.Name, line}, heading: headingOf(id), kind: kind, innings: regulationInnings, records: room}
		a.league, accounts = league, append(accounts, a)
	}
	for r := range records(text) {
		recordType, _, _ := r.cut()
		if a == nil && (recordType == "info" || recordType == "start" || recordType == "play") {
			open(r.line, "")
		}
		switch {
		case recordType == "id":
			open(r.line, r.split()[1])
		case recordType == "com", recordType == "version":
		case a == nil:
			// A title or a note above the first game.
		case recordType == "info":
			a.readInfo(r)
		default:
			a.records = append(a.records, r)
			a.unknownFielders = a.unknownFielders || recordType == "play" && strings.Contains(r.text, "99") && strings.HasPrefix(r.split()[6], "99")
		}
	}
	switch {
	case a != nil:
	case strings.TrimSpace(text) == "" || kind == boxScoreFile:
		log.add(schemas.Warning, place{file: f.Name}, "this event file has no games", "get a fresh copy of it")
	default:
		log.add(schemas.Error, place{file: f.Name}, "this is named as an event file, but no id record starts a game in it", "get a fresh copy of it")
	}
	for _, a := range accounts {
		a.checkInfo()
	}
	return accounts
}

func (a *account) readInfo(r record) {
	f := r.split()
	passOver := func(format string) {
		a.infoRemarks = append(a.infoRemarks, remark{r.line, fmt.Sprintf(format, quote(f[2]))})
	}
	switch key, value := strings.ToLower(f[1]), strings.ToLower(f[2]); key {
	case "visteam":
		a.teams[visitors] = teamID(value)
	case "hometeam":
		a.teams[hosts] = teamID(value)
	case "site":
		a.park = parkID(value)
	case "date":
		if !a.setDate("2006/1/2", strings.ReplaceAll(value, "-", "/")) {
			passOver("%s is not a date of its season in the form 1996/04/09, so the date is taken from the game's id")
		}
	case "innings":
		if innings, ok := number(cmp.Or(value, "9"), 1, regulationInnings); ok {
			a.innings = innings
		} else {
			passOver("%s is not a game's scheduled innings, so they are taken to be 9")
		}
	case "daynight":
		a.night = value == "night"
	case "tiebreaker":
		_, a.extraRunner = number(value, int(first), int(third))
	case "gametype":
		a.setGameType(value)
	case "wp":
		a.winner = playerID(value)
	case "lp":
		a.loser = playerID(value)
	case "save":
		a.saver = playerID(value)
	default:
		a.weather.readInfo(key, value)
	}
}

func (a *account) checkInfo() {
	var fault string
	switch {
	case a.id == "":
		a.id, fault = fmt.Sprintf("%s %s", a.teams[hosts], a.date), "it has no id record"
	case a.teams[visitors] == "" || a.teams[hosts] == "" || a.teams[visitors] == a.teams[hosts]:
		fault = "it needs two clubs, in info records for visteam and hometeam"
	case a.date == 0:
		fault = "it has no date"
	}
	if fault != "" {
		a.damage = []remark{{a.line, fault}}
	}
	a.park = cmp.Or(a.park, bb.ParkID(a.teams[hosts]))
}
