package dynasty

import (
	"encoding"
	"fmt"
	"strconv"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Face returns the card as it is printed.
func (b Batter) Face() bb.Face { return b.face(bb.Batter, b.ratings(), b.VsLeft.Rows, b.VsRight.Rows) }

// Face returns the card as it is printed.
func (p Pitcher) Face() bb.Face {
	return p.face(bb.Pitcher, p.ratings(), p.VsLeft.Rows, p.VsRight.Rows)
}

func (p *Player) face(role bb.Role, ratings []rating, columns ...[]Row) bb.Face {
	f := bb.Face{ID: p.ID, Name: p.Name, Role: role}
	for _, r := range ratings {
		f.Ratings = append(f.Ratings, bb.FaceRating{Name: r.name, Where: r.where, Value: r.value.String()})
	}
	for side, rows := range columns {
		for _, row := range rows {
			f.Columns[side] = append(f.Columns[side], bb.FaceRow{Roll: row.Rolls(), Result: row.String()})
		}
	}
	return f
}

// rating points at one rating of a card, so that it can be printed or set.
type rating struct {
	name, where string
	value       interface {
		fmt.Stringer
		encoding.TextUnmarshaler
	}
}

type (
	number int8
	yesNo  bool
	hand   bb.Hand
)

func (n *number) String() string { return strconv.Itoa(int(*n)) }

func (n *number) UnmarshalText(text []byte) error {
	value, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimSpace(string(text)), ".0"), 10, 8)
	if err != nil {
		return fmt.Errorf("%q is not a small whole number", text)
	}
	*n = number(value)
	return nil
}

func (m *yesNo) String() string { return map[yesNo]string{true: "yes", false: "no"}[*m] }

func (m *yesNo) UnmarshalText(text []byte) error {
	word := strings.ToLower(strings.TrimSpace(string(text)))
	if word != "yes" && word != "no" {
		return fmt.Errorf("%q is not allowed; write yes or no", text)
	}
	*m = word == "yes"
	return nil
}

func (h *hand) String() string { return string(*h) }

func (h *hand) UnmarshalText(text []byte) error { return (*bb.Hand)(h).UnmarshalText(text) }

func (p *Player) sharedRatings() []rating {
	return []rating{{"Intangibles", "", &p.Intangibles}, {"Hot temper", "", (*yesNo)(&p.HotTemper)}, {"Durability", "", &p.Durability}, {"Use", "", &p.Use}}
}

// StolenBases names the places of a runner's lead and steal ratings.
var StolenBases = [3]string{"second", "third", "home"}

func (b *Batter) ratings() []rating {
	list := []rating{{"Bats", "", (*hand)(&b.Bats)}, {"Hits", "", &b.Hits}, {"Clutch", "", (*yesNo)(&b.Clutch)},
		{"Bunting", "", &b.Bunting}, {"H&R", "", &b.HitAndRun}, {"Baserunning", "", (*number)(&b.Running)}}
	for i, base := range StolenBases {
		list = append(list, rating{"Lead", base, (*number)(&b.Lead[i])}, rating{"Steal", base, (*number)(&b.Steal[i])})
	}
	list = append(list, b.sharedRatings()...)
	for i := range b.Fielding {
		f := &b.Fielding[i]
		at := f.Position.String()
		list = append(list, rating{"Range", at, &f.Range}, rating{"Error", at, (*number)(&f.Error)})
		switch {
		case f.Position == bb.C:
			list = append(list, rating{"Throwing", at, (*number)(&f.Throwing)}, rating{"Passed ball", at, &f.PassedBall},
				rating{"Handling", at, &f.Handling}, rating{"Blocks plate", at, (*yesNo)(&f.BlocksPlate)})
		case f.Position.Outfield():
			list = append(list, rating{"Throwing", at, (*number)(&f.Throwing)})
		case f.Position == bb.SecondBase || f.Position == bb.SS:
			list = append(list, rating{"Pivot", at, (*number)(&f.Pivot)})
		}
	}
	for _, side := range bb.Sides {
		list = append(list, rating{"Power", string(side.Split()), &b.Column(side).Power})
	}
	return list
}

func (p *Pitcher) ratings() []rating {
	return append([]rating{{"Throws", "", (*hand)(&p.Throws)}, {"Endurance", "", (*number)(&p.Endurance)}, {"Relief", "", &p.Relief},
		{"Pickoff", "", (*number)(&p.Pickoff)}, {"Hold", "", &p.Hold}, {"Hold steal", "", (*number)(&p.HoldSteal)},
		{"Jam", "", (*yesNo)(&p.Jam)}, {"On", "", (*yesNo)(&p.On)}, {"Off", "", (*yesNo)(&p.Off)},
		{"Range", "", &p.Range}, {"Error", "", (*number)(&p.Error)}, {"Balk", "", &p.Balk}, {"Wild pitch", "", &p.WildPitch},
		{"Bats", "", (*hand)(&p.Bats)}, {"Own batting card", "", (*yesNo)(&p.OwnCard)}, {"Pinch hits", "", (*yesNo)(&p.PinchHits)}}, p.sharedRatings()...)
}

// SetRating changes a rating, named as on the card's face. It does not check the card.
func (b *Batter) SetRating(name, where, value string) error {
	return set(b.ratings(), name, where, value)
}

// SetRating changes a rating, named as on the card's face. It does not check the card.
func (p *Pitcher) SetRating(name, where, value string) error {
	return set(p.ratings(), name, where, value)
}

func set(ratings []rating, name, where, value string) error {
	for _, r := range ratings {
		if r.name == name && r.where == where {
			return r.value.UnmarshalText([]byte(value))
		}
	}
	return fmt.Errorf("the card has no rating %q", strings.TrimSpace(name+" "+where))
}
