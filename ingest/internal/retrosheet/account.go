package retrosheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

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
	id   string
	kind fileKind
	// league is the last letter of the file's name.
	league string
	// records leaves out the id, version, info and com records.
	records []record

	year        int
	date        bb.Date
	teams       [2]bb.TeamID
	park        bb.ParkID
	innings     int
	night       bool
	weather     weather
	extraRunner bool
	// unknownFielders marks an account with an out scored as 99.
	unknownFielders bool
	// unofficial marks a game outside the regular season.
	unofficial bool

	winner, loser, saver bb.PlayerID
}

// gatherAccounts returns each regular-season game once.
func gatherAccounts(files [fileKinds][]source.File, log *problemLog) []*account {
	for _, f := range files[boxScoreFile] {
		log.add(schemas.Warning, place{file: f.Name}, "this file has box scores, not plays; a game that is only here is left out", "")
	}
	for _, f := range files[postseasonFile] {
		log.add(schemas.Note, place{file: f.Name}, "left out, because its games are not of the regular season", "")
	}
	var accounts []*account
	seen := map[string]*account{}
	repeats, unofficial := 0, 0
	// Full accounts come first, so that they win over deduced ones.
	for _, f := range slices.Concat(files[eventFile], files[deducedFile]) {
		for _, a := range readAccounts(f, log) {
			switch earlier := seen[a.id]; {
			case a.unofficial:
				unofficial++
			case earlier == nil:
				seen[a.id] = a
				accounts = append(accounts, a)
			case earlier.kind != a.kind || a.tellsSameGame(earlier):
				repeats++
			default:
				log.add(schemas.Error, a.place, fmt.Sprintf("game %s is told differently at %s", quote(a.id), earlier.place),
					"remove one of the two")
			}
		}
	}
	if repeats > 0 {
		log.add(schemas.Note, place{}, fmt.Sprintf("games that are in the files twice, and counted once: %d", repeats), "")
	}
	if unofficial > 0 {
		log.add(schemas.Note, place{}, fmt.Sprintf("games left out because they are not of the regular season: %d", unofficial), "")
	}
	return accounts
}

func (a *account) tellsSameGame(b *account) bool {
	return slices.EqualFunc(a.records, b.records, func(x, y record) bool { return x.text == y.text })
}

// readAccounts cuts an event file into games and reads their info records.
func readAccounts(f source.File, log *problemLog) []*account {
	var accounts []*account
	var a *account
	kind, name := kindOf(f), baseName(f)
	text := decode(f)
	// All the file's games share one list of records.
	room := make([]record, 0, strings.Count(text, "\n")+1)
	for r := range records(text) {
		at := place{f.Name, r.line}
		recordType, _, _ := strings.Cut(r.text, ",")
		switch recordType = strings.Trim(recordType, `" `); {
		case recordType == "com", recordType == "version":
		case recordType == "id":
			fields, _ := r.split()
			if a != nil {
				room = a.records[len(a.records):]
			}
			a = &account{place: at, id: fields[1], kind: kind, innings: regulationInnings, records: room}
			if fileNames[kind].MatchString(name) {
				a.league = name[len(name)-1:]
			}
			accounts = append(accounts, a)
		case a == nil:
			log.damaged(at, fmt.Errorf("an event file starts with an id record, not with %s", quote(r.text)))
			return nil
		case recordType == "info":
			if err := a.readInfo(r); err != nil {
				log.damaged(at, err)
			}
		default:
			a.records = append(a.records, r)
			a.unknownFielders = a.unknownFielders || recordType == "play" && strings.Contains(r.text, ",99")
		}
	}
	if a == nil {
		log.add(schemas.Warning, place{file: f.Name}, "this event file has no games", "get a fresh copy of it")
	}
	return slices.DeleteFunc(accounts, func(a *account) bool {
		err := a.checkInfo()
		if err != nil {
			log.damaged(a.place, err)
		}
		return err != nil
	})
}

func (a *account) readInfo(r record) error {
	f, _ := r.split()
	switch key, value := f[1], f[2]; key {
	case "visteam":
		a.teams[visitors] = bb.TeamID(value)
	case "hometeam":
		a.teams[hosts] = bb.TeamID(value)
	case "site":
		a.park = bb.ParkID(value)
	case "date":
		day, err := time.Parse("2006/1/2", strings.ReplaceAll(value, "-", "/"))
		if err != nil || day.Year() < 1 {
			return fmt.Errorf("%s is not a date in the form 1996/04/09", quote(value))
		}
		a.year, a.date = day.Year(), bb.DateOf(day.Date())
	case "innings":
		var ok bool
		if a.innings, ok = number(cmp.Or(value, "9"), 1, regulationInnings); !ok {
			return fmt.Errorf("%s is not a game's scheduled innings", quote(value))
		}
	case "daynight":
		a.night = value == "night"
	case "tiebreaker":
		_, a.extraRunner = number(value, int(first), int(third))
	case "gametype":
		// A playoff breaks a tie in the standings, and counts in them.
		a.unofficial = value != "" && value != "regular" && value != "playoff"
	case "wp":
		a.winner = bb.PlayerID(value)
	case "lp":
		a.loser = bb.PlayerID(value)
	case "save":
		a.saver = bb.PlayerID(value)
	default:
		a.weather.readInfo(key, value)
	}
	return nil
}

func (a *account) checkInfo() error {
	switch {
	case a.id == "":
		return errors.New("the game has no id")
	case a.teams[visitors] == "" || a.teams[hosts] == "" || a.teams[visitors] == a.teams[hosts]:
		return fmt.Errorf("game %s needs two clubs, in info records for visteam and hometeam", quote(a.id))
	case a.date == 0:
		return fmt.Errorf("game %s has no date", quote(a.id))
	}
	a.park = cmp.Or(a.park, bb.ParkID(a.teams[hosts]))
	return nil
}
