package lahman

import (
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

type tableRow interface {
	battingRow | pitchingRow | fieldingRow | outfieldRow | appearancesRow | teamRow | personRow | parkRow
}

type battingRow struct {
	Key
	schemas.BattingLine
}

const battingCounts = "stint g ab r h doubles triples hr rbi sb cs bb so ibb hbp sh sf gidp"

type pitchingRow struct {
	Key
	schemas.PitchingLine
}

const pitchingCounts = "stint w l g gs cg sv outs h er hr bb so ibb wp hbp bk bf gf r sh sf gidp"

type fieldingRow struct {
	Key
	schemas.FieldingLine
	// Pos may also be PH or PR.
	Pos string `csv:"pos"`
}

const fieldingCounts = "stint g gs outs po a e dp pb sb cs"

// outfieldRow has a stint's games in each field.
type outfieldRow struct {
	Key
	Left   bb.Count `csv:"glf"`
	Center bb.Count `csv:"gcf"`
	Right  bb.Count `csv:"grf"`
}

const outfieldCounts = "stint glf gcf grf"

// appearancesRow covers all of a player's stints with one club.
type appearancesRow struct {
	Key
	Starts bb.Count `csv:"gs"`
	Left   bb.Count `csv:"glf"`
	Center bb.Count `csv:"gcf"`
	Right  bb.Count `csv:"grf"`
	DH     bb.Count `csv:"gdh"`
}

const appearancesCounts = "gs glf gcf grf gdh"

type teamRow struct {
	Key
	// Record's Park is the park's name in this table.
	Record
}

// Record is a team under a name that does not clash with Key's field.
type Record = schemas.Team

const teamCounts = "g w l r ra e dp park_factor"

type personRow struct {
	Key
	First  string `csv:"namefirst"`
	Last   string `csv:"namelast"`
	Bats   string `csv:"bats"`
	Throws string `csv:"throws"`
	// BBRefID is usually the same as the player's own id, but not always.
	BBRefID    bb.PlayerID `csv:"bbrefid"`
	RetroID    bb.PlayerID `csv:"retroid"`
	BirthYear  bb.Count    `csv:"birthyear"`
	BirthMonth bb.Count    `csv:"birthmonth"`
}

const personCounts = "birthyear birthmonth"

// parkRow is a row of Parks, which has the name, or of HomeGames.
type parkRow struct {
	Key
	Park  bb.ParkID `csv:"parkkey"`
	Name  string    `csv:"parkname"`
	Games bb.Count  `csv:"games"`
}
