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
	relic := s.run.Catalog().Items.Get(item.Def).IsRelic()
	switch {
	case relic:
	case item.Kind == content.Disposable || place == known || place == worn && item.Kind == content.Weapon:
		all = append(all, itemAction{keys.Use, "use", widget.Row{Line: text.Of(text.Plain, "Use"), Note: s.whyNotUse(item)}, func() { s.use(item) }})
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
	if place != known && item.ID != play.Unarmed && !relic {
		drop := play.Command{Do: play.Drop, Actor: s.hero, Item: item.ID}
		all = append(all, s.action(keys.Drop, "drop", text.Of(text.Plain, "Drop"), drop))
	}
	inspect := func() { s.inspect(s.hero, item) }
	return append(all, itemAction{keys.Inspect, "", widget.Row{Line: text.Of(text.Plain, "Explain its numbers")}, inspect})
}

func (s *inventory) action(key *keys.Action, verb string, name text.Line, c play.Command) itemAction {
	return itemAction{key: key, verb: verb, row: widget.Row{Line: name, Note: s.whyNot(c)}, do: func() { s.act(c) }}
}

// forEachHero makes an action for each hero. That of the hero on show comes first,
// and has the key.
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

func (s *inventory) act(c play.Command) { s.askIfFatal(c, func() { s.give(c) }) }

// give gives a command. The inventory stays open unless the map needs attention.
func (s *inventory) give(c play.Command) {
	before := s.run.View()
	if !s.do(c) {
		return
	}
	v := s.run.View()
	tookTime := c.Do == play.Use || c.Do == play.Invoke
	foeInSight := slices.ContainsFunc(v.Others, func(u play.Unit) bool { return u.Foe && u.Standing() })
	moved := v.Party != before.Party || v.Depth != before.Depth
	if v.Mode != before.Mode || v.Scene != nil || s.unit() == nil || moved || tookTime && (v.Battle != nil || foeInSight) {
		s.Stack.Close(s)
		return
	}
	s.refresh()
	if c.Do == play.Drop {
		s.list.Rest()
	}
}

// targets lists whom an item could be aimed at: foes, or heroes with the most hurt first.
func (s *inventory) targets(aim content.Aim) []play.Unit {
	v := s.run.View()
	if aim == content.AtFoe {
		return slices.DeleteFunc(slices.Clone(v.Others), func(u play.Unit) bool { return !u.Foe || !u.Standing() })
	}
	heroes := slices.DeleteFunc(slices.Clone(v.Heroes), func(u play.Unit) bool { return u.Down != (aim == content.AtFallen) || u.Fled })
	if user := unitIndex(heroes, s.hero); user > 0 { // the user comes first among equals
		heroes[0], heroes[user] = heroes[user], heroes[0]
	}
	hurt := func(u play.Unit) int64 { return 100 * int64(u.HP.Max-u.HP.Now) / int64(max(u.HP.Max, 1)) }
	slices.SortStableFunc(heroes, func(a, b play.Unit) int { return cmp.Compare(hurt(b), hurt(a)) })
	return heroes
}

// whyNotUse gives the reason that an item cannot be used on anyone, or nil.
func (s *inventory) whyNotUse(item play.Item) text.Line {
	c := play.Command{Do: play.Use, Actor: s.hero, Item: item.ID}
	def := s.run.Catalog().Items.Get(item.Def)
	targets := s.targets(def.Aim)
	switch {
	case def.Supplies && s.run.Check(c) != nil:
		return text.Of(text.Warning, "Supplies are spent by making camp: press "+s.Stack.Keys.Label(keys.Camp)+" on the map.")
	case def.Aim == content.AtCell && s.run.View().Scene == nil:
		return nil // the map says which cells will do
	case def.Aim == content.AtSelf:
		return s.whyNot(c)
	case len(targets) > 0:
		return s.whyNotForAny(targets, aimed(c))
	case def.Aim == content.AtFoe:
		return text.Of(text.Warning, "There is no foe in sight.")
	}
	return text.Of(text.Warning, "Nobody is down.")
}

func (s *inventory) use(item play.Item) {
	c := play.Command{Do: play.Use, Actor: s.hero, Item: item.ID}
	aim := s.run.Catalog().Items.Get(item.Def).Aim
	switch reason := s.whyNotUse(item); {
	case reason != nil:
		s.list.Notice = []text.Line{reason}
	case aim == content.AtSelf:
		s.act(c)
	case aim == content.AtFoe, aim == content.AtCell:
		s.Stack.Close(s)
		s.aim(c)
	default:
		s.pickUnit(unitQuestion{"Use " + item.Name + " on", s.targets(aim), s.vitals, aimed(c)}, s.act)
	}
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
	if def := cmp.Or(s.run.Catalog().Blessings.Get(c.ID), s.run.Catalog().Statuses.Get(c.ID)); def != nil && def.Aim == content.AtCell {
		s.Stack.Close(s)
		s.aim(c)
		return
	}
	others := slices.DeleteFunc(slices.Concat(s.run.View().Others, s.run.View().Heroes), func(u play.Unit) bool {
		return u.ID == s.hero || s.run.Check(aimed(c)(u.ID)) != nil
	})
	if len(others) == 0 {
		s.act(c)
		return
	}
	s.pickUnit(unitQuestion{"Invoke " + condition.Label() + " on", slices.Insert(others, 0, *s.unit()), s.vitals, aimed(c)}, s.act)
}
