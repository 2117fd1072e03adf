package words

import (
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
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
		return "be", plain("cured of up to " + n(0).of("lingering "+e.Damage.Name))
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
		return say("the ground {} turns to {}", plain(v.ground(e, who)), thing(e.Tile.Name))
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
			return plain("works only " + v.only(f))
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
		return say("{}{}", plain(article(name)), thing(name))
	}
	return thing(q.count(name))
}

// imbuement words a named effect that an item gains in play.
func (v voice) imbuement(t content.Trigger, body []content.Effect, numbers []content.Amount) text.Line {
	inner := v.calling(numbers).on(t)
	return say("{}: {}", plain(inner.moment(t, onGear)), inner.effects(body))
}
