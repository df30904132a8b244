package export

import (
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/odds"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

type qualityRow struct {
	PlayerKey
	Running       hmb.Running  `parquet:"running,dict" csv:"running" doc:"STOIC, semi-STOIC, none, semi-ACTIVE, ACTIVE or DOUBLE ACTIVE"`
	Catching      hmb.Catching `parquet:"catching,dict" csv:"catching" doc:"GOLD, semi-GOLD, none, semi-IRON or IRON"`
	Batting       hmb.Batting  `parquet:"batting,dict" csv:"batting" doc:"none, semi-SAD SACK or SAD SACK"`
	RunningScore  float64      `parquet:"running_score" csv:"running_score" doc:"Steal attempts for each time on first, over the league's"`
	CatchingScore *float64     `parquet:"catching_score,optional" csv:"catching_score" doc:"A catcher's throwing, in standard deviations from the average"`
	BattingScore  float64      `parquet:"batting_score" csv:"batting_score" doc:"Times on base plus total bases for each plate appearance, over the league's"`
	Generic       bool         `parquet:"generic" csv:"generic" doc:"Whether these are the generic hitter's, for a pitcher who seldom batted"`
}

func (s *source) qualities() (rows []qualityRow) {
	if s.HistoryMaker == nil {
		return nil
	}
	find, listed := s.HistoryMaker.Lookup(), map[bb.PlayerID]bool{}
	for _, face := range s.faces {
		if listed[face.ID] {
			continue
		}
		listed[face.ID] = true
		q := find(face.ID)
		row := qualityRow{s.player(face.ID), q.Running, q.Catching, q.Batting, q.RunningScore.Float(), nil, q.BattingScore.Float(), q.ID != face.ID}
		if q.CatchingScore != nil {
			row.CatchingScore = new(q.CatchingScore.Float())
		}
		rows = append(rows, row)
	}
	return rows
}

type chartRow struct {
	SetKey
	Chart  string  `parquet:"chart,dict" csv:"chart" doc:"The chart's title"`
	Line   string  `parquet:"line,dict" csv:"line" doc:"The row's heading"`
	Result string  `parquet:"result,dict" csv:"result" doc:"The column's heading"`
	Dice   string  `parquet:"dice,dict" csv:"dice" doc:"The faces or totals that give it, or empty where several rolls do"`
	Chance float64 `parquet:"chance" csv:"chance" doc:"Its exact chance"`
}

func (s *source) fittedCharts() (rows []chartRow) {
	if s.HistoryMaker == nil || s.HistoryMaker.Fitted == nil {
		return nil
	}
	for _, chart := range odds.HistoryMaker(s.HistoryMaker.Fitted) {
		for _, line := range chart.Rows {
			for _, c := range line.Cells {
				rows = append(rows, chartRow{s.key, chart.Title, line.Label, c.Result, c.On, c.Chance})
			}
		}
	}
	return rows
}
