package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Park is one ballpark.
type Park struct {
	ID   bb.ParkID `csv:"park"`
	Name string    `csv:"name"`
}

// ParkLine totals both clubs' batting, from one side of the plate, in the
// games that Team played in Park. Every game is therefore counted twice.
type ParkLine struct {
	Park    bb.ParkID `csv:"park"`
	Team    bb.TeamID `csv:"team"`
	Bats    bb.Hand   `csv:"bats"`
	PA      int       `csv:"pa"`
	H       int       `csv:"h"`
	Doubles int       `csv:"doubles"`
	Triples int       `csv:"triples"`
	HR      int       `csv:"hr"`
	BB      int       `csv:"bb"`
	SO      int       `csv:"so"`
}

// WeatherLine sums up a park's day or night games in one month.
type WeatherLine struct {
	Park  bb.ParkID `csv:"park"`
	Month int       `csv:"month"`
	Night bool      `csv:"night"`
	Games int       `csv:"games"`
	// Indoors counts games under a roof. The figures below leave them out.
	Indoors int `csv:"indoors"`
	// Temperatures are in degrees Fahrenheit, over the games that have one.
	TempGames int      `csv:"temp_games"`
	TempLow   bb.Count `csv:"temp_low"`
	TempMean  bb.Count `csv:"temp_mean"`
	TempHigh  bb.Count `csv:"temp_high"`
	// Wind speeds are in miles an hour, over the games that have one.
	WindGames int      `csv:"wind_games"`
	WindMean  bb.Count `csv:"wind_mean"`
	WindHigh  bb.Count `csv:"wind_high"`
	// The rest count games by the wind's direction.
	ToLeft      int `csv:"to_left"`
	ToCenter    int `csv:"to_center"`
	ToRight     int `csv:"to_right"`
	LeftToRight int `csv:"left_to_right"`
	FromLeft    int `csv:"from_left"`
	FromCenter  int `csv:"from_center"`
	FromRight   int `csv:"from_right"`
	RightToLeft int `csv:"right_to_left"`
}
