package words

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/ui/internal/text"
)

// step is an effect in words: someone does something, perhaps only sometimes.
type step struct {
	who    party // the zero party if deed is a whole clause
	deed   text.Line
	when   string
	chance string
}

// effects words a list of effects. Steps that share a subject and a condition
// share a clause.
func (v voice) effects(effects []content.Effect) text.Line {
	var clauses []text.Line
	for steps := v.unfold(effects, nil); len(steps) > 0; {
		first := steps[0]
		n := 1
		for n < len(steps) && first.chance+steps[n].chance == "" && steps[n].who == first.who && steps[n].when == first.when {
			n++
		}
		deeds := list(each(steps[:n], func(s step) text.Line { return s.deed })...)
		clause := join(" ", plain(first.who.name), deeds, plain(first.when))
		clauses = append(clauses, join(" ", clause, bracketed(plain(first.chance))))
		steps = steps[n:]
	}
	return join("; ", clauses...)
}

// unfold words each effect, writing named ones out. aimed is whom the call that
// holds them is aimed at, if it says.
func (v voice) unfold(effects []content.Effect, aimed *party) []step {
	var steps []step
	for i := range effects {
		e := &effects[i]
		who, sub := v.aimOf(e), aimed
		if who != v.self {
			sub = &who
		} else if aimed != nil {
			who = *aimed
		}
		var own []step
		if e.Verb == content.Call {
			own = v.calling(e.Numbers).unfold(e.Body, sub)
		} else if s := v.step(e, who); len(s.deed) > 0 {
			own = []step{s}
		}
		steps = append(steps, v.hedge(own, e)...)
	}
	return steps
}

// hedge puts an effect's `when` and `chance` on its steps.
func (v voice) hedge(steps []step, e *content.Effect) []step {
	if e.Chance != nil && len(steps) > 1 {
		// One roll decides them all, so they are told as one.
		clauses := each(steps, func(s step) text.Line {
			return join(" ", plain(s.who.name), s.deed, plain(s.when), bracketed(plain(s.chance)))
		})
		steps = []step{{deed: list(clauses...)}}
	}
	for i := range steps {
		s := &steps[i]
		if e.When != nil {
			s.when = strings.TrimSuffix(v.when(e.When.Tree())+", "+s.when, ", ")
		}
		if e.Chance != nil {
			s.chance = strings.TrimSuffix(v.quantity(content.Amount{Formula: e.Chance}, 0).of("%")+" chance, then "+s.chance, ", then ")
		}
	}
	return steps
}

// longestArgument stops an argument from doubling in length at each call.
const longestArgument = 80

// calling is the voice inside a named effect that is passed these numbers.
func (v voice) calling(numbers []content.Amount) voice {
	args := each(numbers, func(a content.Amount) *formula.Node {
		if a.Formula != nil && a.Dice.Count == 0 {
			if n, ok := v.fold(a.Formula.Tree()); ok {
				return &formula.Node{Op: formula.OpNumber, Value: n}
			}
		}
		written := v.quantity(a, 0).of("")
		return &formula.Node{Op: formula.OpWord, Text: pick(len(written) <= longestArgument, written, "some")}
	})
	v.args = args
	return v
}

// aimOf is whom an effect acts on.
func (v voice) aimOf(e *content.Effect) party {
	centre := v.self
	if e.ToOther {
		centre = v.other
	}
	if e.Area.Shape == "" {
		return centre
	}
	where := areaAround(e.Area, centre)
	switch e.Area.Affects {
	case content.Foes:
		return party{pick(v.self == you, "foes ", "enemies ") + where, "their", true}
	case content.Allies:
		return party{"allies " + where, "their", true}
	}
	return party{"all " + where, "their", true}
}

// areaAround words "within 2 cells of the target".
func areaAround(a content.Area, centre party) string {
	cells := Count(a.Size, "cell")
	switch {
	case a.Shape == content.Ring && a.Size == 1:
		return "beside " + centre.name
	case a.Shape == content.Ring:
		return "up to " + cells + " around " + centre.name
	case a.Shape == content.Cross:
		return "in a cross reaching " + cells + " from " + centre.name
	case a.Shape == content.Line || a.Shape == content.Cone:
		return "in a " + string(a.Shape) + " of " + cells
	}
	return "within " + cells + " of " + centre.name
}

// step words one built-in effect. Its deed is empty if there is nothing to tell.
func (v voice) step(e *content.Effect, who party) step {
	n := func(i int) quantity {
		if i >= len(e.Numbers) {
			return quantity{}
		}
		return v.quantity(e.Numbers[i], 0)
	}
	if verb, rest := v.befalls(e, who, n); verb != "" {
		return step{who: who, deed: join(" ", plain(agree(verb, who.many)), rest)}
	}
	return step{deed: v.happens(e, who, n)}
}

// befalls words the effects that are done to someone, as a verb and its object.
func (v voice) befalls(e *content.Effect, who party, n func(int) quantity) (string, text.Line) {
	switch e.Verb {
	case content.DealDamage:
		return "take", strong(n(0).of(e.Damage.Name + " damage"))
	case content.Afflict:
		return "take", say("{} a round for {}", strong(n(0).of(e.Damage.Name+" damage")), plain(n(1).count("round")))
	case content.Cure:
		return "be", say("eased of up to {} a round", strong(n(0).of(e.Damage.Name)))
	case content.Recover:
		return pick(e.Resource == content.Stress, "shed", "regain"), strong(v.points(e, n(0)))
	case content.Spend:
		return pick(e.Resource == content.Stress, "gain", "lose"), strong(v.points(e, n(0)))
	case content.Revive:
		return "get up", say("with {}", strong(n(0).of("health")))
	case content.Stun:
		return "be", strong("stunned")
	case content.AddStatus:
		return pick(isState(e.Condition.Name), "be", "gain"), say("{} for {}", thing(e.Condition.Name), plain(n(0).count("round")))
	case content.RemoveStatus:
		return pick(isState(e.Condition.Name), "be no longer", "lose"), thing(e.Condition.Name)
	case content.Cleanse:
		return "lose every harmful status", nil
	case content.Bless:
		return "be", say(pick(e.Condition.Harmful, "cursed with {}", "blessed with {}"), thing(e.Condition.Name))
	case content.Unbless:
		return "lose", thing(e.Condition.Name)
	case content.LiftCurse:
		return "be freed of " + who.possessive + " oldest curse", nil
	case content.Grant:
		return "count as", thing(trait(e.Word))
	case content.Revoke:
		return "stop being", thing(trait(e.Word))
	case content.SetBase:
		return "have", say("base {} set to {} for good", plain(v.StatName(e.Stat.ID)), strong(n(0).of("")))
	case content.RaiseBase:
		return "get", say("{} for good", v.numberChange(e.Stat.ID, content.Flat, e.Numbers[0]).line())
	case content.Modify:
		return "get", say("{}, as {}", v.numberChange(e.Stat.ID, e.Operation, e.Numbers[0]).line(), thing(e.Word))
	case content.Imprint:
		return "gain", join(" ", thing(e.Perk.Name), bracketed(list(v.modifiers(e.Perk.Modifiers)...)))
	case content.Withdraw:
		return "lose", thing(e.Word)
	case content.Teach:
		return "learn", thing(e.Item.Name)
	case content.Push:
		return "be", plain("pushed back " + n(0).count("cell"))
	case content.Pull:
		return "be", plain("pulled in " + n(0).count("cell"))
	case content.Teleport:
		return "be", plain("whisked up to " + n(0).count("cell") + " away")
	}
	return "", nil
}

// points words an amount of a resource, where its maximum is all of it.
func (v voice) points(e *content.Effect, q quantity) string {
	name := v.StatName(e.Resource.String())
	if f := e.Numbers[0].Formula; f != nil && e.Numbers[0].Dice.Count == 0 {
		tree := f.Tree()
		if tree.Op == formula.OpFloor {
			tree = tree.Args[0]
		}
		if full, share := scaled(tree); full.Op == formula.OpName && full.Text == "max"+e.Resource.String() && full.Ref.Other == e.ToOther {
			return pick(share.Cmp(formula.Int(1)) == 0, "all "+name, share.Mul(formula.Int(100)).Floor().String()+"% of max "+name)
		}
	}
	return q.of(name)
}

// happens words the other effects, as whole clauses.
func (v voice) happens(e *content.Effect, who party, n func(int) quantity) text.Line {
	switch e.Verb {
	case content.Imbue:
		return say("{} {} gains a lasting power ({})", plain(who.possessive), plain(slotItem(e.Slot)), v.imbuement(e.Trigger, e.Body, e.Numbers))
	case content.Repair:
		return say("{} comes off {}", strong(n(0).of("wear")), plain(gearOf(who, e.Slot, "gear")))
	case content.Wear:
		return say("{} takes {}", plain(gearOf(who, e.Slot, "armor")), strong(n(0).of("wear")))
	case content.Leap:
		return plain(v.self.does("leap") + " to " + v.other.possessive + " side")
	case content.Swap:
		return plain(v.self.does("change places") + " with " + v.other.name)
	case content.SetTile:
		return say("the ground {} becomes {}", plain(v.ground(e, who)), thing(e.Tile.Name))
	case content.Summon:
		return say("{} {}", some(n(0), e.Monster.Name), plain(agree("appear", n(0).size != "1")))
	case content.Reveal:
		return plain("the floor within " + n(0).count("cell") + " is mapped")
	case content.Alarm:
		return plain("foes within " + n(0).count("cell") + " wake")
	case content.AddGold:
		if q := n(0); q.fixed && q.whole < 0 {
			return say("the party loses {}", gold(-q.whole))
		} else if size, negative := strings.CutPrefix(q.of("gold"), "(-"); negative {
			return say("the party's gold changes by {}", toned(text.Gold, "(-"+strings.TrimSuffix(size, " gold")))
		}
		return say("the party gains {}", toned(text.Gold, n(0).of("gold")))
	case content.Give:
		return say("the party gets {}", some(n(0), e.Item.Name))
	case content.Loot:
		return say("{} {}", some(n(0), "random item"), plain(agree("turn up", n(0).size != "1")))
	case content.Require:
		if f := e.Numbers[0].Formula; f != nil {
			return plain("works only " + strings.Replace(v.when(f.Tree()), "unless", "when not", 1))
		}
	case content.Fail:
		return join(" ", toned(text.Warning, "it fails"), bracketed(plain(strings.TrimSuffix(oneLine(e.Word), "."))))
	case content.Message:
		return nil
	}
	return plain(string(e.Verb))
}

func gearOf(who party, slot content.Slot, all string) string {
	if slot != content.NoSlot {
		all = slotItem(slot)
	}
	if who.possessive == "their" {
		return "the " + all + " of " + who.name
	}
	return who.possessive + " " + all
}

func (v voice) ground(e *content.Effect, who party) string {
	if e.Area.Shape == "" {
		return "under " + who.name
	}
	if e.ToOther {
		return areaAround(e.Area, v.other)
	}
	return areaAround(e.Area, v.self)
}

func some(q quantity, name string) text.Line {
	if q.fixed && q.whole == 1 {
		return say("{}{}", plain(article(name)), thing(name))
	}
	return thing(q.count(name))
}

// imbuement words a named effect that an item gains in play.
func (v voice) imbuement(t content.Trigger, body []content.Effect, numbers []content.Amount) text.Line {
	inner := v.calling(numbers).on(t)
	return say("{}: {}", plain(inner.moment(t, onGear)), inner.effects(body))
}

// holder is the kind of thing that holds effects, which decides what its
// triggers mean.
type holder int

const (
	onGear holder = iota
	onUsable
	onCondition
	onCreature
	onTile
	onFurniture
)

// on is the voice for one trigger's effects.
func (v voice) on(t content.Trigger) voice {
	v.other = target
	if t == content.OnDefend {
		v.other = attacker
	}
	return v
}

// triggers words a definition's effects, a line for each trigger that has any.
func (v voice) triggers(all *content.Triggers, h holder) []text.Line {
	var lines []text.Line
	for t, effects := range all {
		trigger := content.Trigger(t)
		line := labelled(Capital(v.moment(trigger, h)), v.on(trigger).effects(effects))
		if trigger == content.OnUnequip && h == onGear && isStuck(effects) {
			line = stuck(v, &effects[0])
		}
		if len(line) > 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

// isStuck reports whether a list of unequip effects can refuse the action.
func isStuck(effects []content.Effect) bool {
	return len(effects) == 1 && effects[0].Chance == nil && effects[0].When == nil &&
		slices.Contains([]content.Verb{content.Fail, content.Require}, effects[0].Verb)
}

func stuck(v voice, e *content.Effect) text.Line {
	if e.Verb == content.Require && e.Numbers[0].Formula != nil {
		return toned(text.Bad, "Once on, it comes off only "+strings.Replace(v.when(e.Numbers[0].Formula.Tree()), "unless", "when not", 1)+".")
	}
	return toned(text.Bad, "Once on, it will not come off until it breaks.")
}

// moment words when a trigger fires.
func (v voice) moment(t content.Trigger, h holder) string {
	thing := h == onTile || h == onFurniture
	switch t {
	case content.OnExit:
		return "on leaving"
	case content.OnEnter:
		return "on entering"
	case content.OnMove:
		return "after each step"
	case content.OnRest:
		return pick(h == onTile, "on resting or skipping a turn here", "on resting or skipping a turn")
	case content.OnEquip:
		return pick(h == onGear, "when equipped", "when gained")
	case content.OnUnequip:
		return pick(h == onGear, "when taken off", "when it ends")
	case content.OnUse:
		return pick(h == onCondition, "when invoked", "when used")
	case content.OnAttack:
		return "on dealing a blow"
	case content.OnDefend:
		return "when struck"
	case content.OnTransmute:
		return pick(thing || v.self == itself, "when transmuted", "on transmuting")
	case content.OnTick:
		return "each round" + pick(thing, pick(h == onTile, " spent here", " spent beside it"), "")
	case content.OnDeath:
		return pick(h == onFurniture, "when used up or transmuted", pick(v.self == itself, "on dying", "on falling"))
	}
	return "on " + t.String()
}
