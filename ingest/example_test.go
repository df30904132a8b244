package ingest_test

import (
	"fmt"
	"log"

	"github.com/waxpack/waxpack/ingest"
)

func ExampleRead() {
	season, _, err := ingest.Read([]string{"../testdata/league"}, ingest.Options{Year: 2025})
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range season.Pitching {
		fmt.Println(line.Name, "of the", line.Team, "got", line.Outs, "outs")
	}
	// Output:
	// Cy Lindqvist of the Millers got 720 outs
	// Hugo Brandão of the Herons got 691 outs
	// Ned Ashby of the Herons got 35 outs
}
