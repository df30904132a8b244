package export

import (
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// seasonTables join those of the card sets when one of the sources is a saved season.
var seasonTables = []table[*source]{
	define("games", "game of a saved season, played or not", (*source).playedGames),
	define("batting", "game and batter of a saved season", (*source).battingLines),
	define("pitching", "game and pitcher of a saved season", (*source).pitchingLines),
	define("injuries", "injury in a saved season", (*source).injuries),
	define("standings", "club of a saved season, in the regular season so far", (*source).standings),
}

// played is what a saved season adds to its cards. It is empty for a card set.
type played struct {
	games    []*store.Game
	overview saved.Overview
}

func readSource(path string) (*schemas.CardSet, played, error) {
	if !saved.Is(path) {
		set, err := schemas.ReadCardSet(path)
		return set, played{}, err
	}
	season, err := saved.Open(path)
	if err != nil {
		return nil, played{}, err
	}
	defer season.Close()
	games, err := season.Games()
	if err != nil {
		return nil, played{}, err
	}
	set, err := season.Cards()
	return set, played{games, *season.Overview()}, err
}

// PlayedKey says which game of a saved season a row is about.
type PlayedKey struct {
	GameKey
	Round *string `parquet:"round,optional,dict" csv:"round" doc:"Its series, or null in the regular season"`
}

func (s *source) playedKey(g *store.Game) PlayedKey {
	return PlayedKey{GameKey{s.key, int32(g.Number), day(g.Date - epoch)}, orNull(g.Round)}
}

func orNull[S ~string](text S) *string {
	if text == "" {
		return nil
	}
	return new(string(text))
}

type playedRow struct {
	PlayedKey
	Away        bb.TeamID `parquet:"away,dict" csv:"away" doc:"The visiting club"`
	Home        bb.TeamID `parquet:"home,dict" csv:"home" doc:"The home club"`
	AwayR       *int32    `parquet:"away_r,optional" csv:"away_r" doc:"The visitors' runs"`
	HomeR       *int32    `parquet:"home_r,optional" csv:"home_r" doc:"The home club's runs"`
	Innings     *int32    `parquet:"innings,optional" csv:"innings" doc:"Innings played"`
	PlayedBy    *string   `parquet:"played_by,optional,dict" csv:"played_by" doc:"sim, managed, typed or real, or null until it is played"`
	AwayPitcher *string   `parquet:"away_pitcher,optional,dict" csv:"away_pitcher" doc:"The visitors' starter"`
	HomePitcher *string   `parquet:"home_pitcher,optional,dict" csv:"home_pitcher" doc:"The home club's starter"`
}

func (s *source) playedGames() (rows []playedRow) {
	for _, g := range s.games {
		away, home := g.Score()
		rows = append(rows, playedRow{s.playedKey(g), g.Away(), g.Home(), known(away), known(home), known(g.Innings), orNull(g.PlayedBy),
			orNull(g.Sides[boxscore.Away].Starter), orNull(g.Sides[boxscore.Home].Starter)})
	}
	return rows
}

// AppearanceKey says whose part in a game a row is.
type AppearanceKey struct {
	PlayedKey
	Team     bb.TeamID   `parquet:"team,dict" csv:"team" doc:"His club"`
	PlayerID bb.PlayerID `parquet:"player_id,dict" csv:"player_id" doc:"The player's id"`
	Name     string      `parquet:"name,dict" csv:"name" doc:"His name"`
}

func (s *source) eachSide(use func(side *boxscore.Side, key func(bb.PlayerID) AppearanceKey)) {
	for _, g := range s.games {
		for i := range g.Sides {
			use(&g.Sides[i], func(id bb.PlayerID) AppearanceKey {
				return AppearanceKey{s.playedKey(g), g.Sides[i].Team, id, s.names[id]}
			})
		}
	}
}

// BothLines is the counts that batters' and pitchers' lines in a game share.
type BothLines struct {
	G   *int32 `parquet:"g,optional" csv:"g" doc:"Games"`
	GS  *int32 `parquet:"gs,optional" csv:"gs" doc:"Games started"`
	R   *int32 `parquet:"r,optional" csv:"r" doc:"Runs"`
	H   *int32 `parquet:"h,optional" csv:"h" doc:"Hits"`
	HR  *int32 `parquet:"hr,optional" csv:"hr" doc:"Home runs"`
	BB  *int32 `parquet:"bb,optional" csv:"bb" doc:"Walks, intentional ones included"`
	IBB *int32 `parquet:"ibb,optional" csv:"ibb" doc:"Intentional walks"`
	HBP *int32 `parquet:"hbp,optional" csv:"hbp" doc:"Hit batters"`
	SO  *int32 `parquet:"so,optional" csv:"so" doc:"Strikeouts"`
	E   *int32 `parquet:"e,optional" csv:"e" doc:"Errors; one made while pitching is on his pitching line"`
}

func bothLines(n func(boxscore.Stat) *int32) BothLines {
	return BothLines{n(boxscore.G), n(boxscore.GS), n(boxscore.R), n(boxscore.H), n(boxscore.HR), n(boxscore.BB), n(boxscore.IBB), n(boxscore.HBP), n(boxscore.SO), n(boxscore.E)}
}

type gameBattingRow struct {
	AppearanceKey
	Slot      int32  `parquet:"slot" csv:"slot" doc:"His place in the batting order, from 1"`
	Positions string `parquet:"positions,dict" csv:"positions" doc:"Where he played, in order, such as PH LF"`
	BothLines
	PA      *int32 `parquet:"pa,optional" csv:"pa" doc:"Plate appearances"`
	AB      *int32 `parquet:"ab,optional" csv:"ab" doc:"At-bats"`
	Doubles *int32 `parquet:"doubles,optional" csv:"doubles" doc:"Doubles"`
	Triples *int32 `parquet:"triples,optional" csv:"triples" doc:"Triples"`
	RBI     *int32 `parquet:"rbi,optional" csv:"rbi" doc:"Runs batted in"`
	SH      *int32 `parquet:"sh,optional" csv:"sh" doc:"Sacrifice bunts"`
	SF      *int32 `parquet:"sf,optional" csv:"sf" doc:"Sacrifice flies"`
	GIDP    *int32 `parquet:"gidp,optional" csv:"gidp" doc:"Ground-ball double plays"`
	XI      *int32 `parquet:"xi,optional" csv:"xi" doc:"Awards of first on interference"`
	SB      *int32 `parquet:"sb,optional" csv:"sb" doc:"Stolen bases"`
	CS      *int32 `parquet:"cs,optional" csv:"cs" doc:"Times caught stealing"`
}

func (s *source) battingLines() (rows []gameBattingRow) {
	s.eachSide(func(side *boxscore.Side, key func(bb.PlayerID) AppearanceKey) {
		for _, l := range side.Batting {
			n := func(stat boxscore.Stat) *int32 { return known(l.Counts[stat]) }
			rows = append(rows, gameBattingRow{key(l.Player), int32(l.Order), strings.Join(l.Positions, " "), bothLines(n), n(boxscore.PA), n(boxscore.AB), n(boxscore.Doubles),
				n(boxscore.Triples), n(boxscore.RBI), n(boxscore.SH), n(boxscore.SF), n(boxscore.GIDP), n(boxscore.XI), n(boxscore.SB), n(boxscore.CS)})
		}
	})
	return rows
}

type gamePitchingRow struct {
	AppearanceKey
	Turn int32 `parquet:"turn" csv:"turn" doc:"His place among his club's pitchers, from 1"`
	BothLines
	CG   *int32 `parquet:"cg,optional" csv:"cg" doc:"Complete games"`
	BF   *int32 `parquet:"bf,optional" csv:"bf" doc:"Batters faced"`
	Outs *int32 `parquet:"outs,optional" csv:"outs" doc:"Outs"`
	ER   *int32 `parquet:"er,optional" csv:"er" doc:"Earned runs"`
	W    *int32 `parquet:"w,optional" csv:"w" doc:"Wins"`
	L    *int32 `parquet:"l,optional" csv:"l" doc:"Losses"`
	SV   *int32 `parquet:"sv,optional" csv:"sv" doc:"Saves"`
	WP   *int32 `parquet:"wp,optional" csv:"wp" doc:"Wild pitches"`
	BK   *int32 `parquet:"bk,optional" csv:"bk" doc:"Balks"`
}

func (s *source) pitchingLines() (rows []gamePitchingRow) {
	s.eachSide(func(side *boxscore.Side, key func(bb.PlayerID) AppearanceKey) {
		for _, l := range side.Pitching {
			n := func(stat boxscore.Stat) *int32 { return known(l.Counts[stat]) }
			rows = append(rows, gamePitchingRow{key(l.Player), int32(l.Order), bothLines(n), n(boxscore.CG), n(boxscore.BF), n(boxscore.Outs), n(boxscore.ER),
				n(boxscore.W), n(boxscore.L), n(boxscore.SV), n(boxscore.WP), n(boxscore.BK)})
		}
	})
	return rows
}

type injuryRow struct {
	AppearanceKey
	BackOn day `parquet:"back_on,date" csv:"back_on" doc:"The first day that he can play again"`
}

func (s *source) injuries() (rows []injuryRow) {
	s.eachSide(func(side *boxscore.Side, key func(bb.PlayerID) AppearanceKey) {
		for _, injury := range side.Injuries {
			rows = append(rows, injuryRow{key(injury.Player), day(injury.BackOn - epoch)})
		}
	})
	return rows
}

type standingRow struct {
	SetKey
	Team     bb.TeamID `parquet:"team,dict" csv:"team" doc:"The club's id"`
	League   string    `parquet:"league,dict" csv:"league" doc:"Its league"`
	Division string    `parquet:"division,dict" csv:"division" doc:"Its division, or empty"`
	Place    int32     `parquet:"place" csv:"place" doc:"Its place there, from 1"`
	W        int32     `parquet:"w" csv:"w" doc:"Wins"`
	L        int32     `parquet:"l" csv:"l" doc:"Losses"`
	R        int32     `parquet:"r" csv:"r" doc:"Runs"`
	RA       int32     `parquet:"ra" csv:"ra" doc:"Runs allowed"`
}

func (s *source) standings() (rows []standingRow) {
	for _, table := range s.overview.Standings {
		for i, r := range table.Records {
			rows = append(rows, standingRow{s.key, r.Team, table.League, table.Division, int32(i + 1), int32(r.Wins), int32(r.Losses), int32(r.Runs), int32(r.RunsAllowed)})
		}
	}
	return rows
}
