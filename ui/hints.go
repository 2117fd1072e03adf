package ui

import (
	"slices"
	"sync"

	"gildfall/saves"
	"gildfall/ui/internal/term"
)

// hints is the player's record of first-run hints. It is written in the background,
// so that no key waits for the disk. A hint that fails to be recorded is given again.
type hints struct {
	store    *saves.Store
	terminal *term.Terminal
	seen     []string

	writing sync.WaitGroup
}

func (h *hints) reload() {
	h.writing.Wait()
	h.seen, _ = h.store.Hints()
}

// Seen implements mapscreen.Hints.
func (h *hints) Seen(id string) bool { return slices.Contains(h.seen, id) }

// Add implements mapscreen.Hints.
func (h *hints) Add(id string) {
	h.seen = append(h.seen, id)
	h.writing.Go(func() {
		defer h.terminal.Recover()
		_ = h.store.AddHint(id)
	})
}
