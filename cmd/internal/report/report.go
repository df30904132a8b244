// Package report writes a verification as one HTML page that works offline.
package report

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io"
	"io/fs"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/cardview"
	"github.com/waxpack/waxpack/cmd/internal/summary"
	"github.com/waxpack/waxpack/cmd/internal/theme"
	"github.com/waxpack/waxpack/schemas"
)

//go:embed report.html report.css *.js
var files embed.FS

// join runs embedded files together.
func join(from fs.FS, names ...string) (text string) {
	for _, name := range names {
		content, err := fs.ReadFile(from, name)
		if err != nil {
			panic(err)
		}
		text += string(content)
	}
	return text
}

// page is what the layout is filled from.
type page struct {
	Set     *schemas.CardSet
	Replays string
	Seed    uint64
	// Tactics is empty for the game's own.
	Tactics schemas.Tactics
	verdict
	Explanation *summary.Explanation
	Plots       []plot
	Standings   []league
	// RealWins says that the source has some club's record.
	RealWins     bool
	Audit        *audit.Result
	Findings     []finding
	MoreFindings bool
	Adjustments  audit.Section
	// Figures has the real and the replayed figure for each stat of each card's role.
	Figures [][]string
	Data    template.JS

	Style  template.CSS
	Script template.JS
	// ScriptHash lets the page's own script run, and no other.
	ScriptHash string
}

// Draft is the part of a page that needs no replay, and most of the work.
type Draft struct {
	set   *schemas.CardSet
	index *audit.Index
	audit *audit.Result
	data  template.JS
}

// Prepare explains a set's cards.
func Prepare(set *schemas.CardSet) (*Draft, error) {
	index, err := audit.Open(set)
	if err != nil {
		return nil, err
	}
	// Marshal escapes whatever could end the script element.
	data, err := json.Marshal(dataOf(set, index))
	return &Draft{set, index, index.Check(), template.JS(data)}, err
}

// Write finishes the page with the set's verification.
func (d *Draft) Write(w io.Writer, v *schemas.Verification) error {
	style := theme.CSS + join(cardview.Files, "static/card.css") + join(files, "report.css")
	script := join(cardview.Files, "static/search.js", "static/card.js") + join(files, "table.js", "dialog.js")
	players, hash := playersOf(d.index, v), sha256.Sum256([]byte(script))
	p := page{Set: d.set, Replays: summary.Thousands(float64(v.Replays)), Seed: v.Seed, verdict: verdictOf(v), Plots: plotsOf(players), Standings: standingsOf(d.set, v),
		Audit: d.audit, Adjustments: audit.AdjustmentSection(d.set.Workings.Adjustments), Figures: figuresOf(players), Data: d.data,
		Style: template.CSS(style), Script: template.JS(script), ScriptHash: base64.StdEncoding.EncodeToString(hash[:])}
	if v.Tactics != schemas.NativeTactics {
		p.Tactics = v.Tactics
	}
	p.RealWins = slices.ContainsFunc(v.Teams, func(t schemas.TeamRow) bool { return t.RealW != nil })
	p.Explanation = summary.Explain(d.set, v)
	p.Findings, p.MoreFindings = findingsOf(p.Audit)
	t, err := template.ParseFS(files, "report.html")
	if err != nil {
		return err
	}
	return t.Execute(w, p)
}

type finding struct {
	audit.Finding
	Card string
}

// findingsShown keeps the page short. The audit command lists the rest.
const findingsShown = 40

// findingsOf leaves out the input's warnings, which head the page.
func findingsOf(result *audit.Result) (findings []finding, more bool) {
	for _, f := range result.Findings {
		if f.Code != audit.Input {
			findings = append(findings, finding{f, cardview.Anchor(audit.Key{ID: f.Player, Role: f.Role})})
		}
	}
	return findings[:min(len(findings), findingsShown)], len(findings) > findingsShown
}
