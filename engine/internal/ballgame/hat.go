package ballgame

// hat is a weighted draw. Each entry adds up the weights to and including its own.
type hat []int

// draw returns an entry, or -1 if none has any weight. It is quickest with the likeliest first.
func (h hat) draw(dice *Dice) (pick int) {
	if len(h) == 0 || h[len(h)-1] == 0 {
		return -1
	}
	drawn := dice.Roll(h[len(h)-1])
	for h[pick] <= drawn {
		pick++
	}
	return pick
}

// remove takes out an entry that was drawn and is not allowed.
func (h hat) remove(entry int) {
	weight := h[entry]
	if entry > 0 {
		weight -= h[entry-1]
	}
	for i := entry; i < len(h); i++ {
		h[i] -= weight
	}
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
