package web

import (
	"net/http"
	"net/url"
	"strings"
)

// Styles may be inline because the pages carry clubs' colours and the places of cards' rows.
const contentPolicy = "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// guard keeps other sites that the user has open away from his files.
func guard(next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Another site can point a name of its own at this computer, and would then count as our origin.
		if host := (&url.URL{Host: r.Host}).Hostname(); host != "127.0.0.1" && !strings.EqualFold(host, "localhost") {
			http.Error(w, "Waxpack answers only at the address that 'waxpack serve' printed.", http.StatusForbidden)
			return
		}
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		// The commands may change the files at any time.
		header.Set("Cache-Control", "no-cache")
		next.ServeHTTP(w, r)
	})
}
