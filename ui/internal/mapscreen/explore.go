package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/ui/internal/words"
	"gildfall/world"
)

// explore does what an action means outside battle.
func (t *Table) explore(a *keys.Action) {
	switch {
	case a.Runs:
		t.runToward(a.Dir)
	case a.Dir != "":
		t.step(a.Dir)
	case a == keys.Explore:
		t.autoExplore()
	case a == keys.Travel:
		t.choosePlace()
	case a == keys.Descend:
		t.takeStairs(content.Down, play.Descend)
	case a == keys.Ascend:
		t.takeStairs(content.Up, play.Ascend)
	case a == keys.PickUp:
		t.pickUp()
	case a == keys.Camp:
		t.camp()
	case a == keys.LevelUp:
		t.levelUp()
	case a == keys.Attack, a == keys.Fire:
		t.engage(a == keys.Fire)
	}
}

func beyond(p world.Point, dir world.Dir) world.Point {
	step, _ := dir.Step()
	return p.Add(step)
}

// step moves the token, or uses what it walks into.
func (t *Table) step(dir world.Dir) {
	v := t.view()
	to := beyond(v.Party, dir)
	if f := furnitureAt(v, to); f != nil {
		if !t.guard.repeats { // it may have only one use
			t.useFurniture(f)
		}
		return
	}
	t.move(dir, to, v.Flying, func() {
		if v := t.view(); v.Mode == play.Exploring {
			t.noteUnderfoot()
		}
	})
}

// move takes one step, after a warning if it is into harm, and then calls arrived.
func (t *Table) move(dir world.Dir, to world.Point, flying bool, arrived func()) {
	v, c := t.view(), play.Command{Do: play.Move, Dir: dir}
	take := func() {
		if t.do(c) {
			arrived()
		}
	}
	tile, other := v.Map.Tile(to), v.UnitAt(to)
	switch refusal := t.game().Check(c); {
	case refusal != nil && tile != nil && tile.Transmutable && !tile.Walkable:
		t.Say(text.Of(text.Warning, refusal.Reason+" ").Add(text.Key, t.stack.Keys.Label(keys.Transmute)).
			Add(text.Warning, " turns it to gold."))
	case refusal != nil, tile == nil, !tile.Hazard, flying && !tile.Walkable, other != nil && other.Foe:
		take()
	default:
		t.warn(t.hazard(tile), "step in", take)
	}
}

func (t *Table) hazard(tile *content.Tile) text.Line {
	line := text.Of(text.Bad, words.Capital(tile.Name)+"! ")
	if gist := t.words().Gist("tile", tile.ID); len(gist) > 0 {
		line = line.Join(widget.Cut(gist, 110))
	}
	return line
}

func (t *Table) noteUnderfoot() {
	v := t.view()
	items := itemsAt(v, v.Party)
	if len(items) == 0 {
		return
	}
	line := text.Of(text.Plain, "Here: ").Add(text.Thing, t.words().ItemName(items[0]))
	if len(items) > 1 {
		line = line.Add(text.Plain, " and "+words.Count(len(items)-1, "other thing"))
	}
	t.Say(line.Add(text.Plain, "."))
}

func (t *Table) pickUp() {
	if v := t.view(); len(itemsAt(v, v.Party)) > 1 {
		t.menus.PickUp(t.forMenus())
		return
	}
	t.do(play.Command{Do: play.PickUp})
}

func (t *Table) camp() {
	c := play.Command{Do: play.Camp}
	if refusal := t.game().Check(c); refusal != nil {
		t.tell(refusal.Reason)
		return
	}
	question := text.Of(text.Strong, "Make camp?").
		Add(text.Plain, " There are supplies for "+words.Count(t.view().Supplies, "camp")+".")
	t.warn(question, "camp", func() { t.do(c) })
}

func (t *Table) levelUp() {
	if !slices.ContainsFunc(t.view().Heroes, func(u play.Unit) bool { return len(u.Choices) > 0 }) {
		t.tell("Nobody has a level to take.")
		return
	}
	t.menus.LevelUp(t.forMenus())
}

// engage starts a battle with the nearest foe in sight, or with one chosen.
func (t *Table) engage(choose bool) {
	foes := t.foes()
	switch {
	case len(foes) == 0:
		t.tell("No foe is in sight.")
	case choose:
		t.aimAtUnits(foes, "attack", func(u *play.Unit) []text.Line { return t.glance(u.At) }, func(u *play.Unit) {
			t.do(play.Command{Do: play.Engage, Target: u.ID})
		})
	case !t.guard.repeats: // or the key that ended one battle would begin the next
		t.do(play.Command{Do: play.Engage, Target: foes[0].ID})
	}
}

func (t *Table) clickExploring(p world.Point) {
	v := t.view()
	switch u := v.UnitAt(p); {
	case u != nil && u.Foe:
		t.engage(true)
		t.cursor.moveTo(p)
	case p != v.Party:
		t.travel(p)
	case len(itemsAt(v, p)) > 0:
		t.pickUp()
	case stairsAt(v, p) == content.Down:
		t.perform(keys.Descend)
	case stairsAt(v, p) == content.Up:
		t.perform(keys.Ascend)
	default:
		t.listCommands()
	}
}

func itemsAt(v *play.View, p world.Point) []play.Item {
	var items []play.Item
	for i := range v.Piles {
		if pile := &v.Piles[i]; pile.At == p && pile.Gold == 0 {
			items = append(items, pile.Item)
		}
	}
	return items
}

func furnitureAt(v *play.View, p world.Point) *play.Furniture {
	if i := slices.IndexFunc(v.Furniture, func(f play.Furniture) bool { return f.At == p }); i >= 0 {
		return &v.Furniture[i]
	}
	return nil
}

func stairsAt(v *play.View, p world.Point) content.Stairs {
	if tile := v.Map.Tile(p); tile != nil {
		return tile.Stairs
	}
	return ""
}
