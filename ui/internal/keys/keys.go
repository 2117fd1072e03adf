// Package keys names everything that a key can do, and maps presses to those
// actions. Screens ask for actions and never for keys, so that a player can
// rebind any of them and help always shows what is in force.
package keys

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"gildfall/world"
)

// Screen is a set of places where keys are read. Two actions may share a key
// only if they share no screen.
type Screen uint32

// The screens.
const (
	Exploring Screen = 1 << iota
	Preparing
	Fighting
	Aiming   // a cursor on the map: looking, targeting, choosing a direction
	Watching // the replay viewer
	Lists    // any list or page without keys of its own
	Prompt
	Title
	Party
	Chargen
	Pack
	Character
	Ending
	Sandbox
	Deciding // an event's card

	// Playing is the map, whatever the party is doing.
	Playing = Exploring | Preparing | Fighting | Deciding
	// Menus is every screen that is not a map.
	Menus = Lists | Prompt | Title | Party | Chargen | Pack | Character | Ending
)

// Action is something that a key can do.
type Action struct {
	Name    string // its key in the settings file
	Help    string
	Screens Screen
	Dir     world.Dir // of a step or a run
	Runs    bool

	index    int
	defaults []Key
	original int // how many of the defaults the first release had
}

var actions []*Action

// define adds an action, with its default keys parted by spaces. The first is
// the one that footers and hints name.
//
// Keys added since the first release go after "new:", as in "o new: F5". A player
// may have bound one of those already, and then keeps it.
func define(name string, screens Screen, defaults, help string) *Action {
	original, added, _ := strings.Cut(defaults, "new:")
	a := &Action{Name: name, Help: help, Screens: screens, index: len(actions), original: len(strings.Fields(original))}
	for spelling := range strings.FieldsSeq(original + added) {
		key, ok := Parse(spelling)
		if !ok {
			panic("keys: " + name + " has the unknown default " + spelling)
		}
		a.defaults = append(a.defaults, key)
	}
	actions = append(actions, a)
	return a
}

// NeedsKey reports whether play could not go on if the action had no key.
func (a *Action) NeedsKey() bool { return a == GoAhead || a == Ready || a == Confirm || a == Choose }

// On lists the actions of any of those screens, in the order that help shows them.
func On(screens Screen) []*Action {
	return slices.DeleteFunc(slices.Clone(actions), func(a *Action) bool { return a.Screens&screens == 0 })
}

// All lists every action.
func All() []*Action { return slices.Clone(actions) }

// Map holds the keys in force.
type Map struct{ bound [][]Key }

// Defaults returns the keys that the game comes with.
func Defaults() *Map { return New(nil) }

// New returns the keys that a player chose, and the defaults of the other actions.
// A default added since the first release is left out if it would hide a chosen key.
func New(chosen map[*Action][]Key) *Map {
	m := &Map{bound: make([][]Key, len(actions))}
	for _, a := range actions {
		keys, isChosen := chosen[a]
		if !isChosen {
			keys = slices.Clone(a.defaults[:a.original])
			for _, key := range a.defaults[a.original:] {
				if !hidesChosen(a, key, chosen) {
					keys = append(keys, key)
				}
			}
		}
		m.Bind(a, keys)
	}
	return m
}

func hidesChosen(a *Action, key Key, chosen map[*Action][]Key) bool {
	screens := a.Screens
	if screens&Sandbox != 0 {
		screens |= Playing | Aiming // the sandbox reads a key before the map does
	}
	for other, keys := range chosen {
		if other.Screens&screens != 0 && slices.Contains(keys, key) {
			return true
		}
	}
	return false
}

// Bind replaces an action's keys.
func (m *Map) Bind(a *Action, keys []Key) { m.bound[a.index] = keys }

// Keys lists an action's keys.
func (m *Map) Keys(a *Action) []Key { return m.bound[a.index] }

// Is reports whether a press asks for that action.
func (m *Map) Is(a *Action, ev *tcell.EventKey) bool { return slices.Contains(m.Keys(a), Of(ev)) }

// Action returns what a press does on a screen, or nil.
func (m *Map) Action(screen Screen, ev *tcell.EventKey) *Action {
	key := Of(ev)
	for _, a := range actions {
		if a.Screens&screen != 0 && slices.Contains(m.Keys(a), key) {
			return a
		}
	}
	return nil
}

// Conflict returns another action that has a key on one of a's screens, or nil.
func (m *Map) Conflict(a *Action, key Key) *Action {
	for _, other := range actions {
		if other != a && other.Screens&a.Screens != 0 && slices.Contains(m.Keys(other), key) {
			return other
		}
	}
	return nil
}

// Label names an action's first key.
func (m *Map) Label(a *Action) string {
	if len(m.Keys(a)) == 0 {
		return "(no key)"
	}
	return m.Keys(a)[0].String()
}

// Labels names all of an action's keys.
func (m *Map) Labels(a *Action) string {
	labels := []string{m.Label(a)}
	for i, key := range m.Keys(a) {
		if i > 0 {
			labels = append(labels, key.String())
		}
	}
	return strings.Join(labels, " ")
}
