package schemas

// Replay is one replayed season in full. A part that was not asked for is nil.
type Replay struct {
	Batting  []ReplayBatting
	Pitching []ReplayPitching
	Games    []ReplayGame
	Plays    []ReplayPlay
}

// ReplayKey says which replay a row is from.
type ReplayKey struct {
	Replay int32  `parquet:"replay" doc:"The replay's number, from 1"`
	Seed   uint64 `parquet:"seed" doc:"The seed, which with the number gives the replay its dice"`
	Year   int32  `parquet:"year" doc:"The season, or 0 if unknown"`
}

// ReplayLine is the part that batters' and pitchers' lines share.
type ReplayLine struct {
	ReplayKey
	PlayerID string `parquet:"player_id,dict" doc:"The player's id"`
	Name     string `parquet:"name,dict" doc:"His name"`
	Team     string `parquet:"team,dict" doc:"His club"`
	G        int32  `parquet:"g" doc:"Games"`
	GS       int32  `parquet:"gs" doc:"Games started"`
	R        int32  `parquet:"r" doc:"Runs"`
	AB       int32  `parquet:"ab" doc:"At-bats"`
	H        int32  `parquet:"h" doc:"Hits"`
	Doubles  int32  `parquet:"doubles" doc:"Doubles"`
	Triples  int32  `parquet:"triples" doc:"Triples"`
	HR       int32  `parquet:"hr" doc:"Home runs"`
	BB       int32  `parquet:"bb" doc:"Walks, intentional ones included"`
	IBB      int32  `parquet:"ibb" doc:"Intentional walks"`
	HBP      int32  `parquet:"hbp" doc:"Hit batters"`
	SO       int32  `parquet:"so" doc:"Strikeouts"`
	SH       int32  `parquet:"sh" doc:"Sacrifice bunts, by the source's convention"`
	SF       int32  `parquet:"sf" doc:"Sacrifice flies"`
	GIDP     int32  `parquet:"gidp" doc:"Ground-ball double plays"`
	XI       int32  `parquet:"xi" doc:"Awards of first on interference"`
	ROE      int32  `parquet:"roe" doc:"Batters safe on an error"`
}

// ReplayBatting is one row of replay_batting.parquet.
type ReplayBatting struct {
	ReplayLine
	PA  int32 `parquet:"pa" doc:"Plate appearances"`
	RBI int32 `parquet:"rbi" doc:"Runs batted in"`
	SB  int32 `parquet:"sb" doc:"Stolen bases"`
	CS  int32 `parquet:"cs" doc:"Times caught stealing"`
}

// ReplayPitching is one row of replay_pitching.parquet.
type ReplayPitching struct {
	ReplayLine
	CG   int32 `parquet:"cg" doc:"Complete games"`
	BF   int32 `parquet:"bf" doc:"Batters faced"`
	Outs int32 `parquet:"outs" doc:"Outs"`
	ER   int32 `parquet:"er" doc:"Earned runs"`
	W    int32 `parquet:"w" doc:"Wins"`
	L    int32 `parquet:"l" doc:"Losses"`
	SV   int32 `parquet:"sv" doc:"Saves"`
	WP   int32 `parquet:"wp" doc:"Wild pitches"`
	BK   int32 `parquet:"bk" doc:"Balks"`
	SB   int32 `parquet:"sb" doc:"Stolen bases allowed"`
	CS   int32 `parquet:"cs" doc:"Runners caught stealing"`
}

// ReplayGame is one row of replay_games.parquet.
type ReplayGame struct {
	ReplayKey
	Number int32 `parquet:"game_number" doc:"Its place in the schedule, from 1"`
	// Date is in days since 1970.
	Date    int32   `parquet:"date,date" doc:"Its date, made up where the source has no schedule"`
	Away    string  `parquet:"away,dict" doc:"The visiting club"`
	Home    string  `parquet:"home,dict" doc:"The home club"`
	Innings int32   `parquet:"innings" doc:"Innings played"`
	AwayR   int32   `parquet:"away_r" doc:"The visitors' runs"`
	AwayH   int32   `parquet:"away_h" doc:"The visitors' hits"`
	AwayE   int32   `parquet:"away_e" doc:"The visitors' errors"`
	HomeR   int32   `parquet:"home_r" doc:"The home club's runs"`
	HomeH   int32   `parquet:"home_h" doc:"The home club's hits"`
	HomeE   int32   `parquet:"home_e" doc:"The home club's errors"`
	Winner  *string `parquet:"winning_pitcher,optional,dict" doc:"His id, or null in a tie"`
	Loser   *string `parquet:"losing_pitcher,optional,dict" doc:"His id, or null in a tie"`
	Save    *string `parquet:"saving_pitcher,optional,dict" doc:"His id, or null if there was no save"`
}

// ReplayPlay is one row of replay_plays.parquet.
type ReplayPlay struct {
	ReplayKey
	Game      int32   `parquet:"game_number" doc:"The game's place in the schedule, from 1"`
	Number    int32   `parquet:"play_number" doc:"Its place in the game, from 1"`
	Inning    int32   `parquet:"inning" doc:"The inning"`
	Bottom    bool    `parquet:"bottom" doc:"Whether it is the bottom half"`
	Team      string  `parquet:"team,dict" doc:"The club at bat"`
	Outs      int32   `parquet:"outs" doc:"Outs before the play"`
	Bases     string  `parquet:"bases,dict" doc:"Runners before the play, such as 1-3 for first and third"`
	Batter    *string `parquet:"batter_id,optional,dict" doc:"The batter's id, or null unless a plate appearance ended"`
	Pitcher   string  `parquet:"pitcher_id,dict" doc:"The pitcher's id"`
	Result    *string `parquet:"result,optional,dict" doc:"How the plate appearance ended, such as single, strikeout or sacrifice fly"`
	Runs      int32   `parquet:"runs" doc:"Runs scored on the play"`
	RBI       int32   `parquet:"rbi" doc:"Runs batted in"`
	AwayScore int32   `parquet:"away_score" doc:"The visitors' runs after the play"`
	HomeScore int32   `parquet:"home_score" doc:"The home club's runs after the play"`
	Text      string  `parquet:"description" doc:"The play in words"`

	Kind      string  `parquet:"kind,dict" doc:"One of plate appearance, stolen base, caught stealing, pickoff, wild pitch, passed ball, balk, error, pitching change, pinch hitter, pinch runner, defensive substitute, automatic runner, injury and ejection"`
	PlayerIn  *string `parquet:"player_in_id,optional,dict" doc:"The man who comes into the game, or onto second as the automatic runner"`
	PlayerOut *string `parquet:"player_out_id,optional,dict" doc:"The man who leaves"`
	Fielder   *string `parquet:"fielder,optional,dict" doc:"The position that the ball was hit to, such as SS, or null if the game names none"`
	FielderID *string `parquet:"fielder_id,optional,dict" doc:"The man there"`
	ErrorBy   *string `parquet:"error_by_id,optional,dict" doc:"The fielder who is charged with an error"`
	BatterTo  *string `parquet:"batter_to,optional,dict" doc:"Where the batter ended: first, second, third, home or out"`
	OnFirst   *string `parquet:"on_first_id,optional,dict" doc:"The runner on first before the play"`
	FirstTo   *string `parquet:"first_to,optional,dict" doc:"Where he ended"`
	OnSecond  *string `parquet:"on_second_id,optional,dict" doc:"The runner on second before the play"`
	SecondTo  *string `parquet:"second_to,optional,dict" doc:"Where he ended"`
	OnThird   *string `parquet:"on_third_id,optional,dict" doc:"The runner on third before the play"`
	ThirdTo   *string `parquet:"third_to,optional,dict" doc:"Where he ended"`
}
