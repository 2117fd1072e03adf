package viewer

import (
	"slices"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// showLog opens the log from the start to a position.
func (v *viewer) showLog(upTo int) {
	v.pause()
	w := gamelog.New(v.scene.Catalog)
	var log []gamelog.Entry
	for n := range upTo + 1 {
		log = append(log, w.Log(v.replay.Events(n))...)
	}
	v.menus.Log(v.scene.Catalog, log)
}

func (v *viewer) showRolls() {
	v.pause()
	lines := gamelog.New(v.scene.Catalog).Detail(gamelog.Entry{Events: v.replay.Events(v.replay.At())})
	if len(lines) == 0 {
		v.warn("This command rolled nothing and dealt no damage.")
		return
	}
	v.menus.Stack.Read("How it came about", lines)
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
	v.menus.Sheet(readOnlyGame{v.replay.Game()}, hero)
}

// readOnlyGame is a game that screens may read and may not play.
type readOnlyGame struct{ *game.Game }

func (readOnlyGame) Do(play.Command) ([]play.Event, error) {
	return nil, &play.Refusal{Rule: "recording", Reason: "A recording cannot be changed."}
}
