package menu

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// itemAction is something that can be done with an item.
type itemAction struct {
	key  *keys.Action // nil if it is only among the options
	verb string
	row  widget.Row
	do   func()
}

// actions lists what can be tried with an item, the likeliest first. What would be
// refused is listed too, with the reason.
func (s *inventory) actions(item play.Item, place place) []itemAction {
	var all []itemAction
	switch {
	case item.Kind == content.Disposable || place == known || place == worn && item.Kind == content.Weapon:
		all = append(all, itemAction{keys.Use, "use", widget.Row{Line: text.Of(text.Plain, "Use")}, func() { s.use(item) }})
	case item.Kind == content.Magic:
		all = s.forEachHero(item, play.Learn, "learn", "Teach to ")
	}
	if place == worn && item.ID != play.Unarmed {
		off := play.Command{Do: play.Unequip, Actor: s.hero, Item: item.ID}
		all = slices.Insert(all, 0, s.action(keys.Unequip, "take off", text.Of(text.Plain, "Take off"), off))
	}
	if item.Slot != "" && item.ID != play.Unarmed {
		all = append(all, slices.DeleteFunc(s.forEachHero(item, play.Equip, "equip", "Equip on "),
			func(action itemAction) bool { return place == worn && action.key != nil })...)
	}
	if place != known && item.ID != play.Unarmed {
		drop := play.Command{Do: play.Drop, Actor: s.hero, Item: item.ID}
		all = append(all, s.action(keys.Drop, "drop", text.Of(text.Plain, "Drop"), drop))
	}
	inspect := func() { s.inspect(s.hero, item) }
	return append(all, itemAction{keys.Inspect, "", widget.Row{Line: text.Of(text.Plain, "Explain its numbers")}, inspect})
}

func (s *inventory) action(key *keys.Action, verb string, name text.Line, c play.Command) itemAction {
	action := itemAction{key: key, verb: verb, row: widget.Row{Line: name}, do: func() { s.act(c) }}
	if refusal := s.run.Check(c); refusal != nil {
		action.row.Note = errorLine(refusal)
	}
	return action
}

// forEachHero starts with the hero on show, whose action is the one with a key.
func (s *inventory) forEachHero(item play.Item, do play.Verb, verb, phrase string) []itemAction {
	var all []itemAction
	heroes := s.run.View().Heroes
	for i := range heroes {
		u := &heroes[wrapIndex(unitIndex(heroes, s.hero), i, len(heroes))]
		action := s.action(nil, verb, text.Of(text.Plain, phrase).Join(unitName(u)), play.Command{Do: do, Actor: u.ID, Item: item.ID})
		if u.ID == s.hero {
			action.key = keys.Equip
		}
		if do == play.Equip && action.row.Note == nil {
			action.row.Note = s.compare(item, u.ID)
		}
		all = append(all, action)
	}
	return all
}

func (s *inventory) offerActions(item play.Item, actions []itemAction) {
	rows := phrase.Each(actions, func(action itemAction) widget.Row { return action.row })
	s.Stack.Pick(english.Capital(naming.Item(item)), rows, func(i int) { actions[i].do() })
}

// act gives a command. The inventory stays open unless the map needs attention.
func (s *inventory) act(c play.Command) {
	before := s.run.View()
	if !s.do(c) {
		return
	}
	v := s.run.View()
	tookTime := c.Do == play.Use || c.Do == play.Invoke
	foeInSight := slices.ContainsFunc(v.Others, func(u play.Unit) bool { return u.Foe && u.Standing() })
	moved := v.Party != before.Party || v.Depth != before.Depth
	if v.Mode != before.Mode || s.unit() == nil || moved || tookTime && (v.Battle != nil || foeInSight) {
		s.Stack.Close(s)
		return
	}
	s.refresh()
	if c.Do == play.Drop {
		s.list.Rest()
	}
}

func (s *inventory) use(item play.Item) {
	c := play.Command{Do: play.Use, Actor: s.hero, Item: item.ID}
	def := s.run.Catalog().Items.Get(item.Def)
	switch {
	case def.Supplies && s.run.Check(c) != nil:
		s.say("Supplies are spent by making camp: press " + s.Stack.Keys.Label(keys.Camp) + " on the map.")
	case def.Aim == content.AtSelf:
		s.act(c)
	case def.Aim == content.AtFoe:
		s.aimAtFoe(c)
	default:
		s.pickAlly("Use "+item.Name+" on", c, def.Aim == content.AtFallen)
	}
}

// aimAtFoe leaves for the map only if some foe is a fit target there.
func (s *inventory) aimAtFoe(c play.Command) {
	s.say("There is no foe in sight.")
	for _, u := range s.run.View().Others {
		if u.Foe && u.Standing() && s.allowed(aimed(c)(u.ID)) {
			s.Stack.Close(s)
			s.aim(c)
			return
		}
	}
}

// pickAlly offers the heroes, the most hurt first.
func (s *inventory) pickAlly(title string, c play.Command, fallen bool) {
	heroes := slices.DeleteFunc(slices.Clone(s.run.View().Heroes), func(u play.Unit) bool { return u.Down != fallen || u.Fled })
	if len(heroes) == 0 {
		s.say("Nobody is down.")
		return
	}
	if user := unitIndex(heroes, s.hero); user > 0 { // the user comes first among equals
		heroes[0], heroes[user] = heroes[user], heroes[0]
	}
	hurt := func(u play.Unit) int64 { return 100 * int64(u.HP.Max-u.HP.Now) / int64(max(u.HP.Max, 1)) }
	slices.SortStableFunc(heroes, func(a, b play.Unit) int { return cmp.Compare(hurt(b), hurt(a)) })
	s.pickUnit(title, heroes, aimed(c), s.act)
}

// aimed returns a function that gives a command its target.
func aimed(c play.Command) func(play.ActorID) play.Command {
	return func(target play.ActorID) play.Command {
		c.Target = target
		return c
	}
}

func (s *inventory) invoke(condition play.Condition) {
	c := play.Command{Do: play.Invoke, Actor: s.hero, ID: condition.ID}
	others := slices.DeleteFunc(slices.Concat(s.run.View().Others, s.run.View().Heroes), func(u play.Unit) bool {
		return u.ID == s.hero || s.run.Check(aimed(c)(u.ID)) != nil
	})
	if len(others) == 0 {
		s.act(c)
		return
	}
	s.pickUnit("Invoke "+condition.Label()+" on", slices.Insert(others, 0, *s.unit()), aimed(c), s.act)
}
