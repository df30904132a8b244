package ballgame

// scoreboard is the inning and the score, kept current so that no batter has to work them out.
type scoreboard struct {
	Inning, inningsLeft, lead int
	book                      *page
}

// Lead is the batting club's lead.
func (s *scoreboard) Lead() int { return s.lead }

// InningsLeft is 0 in the last scheduled inning and negative after it.
func (s *scoreboard) InningsLeft() int { return s.inningsLeft }
