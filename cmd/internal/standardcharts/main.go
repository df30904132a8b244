// Standardcharts writes the standard charts of habits, from Retrosheet's zips.
//
//	standardcharts ZIP... > standard.json
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/habits"
)

func main() {
	log.SetFlags(0)
	var lines []string
	for _, zip := range os.Args[1:] {
		season, _, err := ingest.Read([]string{zip}, ingest.Options{})
		if err != nil {
			log.Fatal(err)
		}
		charts, err := habits.OfSeason(season)
		if err != nil {
			log.Fatal(err)
		}
		for _, chart := range charts {
			line, _ := json.Marshal(chart)
			lines = append(lines, string(line))
		}
	}
	fmt.Printf("[\n%s\n]\n", strings.Join(lines, ",\n"))
}
