// Package season starts and follows saved seasons.
package season

import "github.com/waxpack/waxpack/cmd/internal/web/site"

// Register adds the pages to a site.
func Register(*site.Site) {}
