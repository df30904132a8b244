package spreadsheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// idList is one publisher's ids.
type idList struct {
	// headers name the list outright.
	headers []string
	shape   *regexp.Regexp
	in      func(*schemas.Identity) *bb.PlayerID
}

var (
	retroIDs = &idList{strings.Fields("retroid keyretro retrosheetid"), regexp.MustCompile(`^[a-z][a-z-]{3}[a-z]\d{3}$`),
		func(i *schemas.Identity) *bb.PlayerID { return &i.RetroID }}
	bbrefIDs = &idList{strings.Fields("bbrefid keybbref brefid playeradditional nameadditional 9999"), regexp.MustCompile(`^[a-z][a-z.'_]{2,6}\d\d$`),
		func(i *schemas.Identity) *bb.PlayerID { return &i.BBRefID }}
	// MLB's numbers start at 110001.
	mlbamIDs = &idList{strings.Fields("mlbamid xmlbamid mlbid keymlbam"), regexp.MustCompile(`^(1[1-9]|[2-9]\d)\d{4}$`),
		func(i *schemas.Identity) *bb.PlayerID { return &i.MLBAMID }}
	fanGraphsIDs = &idList{strings.Fields("idfg fangraphsid keyfangraphs fgid"), regexp.MustCompile(`^(sa)?[1-9]\d*$`),
		func(i *schemas.Identity) *bb.PlayerID { return &i.FanGraphsID }}

	idLists = []*idList{retroIDs, bbrefIDs, mlbamIDs, fanGraphsIDs}
)

// readIdentities gives each record its age, and its ids in the lists that are known.
func (t *table) readIdentities() {
	own := t.ownIDList()
	for _, list := range idLists {
		column := t.columnHeaded(list.headers...)
		for _, r := range t.records {
			id := ""
			if column >= 0 && column < len(r.cells) {
				id = strings.TrimSuffix(r.cells[column], ".0")
			} else if list == own {
				id = r.id
			}
			if id = strings.ToLower(id); list.shape.MatchString(id) {
				*list.in(&r.identity) = bb.PlayerID(id)
			}
		}
	}
	for _, r := range t.records {
		if years := ageInYears.FindStringSubmatch(r.age); years != nil {
			age, _ := strconv.Atoi(years[1])
			r.identity.Age = bb.Known(age)
		}
	}
}

// ageInYears matches 27, 27.4 and, with days, 27-146.
var ageInYears = regexp.MustCompile(`^([1-9]\d)([.,]\d+|-\d{3})?$`)

// ownIDList works out whose ids stand under a header such as playerid, or in
// the names' cells. It is nil for a league's or a person's own numbers.
func (t *table) ownIDList() *idList {
	mostlyIn := func(list *idList) bool {
		fitting, given := 0, 0
		for _, r := range t.records {
			if r.id != "" {
				given++
			}
			if list.shape.MatchString(strings.ToLower(r.id)) {
				fitting++
			}
		}
		return 10*fitting > 9*given
	}
	switch header := t.idHeader(); {
	case mostlyIn(retroIDs):
		return retroIDs
	case mostlyIn(bbrefIDs):
		return bbrefIDs
	case slices.Contains([]string{"playerid", "personid", "entityid"}, header) && mostlyIn(mlbamIDs):
		return mlbamIDs
	// FanGraphs puts its ids after the figures, where other tables start with theirs.
	case header == "playerid" && t.has("name") && t.columns["id"] > t.columns["name"]+2 && t.columns["id"] >= len(t.keys)-2:
		return fanGraphsIDs
	}
	return nil
}

// columnHeaded returns the column with the first of the headers that the table
// has and the user has not told us to ignore, or -1.
func (b *block) columnHeaded(headers ...string) int {
	for _, header := range headers {
		for column, key := range b.keys {
			if key == header && b.hints.columns[key] != ignored {
				return column
			}
		}
	}
	return -1
}
