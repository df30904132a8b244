package ballgame

// hat is a weighted draw. Each entry adds up the weights to and including its own.
type hat []int

func (h *hat) fit(entries int) {
	if len(*h) < entries {
		*h = make(hat, entries)
	}
}

// draw returns an entry, or -1 if none has any weight.
func (h hat) draw(dice *Dice) (pick int) {
	if len(h) == 0 || h[len(h)-1] == 0 {
		return -1
	}
	drawn := dice.Roll(h[len(h)-1])
	// This halves the range by arithmetic, where a search would mispredict each step.
	for n := len(h); n > 1; n -= n >> 1 {
		pick += n >> 1 & ((h[pick+n>>1-1] - drawn - 1) >> 63)
	}
	return pick
}

// fill takes each entry's weight from a function.
func (h hat) fill(weight func(entry int) int) hat {
	total := 0
	for i := range h {
		total += weight(i)
		h[i] = total
	}
	return h
}
