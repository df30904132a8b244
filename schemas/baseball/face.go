package baseball

// Face is a card as it is printed, in a form that fits every game.
type Face struct {
	ID   PlayerID
	Name string
	Role Role
	// Ratings are in the order of the game's own card.
	Ratings []FaceRating
	// Columns is by Side.
	Columns [2][]FaceRow
}

// FaceRating is one printed rating. Its name and place match the set's workings.
type FaceRating struct {
	Name string
	// Where is the position or the side that it applies to, if any.
	Where, Value string
}

// FaceRow is one printed row of a column.
type FaceRow struct {
	// Table is empty on a card that has only one, and Roll is the row's heading.
	Table, Roll, Result string
}
