package term_test

import (
	"runtime/debug"
	"testing"

	"github.com/rivo/tview"
	"github.com/stretchr/testify/assert"

	"gildfall/ui/internal/term"
	"gildfall/ui/internal/termtest"
)

func TestTheFirstFrameResumesGarbageCollection(t *testing.T) {
	const usual = 123
	defer debug.SetGCPercent(debug.SetGCPercent(usual))
	term.PauseCollector()
	termtest.Show(t, 80, 24, func(*term.Terminal) tview.Primitive { return tview.NewBox() })
	assert.Equal(t, usual, debug.SetGCPercent(usual))
}
