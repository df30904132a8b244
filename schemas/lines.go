package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// LineKey says whose line a row is, and for which part of the season.
type LineKey struct {
	Player bb.PlayerID `csv:"player_id" json:"player_id"`
	Name   string      `csv:"name" json:"name"`
	Team   bb.TeamID   `csv:"team" json:"team"`
	Split  bb.Split    `csv:"split" json:"split"`
}

// Origin says where a row came from.
type Origin struct {
	// Source is the file, with the sheet and row where there is one.
	Source string `csv:"source" json:"source,omitempty"`
	// Derived lists, with spaces between, the columns that were worked out
	// from rates or from other columns instead of being read.
	Derived string `csv:"derived" json:"derived,omitempty"`
}

// PlateCounts are the results of plate appearances, for or against a player.
type PlateCounts struct {
	AB      bb.Count `csv:"ab" json:"ab,omitzero"`
	H       bb.Count `csv:"h" json:"h,omitzero"`
	Doubles bb.Count `csv:"doubles" json:"doubles,omitzero"`
	Triples bb.Count `csv:"triples" json:"triples,omitzero"`
	HR      bb.Count `csv:"hr" json:"hr,omitzero"`
	// BB includes IBB.
	BB   bb.Count `csv:"bb" json:"bb,omitzero"`
	IBB  bb.Count `csv:"ibb" json:"ibb,omitzero"`
	HBP  bb.Count `csv:"hbp" json:"hbp,omitzero"`
	SO   bb.Count `csv:"so" json:"so,omitzero"`
	SH   bb.Count `csv:"sh" json:"sh,omitzero"`
	SF   bb.Count `csv:"sf" json:"sf,omitzero"`
	GIDP bb.Count `csv:"gidp" json:"gidp,omitzero"`
	// XI is times awarded first base on interference.
	XI bb.Count `csv:"xi" json:"xi,omitzero"`
	// ROE is times safe on an error, charged as an at-bat.
	ROE bb.Count `csv:"roe" json:"roe,omitzero"`
	// The batted-ball types count outs and errors whose type is known,
	// sacrifice flies included and bunts left out.
	Grounders bb.Count `csv:"grounders" json:"grounders,omitzero"`
	Flies     bb.Count `csv:"flies" json:"flies,omitzero"`
	Liners    bb.Count `csv:"liners" json:"liners,omitzero"`
	Popups    bb.Count `csv:"popups" json:"popups,omitzero"`
}

// BattingLine is one player's batting for one club in one split. Games, runs
// and steals are known only in the "all" split.
type BattingLine struct {
	LineKey
	G  bb.Count `csv:"g" json:"g,omitzero"`
	GS bb.Count `csv:"gs" json:"gs,omitzero"`
	PA bb.Count `csv:"pa" json:"pa,omitzero"`
	R  bb.Count `csv:"r" json:"r,omitzero"`
	PlateCounts
	RBI bb.Count `csv:"rbi" json:"rbi,omitzero"`
	SB  bb.Count `csv:"sb" json:"sb,omitzero"`
	CS  bb.Count `csv:"cs" json:"cs,omitzero"`
	// Bunts counts bunts put in play with a runner on and under two outs.
	Bunts bb.Count `csv:"bunts" json:"bunts,omitzero"`
	// TB is total bases, kept only where Doubles or Triples is unknown.
	TB bb.Count `csv:"tb" json:"tb,omitzero"`
	Origin
}

// PitchingLine is one player's pitching for one club in one split. Games and
// outs are known in the "all" and "relief" splits, and the counts after
// PlateCounts only in "all".
type PitchingLine struct {
	LineKey
	G    bb.Count `csv:"g" json:"g,omitzero"`
	GS   bb.Count `csv:"gs" json:"gs,omitzero"`
	CG   bb.Count `csv:"cg" json:"cg,omitzero"`
	BF   bb.Count `csv:"bf" json:"bf,omitzero"`
	Outs bb.Count `csv:"outs" json:"outs,omitzero"`
	PlateCounts
	R  bb.Count `csv:"r" json:"r,omitzero"`
	ER bb.Count `csv:"er" json:"er,omitzero"`
	W  bb.Count `csv:"w" json:"w,omitzero"`
	L  bb.Count `csv:"l" json:"l,omitzero"`
	SV bb.Count `csv:"sv" json:"sv,omitzero"`
	GF bb.Count `csv:"gf" json:"gf,omitzero"`
	WP bb.Count `csv:"wp" json:"wp,omitzero"`
	BK bb.Count `csv:"bk" json:"bk,omitzero"`
	// Pickoffs includes those scored as caught stealing.
	Pickoffs bb.Count `csv:"pickoffs" json:"pickoffs,omitzero"`
	SB       bb.Count `csv:"sb" json:"sb,omitzero"`
	CS       bb.Count `csv:"cs" json:"cs,omitzero"`
	// StealChances counts batters who came up with a runner on first and second open.
	StealChances bb.Count `csv:"steal_chances" json:"steal_chances,omitzero"`
	Origin
}

// FieldingLine is one player's fielding for one club at one position. A
// designated hitter has a line with games only.
type FieldingLine struct {
	Player   bb.PlayerID `csv:"player_id"`
	Team     bb.TeamID   `csv:"team"`
	Position bb.Position `csv:"position"`
	G        bb.Count    `csv:"g"`
	GS       bb.Count    `csv:"gs"`
	// Outs is innings in the field, times three.
	Outs bb.Count `csv:"outs"`
	PO   bb.Count `csv:"po"`
	A    bb.Count `csv:"a"`
	E    bb.Count `csv:"e"`
	DP   bb.Count `csv:"dp"`
	// PB, SB and CS are a catcher's.
	PB bb.Count `csv:"pb"`
	SB bb.Count `csv:"sb"`
	CS bb.Count `csv:"cs"`
	// BallsInPlay counts fair balls, home runs aside, hit while he was there,
	// and Plays those that he was the first to handle and turned into an out.
	BallsInPlay bb.Count `csv:"balls_in_play"`
	Plays       bb.Count `csv:"plays"`
	// AdvanceChances and Advances are the extra bases of RunningLine, on hits
	// that this outfielder fielded.
	AdvanceChances bb.Count `csv:"advance_chances"`
	Advances       bb.Count `csv:"advances"`
	// PivotChances counts ground-ball outs with a runner on first and under
	// two outs on which he would be the middle man, and Pivots the double plays.
	PivotChances bb.Count `csv:"pivot_chances"`
	Pivots       bb.Count `csv:"pivots"`
	// RangePlays counts the fair balls, bunts aside, that an infielder or outfielder
	// turned into outs, and HitsCharged his share of the hits. Errors are in neither.
	// ZonePlays counts his outs on balls whose location was recorded. Each has beside
	// it an average fielder's count, given the same batted balls and parks.
	RangePlays        bb.Count `csv:"range_plays" folder:"optional"`
	ExpectedPlays     bb.Count `csv:"expected_plays" folder:"optional"`
	HitsCharged       bb.Count `csv:"hits_charged" folder:"optional"`
	ExpectedHits      bb.Count `csv:"expected_hits" folder:"optional"`
	ZonePlays         bb.Count `csv:"zone_plays" folder:"optional"`
	ExpectedZonePlays bb.Count `csv:"expected_zone_plays" folder:"optional"`
	Origin
}

// RunningLine is one player's base running for one club.
type RunningLine struct {
	Player bb.PlayerID `csv:"player_id"`
	Team   bb.TeamID   `csv:"team"`
	// SecondChances and ThirdChances count batters who came up while he was
	// on the base before with the next one open.
	SecondChances bb.Count `csv:"second_chances"`
	ThirdChances  bb.Count `csv:"third_chances"`
	SecondSB      bb.Count `csv:"second_sb"`
	SecondCS      bb.Count `csv:"second_cs"`
	ThirdSB       bb.Count `csv:"third_sb"`
	ThirdCS       bb.Count `csv:"third_cs"`
	PickedOff     bb.Count `csv:"picked_off"`
	// AdvanceChances counts singles while he was on first or second and
	// doubles while he was on first. Advances are those on which he took the
	// extra base, and ThrownOut those on which he was out trying.
	AdvanceChances bb.Count `csv:"advance_chances"`
	Advances       bb.Count `csv:"advances"`
	ThrownOut      bb.Count `csv:"thrown_out"`
}
