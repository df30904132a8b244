package league

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/internal/plural"
)

// freeReleases is the players that an owner who started afresh may let go for
// nothing, by which of his drafts is next. Before his first he let them all go.
var freeReleases = map[int]int{2: 5, 3: 3}

const lastNewOwnerDraft = 3

func (t *team) readNewOwner(s *rosters.Sheet) {
	if t.NewOwner.Text == "" {
		return
	}
	before := len(s.Problems)
	if t.ownersDraft = s.Whole(t.NewOwner.Row, rosters.NewOwnerColumn).Int(); t.ownersDraft > lastNewOwnerDraft && len(s.Problems) == before {
		s.Fail(t.NewOwner.Row, rosters.NewOwnerColumn, fmt.Sprintf("an owner is no longer new at draft %d", t.ownersDraft), "write 1, 2 or 3 for which of his drafts this is, or clear it")
	}
}

func (t *team) checkReleases(breach breachFunc) {
	released, inherited := 0, 0
	for _, c := range t.contracts {
		if c.Contract == rosters.Released {
			released++
		} else if c.Contract.Held() && c.year > 1 {
			inherited++
		}
	}
	switch allowed := freeReleases[t.ownersDraft]; {
	case t.ownersDraft == 1 && inherited > 0:
		breach(NewOwnerRule, "it keeps %s from before its new owner, who takes a team as it is or releases it all; release them, or clear %s", plural.Of(inherited, "contract"), rosters.NewOwnerColumn)
	case t.ownersDraft == 1 || released <= allowed:
	case allowed == 0:
		breach(NewOwnerRule, "it releases %s free, which only a new owner may; make each a buyout, or fill in %s", plural.Of(released, "player"), rosters.NewOwnerColumn)
	default:
		breach(NewOwnerRule, "it releases %d players free, and a new owner may release %d before draft %d; make the rest buyouts", released, allowed, t.ownersDraft)
	}
}

// ageOwner moves on to the owner's next draft, and says what he may then do.
func (t *team) ageOwner(startsAfresh bool) (choice string) {
	switch {
	case startsAfresh:
		t.ownersDraft = 1
	case t.ownersDraft == 0 || t.ownersDraft == lastNewOwnerDraft:
		t.ownersDraft = 0
	default:
		t.ownersDraft++
		return fmt.Sprintf("he may release %d players free; write %s as their contract", freeReleases[t.ownersDraft], rosters.Released)
	}
	return ""
}
