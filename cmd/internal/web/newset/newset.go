// Package newset makes card sets, and shows each one's verdict and files.
package newset

import "github.com/waxpack/waxpack/cmd/internal/web/site"

// Register adds the pages to a site.
func Register(*site.Site) {}
