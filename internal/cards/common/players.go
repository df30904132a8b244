// Package common holds the parts of a card set that are alike in every game.
package common

import (
	"fmt"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Identity is whose card it is.
type Identity struct {
	ID   bb.PlayerID `json:"id"`
	Name string      `json:"name"`
}

// Label names the card in a message.
func (i Identity) Label() string { return fmt.Sprintf("%s (%s)", i.Name, i.ID) }

// PlayerID returns the ID.
func (i Identity) PlayerID() bb.PlayerID { return i.ID }

// Columns is a card's two columns.
type Columns[C any] struct {
	VsLeft  C `json:"vs_left"`
	VsRight C `json:"vs_right"`
}

// Column returns a batter's column for the pitcher's arm, or a pitcher's for the side that the batter hits from.
func (c *Columns[C]) Column(side bb.Side) *C {
	if side == bb.VsLeft {
		return &c.VsLeft
	}
	return &c.VsRight
}

// Card is a player's card.
type Card interface {
	PlayerID() bb.PlayerID
	Face() bb.Face
}

// PitcherCard is a pitcher's.
type PitcherCard interface {
	Card
	// BatsWithOwnCard is false if he uses the generic one.
	BatsWithOwnCard() bool
}

// Players is all the players' cards.
type Players[B Card, P PitcherCard] struct {
	Batters []B `json:"batters"`
	// GenericBatter is the hitting card of the pitchers who have none of their own.
	GenericBatter B   `json:"generic_batter"`
	Pitchers      []P `json:"pitchers"`
}

// Hitter returns a hitting card by its place in the list. The generic card comes after the last.
func (p *Players[B, P]) Hitter(i int) *B {
	if i == len(p.Batters) {
		return &p.GenericBatter
	}
	return &p.Batters[i]
}

// Faces returns the batters' cards, the generic one and then the pitchers'.
func (p *Players[B, P]) Faces() (faces []bb.Face) {
	for i := range len(p.Batters) + 1 {
		faces = append(faces, (*p.Hitter(i)).Face())
	}
	for _, card := range p.Pitchers {
		faces = append(faces, card.Face())
	}
	return faces
}

// IDs lists the batters, the pitchers, and the pitchers who bat with a card of their own.
func (p *Players[B, P]) IDs() (batters, pitchers, ownHitters []bb.PlayerID) {
	for _, card := range p.Batters {
		batters = append(batters, card.PlayerID())
	}
	for _, card := range p.Pitchers {
		if pitchers = append(pitchers, card.PlayerID()); card.BatsWithOwnCard() {
			ownHitters = append(ownHitters, card.PlayerID())
		}
	}
	return batters, pitchers, ownHitters
}

// ByID indexes the cards, the generic one included.
func (p *Players[B, P]) ByID() (batters map[bb.PlayerID]*B, pitchers map[bb.PlayerID]*P) {
	batters, pitchers = map[bb.PlayerID]*B{p.GenericBatter.PlayerID(): &p.GenericBatter}, map[bb.PlayerID]*P{}
	for i, card := range p.Batters {
		batters[card.PlayerID()] = &p.Batters[i]
	}
	for i, card := range p.Pitchers {
		pitchers[card.PlayerID()] = &p.Pitchers[i]
	}
	return batters, pitchers
}
