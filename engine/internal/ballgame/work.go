package ballgame

// Work is a pitcher's line in one game, packed so that a play adds to all of it
// at once. The longest game that the limits allow fits.
type Work uint64

const (
	aBatter     Work = 1
	anOut       Work = 1 << 16
	aDoublePlay Work = 1 << 24
	aHit        Work = 1 << 32
	aRunner     Work = 1 << 48
)

// WorkOf is a line of so many batters and outs.
func WorkOf(batters, outs int) Work { return Work(batters)*aBatter + Work(outs)*anOut }

// BF counts the batters faced.
func (w Work) BF() int { return int(uint16(w)) }

// Outs counts the outs.
func (w Work) Outs() int { return int(uint8(w / anOut)) }

// Reached counts the batters who were safe on a hit, a walk that was not intentional, a hit batter or an error.
func (w Work) Reached() int { return int(w / aRunner) }

func (w Work) doublePlays() int { return int(uint8(w / aDoublePlay)) }

func (w Work) hits() int { return int(uint16(w / aHit)) }

// workFor is by result, leaving out the outs.
var workFor = func() (table [16]Work) {
	for result := range NumResults {
		reached := result < Strikeout || result == OnError || result == Interference
		table[result] = aBatter + aHit*Work(Count(result <= HomeRun)) + aRunner*Work(Count(reached))
	}
	return table
}()
