package summary

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/shape"
	"github.com/waxpack/waxpack/schemas"
)

func name(c schemas.CheckRow) string { return strings.ReplaceAll(c.Check, "_", " ") }

var owners = map[schemas.CheckGroup]string{
	schemas.LeagueChecks: "the league's ", schemas.PlatoonChecks: "the platoon gaps' ", schemas.TeamChecks: "clubs' ",
	schemas.BatterChecks: "batters' ", schemas.BatterLineChecks: "batters' ", schemas.PitcherChecks: "pitchers' ", schemas.PitcherLineChecks: "pitchers' ",
}

// subject says whose figure a check is of, and which.
func subject(c schemas.CheckRow) string { return owners[c.Group] + name(c) }

// Meaning says what a check measures, in words that can stand alone.
func Meaning(c schemas.CheckRow) string {
	for _, m := range shape.Measures {
		if c.Group == schemas.ShapeChecks && c.Check == string(m.Name) {
			return m.Meaning
		}
	}
	return Capital(subject(c))
}

// Capital starts a name or a sentence with one.
func Capital(text string) string {
	first := min(len(text), 1)
	return strings.ToUpper(text[:first]) + text[first:]
}

// Cells are a check's numbers as they are shown. One that it lacks is empty.
type Cells struct{ Real, Sim, Value, Limit string }

// A league total under smallTotal has its miss and limit shown as counts, since 20 games of 9 would read as 222%.
const smallTotal = 100

// CellsOf formats a check in the units of its group.
func CellsOf(c schemas.CheckRow) Cells {
	cell := func(format string, x *float64) string {
		switch {
		case x == nil:
			return ""
		case format == "":
			return Figure(c.Check, *x)
		}
		return fmt.Sprintf(format, *x)
	}
	switch {
	case c.Group == schemas.LeagueChecks && c.Real != nil && *c.Real < smallTotal:
		cells := Cells{Thousands(*c.Real), fmt.Sprintf("%.1f", *c.Sim), fmt.Sprintf("%+.1f", math.Round(10*(*c.Sim-*c.Real))/10+0), ""}
		if c.Limit != nil {
			cells.Limit = fmt.Sprintf("%.1f", *c.Limit*max(*c.Real, 1))
		}
		return cells
	case c.Group == schemas.LeagueChecks && c.Real != nil:
		cells := Cells{Thousands(*c.Real), Thousands(*c.Sim), percentOff(*c.Real, *c.Sim), ""}
		if c.Limit != nil {
			cells.Limit = fmt.Sprintf("%.1f%%", 100**c.Limit)
		}
		return cells
	case c.Group == schemas.ShapeChecks:
		cells := Cells{cell("%.3f", c.Real), cell("%.3f", c.Sim), cell("%+.1f", c.Value), cell("%.1f", c.Limit)}
		if c.Value != nil && *c.Sim < *c.Real {
			cells.Value = "-" + cells.Value[1:]
		}
		return cells
	case c.Group.Realism():
		return Cells{Value: cell("%.2f", c.Value), Limit: cell("%.2f", c.Limit)}
	}
	return Cells{cell("", c.Real), cell("", c.Sim), cell("", c.Value), cell("", c.Limit)}
}

func percentOff(real, sim float64) string {
	text := fmt.Sprintf("%+.1f%%", 100*(sim-real)/max(real, 1))
	if text[1:] == "0.0%" {
		return text[1:]
	}
	return text
}

// Thousands rounds a count and gives it commas.
func Thousands(x float64) string { return message.NewPrinter(language.English).Sprintf("%.0f", x) }

// Figure formats a check's value, limit or rate.
func Figure(check string, x float64) string {
	switch check {
	case "playing time":
		return fmt.Sprintf("%.1f%%", 100*x)
	case "stolen bases", "wins", "correlation", "slope":
		return fmt.Sprintf("%.2f", x)
	}
	return strings.TrimPrefix(fmt.Sprintf("%.4f", x), "0")
}

// ShareOfLimit is how much of its limit a check's miss takes up, so over 1 if it failed.
func ShareOfLimit(c schemas.CheckRow) float64 {
	switch {
	case c.Value == nil || c.Limit == nil || *c.Limit <= 0:
		return 0
	case c.Group == schemas.PlatoonChecks:
		// These limits are floors under a perfect 1.
		return max(1-*c.Value, 0) / (1 - *c.Limit)
	}
	return *c.Value / *c.Limit
}

// Verdict says how many checks are within the standard, as it reads after PASS or FAIL.
func Verdict(v *schemas.Verification) string {
	judged, failed := countChecks(v, schemas.Fitted, schemas.Predicted)
	switch {
	case judged == 0:
		return "there was nothing to judge"
	case !v.Passed && failed == 1:
		return fmt.Sprintf("1 of %d checks is outside the standard", judged)
	case !v.Passed:
		return fmt.Sprintf("%d of %d checks are outside the standard", failed, judged)
	case failed > 0:
		return fmt.Sprintf("%d of %d checks are within the standard, and one narrow miss may be luck", judged-failed, judged)
	}
	return fmt.Sprintf("all %d checks are within the standard", judged)
}

// Score says how the fitted or the predicted checks came out, and what that is worth.
func Score(v *schemas.Verification, basis schemas.CheckBasis) string {
	judged, failed := countChecks(v, basis)
	switch {
	case judged == 0:
		return "None could be judged."
	case basis == schemas.Predicted:
		return fmt.Sprintf("%d of %d pass. Nothing steers toward these figures, so they are the evidence.", judged-failed, judged)
	}
	return fmt.Sprintf("%d of %d pass. The cards or the manager steer toward these figures.", judged-failed, judged)
}

func countChecks(v *schemas.Verification, bases ...schemas.CheckBasis) (judged, failed int) {
	for _, c := range v.Checks {
		if c.Passed != nil && slices.Contains(bases, c.Basis) {
			if judged++; !*c.Passed {
				failed++
			}
		}
	}
	return judged, failed
}

// NotJudged lists the checks that were not, with a line for each group and reason.
func NotJudged(v *schemas.Verification) (lines []string) {
	size := map[schemas.CheckGroup]int{}
	for _, c := range v.Checks {
		size[c.Group]++
	}
	skipped := slices.DeleteFunc(slices.Clone(v.Checks), func(c schemas.CheckRow) bool { return c.Status != schemas.NotJudged })
	for _, checks := range lists.GroupBy(skipped, func(c schemas.CheckRow) [2]string { return [2]string{string(c.Group), c.Note} }) {
		names := lists.JoinFunc(checks, ", ", name)
		if n := len(checks); n == size[checks[0].Group] && n > 2 {
			names = fmt.Sprintf("all %d checks", n)
		}
		lines = append(lines, fmt.Sprintf("%s: %s (%s)", checks[0].Group, names, checks[0].Note))
	}
	return lines
}
