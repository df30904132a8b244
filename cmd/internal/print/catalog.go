package print

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// cardKey names one card. A pitcher who bats has two.
type cardKey struct {
	id   bb.PlayerID
	role bb.Role
}

// catalog holds every player's card, with no team on it yet.
type catalog struct {
	year, version string
	byKey         map[cardKey]*design.Player
	inOrder       []*design.Player
	// generic is the hitting card of the pitchers in usesGeneric.
	generic     *design.Player
	usesGeneric map[bb.PlayerID]bool
}

func newCatalog(set *schemas.CardSet) (*catalog, error) {
	// The version changes with any card, park or chart, so a loose card can be matched to its set.
	cards, err := json.Marshal(set.Cards)
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(cards)
	c := &catalog{version: fmt.Sprintf("%x", sum[:3]), byKey: map[cardKey]*design.Player{}, usesGeneric: map[bb.PlayerID]bool{}}
	if set.Year != 0 {
		c.year = fmt.Sprint(set.Year)
	}
	batters, pitchers, ownHitters, _ := set.Cards.Roster()
	for i, face := range set.Cards.Faces() {
		p := &design.Player{Face: &face, Year: c.year, Version: c.version}
		if i == len(batters) && face.Role == bb.Batter {
			c.generic = p
			continue
		}
		c.byKey[cardKey{face.ID, face.Role}], c.inOrder = p, append(c.inOrder, p)
	}
	for _, id := range pitchers {
		c.usesGeneric[id] = c.generic != nil
	}
	for _, id := range ownHitters {
		c.usesGeneric[id] = false
	}
	c.addEvidence(set)
	c.addRealLines(&set.Real)
	return c, nil
}

// edition gives the year and the version.
func (c *catalog) edition() string {
	return design.If(c.year != "", c.year+" · ") + "set " + c.version
}

// get returns a card, or a throwaway one if the player has no card.
func (c *catalog) get(id bb.PlayerID, role bb.Role) *design.Player {
	return cmp.Or(c.byKey[cardKey{id, role}], new(design.Player))
}

func (c *catalog) addEvidence(set *schemas.CardSet) {
	person := func(who *schemas.Person, role bb.Role) {
		p := c.get(who.ID, role)
		p.StandIn, p.Lacks = who.StandIn, who.Estimated
	}
	for i := range set.Targets.Batters {
		person(&set.Targets.Batters[i].Person, bb.Batter)
	}
	for i := range set.Targets.Pitchers {
		person(&set.Targets.Pitchers[i].Person, bb.Pitcher)
	}
	for _, working := range set.Workings.Batters {
		c.get(working.ID, bb.Batter).Working = working
	}
	for _, working := range set.Workings.Pitchers {
		c.get(working.ID, bb.Pitcher).Working = working
	}
}

// addRealLines adds up each player's lines with all his clubs.
func (c *catalog) addRealLines(real *schemas.RealLines) {
	for _, l := range real.Batting {
		p := c.get(l.Player, bb.Batter)
		if addLine(&p.Batting, l.Split, l); l.Split == bb.SplitAll {
			p.BattingByClub = append(p.BattingByClub, l)
		}
	}
	for _, l := range real.Pitching {
		p := c.get(l.Player, bb.Pitcher)
		if addLine(&p.Pitching, l.Split, l); l.Split == bb.SplitAll {
			p.PitchingByClub = append(p.PitchingByClub, l)
		}
	}
}

func addLine[L counts.Line](sums *map[bb.Split]L, split bb.Split, line L) {
	if *sums == nil {
		*sums = map[bb.Split]L{}
	}
	if sum, has := (*sums)[split]; has {
		counts.Add(&line, &sum)
	}
	(*sums)[split] = line
}
