package audit

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/cards/common"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Situation is a plate appearance's setting, as the flags give it.
type Situation struct {
	Bases string `json:"bases"`
	Stage string `json:"stage"`
	// Park is a park's id or its club's. Empty is a neutral park.
	Park string `json:"park,omitempty"`
}

// The words for bb.BaseSituation and bb.Stage, in their order.
var (
	baseWords    = []string{"empty", "first", "scoring"}
	basePhrases  = []string{"Bases empty", "Runner on first", "Runner in scoring position"}
	stageWords   = []string{"early", "middle", "late", "relief"}
	stagePhrases = []string{"first inning", "middle innings", "late innings", "in relief"}
)

// Matchup is the exact odds of one batter against one pitcher.
type Matchup struct {
	Batter  common.Identity `json:"batter"`
	Pitcher common.Identity `json:"pitcher"`
	Situation
	// Odds add up to one, and Rates follow from them.
	Odds  []Chance `json:"odds"`
	Rates Rates    `json:"rates"`

	setting string
}

// Chance is how likely one outcome is.
type Chance struct {
	Outcome string   `json:"outcome"`
	Chance  bb.Fixed `json:"chance"`
}

// NewMatchup works out the odds between two players. The first bats, unless only he can pitch.
func NewMatchup(set *schemas.CardSet, first, second names.Player, in Situation) (*Matchup, error) {
	_, pitchers, _, parks := set.Cards.Roster()
	if !slices.Contains(pitchers, second.ID) {
		first, second = second, first
	}
	bases, stage := slices.Index(baseWords, in.Bases), slices.Index(stageWords, in.Stage)
	switch {
	case first.ID == second.ID:
		return nil, fmt.Errorf("%s cannot face himself; name two players", first)
	case !slices.Contains(pitchers, second.ID):
		return nil, fmt.Errorf("neither %s nor %s has a pitcher's card; name a batter and a pitcher", second, first)
	case bases < 0:
		return nil, fmt.Errorf("--bases %q is not known; choose from: %s", in.Bases, lists.Join(baseWords, ", "))
	case stage < 0:
		return nil, fmt.Errorf("--stage %q is not known; choose from: %s", in.Stage, lists.Join(stageWords, ", "))
	}
	park, err := findPark(set, parks, in.Park)
	if err != nil {
		return nil, err
	}
	odds, err := compile.Odds(set, schemas.Matchup{Batter: first.ID, Pitcher: second.ID, Bases: bb.BaseSituation(bases), Stage: bb.Stage(stage), Park: park})
	if err != nil {
		return nil, err
	}
	where := "a neutral park"
	if in.Park = string(park); park != "" {
		where = "at " + in.Park
	}
	m := &Matchup{Batter: common.Identity{ID: first.ID, Name: first.Name}, Pitcher: common.Identity{ID: second.ID, Name: second.Name}, Situation: in,
		Rates: ratesOf(odds, 0), setting: fmt.Sprintf("%s, %s, %s, a fresh pitcher and average fielders", basePhrases[bases], stagePhrases[stage], where)}
	for o, chance := range odds {
		m.Odds = append(m.Odds, Chance{bb.Outcome(o).String(), chance})
	}
	return m, nil
}

func findPark(set *schemas.CardSet, parks []bb.ParkID, asked string) (bb.ParkID, error) {
	if asked == "" {
		return "", nil
	}
	for _, park := range parks {
		if strings.EqualFold(string(park), asked) {
			return park, nil
		}
	}
	var clubs []bb.TeamID
	for _, club := range set.Targets.Plan.Clubs {
		if clubs = append(clubs, club.ID); strings.EqualFold(string(club.ID), asked) {
			return club.Park, nil
		}
	}
	return "", fmt.Errorf("--park %q is not a park or a club; the clubs are %s", asked, lists.Join(clubs, ", "))
}

// Print writes the odds as a table.
func (m *Matchup) Print(w io.Writer) {
	s := Section{Layout: Figures}
	for _, c := range m.Odds {
		s.Rows = append(s.Rows, []string{c.Outcome, fmt.Sprintf("%.2f%%", 100*c.Chance.Float())})
	}
	fmt.Fprintln(w, plain(m.Batter.Label()+" batting against "+m.Pitcher.Label()))
	fmt.Fprintf(w, "%s\n\n", plain(m.setting))
	s.print(w)
	fmt.Fprintf(w, "\nAVG/OBP/SLG %s\n", m.Rates.slashLine())
}
