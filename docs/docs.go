// Package docs carries the pages that the game itself shows, so that the manual
// on screen and the one in this folder are the same text.
package docs

import _ "embed" // for go:embed

// Rules is rules.md, the player's reference.
//
//go:embed rules.md
var Rules string
