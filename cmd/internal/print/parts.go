package print

import (
	"fmt"
	"slices"
	"strings"
)

// Part is one section of the PDF.
type Part string

// The parts.
const (
	Title      Part = "title"
	Guide      Part = "guide"
	Charts     Part = "charts"
	Scoresheet Part = "scoresheet"
	Sheets     Part = "sheets"
	Schedule   Part = "schedule"
	Cards      Part = "cards"
	Deck       Part = "deck"
	Parks      Part = "parks"
	Weather    Part = "weather"
	// kit is short for all that a game needs besides its teams.
	kit Part = "kit"
)

// allParts is in the order of the pages.
var allParts = []Part{Title, Guide, Charts, Scoresheet, Weather, Sheets, Schedule, Cards, Deck, Parks}

// CutOut reports whether a part is cards, which every format has.
func (p Part) CutOut() bool { return p == Cards || p == Deck || p == Parks }

// Choices lists what ParseParts accepts.
func Choices() []Part { return append(slices.Clone(allParts), kit) }

// PartNames is Choices for a message.
func PartNames() string { return joinParts(allParts, ", ") + " or " + string(kit) }

// ParseParts reads the names of parts.
func ParseParts(names []string) (parts []Part, err error) {
	for _, name := range names {
		switch part := Part(strings.ToLower(strings.TrimSpace(name))); {
		case part == kit:
			parts = append(parts, Guide, Charts, Scoresheet, Deck, Parks, Weather)
		case slices.Contains(allParts, part):
			parts = append(parts, part)
		default:
			return nil, fmt.Errorf("%q is not a part; choose from: %s", name, PartNames())
		}
	}
	return parts, nil
}

func joinParts(parts []Part, separator string) string {
	names := make([]string, len(parts))
	for i, part := range parts {
		names[i] = string(part)
	}
	return strings.Join(names, separator)
}
