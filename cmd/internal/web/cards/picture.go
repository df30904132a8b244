package cards

import (
	"cmp"
	"errors"
	"image/png"
	"maps"
	"net/http"
	"net/url"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/print"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
)

const frontFile, backFile = "front.png", "back.png"

// pictureDPI is sharp on a phone, and has under half the pixels of a picture for printing.
const pictureDPI = 200

// picture is one side of a card.
type picture struct{ URL, About string }

// printed lays a card out in the colours of his first club.
func (x *indexed) printed(card *audit.Card) (*print.Printer, []print.Card, error) {
	printer, err := x.printer()
	if err != nil {
		return nil, nil, err
	}
	x.drawing.Lock()
	defer x.drawing.Unlock()
	return printer, printer.PlayerCards(card.ID, card.Role, cmp.Or(card.Teams...)), nil
}

// fronts has more than one only for an edited card that overflows.
func (x *indexed) fronts(card *audit.Card, address string, query url.Values) (pictures []picture, err error) {
	_, parts, err := x.printed(card)
	for i, part := range parts {
		own := url.Values{"part": {strconv.Itoa(i)}}
		maps.Copy(own, query)
		pictures = append(pictures, picture{address + "?" + own.Encode(), "The card of " + part.Name})
	}
	return pictures, err
}

// showPicture draws the card as it is, as it was before a refit, or as an override would make it.
func (p *pages) showPicture(w http.ResponseWriter, r *http.Request, s namedSet) (err error) {
	from := s.indexed
	switch {
	case r.Form.Has("since"):
		s, err = p.earlier(s, r.FormValue("since"))
		from = s.indexed
	case r.Form.Has("rating"):
		var c proposal
		if c, err = s.proposal(r); err == nil {
			from, err = p.try(s, c)
		}
	}
	if err != nil {
		return err
	}
	card, _, err := from.card(r)
	if err != nil {
		return err
	}
	printer, parts, err := from.printed(card)
	if err != nil {
		return err
	}
	part, _ := strconv.Atoi(r.FormValue("part"))
	draw := map[string]func(print.Card, int) print.Picture{frontFile: printer.Front, backFile: printer.Back}[r.PathValue("side")]
	if draw == nil || part < 0 || part >= len(parts) {
		return site.NotFound(errors.New("the card has no such picture"))
	}
	from.drawing.Lock()
	drawn := draw(parts[part], pictureDPI)
	from.drawing.Unlock()
	w.Header().Set("Content-Type", "image/png")
	// A browser that has gone away cannot be told so.
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, drawn.RGBA)
	return nil
}
