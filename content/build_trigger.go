package content

import (
	"slices"
	"strings"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// site is the place that holds a list of effects, such as a trigger or a rite.
type site struct {
	name      string // for messages, such as `the trigger "enter"`
	gives     spec.Inputs
	magic     bool // on a magic item
	free      bool // on a change of gear, which costs nothing
	carriable bool // an item's own trigger, whose effects may fire while it is carried

	// In a named effect: its parameters, and the words passed for some of them. Its
	// callers' sites must give what it needs.
	inTemplate bool
	params     []string
	paramsAt   tree.Pos
	words      map[string]*tree.Node

	demands demands
}

// demands is what a list of effects asks of its site.
type demands struct {
	steps  int
	needs  []need // one for each input
	heals  bool
	gauges ResourceSet
}

type need struct {
	input  spec.Inputs
	what   string
	origin tree.Pos // in the named effect that passes it on
}

// require checks that the site gives something.
func (b *builder) require(s *site, at tree.Pos, n need) {
	n.origin = latest(n.origin, at)
	switch {
	case s.inTemplate && !slices.ContainsFunc(s.demands.needs, func(old need) bool { return old.input == n.input }):
		s.demands.needs = append(s.demands.needs, n)
	case s.inTemplate || s.gives&n.input != 0:
	case n.input == spec.GivesSlot:
		b.errorInPack(at, n.origin, "%s needs an item, and %s here has none", n.what, s.name)
	case n.input == spec.GivesThing:
		b.errorInPack(at, n.origin, "%s needs furniture or an item, and %s here has neither", n.what, s.name)
	default:
		var givers []string
		for _, t := range spec.Triggers {
			if t.Gives&n.input != 0 {
				givers = append(givers, t.Name)
			}
		}
		b.errorInPack(at, n.origin, "%s needs what %s cannot give; it works under %s", n.what, s.name, strings.Join(givers, ", "))
	}
}

func (b *builder) noteHealing(s *site, name *tree.Node) {
	s.demands.heals = true
	if s.free {
		b.report.Warnf(name.At, "%s heals under %s, which is free, so it can be farmed", name.Describe(), s.name)
	}
}

// triggers builds a definition's `effects`, in both of the forms that it holds.
func (b *builder) triggers(f fields, owner spec.Owners, magic bool) (TriggerLists, Triggers) {
	var all TriggerLists
	for _, list := range f.node.Get("effects").Fields() {
		trigger, _ := ParseTrigger(list.Key) // its shape has been checked
		s := triggerSite(trigger, owner)
		s.magic = magic
		all[trigger] = b.effects(list, s)
		if f.trusted("kind") {
			b.checkFires(trigger, all[trigger], list, owner, f)
		}
	}
	return all, Triggers(all[:])
}

// checkFires warns of a list that its owner has no moment for.
func (b *builder) checkFires(trigger Trigger, effects []Effect, list *tree.Node, owner spec.Owners, f fields) {
	t := spec.Triggers[trigger]
	carried := slices.ContainsFunc(effects, func(e Effect) bool { return e.Carried })
	worn := !carried || slices.ContainsFunc(effects, func(e Effect) bool { return !e.Carried })
	switch {
	case carried && t.FiresOn&spec.Creatures == 0:
		b.report.Warnf(list.KeyAt(), `while = "carried" does nothing under %q, which does not fire on a hero`, t.Name)
	case !worn || t.FiresOn&owner != 0:
	case owner == spec.Usables && t.FiresOn&spec.Creatures != 0:
		b.report.Warnf(list.KeyAt(), `%q never fires on %s, which has only %s; add { while = "carried" } to fire it from the pack`,
			t.Name, ownerWords(owner, f), triggersOf(owner))
	default:
		b.report.Warnf(list.KeyAt(), "%q never fires on %s, which has only %s", t.Name, ownerWords(owner, f), triggersOf(owner))
	}
}

func ownerWords(owner spec.Owners, f fields) string {
	if owner == spec.Usables {
		return "magic or a disposable"
	}
	return spec.Article(f.spec.Title)
}

func triggersOf(owner spec.Owners) string {
	var names []string
	for _, t := range spec.Triggers {
		if t.FiresOn&owner != 0 {
			names = append(names, t.Name)
		}
	}
	return strings.Join(names, ", ")
}

func triggerSite(trigger Trigger, owner spec.Owners) *site {
	t := spec.Triggers[trigger]
	s := &site{name: `the trigger "` + t.Name + `"`, gives: t.Gives}
	if owner == spec.Items || owner == spec.Usables {
		s.gives |= spec.GivesSlot | spec.GivesThing
		s.carriable = true
		s.free = trigger == OnEquip || trigger == OnUnequip
	}
	if owner == spec.Furniture {
		s.gives |= spec.GivesThing
	}
	return s
}
