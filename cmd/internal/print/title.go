package print

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/schemas"
)

// sourcesShown keeps a season read from a file for each team from filling the page.
const sourcesShown = 6

func (pr *Printer) titlePage() design.Page {
	batters, pitchers, _, parks := pr.set.Cards.Roster()
	about := design.Steps("This set", "",
		"Version", fmt.Sprintf("%s, which is on every card and changes when any card or chart does. File format %d.", pr.cards.version, pr.set.SchemaVersion),
		"Holds", fmt.Sprintf("%d batters' cards, %d pitchers' cards, %d teams and %d parks.", len(batters), len(pitchers), len(pr.set.Targets.Plan.Clubs), len(parks)),
		"Made for", map[schemas.Regress]string{schemas.RegressReplay: "Replays: regulars keep their real lines.",
			schemas.RegressTalent: "Draft leagues: everyone is steadied toward similar players."}[pr.set.Targets.Regress],
		"Era", design.If(pr.set.Translation != nil, "The cards play in "+pr.set.Translation.Conditions()+". The lines printed on them are the real ones."),
		"Extra innings", design.If(pr.set.Rules.ExtraInningRunner, "Each half starts with a runner on second."),
		"DH", design.If(pr.set.Rules.PitcherStaysAsDH, "A starting pitcher who bats may stay in as the designated hitter."))
	for i, source := range pr.set.Sources {
		if i == sourcesShown {
			about.Add("Source", fmt.Sprintf("and %d more", len(pr.set.Sources)-i))
			break
		}
		about.Add("Source", fmt.Sprintf("%s (SHA-256 %.12s)", source.Name, source.SHA256))
	}
	sides := "on one side"
	if pr.Duplex {
		sides = "on both sides, turning on the long edge"
	}
	tables := []paper.Table{about, {Title: "Credits", Note: strings.Join(pr.set.Credits, " ")},
		{Note: "The cards, charts and park cards are Waxpack's own work, unless the set was fitted to another kit. They are not made or endorsed by the game's publisher or by any league or club."},
		{Title: "Printing", Note: "Print at actual size, " + sides + ", and on card stock if you can. A card should measure 2.5 by 3.5 inches."},
		design.Steps("Marks on the cards", "A traded player has the same card, made from his whole season, with each of his clubs. His real line is at the foot.",
			"Badge", "A diamond has a batter's main position, and a ball marks a pitcher's card: SP for a starter and RP for a reliever.",
			"Shading", "The rows that may be hits.",
			design.EstimateMark, "The rating is an estimate: the source has no direct record of it. The card's foot names any statistics that were estimated too.",
			design.RulingMark, "The rating was set by a ruling.",
			design.Unknown, "None, or not recorded.",
			"STAND-IN", "A made-up average player who fills out a club.")}
	return design.Page{Title: pr.title(), Columns: 2, Tables: slices.Concat(tables, pr.template.Rules(), pr.template.Key())}
}
