package viewer

import (
	"slices"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/ui/internal/card"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// showLog opens the log from the start to a position.
func (v *viewer) showLog(upTo int) {
	v.pause()
	var log []gamelog.Entry
	for n, entry := range Log(v.replay, 0, upTo) {
		entry.Line = text.Line{}.Addf(text.Faint, "%d ", n).Join(entry.Line)
		log = append(log, entry)
	}
	v.menus.Log(v.scene.Catalog, log)
}

func (v *viewer) showRolls() {
	v.pause()
	lines := gamelog.New(v.scene.Catalog).Detail(gamelog.Entry{Events: v.scene.Events})
	if len(lines) == 0 {
		v.warn("This command rolled nothing and dealt no damage.")
		return
	}
	v.menus.Stack.Read("How it came about", lines)
}

// toggleCard lays the waiting event's card over the map, with the cursor on the choice that
// was taken, until the next step.
func (v *viewer) toggleCard() {
	v.pause()
	switch {
	case v.scene.Card != nil:
		v.scene.Card = nil
	case v.scene.View.Scene == nil:
		v.warn("No event waits for an answer here.")
	case v.redrawn():
		v.warn("Today's rules cannot tell what this event offered.")
	default:
		v.scene.Card = card.Of(v.replay.Game())
		answer := v.answer()
		v.scene.Card.Selected = slices.IndexFunc(v.scene.View.Scene.Choices, func(c play.Choice) bool { return c.Text == answer })
	}
}

// answer is the text of the choice that the next command takes, or "".
func (v *viewer) answer() string {
	for _, ev := range v.replay.Events(v.replay.At() + 1) {
		if ev.Kind == play.Chosen {
			return ev.Text
		}
	}
	return ""
}

func (v *viewer) showUnits() {
	v.pause()
	view := v.scene.View
	w, units := v.describer().At(view), slices.Concat(view.Heroes, view.Others)
	rows := make([]widget.Row, len(units))
	for i, u := range units {
		rows[i] = widget.Row{
			Line: text.Line{{Text: u.Name, Color: u.Color}},
			Note: text.Line{}.Addf(text.Faint, "%d/%d", u.HP.Now, u.HP.Max),
		}
	}
	v.menus.Stack.Pick("Look at", rows, func(i int) { v.read(w.Unit(&units[i])) })
}

// look describes the topmost thing in a cell.
func (v *viewer) look(at world.Point) {
	view := v.scene.View
	w := v.describer().At(view)
	furniture := slices.IndexFunc(view.Furniture, func(f play.Furniture) bool { return f.At == at })
	pile := slices.IndexFunc(view.Piles, func(p play.Pile) bool { return p.At == at && p.Gold == 0 })
	switch {
	case view.UnitAt(at) != nil:
		v.read(w.Unit(view.UnitAt(at)))
	case furniture >= 0:
		v.read(w.Describe("furniture", view.Furniture[furniture].Def))
	case pile >= 0:
		v.read(w.Item(view.Piles[pile].Item))
	case view.Map.Tile(at) != nil:
		v.read(w.Describe("tile", view.Map.Tile(at).ID))
	}
}

func (v *viewer) read(p phrase.Page) {
	v.pause()
	v.menus.Stack.Read(p.Title, p.Lines)
}

func (v *viewer) showSheet(hero play.ActorID) {
	v.pause()
	if len(v.scene.View.Heroes) == 0 {
		v.warn("There is no hero yet.")
		return
	}
	v.menus.Sheet(readOnlyGame{v.replay.Picture()}, hero)
}

// readOnlyGame is a game that screens may read and may not play.
type readOnlyGame struct{ *game.Game }

func (readOnlyGame) Do(play.Command) ([]play.Event, error) {
	return nil, &play.Refusal{Rule: "recording", Reason: "A recording cannot be changed."}
}
