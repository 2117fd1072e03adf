package ui

import (
	"gildfall/content"
	"gildfall/game/lab"
	"gildfall/saves"
	"gildfall/ui/internal/sandbox"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/watch"
)

// SandboxOptions say what a sandbox begins with.
type SandboxOptions struct {
	Store    *saves.Store // for the settings, and nothing else
	Sandbox  *lab.Sandbox
	Paths    []string        // the packs that its content was loaded from
	Warnings []content.Fault // that loading them gave
}

// Sandbox plays in a sandbox on the program's terminal, and reloads its packs
// whenever they are saved. It records nothing. Errors are as for Play.
func Sandbox(o SandboxOptions) error {
	var watcher *watch.Watcher
	err := launch(o.Store, o.Sandbox.Game().Catalog(), func(a *app) error {
		watcher = o.begin(a)
		return nil
	})
	if watcher != nil {
		watcher.Close()
	}
	return err
}

// begin shows the sandbox, and returns the watcher of its packs if there is one.
func (o SandboxOptions) begin(a *app) *watch.Watcher {
	t := a.showMap(o.Sandbox)
	screen := sandbox.Attach(o.Sandbox, t, a.menus, o.Warnings)
	if len(o.Paths) == 0 {
		t.Say(text.Of(text.Faint, "No pack is loaded. Start with --content PATH, and it is reloaded whenever it is saved."))
		return nil
	}
	watcher, err := watch.StartOn(a.terminal.Go, o.Paths, func() {
		pack, err := content.Load(o.Paths...)
		a.terminal.Post(func() { screen.Reload(pack, err) })
	})
	if err != nil {
		t.Say(text.Of(text.Bad, "Packs will not be reloaded: "+err.Error()))
		return nil
	}
	t.Say(text.Of(text.Faint, "Saving a pack reloads it here."))
	return watcher
}
