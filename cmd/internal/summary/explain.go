package summary

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
)

// Explanation says why a set failed, for the top of the terminal's output and of the report.
type Explanation struct {
	// Failures has the worst checks first.
	Failures []Failure
	// Warnings are those about the input that bear on them.
	Warnings []string
	Next     []string
	// Standing says whether the standard is meant for this league, and that the cards can be played.
	Standing string
}

// Failure is what failed and, where that can be told, who accounts for the most of it.
type Failure struct{ What, Who string }

// These keep an explanation to one screen.
const failuresShown, warningsShown = 6, 3

// Explain returns nil for a set that passed, or that had nothing to judge.
func Explain(set *schemas.CardSet, v *schemas.Verification) *Explanation {
	var checks, cards []schemas.CheckRow
	for _, c := range v.Checks {
		if c.Status == schemas.Fail && c.PlayerID != nil {
			cards = append(cards, c)
		} else if c.Status == schemas.Fail {
			checks = append(checks, c)
		}
	}
	if v.Passed || checks == nil && cards == nil {
		return nil
	}
	worstFirst := func(a, b schemas.CheckRow) int { return cmp.Compare(ShareOfLimit(b), ShareOfLimit(a)) }
	slices.SortStableFunc(checks, worstFirst)
	slices.SortStableFunc(cards, worstFirst)

	e := &explainer{set: set}
	if cards != nil {
		e.addCards(cards)
	}
	shown := min(len(checks), failuresShown)
	for _, c := range checks[:shown] {
		e.addCheck(c, v.Failures)
	}
	if rest := checks[shown:]; len(rest) > 0 {
		e.Failures = append(e.Failures, Failure{What: "Also outside their limits: " + lists.JoinFunc(rest, ", ", subject) + "."})
	}
	e.addWarnings()
	e.addNext(v)
	e.Standing = scope(set) + " The cards can still be printed and played: a failure says only how closely a replay will follow the real season."
	return &e.Explanation
}

type explainer struct {
	Explanation
	set *schemas.CardSet
	// players and clubs are those that it has named.
	players, clubs []schemas.Miss
}

func (e *explainer) addCards(cards []schemas.CheckRow) {
	worst := cards[:min(len(cards), 3)]
	e.Failures = append(e.Failures, Failure{"Cards far from their targets: " + fmt.Sprint(len(cards)) + ".", "Largest misses: " + lists.JoinFunc(worst, ", ", func(c schemas.CheckRow) string {
		return fmt.Sprintf("%s (%s %s, target %s)", *c.Name, c.Check, Figure(c.Check, *c.Sim), Figure(c.Check, *c.Real))
	}) + "."})
	for _, c := range worst {
		e.players = append(e.players, schemas.Miss{ID: *c.PlayerID, Name: *c.Name})
	}
}

func (e *explainer) addCheck(c schemas.CheckRow, failures []schemas.Failure) {
	cells := CellsOf(c)
	var what string
	switch c.Group {
	case schemas.ShapeChecks:
		what = fmt.Sprintf("%s in the replays and %s in the real season, %s deviations apart", cells.Sim, cells.Real, strings.TrimLeft(cells.Value, "+-"))
	case schemas.LeagueChecks:
		what = fmt.Sprintf("%s in the replays and %s in the %s season, off by %s", cells.Sim, cells.Real, Standard(e.set), cells.Value)
	case schemas.BatterLineChecks, schemas.PitcherLineChecks:
		what = fmt.Sprintf("the typical miss is %s times luck", cells.Value)
	case schemas.PlatoonChecks:
		what = "it is only " + cells.Value
	default:
		what = "the typical miss is " + cells.Value
	}
	f := Failure{What: fmt.Sprintf("%s: %s, where the limit is %s.", Meaning(c), what, cells.Limit)}
	if i := slices.IndexFunc(failures, func(f schemas.Failure) bool { return f.Group == c.Group && f.Check == c.Check }); i >= 0 {
		f.Who = e.who(failures[i])
	}
	e.Failures = append(e.Failures, f)
}

func (e *explainer) who(f schemas.Failure) string {
	if len(f.Clubs) == 0 {
		return ""
	}
	named, club, share := f.Players, f.Clubs[0], 0.0
	if e.players = append(e.players, named...); len(named) == 0 {
		named = f.Clubs
	}
	for _, m := range named {
		share += m.Share
	}
	figure := func(x float64) string { return fmt.Sprintf("%.0f", x) }
	if !f.Group.Realism() && len(f.Players) > 0 {
		figure = func(x float64) string { return Figure(f.Check, x) }
	}
	text := fmt.Sprintf("Largest misses, %.0f%% of the error: %s.", 100*min(share, 1), lists.JoinFunc(named, ", ", func(m schemas.Miss) string {
		return fmt.Sprintf("%s (replayed %s, %s %s)", m.Name, figure(*m.Sim), Standard(e.set), figure(*m.Real))
	}))
	// A club stands out with a third of the error, if that is twice its even share.
	if club.Share >= max(1.0/3, 2/float64(len(e.set.Targets.Plan.Clubs))) {
		e.clubs = append(e.clubs, club)
		text += fmt.Sprintf(" One club accounts for %.0f%%: %s.", 100*min(club.Share, 1), club.Name)
	}
	return text
}

// addWarnings takes those that name a club or a player who was named, and then those about the whole season.
func (e *explainer) addWarnings() {
	var aboutClubs, aboutPlayers, aboutAll []string
	for _, w := range e.set.Warnings {
		switch {
		case mentions(w.Message, e.clubs):
			aboutClubs = append(aboutClubs, w.Error())
		case mentions(w.Message, e.players):
			aboutPlayers = append(aboutPlayers, w.Error())
		case w.File == "":
			aboutAll = append(aboutAll, w.Error())
		}
	}
	all := slices.Concat(aboutClubs, aboutPlayers, aboutAll)
	e.Warnings = all[:min(len(all), warningsShown)]
}

// mentions looks for a name or an id as whole words, in any alphabet.
func mentions(text string, named []schemas.Miss) bool {
	words := " " + notInWords.ReplaceAllString(text, " ") + " "
	has := func(name string) bool {
		name = strings.TrimSpace(notInWords.ReplaceAllString(name, " "))
		return name != "" && strings.Contains(words, " "+name+" ")
	}
	return slices.ContainsFunc(named, func(m schemas.Miss) bool { return has(m.Name) || has(m.ID) })
}

var notInWords = regexp.MustCompile(`[^\pL\pM\pN]+`)

func (e *explainer) addNext(v *schemas.Verification) {
	if len(e.Warnings) > 0 {
		e.Next = append(e.Next, "Correct the input as the warnings say, and build the set again.")
	}
	if v.Tactics != schemas.NativeTactics {
		e.Next = append(e.Next, "Verify without --tactics: the cards were fitted to the game's own.")
	}
	audit := "Run 'waxpack audit' on the set to find edited cards and estimated ratings."
	if len(e.players) > 0 {
		audit += fmt.Sprintf(" With --player %q it shows how %s's card was made.", e.players[0].ID, e.players[0].Name)
	}
	e.Next = append(e.Next, audit)
}

// firstStandardYear is the first season that the standard is meant for.
const firstStandardYear = 1920

func scope(set *schemas.CardSet) string {
	const meant = "The standard is meant for whole AL and NL seasons from 1920 on"
	major, other := 0, 0
	for _, club := range set.Targets.Plan.Clubs {
		switch strings.ToUpper(string(club.League)) {
		case "AL", "NL":
			major++
		case "":
		default:
			other++
		}
	}
	switch {
	case other > 0 || set.Targets.Partial || set.Translation != nil || set.Year > 0 && set.Year < firstStandardYear:
		return meant + ". This is not one, so sound cards may miss it."
	case major == 0 || set.Year == 0:
		return meant + ". The source does not say that this is one, and in other leagues sound cards may miss it."
	}
	return meant + ", such as this one."
}
