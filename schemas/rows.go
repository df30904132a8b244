package schemas

// The rows of the verification tables. A real count is nil when the source
// lacks it, and a simulated one when a replay does not keep it for that split.

// RowKey says whose row it is.
type RowKey struct {
	Year     int32  `parquet:"year" json:"year" doc:"The season, or 0 if unknown"`
	PlayerID string `parquet:"player_id,dict" json:"player_id" doc:"The player's id"`
	Name     string `parquet:"name,dict" json:"name" doc:"His name"`
	Team     string `parquet:"team,dict" json:"team" doc:"His club, or empty if unknown"`
	Split    string `parquet:"split,dict" json:"split" doc:"The part of the season, as in the season folder"`
}

// PlateRow is the part that batters' and pitchers' rows share.
type PlateRow struct {
	RealAB      *int32   `parquet:"real_ab,optional" json:"real_ab" doc:"Real at-bats"`
	SimAB       *float64 `parquet:"sim_ab,optional" json:"sim_ab" doc:"Mean per replay"`
	RealH       *int32   `parquet:"real_h,optional" json:"real_h" doc:"Real hits"`
	SimH        *float64 `parquet:"sim_h,optional" json:"sim_h" doc:"Mean per replay"`
	RealDoubles *int32   `parquet:"real_doubles,optional" json:"real_doubles" doc:"Real doubles"`
	SimDoubles  *float64 `parquet:"sim_doubles,optional" json:"sim_doubles" doc:"Mean per replay"`
	RealTriples *int32   `parquet:"real_triples,optional" json:"real_triples" doc:"Real triples"`
	SimTriples  *float64 `parquet:"sim_triples,optional" json:"sim_triples" doc:"Mean per replay"`
	RealHR      *int32   `parquet:"real_hr,optional" json:"real_hr" doc:"Real home runs"`
	SimHR       *float64 `parquet:"sim_hr,optional" json:"sim_hr" doc:"Mean per replay"`
	RealBB      *int32   `parquet:"real_bb,optional" json:"real_bb" doc:"Real walks, intentional ones included"`
	SimBB       *float64 `parquet:"sim_bb,optional" json:"sim_bb" doc:"Mean per replay"`
	RealIBB     *int32   `parquet:"real_ibb,optional" json:"real_ibb" doc:"Real intentional walks"`
	SimIBB      *float64 `parquet:"sim_ibb,optional" json:"sim_ibb" doc:"Mean per replay"`
	RealHBP     *int32   `parquet:"real_hbp,optional" json:"real_hbp" doc:"Real hit batters"`
	SimHBP      *float64 `parquet:"sim_hbp,optional" json:"sim_hbp" doc:"Mean per replay"`
	RealSO      *int32   `parquet:"real_so,optional" json:"real_so" doc:"Real strikeouts"`
	SimSO       *float64 `parquet:"sim_so,optional" json:"sim_so" doc:"Mean per replay"`
	RealSH      *int32   `parquet:"real_sh,optional" json:"real_sh" doc:"Real sacrifice bunts, by the source's convention"`
	SimSH       *float64 `parquet:"sim_sh,optional" json:"sim_sh" doc:"Mean per replay"`
	RealSF      *int32   `parquet:"real_sf,optional" json:"real_sf" doc:"Real sacrifice flies"`
	SimSF       *float64 `parquet:"sim_sf,optional" json:"sim_sf" doc:"Mean per replay"`
	RealGIDP    *int32   `parquet:"real_gidp,optional" json:"real_gidp" doc:"Real ground-ball double plays"`
	SimGIDP     *float64 `parquet:"sim_gidp,optional" json:"sim_gidp" doc:"Mean per replay"`
	RealXI      *int32   `parquet:"real_xi,optional" json:"real_xi" doc:"Real awards of first on interference"`
	SimXI       *float64 `parquet:"sim_xi,optional" json:"sim_xi" doc:"Mean per replay"`
	RealROE     *int32   `parquet:"real_roe,optional" json:"real_roe" doc:"Real batters safe on an error"`
	SimROE      *float64 `parquet:"sim_roe,optional" json:"sim_roe" doc:"Mean per replay"`
}

// BattingRow is one row of batting.parquet.
type BattingRow struct {
	RowKey
	RealG  *int32   `parquet:"real_g,optional" json:"real_g" doc:"Real games"`
	SimG   *float64 `parquet:"sim_g,optional" json:"sim_g" doc:"Mean per replay"`
	RealGS *int32   `parquet:"real_gs,optional" json:"real_gs" doc:"Real games started"`
	SimGS  *float64 `parquet:"sim_gs,optional" json:"sim_gs" doc:"Mean per replay"`
	RealPA *int32   `parquet:"real_pa,optional" json:"real_pa" doc:"Real plate appearances"`
	SimPA  *float64 `parquet:"sim_pa,optional" json:"sim_pa" doc:"Mean per replay"`
	RealR  *int32   `parquet:"real_r,optional" json:"real_r" doc:"Real runs"`
	SimR   *float64 `parquet:"sim_r,optional" json:"sim_r" doc:"Mean per replay"`
	PlateRow
	RealRBI *int32   `parquet:"real_rbi,optional" json:"real_rbi" doc:"Real runs batted in"`
	SimRBI  *float64 `parquet:"sim_rbi,optional" json:"sim_rbi" doc:"Mean per replay"`
	RealSB  *int32   `parquet:"real_sb,optional" json:"real_sb" doc:"Real stolen bases"`
	SimSB   *float64 `parquet:"sim_sb,optional" json:"sim_sb" doc:"Mean per replay"`
	RealCS  *int32   `parquet:"real_cs,optional" json:"real_cs" doc:"Real times caught stealing"`
	SimCS   *float64 `parquet:"sim_cs,optional" json:"sim_cs" doc:"Mean per replay"`
}

// PitchingRow is one row of pitching.parquet.
type PitchingRow struct {
	RowKey
	RealG    *int32   `parquet:"real_g,optional" json:"real_g" doc:"Real games"`
	SimG     *float64 `parquet:"sim_g,optional" json:"sim_g" doc:"Mean per replay"`
	RealGS   *int32   `parquet:"real_gs,optional" json:"real_gs" doc:"Real games started"`
	SimGS    *float64 `parquet:"sim_gs,optional" json:"sim_gs" doc:"Mean per replay"`
	RealCG   *int32   `parquet:"real_cg,optional" json:"real_cg" doc:"Real complete games"`
	SimCG    *float64 `parquet:"sim_cg,optional" json:"sim_cg" doc:"Mean per replay"`
	RealBF   *int32   `parquet:"real_bf,optional" json:"real_bf" doc:"Real batters faced"`
	SimBF    *float64 `parquet:"sim_bf,optional" json:"sim_bf" doc:"Mean per replay"`
	RealOuts *int32   `parquet:"real_outs,optional" json:"real_outs" doc:"Real outs"`
	SimOuts  *float64 `parquet:"sim_outs,optional" json:"sim_outs" doc:"Mean per replay"`
	PlateRow
	RealR  *int32   `parquet:"real_r,optional" json:"real_r" doc:"Real runs"`
	SimR   *float64 `parquet:"sim_r,optional" json:"sim_r" doc:"Mean per replay"`
	RealER *int32   `parquet:"real_er,optional" json:"real_er" doc:"Real earned runs"`
	SimER  *float64 `parquet:"sim_er,optional" json:"sim_er" doc:"Mean per replay"`
	RealW  *int32   `parquet:"real_w,optional" json:"real_w" doc:"Real wins"`
	SimW   *float64 `parquet:"sim_w,optional" json:"sim_w" doc:"Mean per replay"`
	RealL  *int32   `parquet:"real_l,optional" json:"real_l" doc:"Real losses"`
	SimL   *float64 `parquet:"sim_l,optional" json:"sim_l" doc:"Mean per replay"`
	RealSV *int32   `parquet:"real_sv,optional" json:"real_sv" doc:"Real saves"`
	SimSV  *float64 `parquet:"sim_sv,optional" json:"sim_sv" doc:"Mean per replay"`
	RealWP *int32   `parquet:"real_wp,optional" json:"real_wp" doc:"Real wild pitches"`
	SimWP  *float64 `parquet:"sim_wp,optional" json:"sim_wp" doc:"Mean per replay"`
	RealBK *int32   `parquet:"real_bk,optional" json:"real_bk" doc:"Real balks"`
	SimBK  *float64 `parquet:"sim_bk,optional" json:"sim_bk" doc:"Mean per replay"`
	RealSB *int32   `parquet:"real_sb,optional" json:"real_sb" doc:"Real stolen bases allowed"`
	SimSB  *float64 `parquet:"sim_sb,optional" json:"sim_sb" doc:"Mean per replay"`
	RealCS *int32   `parquet:"real_cs,optional" json:"real_cs" doc:"Real runners caught stealing"`
	SimCS  *float64 `parquet:"sim_cs,optional" json:"sim_cs" doc:"Mean per replay"`
}

// TeamRow is one row of teams.parquet.
type TeamRow struct {
	Year   int32    `parquet:"year" json:"year" doc:"The season, or 0 if unknown"`
	Team   string   `parquet:"team,dict" json:"team" doc:"The club"`
	RealG  *int32   `parquet:"real_g,optional" json:"real_g" doc:"Real games"`
	SimG   *float64 `parquet:"sim_g,optional" json:"sim_g" doc:"Mean per replay"`
	RealW  *int32   `parquet:"real_w,optional" json:"real_w" doc:"Real wins"`
	SimW   *float64 `parquet:"sim_w,optional" json:"sim_w" doc:"Mean per replay"`
	RealR  *int32   `parquet:"real_r,optional" json:"real_r" doc:"Real runs"`
	SimR   *float64 `parquet:"sim_r,optional" json:"sim_r" doc:"Mean per replay"`
	RealRA *int32   `parquet:"real_ra,optional" json:"real_ra" doc:"Real runs allowed"`
	SimRA  *float64 `parquet:"sim_ra,optional" json:"sim_ra" doc:"Mean per replay"`
	RealE  *int32   `parquet:"real_e,optional" json:"real_e" doc:"Real errors"`
	SimE   *float64 `parquet:"sim_e,optional" json:"sim_e" doc:"Mean per replay"`
	RealDP *int32   `parquet:"real_dp,optional" json:"real_dp" doc:"Real double plays turned"`
	SimDP  *float64 `parquet:"sim_dp,optional" json:"sim_dp" doc:"Mean per replay"`
	// The middle nine tenths of the replays lie between these.
	SimWLow  int32 `parquet:"sim_w_low" json:"sim_w_low" doc:"Wins that 5% of replays fall short of"`
	SimWHigh int32 `parquet:"sim_w_high" json:"sim_w_high" doc:"Wins that 5% of replays exceed"`
}
