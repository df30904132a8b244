package boxscore

import "github.com/waxpack/waxpack/schemas"

// OfBatting returns the counts of a real season's line.
func OfBatting(l *schemas.BattingLine) Counts {
	return Counts{G: l.G, GS: l.GS, PA: l.PA, AB: l.AB, R: l.R, H: l.H, Doubles: l.Doubles, Triples: l.Triples, HR: l.HR, RBI: l.RBI,
		BB: l.BB, IBB: l.IBB, HBP: l.HBP, SO: l.SO, SH: l.SH, SF: l.SF, GIDP: l.GIDP, XI: l.XI, SB: l.SB, CS: l.CS}
}

// OfPitching returns the counts of a real season's line.
func OfPitching(l *schemas.PitchingLine) Counts {
	return Counts{G: l.G, GS: l.GS, CG: l.CG, BF: l.BF, Outs: l.Outs, H: l.H, HR: l.HR, BB: l.BB, IBB: l.IBB, HBP: l.HBP, SO: l.SO,
		R: l.R, ER: l.ER, W: l.W, L: l.L, SV: l.SV, WP: l.WP, BK: l.BK}
}
