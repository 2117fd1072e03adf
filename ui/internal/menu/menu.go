// Package menu holds every screen that is not the map: the title, making a
// party, the inventory, sheets, offers, the log, help, settings and the end.
package menu

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/saves"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/settings"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// Menus opens screens on a stack. Each closes itself when it is done.
type Menus struct {
	Stack    *widget.Stack
	Store    *saves.Store
	Catalog  *content.Catalog // for new runs
	Settings *settings.File
	// Apply puts changed settings in force.
	Apply func()

	letters map[string]*widget.Letters // of the open run's lists, by name
}

// Run is the game being played. All but Do are as on game.Game.
type Run interface {
	Catalog() *content.Catalog
	View() *play.View
	Check(play.Command) *play.Refusal
	Preview(play.Command) play.Forecast
	Sheet(play.ActorID) []play.Stat
	Explain(play.Question) (play.Explanation, error)
	Suggest(class string) []play.Command
	Hero(play.ActorID) (play.Hero, bool)
	// Do also records the command and logs its events.
	Do(play.Command) ([]play.Event, error)
}

// titled is a page under its title.
func titled(p phrase.Page) []text.Line {
	return append([]text.Line{text.Of(text.Heading, english.Capital(p.Title))}, p.Lines...)
}

func className(cat *content.Catalog, id string) string {
	if class := cat.Classes.Get(id); class != nil {
		return class.Name
	}
	return id
}

// theClass follows a hero's name, as in "Bram the Warrior".
func theClass(cat *content.Catalog, id string) string { return english.Titled("", className(cat, id)) }

// unitName is a unit's name in its own colour.
func unitName(u *play.Unit) text.Line {
	return text.Line{{Text: u.Name, Tone: text.Strong, Color: u.Color}}
}

// wrapIndex moves an index among n, going round from either end.
func wrapIndex(at, by, n int) int { return ((at+by)%max(n, 1) + n) % max(n, 1) }
