package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// CardSetVersion is the format version of the card sets written today. A set of
// format 1 keeps its number when saved, and is not held to the realism standard.
const CardSetVersion = 2

// Cards is one game's part of a set: its cards, park cards and kit. Only
// Waxpack implements it, and may add methods. Faces reads any game's cards; to
// change one, give the compiler a [Ruling] or edit the saved set.
type Cards interface {
	// Roster lists the ids of the batters' cards, of the pitchers' cards, of
	// the pitchers who bat with a card of their own, and of the park cards.
	Roster() (batters, pitchers, ownHitters []bb.PlayerID, parks []bb.ParkID)
	// Faces returns the batters' cards, the generic one and then the pitchers'.
	Faces() []bb.Face
}

// CardSet holds all that is needed to play, print, audit or verify a season's
// cards. In its file the fields of SetInfo, Cards and Evidence stand side by side.
type CardSet struct {
	SetInfo
	Cards Cards
	Evidence
}

// SetInfo says what a set is.
type SetInfo struct {
	SchemaVersion int      `json:"schema_version" jsonschema:"minimum=1,maximum=2"`
	Game          GameName `json:"game"`
	Year          int      `json:"year"`
	Rules         Rules    `json:"rules"`
	Sources       []Source `json:"sources"`
	Credits       []string `json:"credits"`
	// Warnings are the season's, about the input.
	Warnings Problems `json:"warnings,omitempty"`
}

// Evidence is what the cards were fitted to, and how.
type Evidence struct {
	Targets  Targets   `json:"targets"`
	Workings Workings  `json:"workings"`
	Real     RealLines `json:"real"`
	// HistoryMaker serves the tactics that are not the game's own.
	HistoryMaker *HistoryMaker `json:"history_maker,omitempty"`
	// Translation is nil unless the cards were picked or moved to another era.
	Translation *Translation `json:"translation,omitempty"`
}

// RealLines is the part of the Season that a replay is judged against.
type RealLines struct {
	Teams    []Team         `json:"teams"`
	Batting  []BattingLine  `json:"batting"`
	Pitching []PitchingLine `json:"pitching"`
	// Shape is empty unless the source is play-by-play.
	Shape []ShapeFigure `json:"shape,omitempty"`
}
