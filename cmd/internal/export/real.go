package export

import (
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func known(c bb.Count) *int32 {
	if !c.IsKnown() {
		return nil
	}
	return new(int32(c.Int()))
}

// LineKey says which part of a player's season a real line covers.
type LineKey struct {
	PlayerKey
	Team  bb.TeamID `parquet:"team,dict" csv:"team" doc:"His club, or empty if unknown"`
	Split bb.Split  `parquet:"split,dict" csv:"split" doc:"The part of the season, as in the season folder"`
}

func (s *source) line(k schemas.LineKey) LineKey {
	return LineKey{PlayerKey{s.key, k.Player, k.Name}, k.Team, k.Split}
}

// Plate is the counts that batters' and pitchers' lines share.
type Plate struct {
	AB        *int32 `parquet:"ab,optional" csv:"ab" doc:"At-bats"`
	H         *int32 `parquet:"h,optional" csv:"h" doc:"Hits"`
	Doubles   *int32 `parquet:"doubles,optional" csv:"doubles" doc:"Doubles"`
	Triples   *int32 `parquet:"triples,optional" csv:"triples" doc:"Triples"`
	HR        *int32 `parquet:"hr,optional" csv:"hr" doc:"Home runs"`
	BB        *int32 `parquet:"bb,optional" csv:"bb" doc:"Walks, intentional ones included"`
	IBB       *int32 `parquet:"ibb,optional" csv:"ibb" doc:"Intentional walks"`
	HBP       *int32 `parquet:"hbp,optional" csv:"hbp" doc:"Hit batters"`
	SO        *int32 `parquet:"so,optional" csv:"so" doc:"Strikeouts"`
	SH        *int32 `parquet:"sh,optional" csv:"sh" doc:"Sacrifice bunts, by the source's convention"`
	SF        *int32 `parquet:"sf,optional" csv:"sf" doc:"Sacrifice flies"`
	GIDP      *int32 `parquet:"gidp,optional" csv:"gidp" doc:"Ground-ball double plays"`
	XI        *int32 `parquet:"xi,optional" csv:"xi" doc:"Awards of first on interference"`
	ROE       *int32 `parquet:"roe,optional" csv:"roe" doc:"Batters safe on an error"`
	Grounders *int32 `parquet:"grounders,optional" csv:"grounders" doc:"Outs and errors on ground balls"`
	Flies     *int32 `parquet:"flies,optional" csv:"flies" doc:"Outs and errors on fly balls"`
	Liners    *int32 `parquet:"liners,optional" csv:"liners" doc:"Outs and errors on line drives"`
	Popups    *int32 `parquet:"popups,optional" csv:"popups" doc:"Outs and errors on pop-ups"`
}

func plateOf(l *schemas.PlateCounts) Plate {
	return Plate{known(l.AB), known(l.H), known(l.Doubles), known(l.Triples), known(l.HR), known(l.BB), known(l.IBB), known(l.HBP), known(l.SO),
		known(l.SH), known(l.SF), known(l.GIDP), known(l.XI), known(l.ROE), known(l.Grounders), known(l.Flies), known(l.Liners), known(l.Popups)}
}

// Origin says where a real line came from.
type Origin struct {
	Source  string `parquet:"source,dict" csv:"source" doc:"The file, with the sheet and row where there is one"`
	Derived string `parquet:"derived,dict" csv:"derived" doc:"The columns that were worked out instead of read"`
}

type battingRow struct {
	LineKey
	G  *int32 `parquet:"g,optional" csv:"g" doc:"Games"`
	GS *int32 `parquet:"gs,optional" csv:"gs" doc:"Games started"`
	PA *int32 `parquet:"pa,optional" csv:"pa" doc:"Plate appearances"`
	R  *int32 `parquet:"r,optional" csv:"r" doc:"Runs"`
	Plate
	RBI *int32 `parquet:"rbi,optional" csv:"rbi" doc:"Runs batted in"`
	SB  *int32 `parquet:"sb,optional" csv:"sb" doc:"Stolen bases"`
	CS  *int32 `parquet:"cs,optional" csv:"cs" doc:"Times caught stealing"`
	Origin
}

func (s *source) realBatting() (rows []battingRow) {
	for _, l := range s.Real.Batting {
		rows = append(rows, battingRow{s.line(l.LineKey), known(l.G), known(l.GS), known(l.PA), known(l.R), plateOf(&l.PlateCounts),
			known(l.RBI), known(l.SB), known(l.CS), Origin(l.Origin)})
	}
	return rows
}

type pitchingRow struct {
	LineKey
	G    *int32 `parquet:"g,optional" csv:"g" doc:"Games"`
	GS   *int32 `parquet:"gs,optional" csv:"gs" doc:"Games started"`
	CG   *int32 `parquet:"cg,optional" csv:"cg" doc:"Complete games"`
	BF   *int32 `parquet:"bf,optional" csv:"bf" doc:"Batters faced"`
	Outs *int32 `parquet:"outs,optional" csv:"outs" doc:"Outs"`
	Plate
	R        *int32 `parquet:"r,optional" csv:"r" doc:"Runs"`
	ER       *int32 `parquet:"er,optional" csv:"er" doc:"Earned runs"`
	W        *int32 `parquet:"w,optional" csv:"w" doc:"Wins"`
	L        *int32 `parquet:"l,optional" csv:"l" doc:"Losses"`
	SV       *int32 `parquet:"sv,optional" csv:"sv" doc:"Saves"`
	WP       *int32 `parquet:"wp,optional" csv:"wp" doc:"Wild pitches"`
	BK       *int32 `parquet:"bk,optional" csv:"bk" doc:"Balks"`
	SB       *int32 `parquet:"sb,optional" csv:"sb" doc:"Stolen bases allowed"`
	CS       *int32 `parquet:"cs,optional" csv:"cs" doc:"Runners caught stealing"`
	GF       *int32 `parquet:"gf,optional" csv:"gf" doc:"Games finished"`
	Pickoffs *int32 `parquet:"pickoffs,optional" csv:"pickoffs" doc:"Pickoffs"`
	Origin
}

func (s *source) realPitching() (rows []pitchingRow) {
	for _, l := range s.Real.Pitching {
		rows = append(rows, pitchingRow{s.line(l.LineKey), known(l.G), known(l.GS), known(l.CG), known(l.BF), known(l.Outs), plateOf(&l.PlateCounts),
			known(l.R), known(l.ER), known(l.W), known(l.L), known(l.SV), known(l.WP), known(l.BK), known(l.SB), known(l.CS),
			known(l.GF), known(l.Pickoffs), Origin(l.Origin)})
	}
	return rows
}
