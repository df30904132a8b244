// Package cards shows a set's cards, and changes their ratings.
package cards

import "github.com/waxpack/waxpack/cmd/internal/web/site"

// Register adds the pages to a site.
func Register(*site.Site) {}
