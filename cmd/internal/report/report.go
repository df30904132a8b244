// Package report writes a verification as one HTML page that works offline.
package report

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/summary"
	"github.com/waxpack/waxpack/schemas"
)

var (
	//go:embed report.html
	layout string
	//go:embed report.css
	style string
	//go:embed report.js
	script string
)

// page is what the layout is filled from.
type page struct {
	Set     *schemas.CardSet
	Replays string
	Seed    uint64
	// Tactics is empty for the game's own.
	Tactics schemas.Tactics
	verdict
	Explanation  *summary.Explanation
	Plots        []plot
	Standings    []league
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
	data, err := json.Marshal(dataOf(index))
	return &Draft{set, index, index.Check(), template.JS(data)}, err
}

// Write finishes the page with the set's verification.
func (d *Draft) Write(w io.Writer, v *schemas.Verification) error {
	players, hash := playersOf(d.index, v), sha256.Sum256([]byte(script))
	p := page{Set: d.set, Replays: summary.Thousands(float64(v.Replays)), Seed: v.Seed, verdict: verdictOf(v), Plots: plotsOf(players), Standings: standingsOf(d.set, v),
		Audit: d.audit, Adjustments: audit.AdjustmentSection(d.set.Workings.Adjustments), Figures: figuresOf(players), Data: d.data,
		Style: template.CSS(style), Script: template.JS(script), ScriptHash: base64.StdEncoding.EncodeToString(hash[:])}
	if v.Tactics != schemas.NativeTactics {
		p.Tactics = v.Tactics
	}
	p.Explanation = summary.Explain(d.set, v)
	p.Findings, p.MoreFindings = findingsOf(p.Audit)
	t, err := template.New("report").Parse(layout)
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
			findings = append(findings, finding{f, anchor(audit.Key{ID: f.Player, Role: f.Role})})
		}
	}
	return findings[:min(len(findings), findingsShown)], len(findings) > findingsShown
}

// anchor is the fragment of the page's address that opens a card.
func anchor(key audit.Key) string { return string(key.Role) + "-" + string(key.ID) }
