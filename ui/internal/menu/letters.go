package menu

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/widget"
)

// The lists of items that have letters. A shop's list is named for its place.
const packList, floorList = "pack", "floor"

// ForgetLetters frees every list's letters, for a new run.
func (m *Menus) ForgetLetters() { m.letters = nil }

// giveLetters gives rows the letters that their things have in the list of that name.
func (m *Menus) giveLetters(list string, rows []widget.Row) {
	if m.letters == nil {
		m.letters = map[string]*widget.Letters{}
	}
	if m.letters[list] == nil {
		m.letters[list] = &widget.Letters{}
	}
	m.letters[list].Assign(rows, m.freeLetters())
}

// freeLetters leaves out those that mean something in a list or its prompts, and
// those that may have opened it and still be held: walking into a shop opens it.
func (m *Menus) freeLetters() []rune {
	openers := []*keys.Action{keys.Inventory, keys.Drop, keys.PickUp, keys.Explore, keys.SaveQuit}
	return slices.DeleteFunc([]rune(widget.ListLetters), func(r rune) bool {
		key := tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone)
		onMap := m.Stack.Keys.Action(keys.Exploring, key)
		opens := onMap != nil && (onMap.Dir != "" || slices.Contains(openers, onMap))
		return opens || m.Stack.Keys.Action(keys.Pack|keys.Prompt, key) != nil
	})
}
