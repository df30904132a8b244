package seasons_test

import (
	"fmt"
	"log"

	"github.com/waxpack/waxpack/schemas/baseball"
	"github.com/waxpack/waxpack/seasons"
)

func Example() {
	fmt.Println(seasons.Years())
	season, err := seasons.Load(1961)
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range season.Batting {
		if line.Split == baseball.SplitAll && line.HR.Int() >= 50 {
			fmt.Println(line.Name, line.HR)
		}
	}
	// Output:
	// [1927 1961 1982 1996 2022]
	// Mickey Mantle 54
	// Roger Maris 61
}
