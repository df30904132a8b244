package season

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
)

// PlayTab is the tab of the pages that manage a season's game at the screen.
const PlayTab site.TabName = "Manage a game"

const (
	standingsTab site.TabName = "Standings"
	scheduleTab  site.TabName = "Schedule"
	leadersTab   site.TabName = "Leaders"
	statusTab    site.TabName = "Rest and injuries"
	enterTab     site.TabName = "Enter a game"
)

// Heading heads the pages of the season that has this name in the folder.
func Heading(name string, s *saved.Season, current site.TabName) site.Heading {
	title := "Replay"
	if s.Drafted {
		title = "League"
	}
	if s.Year != 0 {
		title = fmt.Sprintf("%d %s", s.Year, strings.ToLower(title))
	}
	return site.Heading{
		Title: title, About: s.Game.Title() + " · " + name, Current: current,
		Tabs: []site.Tab{
			{Name: standingsTab, URL: site.URL("seasons", name)},
			{Name: PlayTab, URL: site.URL("seasons", name, "play")},
			{Name: scheduleTab, URL: site.URL("seasons", name, "games")},
			{Name: leadersTab, URL: site.URL("seasons", name, "leaders")},
			{Name: statusTab, URL: site.URL("seasons", name, "status")},
			{Name: enterTab, URL: site.URL("seasons", name, "enter")},
		},
	}
}

// BoxURL is the address of a game's box score.
func BoxURL(name string, number int) string {
	return site.URL("seasons", name, "games", strconv.Itoa(number))
}
