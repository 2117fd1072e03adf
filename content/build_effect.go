package content

import (
	"fmt"
	"slices"
	"strings"

	"gildfall/content/formula"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// maxEffects bounds the effects in a catalog, with named ones written out for
// each set of words that is passed to them.
const maxEffects = 300_000

// site is the place that holds a list of effects, such as a trigger or a rite.
type site struct {
	name  string // for messages, such as `the trigger "enter"`
	gives spec.Inputs
	magic bool // on a magic item
	free  bool // on a change of gear, which costs nothing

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
	steps int
	needs []need // one for each input
	heals bool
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
		if t := spec.Triggers[trigger]; t.FiresOn&owner == 0 && f.trusted("kind") {
			b.report.Warnf(list.KeyAt(), "%q never fires on %s, which has only %s", t.Name, ownerWords(owner, f), triggersOf(owner))
		}
		s := triggerSite(trigger, owner)
		s.magic = magic
		all[trigger] = b.effects(list, s)
	}
	return all, Triggers(all[:])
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
		s.gives |= spec.GivesSlot
		s.free = trigger == OnEquip || trigger == OnUnequip
	}
	return s
}

// effects builds a list.
func (b *builder) effects(list *tree.Node, s *site) []Effect {
	items := list.Items()
	if len(items) == 0 {
		return nil
	}
	all := make([]Effect, 0, len(items))
	for _, n := range items {
		b.steps++
		if b.steps == maxEffects {
			b.report.Errorf(n.At, "the content has too many effects: the limit is %d", maxEffects)
		}
		if b.steps < maxEffects && n.Kind == tree.List && n.Kids[0].Kind == tree.String {
			all = append(all, b.effect(n, s))
		}
	}
	if s.demands.steps > spec.MaxSteps {
		b.report.Errorf(list.At, "these effects come to more than %d steps, counting those of named effects", spec.MaxSteps)
		s.demands.steps = 0 // said once, not again by each caller
	}
	return all
}

// splitEffect takes an effect apart. The options are nil if there are none.
func splitEffect(n *tree.Node) (name *tree.Node, args []*tree.Node, options *tree.Node) {
	name, args = n.Kids[0], n.Kids[1:]
	if last := len(args) - 1; last >= 0 && args[last].Kind == tree.Table {
		return name, args[:last], args[last]
	}
	return name, args, nil
}

func (b *builder) effect(n *tree.Node, s *site) Effect {
	name, args, options := splitEffect(n)
	e := Effect{Verb: Verb(name.Text)}
	s.demands.steps++
	if options != nil {
		b.options(&e, fields{options, spec.Options}, s)
	}
	v := b.builtin(name, options)
	if v == nil {
		e.Verb = Call
		b.call(&e, name, args, s, s)
		return e
	}
	required := len(v.Args)
	if optional := slices.IndexFunc(v.Args, func(k spec.Key) bool { return !k.Required }); optional >= 0 {
		required = optional
	}
	if len(args) < required || len(args) > len(v.Args) && !v.Rest {
		b.wrongArgumentCount(name, args, len(args) < required, v.Usage())
		return e
	}
	for i, k := range v.Args {
		arg := k.Default
		if i < len(args) {
			arg = args[i]
		}
		if arg != nil {
			b.argument(&e, arg, k, s)
		}
	}
	b.checkVerb(&e, name, args, s)
	return e
}

func (b *builder) wrongArgumentCount(name *tree.Node, args []*tree.Node, few bool, usage string) {
	problem := "has too many arguments"
	if few {
		problem = "is missing an argument"
	} else if slices.ContainsFunc(args, func(n *tree.Node) bool { return n.Kind == tree.Bad }) {
		return
	}
	if last := len(args) - 1; !few && last > 0 && args[last].Kind == tree.Number && args[last-1].Kind == tree.Number {
		problem += ", or a decimal comma"
	}
	b.report.Errorf(name.At, "%s %s: it is written %s", name.Describe(), problem, usage)
}

func (b *builder) checkVerb(e *Effect, name *tree.Node, args []*tree.Node, s *site) {
	facts := e.Verb.Facts()
	if facts.Heals {
		b.noteHealing(s, name)
	}
	if facts.Shoves && e.Area.Shape == "" {
		b.require(s, name.At, need{input: spec.GivesOther, what: name.Describe() + ", which moves them by the other party unless it has a shape,"})
	}
	if facts.NeedsOther {
		b.require(s, name.At, need{input: spec.GivesOther, what: name.Describe() + ", which acts on the other party,"})
	}
	if e.Verb == Modify && len(e.Numbers) > 0 {
		b.checkScale(e.Operation, e.Stat, args[len(args)-1], e.Numbers[0].Formula)
	}
	if e.Verb == Imbue {
		const own = 3
		if effect := args[own-1]; effect.Kind == tree.String {
			b.imbue(e, effect, args[own:], s)
		}
	}
}

func (b *builder) options(e *Effect, f fields, s *site) {
	e.ToOther = f.text("to") == "other"
	if e.ToOther {
		b.require(s, f.at("to"), need{input: spec.GivesOther, what: `to = "other"`})
	}
	e.When = b.effectNumber(f.get("when"), s, false).Formula
	e.Chance = b.effectNumber(f.get("chance"), s, false).Formula
	b.checkChance(f.get("chance"), e.Chance)
	e.Area = b.area(f)
	if e.Area.Shape == Line || e.Area.Shape == Cone {
		b.require(s, f.at("shape"), need{input: spec.GivesOther, what: fmt.Sprintf("a %s, which points at the other party,", e.Area.Shape)})
	}
}

func (b *builder) area(f fields) Area {
	if f.has("shape") {
		return Area{Shape: AreaShape(f.text("shape")), Size: f.int("size"), Affects: Affects(f.text("affects"))}
	}
	for _, key := range []string{"size", "affects"} {
		if f.has(key) && f.trusted("shape") {
			b.report.Errorf(f.at(key), `%s needs a shape beside it, such as shape = "burst"`, key)
			break
		}
	}
	return Area{}
}

func (b *builder) effectNumber(n *tree.Node, s *site, dice bool) Amount {
	var a Amount
	if in := (scope{in: spec.InEffect, params: s.params, paramsAt: s.paramsAt}); dice {
		a = b.amount(n, in)
	} else {
		a.Formula = b.formula(n, in)
	}
	if a.Formula == nil {
		return a
	}
	if a.Formula.ReadsOther() {
		b.require(s, n.At, need{input: spec.GivesOther, what: `"other." in ` + n.Describe()})
	}
	for _, name := range spec.Names {
		if name.Needs != 0 && slices.ContainsFunc(a.Formula.Refs(), func(r formula.Ref) bool { return r.Kind == name.Kind }) {
			b.require(s, n.At, need{input: name.Needs, what: `"` + name.Name + `"`})
		}
	}
	return a
}

// word returns the word passed for a parameter, or n if it is not one.
func (s *site) word(n *tree.Node) *tree.Node {
	if passed, ok := s.words[n.Text]; ok && n.Kind == tree.String {
		return passed
	}
	return n
}

func numeric(t *spec.Type) bool { return t.Form == spec.Formula || t.Form == spec.Amount }

// argument puts one argument of a built-in effect in the field for its type.
func (b *builder) argument(e *Effect, n *tree.Node, k spec.Key, s *site) {
	label := k.Name + ` of "` + string(e.Verb) + `"`
	if numeric(k.Type) {
		e.Numbers = append(e.Numbers, b.effectNumber(spec.Check(n, k.Type, label, b.report), s, k.Type.Form == spec.Amount))
		return
	}
	n = spec.Check(s.word(n), k.Type, label, b.report)
	if n.Kind == tree.Bad {
		return
	}
	c := b.cat
	switch k.Name {
	case "TYPE":
		e.Damage = b.damageType(n, s.magic)
	case "RESOURCE":
		e.Resource = resourceNamed(n.Text)
	case "STATUS":
		e.Condition = find(b, c.Statuses, "status", n)
	case "BLESSING":
		e.Condition = find(b, c.Blessings, "blessing", n)
	case "STAT":
		e.Stat = find(b, c.Stats, "stat", n)
		if e.Stat != nil && b.unlocked("stat", n) {
			b.noteSet(e.Stat, n.At)
		}
	case "OPERATION":
		e.Operation = Operation(n.Text)
	case "PERK":
		e.Perk = find(b, c.Perks, "perk", n)
	case "ITEM":
		e.Item = find(b, c.Items, "item", n)
		if e.Verb == Teach {
			b.checkMagic(e.Item, n)
		}
	case "TILE":
		e.Tile = find(b, c.Tiles, "tile", n)
	case "MONSTER":
		e.Monster = find(b, c.Monsters, "monster", n)
	case "SLOT":
		e.Slot = slotNamed(n.Text)
	case "TRIGGER":
		e.Trigger, _ = ParseTrigger(n.Text)
	case "EFFECT":
	case "TAG", "TRAIT":
		e.Word = strings.TrimSpace(n.Text)
		b.words[e.Verb] = append(b.words[e.Verb], n)
	default:
		e.Word = strings.TrimSpace(strings.ReplaceAll(n.Text, "\n", " "))
	}
}
