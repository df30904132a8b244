package print

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Card is one card, ready to be drawn on a page or a picture.
type Card struct {
	Name        string
	colours     paper.Colours
	front, back design.Side
}

// pile is cards that belong together: a club's, the flip cards or the parks.
type pile struct {
	// name is for people, and id for files.
	name, id string
	cards    []Card
	// cover has the back that they share when each does not have its own.
	cover Card
	// shuffled is true of the flip cards, which have only that back.
	shuffled bool
}

func (c Card) draw(side design.Side, d paper.Pen, box paper.Box) []design.Place {
	return side(d.With(c.colours).Narrowed(design.CardType), box)
}

// piles returns the chosen cards in the order in which they are printed.
func (pr *Printer) piles() []pile {
	piles := append(pr.clubPiles(), pr.flipCards(), pr.parkCards())
	return slices.DeleteFunc(piles, func(p pile) bool { return len(p.cards) == 0 })
}

// countCards counts players' and parks' cards.
func countCards(piles []pile) (n int) {
	for _, p := range piles {
		if !p.shuffled {
			n += len(p.cards)
		}
	}
	return n
}

func (pr *Printer) newPile(name, id string, colours paper.Colours, under string) pile {
	return pile{name: name, id: id, cover: Card{colours: colours, back: design.PlainBack(name, under)}}
}

func (pr *Printer) flipCards() pile {
	flips := pr.newPile("Flip cards", "flip", paper.House, pr.template.Title())
	if flips.shuffled = true; pr.wants(Deck) {
		for _, card := range pr.template.Deck() {
			flips.cards = append(flips.cards, Card{card.Title, paper.House, card.Front("", pr.cards.edition(), nil), flips.cover.back})
		}
	}
	return flips
}

// parks returns the chosen teams' home parks, or for a whole real league every park.
func (pr *Printer) parks() []bb.ParkID {
	_, _, _, parks := pr.set.Cards.Roster()
	return slices.DeleteFunc(parks, func(id bb.ParkID) bool { return (len(pr.Teams) > 0 || pr.Drafted) && pr.homeClub(id) == nil })
}

// homeClub returns the first of the chosen clubs that plays in a park, or nil.
func (pr *Printer) homeClub(park bb.ParkID) *schemas.Club {
	for _, club := range pr.clubs() {
		if club.Park == park {
			return club
		}
	}
	return nil
}

// parkTarget returns how a park really played, or nil.
func (pr *Printer) parkTarget(id bb.ParkID) *schemas.ParkTarget {
	if i := slices.IndexFunc(pr.set.Targets.Parks, func(p schemas.ParkTarget) bool { return p.ID == id }); i >= 0 {
		return &pr.set.Targets.Parks[i]
	}
	return nil
}

func (pr *Printer) parkCards() pile {
	parks, old := pr.newPile("Parks", "park", paper.House, pr.title()), pr.oldParks()
	for _, id := range pr.parks() {
		card := pr.template.Park(id).Card
		if !pr.wants(Parks) || reflect.DeepEqual(old[id].Card, card) {
			continue
		}
		colours, under := paper.House, pr.cards.year
		if club := pr.homeClub(id); club != nil {
			colours, under = pr.coloursOf(club), pr.season(club)
		}
		parks.cards = append(parks.cards, Card{card.Title, colours, card.Front(under, fmt.Sprintf("%s · set %s", id, pr.cards.version), pr.parkTarget(id)), design.PlainBack(card.Title, under)})
	}
	return parks
}
