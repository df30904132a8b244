package season

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/print/colours"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// view is what every page of a season has.
type view struct {
	*saved.Season
	// File is its name in the folder.
	File   string
	Notice *notice
}

func (v *view) heading(current site.TabName) site.Heading { return Heading(v.File, v.Season, current) }

// URL is the address of one of the season's pages.
func (v *view) URL(parts ...string) string {
	return site.URL(append([]string{"seasons", v.File}, parts...)...)
}

func (v *view) PlayerURL(id bb.PlayerID) string { return v.URL("players", string(id)) }

func (v *view) HasManaged() bool {
	return slices.ContainsFunc(v.Teams, func(t store.Team) bool { return t.Managed })
}

type club struct {
	store.Team
	URL     string
	colours paper.Colours
}

func newClub(team store.Team, year int) club {
	return club{Team: team, colours: colours.Table(nil).Of(&schemas.Club{ID: team.ID, Name: team.Name}, year)}
}

func (c club) Main() string { return c.colours.Main.Hex() }
func (c club) Trim() string { return c.colours.Trim.Hex() }

// RealRecord is empty if it is unknown.
func (c club) RealRecord() string {
	if !c.RealW.Plus(c.RealL).IsKnown() {
		return ""
	}
	return fmt.Sprintf("%s–%s", c.RealW, c.RealL)
}

func (v *view) ClubOf(id bb.TeamID) club {
	team := store.Team{ID: id, Name: string(id)}
	if at := slices.IndexFunc(v.Teams, func(t store.Team) bool { return t.ID == id }); at >= 0 {
		team = v.Teams[at]
	}
	c := newClub(team, v.Year)
	c.URL = v.URL("clubs", string(id))
	return c
}

type game struct {
	saved.Score
	Sides                     [2]gameSide
	BoxURL, PlayURL, EnterURL string
}

type gameSide struct {
	Club    club
	Runs    bb.Count
	Starter string
	Won     bool
}

func (v *view) GameOf(s saved.Score) game {
	query := "?" + url.Values{"game": {strconv.Itoa(s.Number)}}.Encode()
	return game{Score: s, BoxURL: BoxURL(v.File, s.Number), PlayURL: v.URL("play") + query, EnterURL: v.URL("enter") + query,
		Sides: [2]gameSide{
			{v.ClubOf(s.Away), s.AwayR, s.Starters[0], s.AwayR.Int() > s.HomeR.Int()},
			{v.ClubOf(s.Home), s.HomeR, s.Starters[1], s.HomeR.Int() > s.AwayR.Int()},
		}}
}

// Length is empty for a game of the usual nine innings.
func (g game) Length() string {
	if n := g.Innings.Int(); n != 0 && n != 9 {
		return fmt.Sprintf("%d innings", n)
	}
	return ""
}

// Source is empty for a game that the computer played.
func (g game) Source() string {
	return map[store.PlayedBy]string{store.Managed: "managed", store.Typed: "typed in", store.Real: "real score"}[g.PlayedBy]
}

func (g game) Managed() bool { return g.Sides[0].Club.Managed || g.Sides[1].Club.Managed }

// games lists the schedule, and the postseason as far as it is known.
func (v *view) games() []saved.Score {
	// Only a club's name can be wrong.
	schedule, _ := v.Schedule("")
	return schedule.Games
}

// waiting lists the games that can be played now.
func (v *view) waiting() []saved.Score {
	return slices.DeleteFunc(v.games(), func(s saved.Score) bool { return s.PlayedBy != "" })
}

func gamesOn(games []saved.Score, day bb.Date) []saved.Score {
	return slices.DeleteFunc(slices.Clone(games), func(s saved.Score) bool { return s.Date != day })
}

func dayText(day bb.Date) string     { return day.Format("Mon, Jan 2") }
func fullDayText(day bb.Date) string { return day.Format("Monday, January 2, 2006") }

// dateIn reads a field, which may be empty.
func dateIn(form url.Values, field string) (day bb.Date, err error) {
	err = day.UnmarshalText([]byte(form.Get(field)))
	return day, err
}

// numberIn reads a field, which is 0 if it is empty.
func numberIn(form url.Values, field string) (int, error) {
	text := form.Get(field)
	n, err := strconv.Atoi(text)
	if text != "" && (err != nil || n < 1) {
		return 0, fmt.Errorf("%s: %q is not a whole number of 1 or more", field, text)
	}
	return n, nil
}
