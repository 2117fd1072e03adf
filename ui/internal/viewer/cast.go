package viewer

import (
	"io"
	"time"

	"github.com/gdamore/tcell/v2"

	"gildfall/saves"
	"gildfall/ui/internal/asciicast"
	"gildfall/ui/internal/menu"
	"gildfall/ui/internal/settings"
	"gildfall/ui/internal/widget"
)

// A cast fits the smallest terminal that the game does.
const castWidth, castHeight = 80, 24

// lastFrame is how long the end of a cast stays.
const lastFrame = 2 * time.Second

// Cast records the viewer playing from after one command to after another, at its
// usual speed. It is the same whatever the terminal and the settings.
func Cast(w io.Writer, replay *saves.Replay, from, to int) error {
	screen := tcell.NewSimulationScreen("UTF-8")
	if err := screen.Init(); err != nil {
		return err
	}
	screen.SetSize(castWidth, castHeight+1) // the row of keys is left out
	cast, err := asciicast.New(w, castWidth, castHeight, "Gildfall, seed "+replay.Game().Progress().Seed)
	if err != nil {
		return err
	}
	defaults := settings.Defaults()
	stack := widget.NewStack(defaults.Theme(256, true), defaults.Keys)
	stack.SetRect(0, 0, castWidth, castHeight+1)
	v := newViewer(&menu.Menus{Stack: stack, Settings: &settings.File{Settings: defaults}}, replay)
	v.stop = func() {} // it shows as playing
	stack.Open(v)
	for n := from; n <= to; n++ {
		v.seek(n)
		stay, _ := v.frame()
		if n == to {
			stay = lastFrame
		}
		stack.Draw(screen)
		if err := cast.Frame(screen, stay); err != nil {
			return err
		}
	}
	return cast.End()
}
