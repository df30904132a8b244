package compile_test

import (
	"context"
	"fmt"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
	"github.com/waxpack/waxpack/seasons"
)

func ExampleOdds() {
	season, _ := seasons.Load(1927)
	targets, _ := ratings.Rate(season, ratings.Options{})
	set, _ := compile.Set(context.Background(), season, targets, compile.Options{})

	ruth, _ := compile.Odds(set, schemas.Matchup{Batter: "ruthb101", Pitcher: "grovl101"})
	sewell, _ := compile.Odds(set, schemas.Matchup{Batter: "sewej101", Pitcher: "grovl101"})
	fmt.Println("Ruth homers more often:", ruth[bb.HomeRun] > sewell[bb.HomeRun])
	fmt.Println("Ruth strikes out more often:", ruth[bb.Strikeout] > sewell[bb.Strikeout])
	// Output:
	// Ruth homers more often: true
	// Ruth strikes out more often: true
}
