package ingest_test

import (
	"slices"
	"testing"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/shape"
	"github.com/waxpack/waxpack/internal/sharedtest"
	"github.com/waxpack/waxpack/seasons"
)

func TestOneLeagueHasItsOwnShape(t *testing.T) {
	read, _, err := ingest.Read([]string{sharedtest.Data(t, "retrosheet", "1961eve.zip")}, ingest.Options{Leagues: []string{"AL"}})
	if err != nil {
		t.Fatal(err)
	}
	season, _ := seasons.Load(1961)
	whole := shape.Real(season)
	if _, err := ingest.Narrow(season, 0, []string{"AL"}); err != nil {
		t.Fatal(err)
	}
	if got := shape.Real(season); len(got) != len(shape.Measures) || !slices.Equal(got, shape.Real(read)) || slices.Equal(got, whole) {
		t.Errorf("narrowed: %v\nread alone: %v\nboth leagues: %v", got, shape.Real(read), whole)
	}
	season.Teams = season.Teams[1:]
	if got := shape.Real(season); got != nil {
		t.Errorf("a season that has lost a club still has a shape: %v", got)
	}
}
