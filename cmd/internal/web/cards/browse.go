package cards

import (
	"net/http"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/cardview"
	"github.com/waxpack/waxpack/cmd/internal/overrides"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
)

var (
	cardsPage = site.NewPage[cardsView](files, funcs, "cards.html", "parts.html")
	cardPage  = site.NewPage[cardView](files, funcs, "card.html", "parts.html")
)

type cardsView struct {
	Name  string
	Clubs []schemas.Club
	Audit *audit.Result
	// Findings has a list for each severity and code.
	Findings [][]audit.Finding
	Script   struct {
		cardview.Directory
		// Findings has the codes of each card that has any, by its anchor.
		Findings map[string][]audit.Code `json:"findings"`
	}
}

func (p *pages) showCards(w http.ResponseWriter, _ *http.Request, s namedSet) error {
	view := cardsView{Name: s.name, Audit: s.findings()}
	view.Clubs = slices.SortedStableFunc(slices.Values(s.set.Targets.Plan.Clubs), func(a, b schemas.Club) int { return strings.Compare(a.Name, b.Name) })
	view.Findings = lists.GroupBy(view.Audit.Findings, func(f audit.Finding) [2]string { return [2]string{string(f.Severity), string(f.Code)} })
	codes := map[string][]audit.Code{}
	for _, f := range view.Audit.Findings {
		if anchor := cardview.Anchor(audit.Key{ID: f.Player, Role: f.Role}); f.Player != "" && !slices.Contains(codes[anchor], f.Code) {
			codes[anchor] = append(codes[anchor], f.Code)
		}
	}
	view.Script.Directory, view.Script.Findings = s.directory(), codes
	return cardsPage.Show(w, s.heading(site.CardsTab), view)
}

type cardView struct {
	Name string
	cardview.Player
	Clubs  []string
	Fronts []picture
	Back   picture
	// Ratings names those that can be changed. It is empty if Fixed says why none can.
	Ratings []string
	Fixed   string
	Pending []overrides.Change
	Script  struct {
		Face    []audit.Section `json:"face"`
		Reasons []audit.Section `json:"reasons"`
		Key     cardview.Key    `json:"key"`
	}
}

func (p *pages) showCard(w http.ResponseWriter, r *http.Request, s namedSet) error {
	card, player, err := s.card(r)
	if err != nil {
		return err
	}
	view := cardView{Name: s.name, Player: player, Back: picture{s.url("cards", player.Anchor, backFile), "The back of the card, with the real season"}}
	if view.Fronts, err = s.fronts(card, s.url("cards", player.Anchor, frontFile), nil); err != nil {
		return err
	}
	for _, id := range card.Teams {
		view.Clubs = append(view.Clubs, s.directory().ClubName(id))
	}
	e := s.index.Explain(card)
	view.Script.Face, view.Script.Reasons, view.Script.Key = e.Face(), e.Reasons(), cardview.KeyOf(s.set)

	list, err := s.overrides()
	if err == nil {
		view.Pending = slices.DeleteFunc(list.Changes(), func(c overrides.Change) bool { return c.Card != card || c.Status == overrides.Applied })
		err = p.built(s).CheckRefit()
	}
	if err != nil {
		view.Fixed = p.Shorten(err.Error())
	} else {
		for _, o := range s.settable(card) {
			view.Ratings = append(view.Ratings, labelOf(o))
		}
	}
	return cardPage.Show(w, s.heading(site.CardsTab), view)
}
