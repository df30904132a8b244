package baseball

// Outcome is how a plate appearance ends, intentional walks and sacrifice
// bunts aside.
type Outcome uint8

// The outcomes. OnError includes interference.
const (
	Single Outcome = iota
	Double
	Triple
	HomeRun
	Walk
	HitByPitch
	Strikeout
	OnError
	InPlayOut
	NumOutcomes
)

var outcomeNames = [NumOutcomes]string{
	"single", "double", "triple", "home run", "walk", "hit by pitch", "strikeout", "safe on error", "out in play",
}

func (o Outcome) String() string { return outcomeNames[o] }

// Odds is the chance of each Outcome. In JSON it is a list in their order.
type Odds [NumOutcomes]Fixed

// Hits returns the chance of any hit.
func (o Odds) Hits() Fixed { return o[Single] + o[Double] + o[Triple] + o[HomeRun] }

// OnBase returns the chance of a hit, a walk or a hit batter.
func (o Odds) OnBase() Fixed { return o.Hits() + o[Walk] + o[HitByPitch] }

// TotalBases returns the bases on hits per plate appearance.
func (o Odds) TotalBases() Fixed { return o[Single] + 2*o[Double] + 3*o[Triple] + 4*o[HomeRun] }

// BaseSituation groups the eight base states as cards tell them apart.
type BaseSituation uint8

// The base situations.
const (
	BasesEmpty BaseSituation = iota
	FirstOnly
	ScoringPosition
	NumBaseSituations
)

// Stage says how far into his work a pitcher is.
type Stage uint8

// The stages. The first three are a starter's.
const (
	FirstInning Stage = iota
	MiddleInnings
	LateInnings
	InRelief
	NumStages
)
