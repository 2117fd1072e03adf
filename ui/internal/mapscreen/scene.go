package mapscreen

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// overlay is what the engine works out for the highlights, kept for as long as
// the view that it belongs to.
type overlay struct {
	view    *play.View
	reach   []play.Reach
	threats []world.Point
}

func (o *overlay) refresh(g *game.Game) {
	if v := g.View(); v != o.view {
		*o = overlay{view: v}
		if v.Battle != nil {
			o.reach, o.threats = g.Reach(), g.Threats()
		}
	}
}

// Draw implements tview.Primitive.
func (t *Table) Draw(screen tcell.Screen) {
	s := &hud.Scene{
		Catalog: t.game().Catalog(), View: t.view(), Banner: t.Banner,
		Log: t.journal.lines, Fresh: t.journal.fresh, Flashes: t.flash.showing,
	}
	if s.View.Mode == play.Preparing {
		s.Active = t.chosenHero()
	}
	if t.journey == nil {
		t.overlay.refresh(t.game())
		s.Threats = t.overlay.threats
	}
	switch {
	case t.cursor != nil:
		t.showCursor(s)
	case t.warning != nil:
		t.showWarning(s)
	case t.journey != nil:
		s.Buttons = []hud.Button{{Key: "Any key", Label: "stops"}}
	case s.View.Mode.Over():
		t.showEnd(s)
	default:
		t.showPlay(s)
	}
	if t.guard.held && t.guard.reason != "" {
		s.Prompt = []text.Line{text.Of(text.Bad, t.guard.reason).Add(text.Plain, " Let go of the key for a moment to go on.")}
	}
	t.board.Paint(widget.NewCanvas(screen, t.stack.Theme).Sub(t.GetRect()), s)
}

func (t *Table) showPlay(s *hud.Scene) {
	s.Hint, s.Reach = t.journal.hint, t.overlay.reach
	var buttons []hud.Button
	switch s.View.Mode {
	case play.Preparing:
		buttons = []hud.Button{
			t.button(keys.Ready, "begin"), t.button(keys.NextHero, "next hero"),
			{Key: "Arrows", Label: "place"}, t.button(keys.Inventory, "gear"), t.button(keys.Auto, "auto"),
			t.button(keys.Look, "look"),
		}
	case play.Fighting:
		buttons = t.fightButtons()
	default:
		buttons = t.exploreButtons()
	}
	s.Buttons = slices.Concat(t.Buttons, buttons, []hud.Button{t.button(keys.Commands, "menu"), t.button(keys.Help, "help")})
}

func (t *Table) showEnd(s *hud.Scene) {
	s.Prompt = []text.Line{t.words().Epitaph(s.View)}
	s.Buttons = slices.Clone(t.Buttons)
	if t.Ended != nil {
		s.Buttons = append(s.Buttons, t.button(keys.Dare, "go on"))
	}
	s.Buttons = append(s.Buttons, t.button(keys.Log, "log"), t.button(keys.Look, "look"), t.button(keys.Help, "help"))
}

func (t *Table) button(a *keys.Action, label string) hud.Button {
	pinned := a == keys.Help || a == keys.Commands || a == keys.Back
	return hud.Button{Key: t.stack.Keys.Label(a), Label: label, Do: func() { t.perform(a) }, Pinned: pinned}
}

// exploreButtons begins with whatever the moment calls for.
func (t *Table) exploreButtons() []hud.Button {
	v := t.view()
	var buttons []hud.Button
	offer := func(apt bool, a *keys.Action, label string) {
		if apt {
			buttons = append(buttons, t.button(a, label))
		}
	}
	offer(true, keys.Explore, "explore")
	offer(slices.ContainsFunc(v.Heroes, func(u play.Unit) bool { return len(u.Choices) > 0 }), keys.LevelUp, "level up")
	offer(len(itemsAt(v, v.Party)) > 0, keys.PickUp, "pick up")
	offer(stairsAt(v, v.Party) == content.Down, keys.Descend, "go down")
	offer(stairsAt(v, v.Party) != content.Down && t.finished == v.Depth, keys.Descend, "stairs")
	offer(len(t.foes()) > 0, keys.Attack, "attack")
	offer(true, keys.Inventory, "pack")
	offer(true, keys.Travel, "travel")
	offer(true, keys.Look, "look")
	offer(true, keys.Abilities, "use")
	offer(true, keys.Transmute, "gild")
	offer(true, keys.Camp, "camp")
	offer(true, keys.Sheet, "sheet")
	offer(true, keys.Log, "log")
	offer(true, keys.SaveQuit, t.stack.Help(keys.SaveQuit))
	return buttons
}

func (t *Table) fightButtons() []hud.Button {
	buttons := []hud.Button{t.button(keys.Attack, "attack"), t.button(keys.Fire, "aim"), t.button(keys.Abilities, "use")}
	if actor := t.actor(); actor != nil && len(actor.Magic) > 0 {
		buttons = append(buttons, t.button(keys.Magic, "magic"))
	}
	return append(buttons, t.button(keys.Skip, "end"), t.button(keys.Auto, "auto"), t.button(keys.Repeat, "again"),
		t.button(keys.Wait, "wait"), t.button(keys.Transmute, "gild"), t.button(keys.Look, "look"),
		t.button(keys.Inventory, "pack"), t.button(keys.Flee, "flee"))
}
