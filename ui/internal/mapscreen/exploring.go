package mapscreen

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// exploring is the mode between battles.
type exploring struct{ screen *Screen }

func (m exploring) keys() keys.Screen { return keys.Exploring }

func (m exploring) act(a *keys.Action) {
	switch s := m.screen; {
	case a.Runs && isPlainGround(s.view(), neighbour(s.view().Party, a.Dir)):
		walker{s}.run(a.Dir)
	case a.Dir != "":
		m.step(a.Dir)
	case a == keys.Explore:
		walker{s}.explore()
	case a == keys.Travel:
		listPlaces(s)
	case a == keys.Descend:
		goDown(s)
	case a == keys.Ascend:
		takeStairs(s, content.Up, play.Ascend, a)
	case a == keys.PickUp:
		m.pickUp()
	case a == keys.Camp:
		m.camp()
	case a == keys.LevelUp:
		m.levelUp()
	case a == keys.Attack, a == keys.Fire:
		m.engage(a == keys.Fire)
	case a == keys.Abilities, a == keys.Magic:
		useList{s, a == keys.Magic}.open()
	case a == keys.Transmute:
		transmute(s)
	case a == keys.Skip:
		s.try(play.Command{Do: play.Skip}, nil)
	default:
		s.open(a)
	}
}

func (m exploring) click(p world.Point) {
	s, v := m.screen, m.screen.view()
	switch u := v.UnitAt(p); {
	case u != nil && u.Foe:
		m.chooseFoe().cursor.moveTo(p)
	case p != v.Party:
		walker{s}.travel(p)
	case len(itemsAt(v, p)) > 0:
		m.pickUp()
	case stairsAt(v, p) == content.Down:
		m.act(keys.Descend)
	case stairsAt(v, p) == content.Up:
		m.act(keys.Ascend)
	default:
		m.act(keys.Commands)
	}
}

// show puts first the buttons that the moment calls for.
func (m exploring) show(scene *hud.Scene) {
	s, v := m.screen, scene.View
	buttons := []hud.Button{s.button(keys.Explore, "explore")}
	addIf := func(applies bool, a *keys.Action, label string) {
		if applies {
			buttons = append(buttons, s.button(a, label))
		}
	}
	addIf(hasLevelToTake(v), keys.LevelUp, "level up")
	addIf(len(itemsAt(v, v.Party)) > 0, keys.PickUp, "pick up")
	addIf(stairsAt(v, v.Party) == content.Down, keys.Descend, "go down")
	addIf(stairsAt(v, v.Party) != content.Down && s.state.exploredDepth == v.Depth, keys.Descend, "stairs")
	addIf(len(s.state.foes()) > 0, keys.Attack, "attack")
	buttons = append(buttons, s.button(keys.Inventory, "pack"), s.button(keys.Travel, "travel"), s.button(keys.Look, "look"),
		s.button(keys.Abilities, "use"), s.button(keys.Transmute, s.state.touchName()), s.button(keys.Camp, "camp"),
		s.button(keys.Sheet, "sheet"), s.button(keys.Log, "log"), s.button(keys.SaveQuit, s.stack.Help(keys.SaveQuit)))
	s.showPlay(scene, buttons...)
}

// step moves the party, or uses what it walks into.
func (m exploring) step(dir world.Dir) {
	s := m.screen
	switch f := furnitureAt(s.view(), neighbour(s.view().Party, dir)); {
	case f == nil:
		move(s, dir, func() { sayUnderfoot(s) })
	case !s.guard.repeats: // a held key must not spend its only use
		useFurniture(s, f)
	}
}

// move takes one step, after a question if it is risky, and then calls arrived.
func move(s *Screen, dir world.Dir, arrived func()) {
	c, tile := play.Command{Do: play.Move, Dir: dir}, s.view().Map.Tile(neighbour(s.state.here(), dir))
	if refusal := s.game().Check(c); refusal != nil && tile != nil && tile.Transmutable && !tile.Walkable {
		s.Say(text.Of(text.Warning, refusal.Reason+" ").Join(s.key(keys.Transmute)).Add(text.Warning, " can "+s.state.touchName()+" it."))
		return
	}
	s.try(c, arrived)
}

func sayUnderfoot(s *Screen) {
	if sign := signAt(s.view(), s.view().Party); sign != nil && s.view().Mode == play.Exploring {
		s.Say(s.prompts().sign(*sign))
	}
	items := itemsAt(s.view(), s.view().Party)
	if len(items) == 0 || s.view().Mode != play.Exploring {
		return
	}
	line := text.Of(text.Plain, "Here: ").Add(text.Thing, naming.Item(items[0]))
	if len(items) > 1 {
		line = line.Add(text.Plain, " and "+plural.Count(len(items)-1, "other thing"))
	}
	s.Say(line.Add(text.Plain, "."))
}

func (m exploring) pickUp() {
	if s := m.screen; len(itemsAt(s.view(), s.view().Party)) > 1 {
		s.menus.PickUp(s.menuRun())
	} else {
		s.do(play.Command{Do: play.PickUp})
	}
}

func (m exploring) camp() {
	s, c := m.screen, play.Command{Do: play.Camp}
	if refusal := s.game().Check(c); refusal != nil {
		s.refuse(refusal.Reason)
		return
	}
	question := text.Of(text.Strong, "Make camp?").
		Add(text.Plain, " There are supplies for "+plural.Count(s.view().Supplies, "camp")+".")
	if tile := s.view().Map.Tile(s.view().Party); tile != nil && tile.Hazard {
		question = phrase.Join(" ", question, s.prompts().hazard(tile))
	}
	s.ask(question, "camp", func() { s.do(c) })
}

func (m exploring) levelUp() {
	if s := m.screen; hasLevelToTake(s.view()) {
		s.menus.LevelUp(s.menuRun())
	} else {
		s.refuse("Nobody has a level to take.")
	}
}

// engage starts a battle with the nearest foe in sight, or with one chosen.
func (m exploring) engage(choose bool) {
	s := m.screen
	switch foes := s.state.foes(); {
	case len(foes) == 0:
		s.refuse(noFoeInSight)
	case choose:
		m.chooseFoe()
	case !s.guard.repeats: // a held key that ended one battle must not begin the next
		m.attack(foes[0])
	}
}

func (m exploring) chooseFoe() *picking {
	s := m.screen
	return pick(s, cursorOver(s.state.foes()), "attack", s.prompts().glance, func(p world.Point) { m.attack(s.view().UnitAt(p)) })
}

func (m exploring) attack(foe *play.Unit) {
	c := play.Command{Do: play.Engage, Target: foe.ID}
	m.screen.attempt(c, m.screen.risk(c).guardsRoused(), nil)
}
