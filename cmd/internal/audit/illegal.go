package audit

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/cards/common"
	"github.com/waxpack/waxpack/internal/jsondoc"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// File audits a saved set. One that breaks its game's rules gives findings.
// The error is for a file that is not a card set that this Waxpack reads.
func File(path string) (*Result, error) {
	set, err := schemas.ReadCardSet(path)
	if problems, ok := errors.AsType[schemas.Problems](err); ok {
		if o := readOutline(task.CardsFile(path)); o != nil {
			return newResult(strings.TrimPrefix(fmt.Sprintf("%d %s", o.Year, o.Game), "0 "), false, o.findings(problems)), nil
		}
	}
	if err != nil {
		return nil, err
	}
	index, err := Open(set)
	if err != nil {
		return nil, err
	}
	return index.Check(), nil
}

// outline is what every game's card set has, however illegal its cards.
type outline struct {
	Version  int               `json:"schema_version"`
	Game     schemas.GameName  `json:"game"`
	Year     int               `json:"year"`
	Batters  []common.Identity `json:"batters"`
	Pitchers []common.Identity `json:"pitchers"`
}

// mostBytes keeps a file that was refused for its size from being read again.
const mostBytes = 256 << 20

func readOutline(path string) *outline {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > mostBytes {
		return nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	// Text that is not JSON leaves the outline empty. A field of the wrong
	// type is skipped, and the problems already name it.
	var o outline
	doc, _, _ := jsondoc.Parse(data)
	_ = json.Unmarshal(doc.Text, &o)
	if o.Version < 1 || o.Version > schemas.CardSetVersion || o.Game.Check() != nil || len(o.Batters)+len(o.Pitchers) == 0 {
		return nil
	}
	return &o
}

// findings gives each problem a code by the place that starts its message. A
// fault in a lineup is reported once, however many games have it.
func (o *outline) findings(problems schemas.Problems) (findings []Finding) {
	reported := map[string]int{}
	for _, p := range problems {
		f := Finding{Severity: schemas.Error, Code: InvalidSet, Message: p.Message, size: bb.One}
		switch place, fault, _ := strings.Cut(p.Message, ": "); {
		case strings.HasPrefix(place, "schedule, "):
			if i, again := reported[fault]; again {
				findings[i].size += bb.One
				continue
			}
			reported[fault], f.Code = len(findings), NoLineup
		case strings.HasPrefix(place, "club "), strings.HasPrefix(place, "targets, plan, clubs"), strings.HasPrefix(place, "targets, plan, schedule"):
			f.Code = NoLineup
		case strings.HasPrefix(place, "batters"):
			f.attachCard(bb.Batter, o.Batters)
		case strings.HasPrefix(place, "pitchers"):
			f.attachCard(bb.Pitcher, o.Pitchers)
		case strings.HasPrefix(place, "generic_batter"), strings.HasPrefix(place, "parks"):
			f.Code = IllegalCard
		}
		findings = append(findings, f)
	}
	for i, f := range findings {
		if more := f.size.Round() - 1; more > 0 {
			findings[i].Message += fmt.Sprintf(" (and in %s)", plural.Of(more, "more game"))
		}
	}
	return findings
}

func (f *Finding) attachCard(role bb.Role, cards []common.Identity) {
	f.Code = IllegalCard
	for _, card := range cards {
		if rest, his := strings.CutPrefix(f.Message, fmt.Sprintf("%ss, %s", role, card.Label())); his {
			f.Player, f.Name, f.Role, f.Message = card.ID, card.Name, role, strings.TrimLeft(rest, ",: ")
			return
		}
	}
}
