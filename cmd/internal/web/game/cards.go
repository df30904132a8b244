package game

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/print"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/internal/rolls"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// cardDPI is about twice what a card takes up on the page, for sharp screens.
const cardDPI = 220

// cardName is a player's card or, with no player, a flip card.
type cardName struct {
	player bb.PlayerID
	team   bb.TeamID
	role   bb.Role
	flip   int
}

// picture is a card, or one part of a card that was edited until it overflowed.
type picture struct {
	name string
	size image.Point
	rows [2]map[int]image.Rectangle
	png  []byte
}

// card is a picture as the page shows it.
type card struct {
	URL, Alt, Caption string
	Lit               []area
}

// area is in hundredths of a card's width and height.
type area struct{ Left, Top, Width, Height float64 }

// draw returns nothing for a card that the set lacks.
func (t *table) draw(name cardName) []picture {
	if drawn, ok := t.pictures[name]; ok {
		return drawn
	}
	var cards []print.Card
	if name.player != "" {
		cards = t.printer.PlayerCards(name.player, name.role, name.team)
	} else if flip, ok := t.printer.FlipCard(name.flip); ok {
		cards = append(cards, flip)
	}
	for _, c := range cards {
		front, packed := t.printer.Front(c, cardDPI), new(bytes.Buffer)
		// Nothing can go wrong in writing a whole picture to memory.
		_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(packed, front.RGBA)
		t.pictures[name] = append(t.pictures[name], picture{c.Name, front.Bounds().Size(), front.Rows, packed.Bytes()})
	}
	return t.pictures[name]
}

func (t *table) cardURL(name cardName, part int) string {
	query := url.Values{"v": {t.version}, "flip": {strconv.Itoa(name.flip)}}
	if name.player != "" {
		query = url.Values{"v": {t.version}, "player": {string(name.player)}, "team": {string(name.team)}, "role": {string(name.role)}, "part": {strconv.Itoa(part)}}
	}
	return t.URL + "/card?" + query.Encode()
}

func sendCard(w http.ResponseWriter, r *http.Request, t *table, _ managed.Game) error {
	// A number that is missing or wrong reads as 0.
	flip, _ := strconv.Atoi(r.FormValue("flip"))
	part, _ := strconv.Atoi(r.FormValue("part"))
	drawn := t.draw(cardName{playerID(r.Form, "player"), bb.TeamID(r.FormValue("team")), bb.Role(r.FormValue("role")), flip})
	if part < 0 || part >= len(drawn) {
		return site.NotFound(errors.New("this game has no such card"))
	}
	w.Header().Set("Content-Type", "image/png")
	w.Header().Set("Cache-Control", "private, max-age=86400")
	// The browser drops a picture when the next batter comes up first.
	_, _ = w.Write(drawn[part].png)
	return nil
}

// cardsUp are the batter's and the pitcher's. They are drawn when the browser asks, so that a roll need not wait.
func (t *table) cardsUp(v *managed.View) []card {
	up := func(side int, p *managed.Player, role bb.Role, column bb.Side) card {
		caption := fmt.Sprintf("%s, %s · %s", surname(p), [...]string{"vs left", "vs right"}[column], today(v, side, p, role))
		return card{URL: t.cardURL(cardName{player: p.ID, team: p.Team, role: role}, 0), Alt: "Card: " + p.Name, Caption: caption}
	}
	return []card{up(v.Batting, v.Runners[scoring.Plate], bb.Batter, v.BatterColumn), up(1-v.Batting, v.Sides[1-v.Batting].Pitcher, bb.Pitcher, v.PitcherColumn)}
}

// withCardOf adds the card that a step reads or turns, and lights its row.
func (t *table) withCardOf(cards []card, step managed.Step) []card {
	switch {
	case step.Row != nil:
		return t.withRow(cards, cardName{player: step.Row.Player, team: step.Row.Team, role: step.Row.Role}, step.Row.Column, step.Row.Index)
	case step.Dice != nil && step.Dice[0].Name == rolls.FlipCard:
		return t.withRow(cards, cardName{flip: step.Dice[0].Face}, 0, t.panels.Row(step.Text))
	}
	return cards
}

func (t *table) withRow(cards []card, name cardName, column bb.Side, index int) []card {
	parts := t.draw(name)
	if len(parts) == 0 {
		return cards
	}
	part := max(slices.IndexFunc(parts, func(p picture) bool { return !p.rows[column][index].Empty() }), 0)
	drawn, address := parts[part], t.cardURL(name, part)
	at := slices.IndexFunc(cards, func(c card) bool { return c.URL == address })
	if at < 0 {
		at, cards = len(cards), append(cards, card{URL: address, Alt: "Card: " + drawn.name})
	}
	if row := drawn.rows[column][index]; !row.Empty() {
		across, down := 100/float64(drawn.size.X), 100/float64(drawn.size.Y)
		cards[at].Lit = append(cards[at].Lit, area{float64(row.Min.X) * across, float64(row.Min.Y) * down, float64(row.Dx()) * across, float64(row.Dy()) * down})
	}
	return cards
}
