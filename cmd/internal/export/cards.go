package export

import (
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

type playerRow struct {
	CardKey
	Bats      bb.Hand  `parquet:"bats,dict" csv:"bats" doc:"L, R or B"`
	Throws    *bb.Hand `parquet:"throws,optional,dict" csv:"throws" doc:"L, R or B, for a pitcher"`
	Teams     string   `parquet:"teams,dict" csv:"teams" doc:"His clubs, joined with slashes"`
	Positions string   `parquet:"positions,dict" csv:"positions" doc:"His positions, the most played first, joined with slashes"`
	PA        int32    `parquet:"pa" csv:"pa" doc:"Real plate appearances or batters faced, without intentional walks and sacrifice bunts"`
	Regular   bool     `parquet:"regular" csv:"regular" doc:"Whether pa reaches a regular's playing time"`
	StandIn   bool     `parquet:"stand_in" csv:"stand_in" doc:"An average player made up to complete a club"`
	Estimated string   `parquet:"estimated,dict" csv:"estimated" doc:"What the source lacks for him, joined with semicolons"`
	Identity
	From
}

// From is where a picked or translated card came from.
type From struct {
	SourceID  *bb.PlayerID `parquet:"source_player_id,optional,dict" csv:"source_player_id" doc:"For a picked or translated card, the man's id in its source"`
	FirstYear *int32       `parquet:"first_year,optional" csv:"first_year" doc:"The first of that card's seasons"`
	LastYear  *int32       `parquet:"last_year,optional" csv:"last_year" doc:"The last of them"`
	RealClubs *string      `parquet:"real_clubs,optional,dict" csv:"real_clubs" doc:"His clubs in them, the one that he played most for first, joined with slashes"`
}

func fromOf(card *schemas.TranslatedCard) From {
	if card == nil {
		return From{}
	}
	return From{&card.Player, new(int32(card.FirstYear)), new(int32(card.LastYear)), new(lists.Join(card.Clubs, "/"))}
}

// Identity joins a player to the sets that were made from other sources.
type Identity struct {
	RetroID     *bb.PlayerID `parquet:"retro_id,optional,dict" csv:"retro_id" doc:"His id at Retrosheet"`
	BBRefID     *bb.PlayerID `parquet:"bbref_id,optional,dict" csv:"bbref_id" doc:"His id at Baseball-Reference"`
	MLBAMID     *bb.PlayerID `parquet:"mlbam_id,optional,dict" csv:"mlbam_id" doc:"His id at MLB and Baseball Savant"`
	FanGraphsID *bb.PlayerID `parquet:"fangraphs_id,optional,dict" csv:"fangraphs_id" doc:"His id at FanGraphs"`
	Age         *int32       `parquet:"age,optional" csv:"age" doc:"His age in the season, usually on 30 June"`
}

func identityOf(i schemas.Identity) Identity {
	given := func(id bb.PlayerID) *bb.PlayerID {
		if id == "" {
			return nil
		}
		return &id
	}
	return Identity{given(i.RetroID), given(i.BBRefID), given(i.MLBAMID), given(i.FanGraphsID), known(i.Age)}
}

func (s *source) players() (rows []playerRow) {
	teams := names.Teams(&s.Targets.Plan)
	add := func(p *schemas.Person, role bb.Role, bats bb.Hand, throws *bb.Hand, positions string) {
		rows = append(rows, playerRow{s.card(p.ID, role), bats, throws, lists.Join(teams[p.ID], "/"), positions,
			int32(p.Plate.PA), p.Plate.PA >= s.Targets.League.RegularPA && p.ID != schemas.GenericBatter, p.StandIn, strings.Join(p.Estimated, "; "), identityOf(p.Identity),
			fromOf(s.Translation.Card(p.ID, role))})
	}
	for _, b := range s.Targets.Batters {
		positions := lists.JoinFunc(b.Fielding, "/", func(f schemas.FieldingTarget) string { return f.Position.String() })
		add(&b.Person, bb.Batter, b.Bats, nil, positions)
	}
	for _, p := range s.Targets.Pitchers {
		add(&p.Person, bb.Pitcher, p.Bats, &p.Throws, bb.P.String())
	}
	return rows
}

type ratingRow struct {
	CardKey
	Rating    string   `parquet:"rating,dict" csv:"rating" doc:"Its name on the card"`
	AppliesTo string   `parquet:"applies_to,dict" csv:"applies_to" doc:"The position or the side, or empty for the whole card"`
	Value     string   `parquet:"value,dict" csv:"value" doc:"As printed"`
	Number    *float64 `parquet:"number,optional" csv:"number" doc:"The value, where it is a number"`
	Score     *float64 `parquet:"score,optional" csv:"score" doc:"What the rating's formula gave"`
	Basis     *string  `parquet:"basis,optional,dict" csv:"basis" doc:"The counts behind the score"`
	Estimated bool     `parquet:"estimated" csv:"estimated" doc:"Whether the source has no direct record of the skill"`
	Override  *string  `parquet:"override,optional,dict" csv:"override" doc:"The reason for the ruling that fixed it"`
}

func (s *source) ratings() (rows []ratingRow) {
	workings := map[bb.Role]map[bb.PlayerID]schemas.CardWorking{bb.Batter: {}, bb.Pitcher: {}}
	for _, w := range s.Workings.Batters {
		workings[bb.Batter][w.ID] = w
	}
	for _, w := range s.Workings.Pitchers {
		workings[bb.Pitcher][w.ID] = w
	}
	for _, face := range s.faces {
		working := workings[face.Role][face.ID]
		for _, r := range face.Ratings {
			row := ratingRow{CardKey: s.card(face.ID, face.Role), Rating: r.Name, AppliesTo: r.Where, Value: r.Value}
			if number, err := strconv.ParseFloat(r.Value, 64); err == nil {
				row.Number = &number
			}
			named := func(name schemas.RatingName, where string) bool {
				return string(name) == r.Name && (where == r.Where || where == "")
			}
			if i := slices.IndexFunc(working.Ratings, func(w schemas.RatingWorking) bool { return named(w.Rating, w.Where) }); i >= 0 {
				w := working.Ratings[i]
				row.Score, row.Basis, row.Estimated = new(w.Score.Float()), &w.Basis, w.Estimated
			}
			for _, o := range working.Overrides {
				if named(o.Rating, o.Where) && o.Value == r.Value {
					row.Override = &o.Reason
				}
			}
			rows = append(rows, row)
		}
	}
	return rows
}

type cardRow struct {
	CardKey
	Split  bb.Split `parquet:"split,dict" csv:"split" doc:"The column: vs_left or vs_right"`
	Line   int32    `parquet:"line" csv:"line" doc:"Its place in the column, from 1"`
	Part   string   `parquet:"part,dict" csv:"part" doc:"Which of the card's tables, or empty on a card with one"`
	Roll   string   `parquet:"roll,dict" csv:"roll" doc:"The row's heading, such as a roll or a range of rolls"`
	Result string   `parquet:"result,dict" csv:"result" doc:"As printed"`
}

func (s *source) cardRows() (rows []cardRow) {
	for _, face := range s.faces {
		key := s.card(face.ID, face.Role)
		for _, side := range bb.Sides {
			for i, r := range face.Columns[side] {
				rows = append(rows, cardRow{key, side.Split(), int32(i + 1), r.Table, r.Roll, r.Result})
			}
		}
	}
	return rows
}

// Rates are chances per plate appearance, without intentional walks and sacrifice bunts.
type Rates struct {
	H       float64 `parquet:"h" csv:"h" doc:"Chance of any hit, per plate appearance without intentional walks and sacrifice bunts"`
	Singles float64 `parquet:"singles" csv:"singles" doc:"Chance of a single"`
	Doubles float64 `parquet:"doubles" csv:"doubles" doc:"Chance of a double"`
	Triples float64 `parquet:"triples" csv:"triples" doc:"Chance of a triple"`
	HR      float64 `parquet:"hr" csv:"hr" doc:"Chance of a home run"`
	BB      float64 `parquet:"bb" csv:"bb" doc:"Chance of a walk"`
	HBP     float64 `parquet:"hbp" csv:"hbp" doc:"Chance of a hit batter"`
	SO      float64 `parquet:"so" csv:"so" doc:"Chance of a strikeout"`
	InPlay  float64 `parquet:"in_play_outs" csv:"in_play_outs" doc:"Chance of an out in play or an error"`
	OnBase  float64 `parquet:"on_base" csv:"on_base" doc:"Chance of a hit, a walk or a hit batter"`
	TB      float64 `parquet:"tb" csv:"tb" doc:"Bases on hits per plate appearance"`
}

func ratesOf(o bb.Odds) Rates {
	return Rates{o.Hits().Float(), o[bb.Single].Float(), o[bb.Double].Float(), o[bb.Triple].Float(), o[bb.HomeRun].Float(), o[bb.Walk].Float(),
		o[bb.HitByPitch].Float(), o[bb.Strikeout].Float(), (o[bb.InPlayOut] + o[bb.OnError]).Float(), o.OnBase().Float(), o.TotalBases().Float()}
}

type oddsRow struct {
	CardKey
	Split bb.Split `parquet:"split,dict" csv:"split" doc:"all, vs_left or vs_right"`
	Rates
}

func (s *source) odds() (rows []oddsRow) {
	for _, o := range s.exact {
		key := s.card(o.ID, o.Role)
		rows = append(rows, oddsRow{key, bb.SplitAll, ratesOf(o.Overall)}, oddsRow{key, bb.SplitVsLeft, ratesOf(o.VsLeft)}, oddsRow{key, bb.SplitVsRight, ratesOf(o.VsRight)})
	}
	return rows
}

// splitNeutral is a whole season against average opponents in an average park.
const splitNeutral bb.Split = "neutral"

type targetRow struct {
	CardKey
	Split bb.Split `parquet:"split,dict" csv:"split" doc:"all, vs_left, vs_right, or neutral for average opponents in an average park"`
	Rates
	Trust float64 `parquet:"trust" csv:"trust" doc:"The share of the overall line that is his own, and not that of similar players"`
}

func (s *source) targets() (rows []targetRow) {
	add := func(p *schemas.Person, role bb.Role) {
		line := func(split bb.Split, o bb.Odds) targetRow {
			return targetRow{s.card(p.ID, role), split, ratesOf(o), p.Plate.Trust.Float()}
		}
		rows = append(rows, line(bb.SplitAll, p.Plate.Overall), line(bb.SplitVsLeft, p.Plate.VsLeft), line(bb.SplitVsRight, p.Plate.VsRight), line(splitNeutral, p.Plate.Neutral))
	}
	for i := range s.Targets.Batters {
		add(&s.Targets.Batters[i].Person, bb.Batter)
	}
	for i := range s.Targets.Pitchers {
		add(&s.Targets.Pitchers[i].Person, bb.Pitcher)
	}
	return rows
}
