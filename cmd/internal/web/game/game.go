// Package game lets people manage a game.
package game

import "github.com/waxpack/waxpack/cmd/internal/web/site"

// Register adds the pages to a site.
func Register(*site.Site) {}
