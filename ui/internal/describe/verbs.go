package describe

import (
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// step words one built-in effect. Its deed is empty if there is nothing to tell.
func (v voice) step(e *content.Effect, who party) step {
	n := func(i int) quantity {
		if i >= len(e.Numbers) {
			return quantity{}
		}
		return v.quantity(e.Numbers[i], 0)
	}
	if verb, rest := v.befalls(e, who, n); verb != "" {
		return step{who: who, deed: phrase.Join(" ", phrase.Plain(english.Agree(verb, who.many)), rest)}
	}
	return step{deed: v.happens(e, who, n)}
}

// befalls words the effects that are done to someone, as a verb and its object.
func (v voice) befalls(e *content.Effect, who party, n func(int) quantity) (string, text.Line) {
	switch e.Verb {
	case content.DealDamage:
		return "take", phrase.Strong(n(0).of(e.Damage.Name + " damage"))
	case content.Afflict:
		return "take", phrase.Say("{} a round for {}", phrase.Strong(n(0).of(e.Damage.Name+" damage")), phrase.Plain(n(1).count("round")))
	case content.Cure:
		return "be", phrase.Plain("cured of up to " + n(0).of("lingering "+e.Damage.Name))
	case content.Recover:
		return english.Pick(e.Resource == content.Stress, "shed", "regain"), phrase.Strong(v.points(e, n(0)))
	case content.Spend:
		return english.Pick(e.Resource == content.Stress, "gain", "lose"), phrase.Strong(v.points(e, n(0)))
	case content.Revive:
		return "get up", phrase.Say("with {}", phrase.Strong(n(0).of("health")))
	case content.Stun:
		return "be", phrase.Strong("stunned")
	case content.AddStatus:
		return english.Pick(english.IsState(e.Condition.Name), "be", "gain"), phrase.Say("{} for {}", phrase.Thing(e.Condition.Name), phrase.Plain(n(0).count("round")))
	case content.RemoveStatus:
		return english.Pick(english.IsState(e.Condition.Name), "be no longer", "lose"), phrase.Thing(e.Condition.Name)
	case content.Cleanse:
		return "lose every harmful status", nil
	case content.Bless:
		return "be", phrase.Say(english.Pick(e.Condition.Harmful, "cursed with {}", "blessed with {}"), phrase.Thing(e.Condition.Name))
	case content.Unbless:
		return "lose", phrase.Thing(e.Condition.Name)
	case content.LiftCurse:
		return "be freed of " + who.possessive + " oldest curse", nil
	case content.Grant:
		return "count as", phrase.Thing(english.Trait(e.Word))
	case content.Revoke:
		return "stop being", phrase.Thing(english.Trait(e.Word))
	case content.SetBase:
		return "have", phrase.Say("base {} set to {} for good", phrase.Plain(naming.Stat(v.cat, e.Stat.ID)), phrase.Strong(n(0).of("")))
	case content.RaiseBase:
		return "get", phrase.Say("{} for good", v.numberChange(e.Stat.ID, content.Flat, e.Numbers[0]).line())
	case content.Modify:
		return "get", phrase.Say("{}, as {}", v.numberChange(e.Stat.ID, e.Operation, e.Numbers[0]).line(), phrase.Thing(e.Word))
	case content.Imprint:
		return "gain", phrase.Join(" ", phrase.Thing(e.Perk.Name), phrase.Bracketed(phrase.List(v.modifiers(e.Perk.Modifiers)...)))
	case content.Withdraw:
		return "lose", phrase.Thing(e.Word)
	case content.Teach:
		return "learn", phrase.Thing(e.Item.Name)
	case content.Push:
		return "be", phrase.Plain("pushed back " + n(0).count("cell"))
	case content.Pull:
		return "be", phrase.Plain("pulled in " + n(0).count("cell"))
	case content.Teleport:
		return "be", phrase.Plain("whisked up to " + n(0).count("cell") + " away")
	}
	return "", nil
}

// points words an amount of a resource, where its maximum is all of it.
func (v voice) points(e *content.Effect, q quantity) string {
	name := naming.Stat(v.cat, e.Resource.String())
	if f := e.Numbers[0].Formula; f != nil && e.Numbers[0].Dice.Count == 0 {
		tree := f.Tree()
		if tree.Op == formula.OpFloor {
			tree = tree.Args[0]
		}
		if full, share := scaled(tree); full.Op == formula.OpName && full.Text == "max"+e.Resource.String() && full.Ref.Other == e.ToOther {
			return english.Pick(share.Cmp(formula.Int(1)) == 0, "all "+name, share.Mul(formula.Int(100)).Floor().String()+"% of max "+name)
		}
	}
	return q.of(name)
}

// happens words the other effects, as whole clauses.
func (v voice) happens(e *content.Effect, who party, n func(int) quantity) text.Line {
	switch e.Verb {
	case content.Imbue:
		return phrase.Say("{} {} gains a lasting power ({})", phrase.Plain(who.possessive), phrase.Plain(slotItem(e.Slot)), v.imbuement(e.Trigger, e.Body, e.Numbers))
	case content.Repair:
		return phrase.Say("{} comes off {}", phrase.Strong(n(0).of("wear")), phrase.Plain(gearOf(who, e.Slot, "gear")))
	case content.Wear:
		return phrase.Say("{} takes {}", phrase.Plain(gearOf(who, e.Slot, "armor")), phrase.Strong(n(0).of("wear")))
	case content.Leap:
		return phrase.Plain(v.self.does("leap") + " to " + v.other.possessive + " side")
	case content.Swap:
		return phrase.Plain(v.self.does("change places") + " with " + v.other.name)
	case content.SetTile:
		return phrase.Say("the ground {} turns to {}", phrase.Plain(v.ground(e, who)), phrase.Thing(e.Tile.Name))
	case content.Summon:
		return phrase.Say("{} {}", some(n(0), e.Monster.Name), phrase.Plain(english.Agree("appear", n(0).size != "1")))
	case content.Reveal:
		return phrase.Plain("the floor within " + n(0).count("cell") + " is mapped")
	case content.Alarm:
		return phrase.Plain("foes within " + n(0).count("cell") + " wake")
	case content.AddGold:
		if q := n(0); q.fixed && q.whole < 0 {
			return phrase.Say("the party loses {}", phrase.Gold(-q.whole))
		} else if size, negative := strings.CutPrefix(q.of("gold"), "(-"); negative {
			return phrase.Say("the party's gold changes by {}", phrase.Toned(text.Gold, "(-"+strings.TrimSuffix(size, " gold")))
		}
		return phrase.Say("the party gains {}", phrase.Toned(text.Gold, n(0).of("gold")))
	case content.Give:
		return phrase.Say("the party gets {}", some(n(0), e.Item.Name))
	case content.Loot:
		return phrase.Say("{} {}", some(n(0), "random item"), phrase.Plain(english.Agree("turn up", n(0).size != "1")))
	case content.Require:
		if f := e.Numbers[0].Formula; f != nil {
			return phrase.Plain("works only " + v.only(f))
		}
	case content.Fail:
		return phrase.Join(" ", phrase.Toned(text.Warning, "it fails"), phrase.Bracketed(phrase.Plain(strings.TrimSuffix(english.OneLine(e.Word), "."))))
	case content.Message:
		return nil
	}
	return phrase.Plain(string(e.Verb))
}

func gearOf(who party, slot content.Slot, all string) string {
	if slot != content.NoSlot {
		all = slotItem(slot)
	}
	if who.many && who != you {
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
		return phrase.Say("{}{}", phrase.Plain(english.Article(name)), phrase.Thing(name))
	}
	return phrase.Thing(q.count(name))
}

// imbuement words a named effect that an item gains in play.
func (v voice) imbuement(t content.Trigger, body []content.Effect, numbers []content.Amount) text.Line {
	inner := v.calling(numbers).on(t)
	return phrase.Say("{}: {}", phrase.Plain(inner.moment(t, onGear)), inner.effects(body))
}
