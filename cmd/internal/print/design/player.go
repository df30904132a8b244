package design

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Player is what a card says of its player besides the game's own ratings.
type Player struct {
	*bb.Face
	// Year is empty when the source does not say, and Team for a player on none.
	Year string
	Team bb.TeamID
	// Version names the set.
	Version string
	StandIn bool
	// Lacks names what the source does not have for him.
	Lacks   []string
	Working schemas.CardWorking
	// Batting and Pitching are his real season, with all his clubs.
	Batting  map[bb.Split]Batting
	Pitching Pitching
}

// Batting is a real batting line.
type Batting schemas.BattingLine

// Pitching is a real pitching line.
type Pitching schemas.PitchingLine

// Unknown is printed for a figure that the source lacks.
const Unknown = "–"

// Figure prints a count.
func Figure(c bb.Count) string { return cmp.Or(c.String(), Unknown) }

// Average prints the batting average.
func (b Batting) Average() string {
	if !b.H.IsKnown() || b.AB.Int() <= 0 {
		return Unknown
	}
	points := (2000*b.H.Int() + b.AB.Int()) / (2 * b.AB.Int())
	return strings.TrimPrefix(fmt.Sprintf("%d.%03d", points/1000, points%1000), "0")
}

// Innings prints innings pitched as a scorer does, with outs after the point.
func (p Pitching) Innings() string {
	if !p.Outs.IsKnown() {
		return Unknown
	}
	return fmt.Sprintf("%d.%d", p.Outs.Int()/3, p.Outs.Int()%3)
}

// ERA prints earned runs for nine innings.
func (p Pitching) ERA() string {
	if !p.ER.IsKnown() || p.Outs.Int() <= 0 {
		return Unknown
	}
	points := (5400*p.ER.Int() + p.Outs.Int()) / (2 * p.Outs.Int())
	return fmt.Sprintf("%d.%02d", points/100, points%100)
}

// Record prints wins and losses.
func (p Pitching) Record() string {
	if !p.W.IsKnown() || !p.L.IsKnown() {
		return Unknown
	}
	return p.W.String() + "-" + p.L.String()
}

// The marks after a rating. Neither is an asterisk, which games use in their notation.
const (
	EstimateMark = "†"
	RulingMark   = "‡"
)

// sourceOf gives the input behind each rating that has no working. The rating is an estimate if the source lacks it.
var sourceOf = map[string]string{"Bats": "batting hand", "Throws": "throwing arm"}

// Mark returns the sign that follows a rating, if it is a ruling or an estimate.
func (p *Player) Mark(rating, where string) string {
	is := func(name schemas.RatingName, at string) bool {
		return strings.EqualFold(string(name), rating) && (at == where || at == "")
	}
	switch {
	case slices.ContainsFunc(p.Working.Overrides, func(o schemas.Override) bool { return is(o.Rating, o.Where) }):
		return RulingMark
	case slices.Contains(p.Lacks, sourceOf[rating]),
		slices.ContainsFunc(p.Working.Ratings, func(r schemas.RatingWorking) bool { return r.Estimated && is(r.Rating, r.Where) }):
		return EstimateMark
	}
	return ""
}

// Rating returns a rating from the card's face, with its mark.
func (p *Player) Rating(name, where string) string {
	i := slices.IndexFunc(p.Ratings, func(r bb.FaceRating) bool { return r.Name == name && r.Where == where })
	if i < 0 {
		return ""
	}
	return cmp.Or(p.Ratings[i].Value, Unknown) + p.Mark(name, where)
}

// remarks explains the card's marks.
func (p *Player) remarks() string {
	if p.StandIn {
		return "STAND-IN: a made-up average player"
	}
	var remarks []string
	switch {
	case len(p.Lacks) > 0:
		remarks = append(remarks, EstimateMark+" estimated, also "+strings.Join(p.Lacks, ", "))
	case slices.ContainsFunc(p.Working.Ratings, func(r schemas.RatingWorking) bool { return r.Estimated }):
		remarks = append(remarks, EstimateMark+" estimated")
	}
	if len(p.Working.Overrides) > 0 {
		remarks = append(remarks, RulingMark+" set by ruling")
	}
	return strings.Join(remarks, "  ")
}

// Frame prints the name across the top of a player's card and the small print
// at its foot, and returns the room between.
func (p *Player) Frame(d *paper.Doc, card paper.Box, corner string) paper.Box {
	colour := paper.Navy
	switch {
	case p.StandIn:
		colour = paper.Grey
	case p.Role == bb.Pitcher:
		colour = paper.Forest
	}
	body := Banner(d, card, colour, p.Name, corner)
	remarks, credit := paper.Quiet(p.remarks()), paper.Quiet(fmt.Sprintf("%s · set %s", p.ID, p.Version))
	if remarks.Bold = p.StandIn; p.StandIn {
		credit.Text = "set " + p.Version
	}
	foot := body.CutBottom(footLine)
	if width := d.Width(paper.MinSize, remarks); width+d.Width(paper.MinSize, credit)+4 <= foot.W {
		d.Line(foot, paper.MinSize, paper.Left, remarks)
	} else if remarks.Text != "" {
		lines := min(int(width/foot.W)+1, 2)
		d.Fit(body.CutBottom(footLine*float64(lines)), paper.MinSize, paper.Left, remarks)
	}
	d.Line(foot, paper.MinSize, paper.Right, credit)
	return body
}

// Season gives the year and the team.
func (p *Player) Season() string { return strings.TrimSpace(p.Year + " " + string(p.Team)) }

// TeamBox prints the season and the team at the right of a strip, and takes that room from it.
func (p *Player) TeamBox(d *paper.Doc, strip *paper.Box) {
	const narrow, wide = 30, 50
	team := paper.Bold(string(p.Team))
	b := strip.CutRight(min(max(d.Width(7, team)+4, narrow), wide))
	strip.CutRight(2)
	d.Frame(b, paper.Grey)
	b = b.Inset(1.5, 0.5)
	switch {
	case p.Year == "" || p.Team == "":
		d.Fit(b, 8, paper.Center, paper.Bold(p.Season()))
	case d.Width(paper.MinSize, team) > b.W:
		d.Fit(b, 8, paper.Center, paper.Plain(p.Season()))
	default:
		d.Line(b.Row(0, 2), 7, paper.Center, paper.Plain(p.Year))
		d.Line(b.Row(1, 2), 8, paper.Center, team)
	}
}
