package spreadsheet

import "strings"

// kind is what a table describes. Kinds combine as bits in the alias table.
type kind uint8

const (
	batting kind = 1 << iota
	pitching
	fielding
	// roster has players and their hands or positions, but no statistics.
	roster
	// standings has a row for each club.
	standings

	plate   = batting | pitching
	players = plate | fielding | roster
)

var kindNames = map[kind]string{batting: "batting", pitching: "pitching", fielding: "fielding", roster: "roster", standings: "standings"}

func (k kind) String() string { return kindNames[k] }

// field is what a column means. A count has its name in the season folder.
type field string

// form is the way a field's cells are written.
type form uint8

const (
	textForm form = iota
	countForm
	inningsForm
	rateForm
	percentForm
	// pairForm is two counts with a dash between, as college sheets have.
	pairForm
)

// meaning gives a field its headers, written as plainHeader leaves them. Where
// a table has two of them, the earlier wins: W is walks only without a BB.
type meaning struct {
	field   field
	form    form
	kinds   kind
	headers string
}

var meanings = []meaning{
	{"id", textForm, players, "playeradditional nameadditional playerid bbrefid keybbref retroid idfg fangraphsid mlbamid xmlbamid mlbid keymlbam personid 9999 id"},
	{"name", textForm, players, "name player playername fullname playerfullname personfullname lastnamefirstname lastfirst batter hitter pitcher batters hitters pitchers players athlete athletename nameascii jugador nombre 선수명 선수 이름 選手 選手名 名前 氏名 投手"},
	{"first_name", textForm, players, "firstname first namefirst fname givenname"},
	{"last_name", textForm, players, "lastname last namelast lname surname familyname"},
	{"team", textForm, players | standings, "team tm teamname teamabbr teamabbrev teamabbreviation teamnameabb teamid club school org organization franchise equipo 팀 팀명 チーム 球団"},
	{"league", textForm, players | standings, "league lg lgid leaguename leagueabbreviation lev"},
	{"level", textForm, plate, "level lvl levelid sportabbreviation sportname lev"},
	{"teams", textForm, players, "numteams"},
	{"year", textForm, players | standings, "year season yearid yr 시즌 연도 年度"},
	{"split", textForm, plate, "split splitid splitdescription splitcode vs platoon"},
	{"stint", textForm, players, "stint"},
	{"game", textForm, plate | fielding, "date gamedate officialdate opponent opp opponentname week"},
	{"game_id", textForm, plate | fielding, "gamepk gamegamepk gameid game# gameno gamenumber game"},
	{"game_type", textForm, plate | fielding, "gametype seasontype phase stage round competition type"},
	{"postseason", textForm, plate | fielding, "postseason ispostseason playoff playoffs isplayoff"},
	{"age", textForm, players, "age playerage"},
	{"number", textForm, players, "number no # num jersey 背番号"},
	{"bats", textForm, players, "bats bat bathand battinghand batside batsidecode stand lrs b"},
	{"throws", textForm, players, "throws throw throwhand pitchhand pitchhandcode pthrows arm thr"},
	{"throws", textForm, pitching | roster, "t"},
	{"hand", textForm, plate, "hand handedness l/r"},
	{"bats_throws", textForm, players, "b/t bats/throws"},
	{"position", textForm, players, "possummary position positions pos pos1 primaryposition positionabbreviation primarypositionabbreviation 포지션"},

	{"g", countForm, plate | fielding | standings, "g gp games gamesplayed gm gms bgame pgame 경기 試合"},
	{"g", countForm, pitching, "app apps appearances gamespitched 登板"},
	{"gs", countForm, plate | fielding, "gs starts gamesstarted pstartingp 선발 先発"},
	{"pa", countForm, batting, "pa plateappearances tpa btotalpa 타석 打席"},
	{"bf", countForm, pitching, "bf tbf bfp battersfaced totalbattersfaced pa ptotalpa 타자 打者"},
	{"ab", countForm, plate, "ab atbats atbat abs bab oab vb 타수 打数"},
	{"r", countForm, pitching, "runsallowed"},
	{"r", countForm, plate | standings, "r runs run runsscored rrun prun 득점 得点"},
	{"r", countForm, pitching, "ra 실점 失点"},
	{"h", countForm, pitching, "hitsallowed ha 피안타 被安打"},
	{"h", countForm, plate, "h hits hit totalhits btotalhits 안타 安打"},
	{"singles", countForm, plate, "1b singles single x1b"},
	{"doubles", countForm, plate, "2b doubles double x2b b2 h2b dbl 2루타 二塁打"},
	{"doubles", countForm, batting, "d"},
	{"doubles", countForm, pitching, "da 2ba"},
	{"triples", countForm, plate, "3b triples triple x3b b3 h3b tpl 3루타 三塁打"},
	{"triples", countForm, batting, "t"},
	{"triples", countForm, pitching, "ta 3ba"},
	{"hr", countForm, pitching, "homerunsallowed hra 피홈런 被本塁打"},
	{"hr", countForm, plate, "hr homeruns homerun hrs homers 홈런 本塁打"},
	{"tb", countForm, batting, "tb totalbases btotalbases 루타 塁打"},
	{"rbi", countForm, batting, "rbi rbis runsbattedin brbi bi 타점 打点"},
	{"bb", countForm, pitching, "walksallowed bba 与四球"},
	{"bb", countForm, plate, "bb walks walk baseonballs basesonballs bbs 볼넷 4구 四球"},
	{"bb", countForm, batting, "w"},
	{"ibb", countForm, plate, "ibb iw ibba intentionalwalks bintentwalk pintentwalk 고의4구 고4 故意四 故意四球 敬遠"},
	{"hbp", countForm, plate, "hbp hp hb hbpa hpba hitbypitch hitbatters hitbatsmen bhitbypitch phitbypitch 사구 死球 与死球"},
	// Beside K, a pitcher's SO is shutouts.
	{"so", countForm, plate, "strikeouts strikeout k so ks soa 삼진 탈삼진 三振 奪三振"},
	{"sh", countForm, plate, "sh sac sh/b sacbunts sacbunt sacb sacrifices sacrificehits sacrificebunts sha bsacbunt 희타 희생번트 犠打"},
	{"sf", countForm, plate, "sf sacflies sacfly sacf sacrificeflies sacrificefly sfa bsacfly 희비 희생플라이 犠飛"},
	{"gidp", countForm, plate, "gidp gdp groundintodoubleplay groundedintodoubleplay bgndintodp hdp dp 병살 병살타 併殺打"},
	{"xi", countForm, plate, "xi ci catchersinterference bcatcherinterf"},
	{"roe", countForm, plate, "roe reachedonerror breachedonerror"},
	{"sb", countForm, plate | fielding, "sb stolenbases stolenbase steals rtotalstolenbase 도루 盗塁"},
	{"cs", countForm, plate | fielding, "cs caughtstealing rtotalcaughtstealing 도실 도루실패 盗塁刺 盗塁死"},

	{"outs", countForm, pitching, "outs ipouts outspitched outsrecorded pout"},
	{"outs", countForm, fielding, "innouts outs"},
	{"ip", inningsForm, pitching, "ip inningspitched innings inn pformattedip 이닝 投球回"},
	{"ip", inningsForm, fielding, "inn innings inning"},
	{"ip_thirds", textForm, pitching, "ipf thirds"},
	{"er", countForm, pitching, "er earnedruns pearnedrun 자책 자책점 自責点"},
	{"w", countForm, pitching | standings, "w wins win won pwin 승 勝利 勝"},
	{"l", countForm, pitching | standings, "l losses loss lost ploss 패 敗北 敗戦 敗"},
	{"sv", countForm, pitching, "sv saves save psave s 세이브 세 セーブ"},
	{"cg", countForm, pitching, "cg completegames completedgames pcompletegame 완투 完投"},
	{"gf", countForm, pitching, "gf gamesfinished"},
	{"wp", countForm, pitching, "wp wildpitches wildpitch pwildpitch 폭투 暴投"},
	{"bk", countForm, pitching, "bk balks balk pbalk 보크 ボーク"},
	{"pickoffs", countForm, pitching, "pickoffs pik pk"},
	{"ra", countForm, standings, "ra runsallowed runsagainst"},

	{"po", countForm, fielding, "po putouts 자살 刺殺"},
	{"a", countForm, fielding, "a assists 보살 補殺"},
	{"e", countForm, fielding, "e errors err 실책 失策"},
	{"dp", countForm, fielding, "dp doubleplays 併殺"},
	{"pb", countForm, fielding, "pb passedballs 捕逸"},

	{"g_gs", pairForm, plate, "gpgs appgs ggs"},
	{"w_l", pairForm, pitching | standings, "wl"},
	{"sb_attempts", pairForm, batting, "sbatt sbsba"},

	{"avg", rateForm, batting, "avg ba battingavg battingaverage batavg average 타율 打率"},
	{"obp", rateForm, batting, "obp ob% onbasepercent onbasepercentage 출루율 出塁率"},
	{"slg", rateForm, batting, "slg slg% slgpercent slugging sluggingpercentage 장타율 長打率"},
	{"iso", rateForm, batting, "iso isolatedpower"},
	{"babip", rateForm, batting, "babip"},
	{"bb_rate", percentForm, plate, "bb% bbpercent bbpct"},
	{"so_rate", percentForm, plate, "k% so% kpercent kpct sopercent sopct"},
	{"hr_rate", percentForm, pitching, "hr%"},
	{"era", rateForm, pitching, "era pera 평균자책점 防御率"},
	{"whip", rateForm, pitching, "whip"},
	{"so_per_9", rateForm, pitching, "k/9 so9 so/9 k9 strikeoutsper9inn"},
	{"bb_per_9", rateForm, pitching, "bb/9 bb9 walksper9inn"},
	{"hr_per_9", rateForm, pitching, "hr/9 hr9"},
	{"h_per_9", rateForm, pitching, "h/9 h9"},
}

// ignored is the meaning that a user gives a column to leave it out.
const ignored field = "ignore"

// reading is one way to understand a header. The lower rank is preferred.
type reading struct {
	field field
	kinds kind
	rank  int
}

var readings, forms, fieldKinds = indexMeanings()

func indexMeanings() (map[string][]reading, map[field]form, map[field]kind) {
	readings, forms, kinds := map[string][]reading{}, map[field]form{}, map[field]kind{}
	rank := 0
	for _, m := range meanings {
		forms[m.field] = m.form
		kinds[m.field] |= m.kinds
		for header := range strings.FieldsSeq(m.headers) {
			rank++
			readings[header] = append(readings[header], reading{m.field, m.kinds, rank})
		}
	}
	return readings, forms, kinds
}

func fieldsOf(names string) (fields []field) {
	for name := range strings.FieldsSeq(names) {
		fields = append(fields, field(name))
	}
	return fields
}

// title is what a message calls a figure: AB, doubles, SO/9.
func (f field) title() string {
	if len(f) > 4 && forms[f] == countForm || f == "outs" {
		return string(f)
	}
	return strings.ToUpper(strings.NewReplacer("_per_", "/", "_rate", "%").Replace(string(f)))
}
