package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// fighting is the mode of a hero's turn.
type fighting struct{ screen *Screen }

func (m fighting) keys() keys.Screen { return keys.Fighting }

func (m fighting) act(a *keys.Action) {
	switch s := m.screen; {
	case a.Dir != "":
		m.step(a.Dir, a.Runs)
	case a == keys.Attack:
		m.attackNearest()
	case a == keys.Fire:
		aim(s, m.weapon())
	case a == keys.Abilities, a == keys.Magic:
		useList{s, a == keys.Magic}.open()
	case a == keys.Transmute:
		transmute(s)
	case a == keys.Repeat:
		m.repeat()
	case a == keys.Skip:
		s.try(play.Command{Do: play.Skip}, nil)
	case a == keys.Wait:
		s.try(play.Command{Do: play.Wait}, nil)
	case a == keys.Flee:
		m.flee()
	case a == keys.Auto:
		autoBattle(s)
	case a == keys.GoAhead && m.offersLetGo():
		m.letGo()
	default:
		s.open(a)
	}
}

// click targets a foe, opens the acting hero's abilities, or walks.
func (m fighting) click(p world.Point) {
	s := m.screen
	switch u := s.view().UnitAt(p); {
	case u != nil && u.Foe && !u.Statue:
		aim(s, m.weapon())
		if aiming, ok := s.temporary.(*targeting); ok {
			aiming.cursor.moveTo(p)
		}
	case p == s.state.here():
		m.act(keys.Abilities)
	default:
		m.walkTo(p)
	}
}

func (m fighting) show(scene *hud.Scene) {
	s := m.screen
	buttons := []hud.Button{s.button(keys.Attack, "attack"), s.button(keys.Fire, "aim"), s.button(keys.Abilities, "use")}
	if m.offersLetGo() {
		buttons = slices.Insert(buttons, 0, s.button(keys.GoAhead, english.Pick(len(s.state.foes()) > 0, "let them go", "wait them out")))
	}
	if actor := s.state.actor(); actor != nil && len(actor.Magic) > 0 {
		buttons = append(buttons, s.button(keys.Magic, "magic"))
	}
	buttons = append(buttons, s.button(keys.Skip, "end"), s.button(keys.Auto, "auto"), s.button(keys.Repeat, "again"),
		s.button(keys.Wait, "wait"), s.button(keys.Transmute, s.state.touchName()), s.button(keys.Look, "look"),
		s.button(keys.Inventory, "pack"))
	if !scene.View.Battle.Trapped {
		buttons = append(buttons, s.button(keys.Flee, "flee"))
	}
	for _, foe := range s.state.foes() {
		if foe.Boss && hud.Beaten(scene.Catalog, foe) {
			scene.Banner = m.callToTouch(foe)
		}
	}
	s.showPlay(scene, buttons...)
}

// callToTouch says how to end a boss that is ready for the touch, since blows may not be able to.
func (m fighting) callToTouch(boss *play.Unit) text.Line {
	s := m.screen
	flavor := english.OneLine(s.game().Catalog().Monsters.Get(boss.Kind).Flavor)
	how := phrase.SayIn(text.Gold, "{} walks this hero up to "+s.state.touchName()+" {}.", s.key(keys.Transmute), text.Of(text.Foe, boss.Name))
	return phrase.Join(" ", phrase.Toned(text.Gold, flavor), how)
}

func (m fighting) weapon() ability {
	return m.screen.state.ability(play.Command{Do: play.Use, Item: m.screen.state.actor().Gear[0].ID})
}

// repeat does the acting hero's last action again: at once if its target still
// suits, and else by aiming it afresh, if it can be used at all.
func (m fighting) repeat() {
	s, actor := m.screen, m.screen.state.actor()
	last, has := s.state.lastUse[actor.ID]
	switch a := s.state.ability(last); {
	case !has || a.name == "":
		s.refuse(actor.Name + " has nothing to repeat.")
	case s.game().Check(last) == nil:
		s.try(last, nil)
	default:
		useList{screen: s}.use(a)
	}
}

// flee leaves by the battlefield's edge, walking there first if it must.
func (m fighting) flee() {
	s, c := m.screen, play.Command{Do: play.Flee}
	if s.view().Battle.Trapped {
		s.refuse("There is no fleeing from this battle.")
		return
	}
	edge := s.view().Battle.Edge
	way, found := s.router.Nearest(s.view(), func(p world.Point) bool { return slices.Contains(edge, p) })
	if !found {
		s.refuse("There is no way to the battlefield's edge.")
		return
	}
	question := text.Of(text.Hero, s.state.actor().Name)
	if n := len(way.Steps); n > 0 {
		question = question.Addf(text.Plain, " can flee from the edge, %d away", n)
	} else {
		question = question.Add(text.Plain, " can flee from here")
	}
	if stress := s.game().Preview(c).Stress; stress > 0 {
		question = question.Addf(text.Plain, ", for %d stress", stress)
	}
	s.ask(question.Add(text.Plain, "."), "run", func() { m.follow(way, func() { s.do(c) }) }).cells = way.Steps
}
