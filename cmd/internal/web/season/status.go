package season

import (
	"net/http"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
)

var statusPage = newPage[status]("status.html")

type status struct {
	*view
	Report                            saved.ClubStatus
	Pitchers, Hurt, Inactive, Limited []saved.PlayerStatus
}

// showStatus shows the club that is asked for, or else the first that is managed, or else the first.
func showStatus(w http.ResponseWriter, r *http.Request, v *view) error {
	team := v.Teams[max(slices.IndexFunc(v.Teams, func(t store.Team) bool { return t.Managed }), 0)].ID
	if name := r.Form.Get("club"); name != "" {
		var err error
		if team, err = v.FindTeam(name); err != nil {
			return site.NotFound(err)
		}
	}
	report, err := v.Status(string(team))
	if err != nil {
		return err
	}
	page := status{view: v, Report: report.Clubs[0]}
	for _, p := range page.Report.Players {
		switch {
		case p.BackOn != 0:
			page.Hurt = append(page.Hurt, p)
		case p.Inactive:
			page.Inactive = append(page.Inactive, p)
		case p.Rested || p.RestedOn != 0:
			page.Pitchers = append(page.Pitchers, p)
		}
		if p.Limits != nil {
			page.Limited = append(page.Limited, p)
		}
	}
	return statusPage.Show(w, v.heading(statusTab), page)
}
