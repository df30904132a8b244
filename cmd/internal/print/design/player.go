package design

import (
	"cmp"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Player is what a card says of its player besides the game's own ratings.
type Player struct {
	*bb.Face
	// Year is empty when the source does not say, and Club for a player on none.
	Year, Club string
	// Position is the one that he played most.
	Position string
	// Version names the set.
	Version string
	StandIn bool
	// Lacks names what the source does not have for him.
	Lacks   []string
	Working schemas.CardWorking
	// Batting and Pitching are his real season, with all his clubs.
	Batting  map[bb.Split]schemas.BattingLine
	Pitching map[bb.Split]schemas.PitchingLine
	// These are his whole lines with each club.
	BattingByClub  []schemas.BattingLine
	PitchingByClub []schemas.PitchingLine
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

// Rated returns a rating that has no place, under a label.
func (p *Player) Rated(label, name string) Field { return Rated(label, p.Rating(name, "")) }

// Modifier returns a rating that is added to a roll, with its sign and mark.
func (p *Player) Modifier(name, where string, n int8) string { return Signed(n) + p.Mark(name, where) }

// remarks says what the card's marks alone do not.
func (p *Player) remarks() string {
	if p.StandIn {
		return ""
	}
	return strings.TrimSpace(If(len(p.Lacks) > 0, EstimateMark+" estimated, also "+strings.Join(p.Lacks, ", ")) +
		If(len(p.Working.Overrides) > 0, "  "+RulingMark+" set by ruling"))
}

// Season gives the year and the club.
func (p *Player) Season() string { return strings.TrimSpace(p.Year + " " + p.Club) }

func (p *Player) head() Head {
	head := Head{Name: p.Name, Under: p.Season(), Badge: p.Position, Corner: p.Rated("Bats", "Bats")}
	if p.Role == bb.Pitcher {
		head.Ball, head.Corner = true, p.Rated("Throws", "Throws")
	}
	return head
}

// Frame prints what every game's cards have at the head and the foot, and returns the room between.
func (p *Player) Frame(d paper.Pen, card paper.Box) paper.Box {
	line, credit := BattingBrief(p.Batting[bb.SplitAll]), string(p.ID)+" · set "+p.Version
	if slices.ContainsFunc(p.Working.Ratings, func(r schemas.RatingWorking) bool { return r.Estimated }) && len(p.Lacks) == 0 {
		credit = EstimateMark + " est. · " + credit
	}
	switch {
	case p.StandIn:
		line, credit = "STAND-IN: a made-up player", "set "+p.Version
	case p.Role == bb.Pitcher:
		line = PitchingBrief(p.Pitching[bb.SplitAll])
	}
	body := p.head().frame(d, card.Inset(border, border), paper.Bold(line), paper.Plain(credit))
	if remarks := paper.Quiet(p.remarks()); remarks.Text != "" {
		lines := min(int(d.Width(paper.MinSize, remarks)*paper.Squeeze/(body.W-5))+1, 2)
		d.Fit(body.CutBottom(SmallLine*float64(lines)).Inset(2.5, 0), paper.MinSize, paper.Left, remarks)
	}
	return body
}
