// Package theme is the look that the report and the served pages share.
package theme

import _ "embed"

// CSS has the colours, the type, and the styles of tables, panels and controls.
//
//go:embed theme.css
var CSS string
