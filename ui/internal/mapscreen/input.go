package mapscreen

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// screen is the set of keys that apply just now.
func (t *Table) screen() keys.Screen {
	switch mode := t.view().Mode; {
	case t.cursor != nil:
		return keys.Aiming
	case mode == play.Preparing:
		return keys.Preparing
	case mode == play.Fighting:
		return keys.Fighting
	}
	return keys.Exploring
}

// InputHandler implements tview.Primitive.
func (t *Table) InputHandler() func(*tcell.EventKey, func(tview.Primitive)) {
	return func(ev *tcell.EventKey, _ func(tview.Primitive)) { t.press(ev) }
}

func (t *Table) press(ev *tcell.EventKey) {
	key := keys.Of(ev)
	if t.journey != nil && t.interrupt(key) {
		return
	}
	if !t.guard.admit(key, t.clock.Now()) {
		return
	}
	t.attend()
	if t.cursor == nil && t.Extra != nil && t.Extra(ev) {
		t.warning = nil
		return
	}
	action := t.stack.Keys.Action(t.screen(), ev)
	if action == nil && t.stack.Keys.Is(keys.SaveQuit, ev) {
		action = keys.SaveQuit
	}
	if action == nil {
		t.warning = nil
		t.explainKey(ev)
		return
	}
	t.perform(action)
}

// attend puts away what was showing only until the player acted.
func (t *Table) attend() {
	t.flash.end()
	if t.cursor == nil {
		t.journal.age()
	}
}

// explainKey answers a key that does nothing here.
func (t *Table) explainKey(ev *tcell.EventKey) {
	if t.cursor != nil {
		return
	}
	key, mode := t.stack.Keys.Label, t.view().Mode
	line := text.Of(text.Faint, "Nothing is on that key. ").Add(text.Key, key(keys.Help)).Add(text.Faint, " lists them all.")
	switch elsewhere := t.stack.Keys.Action(keys.Playing, ev) != nil; {
	case elsewhere && mode == play.Preparing:
		line = text.Of(text.Warning, "Not before the battle. ").Add(text.Key, key(keys.Ready)).Add(text.Warning, " begins it.")
	case elsewhere && mode == play.Fighting:
		line = text.Of(text.Warning, "Not during a battle. ").Add(text.Key, key(keys.Attack)).Add(text.Warning, " attacks, and ").
			Add(text.Key, key(keys.Auto)).Add(text.Warning, " fights on by itself.")
	case elsewhere:
		line = text.Of(text.Faint, "That key is for battle.")
	}
	t.Say(line)
}

// perform does what an action means just now, whether a key or a click asked.
func (t *Table) perform(a *keys.Action) {
	if a == keys.Dare && t.warning != nil {
		t.goAhead()
		return
	}
	t.warning = nil
	switch mode := t.view().Mode; {
	case t.openScreen(a):
	case t.cursor != nil:
		t.steer(a)
	case a == keys.Look:
		t.look()
	case mode.Over():
		if (a == keys.Dare || a == keys.Back) && t.Ended != nil {
			t.Ended()
		}
	case mode == play.Preparing:
		t.prepare(a)
	case a == keys.Abilities, a == keys.Magic:
		t.chooseAbility(a == keys.Magic)
	case a == keys.Transmute:
		t.aimTouch()
	case a == keys.Skip:
		t.do(play.Command{Do: play.Skip})
	case mode == play.Fighting:
		t.fight(a)
	default:
		t.explore(a)
	}
}

// openScreen handles the actions that leave the map, and reports whether a is one.
func (t *Table) openScreen(a *keys.Action) bool {
	switch a {
	case keys.Help:
		t.menus.Help(t.game().Catalog(), t.screen())
	case keys.Inventory:
		t.menus.Inventory(t.forMenus(), t.chosenHero(), t.aimFromPack)
	case keys.Drop:
		t.menus.Drop(t.forMenus())
	case keys.Sheet:
		t.menus.Sheet(t.forMenus(), t.subject())
	case keys.Log:
		t.menus.Log(t.game().Catalog(), t.Entries())
	case keys.Options:
		t.menus.Options()
	case keys.Commands:
		t.listCommands()
	case keys.SaveQuit:
		if t.Quit != nil {
			t.Quit()
		}
	default:
		return false
	}
	return true
}

// chosenHero is the one whose turn it is or who is being placed, or else the first.
func (t *Table) chosenHero() play.ActorID {
	v := t.view()
	switch {
	case v.Mode == play.Fighting:
		return v.Battle.Turn
	case len(v.Heroes) == 0:
		return 0
	case v.Mode == play.Preparing:
		return v.Heroes[t.placing%len(v.Heroes)].ID
	}
	return v.Heroes[0].ID
}

// subject is the unit under the cursor, or else the chosen hero.
func (t *Table) subject() play.ActorID {
	if t.cursor != nil {
		if u := t.view().UnitAt(t.cursor.at); u != nil {
			return u.ID
		}
	}
	return t.chosenHero()
}

// listCommands puts every action within reach of the mouse.
func (t *Table) listCommands() {
	var actions []*keys.Action
	var rows []widget.Row
	for _, a := range keys.On(t.screen()) {
		if a.Dir == "" && a != keys.Back && a != keys.Commands && a != keys.Dare {
			actions = append(actions, a)
			rows = append(rows, widget.Row{Line: text.Of(text.Plain, t.stack.Help(a)), Note: text.Of(text.Key, t.stack.Keys.Label(a))})
		}
	}
	t.stack.Pick("Commands", rows, func(i int) {
		for _, key := range t.stack.Keys.Keys(keys.Choose) { // which the guard has not seen go down
			if t.stack.Keys.Is(keys.Dare, key.Event()) {
				t.guard.admit(key, t.clock.Now())
			}
		}
		t.perform(actions[i])
	})
}
