package ballgame

// ledger is a club's usage sheet in one replay. Like a replayer with such a
// sheet, the manager steers each man toward his real playing time.
type ledger []int32

// account is a line of a ledger. Each man has one for the plate appearances
// that he is owed, beyond those that his remaining starts will bring, and a
// reliever another for the batters that he has yet to face.
type account uint32

// wholePA is one plate appearance, as a ledger counts those that are owed.
const wholePA = 64

// claim is the weight of each unit in an account today, above the account. It is one word to load.
type claim uint64

func claimOn(a account, weight int32) claim { return claim(weight)<<32 | claim(a) }

// weigh fills a hat with claims, taking each account to hold at least so much.
// It is apart so that its loop keeps everything in registers.
//
//go:noinline
func (l ledger) weigh(claims []claim, least int32, into hat) hat {
	total := 0
	into = into[:len(claims)]
	for i, c := range claims {
		total += int(uint32(max(l[account(c)], least))) * int(c>>32)
		into[i] = total
	}
	return into
}

// turns counts those that a place in the order has had, of so many batters.
func turns(batters int, slot uint8) int32 { return int32(uint32(batters+8-int(slot)) / 9) }

// replace puts a man in the order in place of another. The turns so far are the other's.
func (g *Game) replace(side *Side, slot uint8, p *Player) {
	sofar := turns(g.Sides[side.top&1].faced(), slot) * wholePA
	side.ledger[side.accounts[slot]] -= sofar
	side.ledger[p.turnsOwed] += sofar
	side.seat(side.turns(g), slot, p)
}

// settleTurns charges the men who finished the game with their places' turns.
func (s *Side) settleTurns(batters int) {
	ledger := s.ledger
	for slot, account := range &s.accounts {
		ledger[account] -= turns(batters, uint8(slot)) * wholePA
	}
}
