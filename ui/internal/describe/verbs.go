package describe

import (
	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// step words one built-in effect, done to who. If it has an area, centre is its middle.
func (v voice) step(e *content.Effect, who, centre party) step {
	s := v.deed(e, who, centre)
	if s.fails == cannotFail && e.Verb.Facts().CanFail && !s.sure {
		s.fails = mayFail
	}
	return s
}

// deed has a case for each verb.
func (v voice) deed(e *content.Effect, who, centre party) step {
	n := func(i int) quantity { return v.about(who).quantity(e.Numbers[i], 0) }
	does := func(verb, pattern string, parts ...text.Line) step {
		return step{who: who, deed: phrase.Join(" ", phrase.Verb(verb, who.many), phrase.Say(pattern, parts...))}
	}
	plain, strong, thing := phrase.Plain, phrase.Strong, phrase.Thing
	if facts := e.Verb.Facts(); facts.NeedsOther && v.other == v.self || facts.Shoves && v.selfAimed && who == v.self {
		return fails("there is no target")
	}
	if removes := e.Verb == content.RemoveStatus || e.Verb == content.Unbless; removes && e.Condition == v.borne && who == v.self {
		return happens("it ends")
	}
	switch e.Verb {
	case content.DealDamage:
		return does("take", "{}", strong(n(0).of(e.Damage.Name+" damage")))
	case content.Afflict:
		return does("take", "{} a round for {}", strong(n(0).of(e.Damage.Name+" damage")), plain(n(1).count("round")))
	case content.Cure:
		return does("be", "cured of up to {}", plain(n(0).of("lingering "+e.Damage.Name)))
	case content.Recover:
		s := does(naming.Gaining(v.cat, v.cat.Resource(e.Resource).ID), "{}", strong(v.points(e, who)))
		return s.sureIf(!v.afterHarm || who != centre)
	case content.Spend:
		return does(naming.Losing(e.Resource.String()), "{}", strong(v.points(e, who)))
	case content.Revive:
		return does("get up", "with {}", strong(n(0).of("health")))
	case content.Stun:
		return does("be", "{}", strong("stunned"))
	case content.AddStatus:
		return does(english.Entering(e.Condition.Name), "{} for {}", thing(e.Condition.Name), plain(n(0).count("round")))
	case content.RemoveStatus, content.Unbless:
		return does(english.Leaving(e.Condition.Name), "{}", thing(e.Condition.Name))
	case content.Cleanse:
		return does("lose", "every harmful status")
	case content.Bless:
		pattern := english.Pick(e.Harms(), "cursed with {}", "blessed with {}")
		if english.IsState(e.Condition.Name) {
			pattern = english.Pick(e.Harms(), "{} (a curse)", "{} from now on")
		}
		return does("be", pattern, thing(e.Condition.Name)).sureIf(e.Condition.Only == nil)
	case content.LiftCurse:
		return does("be", "freed of {} oldest curse", plain(english.Pick(who == you, "your", "their")))
	case content.Grant:
		return does("count as", "{}", thing(english.Trait(e.Word)))
	case content.Revoke:
		return does("stop being", "{}", thing(english.Trait(e.Word)))
	case content.SetBase:
		if change, counts := v.about(who).counting(e); counts {
			return does("get", "{}", change)
		}
		return does("have", "base {} set to {} for good", plain(naming.Stat(v.cat, e.Stat.ID)), strong(n(0).of("")))
	case content.RaiseBase:
		return does("get", "{} for good", v.about(who).numberChange(e.Stat.ID, content.Flat, v.rounded(e.Numbers[0])).line())
	case content.Modify:
		return does("get", "{}, as {}", v.about(who).numberChange(e.Stat.ID, e.Operation, e.Numbers[0]).line(), thing(e.Word))
	case content.Imprint:
		return does("gain", "{}", phrase.Join(" ", thing(e.Perk.Name), phrase.Bracketed(v.imprinted(e.Perk, who))))
	case content.Withdraw:
		return does("lose", "{}", thing(e.Word))
	case content.Teach:
		return does("learn", "{}", thing(e.Item.Name))
	case content.Imbue:
		inner := v.borneBy(who)
		inner.args = v.calling(e.Numbers).args
		return happens("{} gains a lasting power ({})", gearOf(who, e.Slot, ""), inner.imbuement(e.Trigger, e.Body))
	case content.Repair:
		return happens("{} comes off {}", strong(n(0).of("wear")), gearOf(who, e.Slot, "gear")).sureIf(e.Slot == content.NoSlot)
	case content.Wear:
		return happens("{} takes {}", gearOf(who, e.Slot, "armor"), strong(n(0).of("wear")))
	case content.Push:
		return does("be", "pushed back {}", plain(n(0).count("cell")))
	case content.Pull:
		return does("be", "pulled in {}", plain(n(0).count("cell")))
	case content.Leap:
		if v.other == chosenCell {
			return happens("{} to the chosen cell, or beside whoever is there", plain(v.self.does("leap")))
		}
		return happens("{} to {} side", plain(v.self.does("leap")), plain(v.other.possessive))
	case content.Swap:
		return happens("{} with {}", plain(v.self.does("change places")), plain(v.other.name))
	case content.Teleport:
		return does("be", "whisked up to {} away", plain(n(0).count("cell")))
	case content.SetTile:
		return happens("the ground {} turns to {}", plain(ground(e.Area, centre)), thing(e.Tile.Name)).sureIf(e.Area.Shape != "")
	case content.Summon:
		return arrive(n(0), e.Monster.Name, "appear")
	case content.Reveal:
		return happens("the floor within {} is mapped", plain(n(0).count("cell")))
	case content.Alarm:
		return happens("foes within {} wake", plain(n(0).count("cell")))
	case content.AddGold:
		return v.goldChange(e.Numbers[0], n(0))
	case content.Give:
		return happens("the party gets {}", several(n(0), e.Item.Name)).sureIf(true) // it fails only at the limit on a pack's size
	case content.Loot:
		return arrive(n(0), "random item", "turn up").sureIf(true) // it fails only at the limit on a floor's items
	case content.Require:
		return v.guard(e.Numbers[0])
	case content.Fail:
		return fails(e.Word)
	case content.Message, content.Say:
		return step{}
	case content.Absorb:
		if tree := treeOf(e.Numbers[0]); tree != nil && span(e.Numbers[0].Dice, 0).size == "0" {
			switch s := asShare(tree); {
			case s.whole.Op != formula.OpName || s.whole.Ref.Kind != formula.Amount || s.part.Sign() <= 0:
			case s.part.Cmp(formula.Int(1)) >= 0:
				return happens("{} of it is absorbed", strong("all"))
			default:
				return happens("{} of it is absorbed"+english.Pick(s.floored, " (rounded down)", ""), strong(plainShare(s.part)))
			}
		}
		return happens("up to {} of it is absorbed", strong(n(0).of("")))
	case content.Strike:
		striker, struck := v.self, v.other
		if e.Area.Affects == content.Allies {
			striker = who
		} else if e.Area.Shape != "" {
			struck = who
		}
		return happens("{} a {} at {}, if in reach", plain(striker.does("strike")), strong("free blow"), plain(struck.name))
	case content.Take:
		return happens("{} {} taken from the pack", several(n(0), e.Item.Name), phrase.Verb("be", n(0).size != "1" || english.IsMany(e.Item.Name)))
	case content.SetVar:
		return happens("{} is set to {}", thing(naming.Definition(v.cat, "var", e.Var.ID)), strong(n(0).of("")))
	case content.AddVar:
		return varChange(naming.Definition(v.cat, "var", e.Var.ID), n(0))
	case content.StartEvent:
		return happens("{}", plain(offered(e.Event))).sureIf(e.Event.When == nil && !e.Event.Once && len(e.Event.Choices) > 0)
	case content.Transform:
		return does("become", "{}", thing(english.Article(e.Monster.Name)+e.Monster.Name))
	case content.Charm:
		return does("change sides", "for {} (never a boss)", plain(n(0).count("round")))
	case content.AddAffix:
		if e.Slot == content.NoSlot {
			return does("become", "{}", affixed(e.Affix))
		}
		return happens("{} becomes {}", gearOf(who, e.Slot, ""), affixed(e.Affix))
	case content.Petrify:
		return does("become", "{}", strong("a statue for good"))
	case content.Rout:
		return happens("every foe but a boss flees, beaten")
	case content.Vanish:
		return happens("it is gone for good")
	}
	return happens("{}", plain(string(e.Verb)))
}

// happens is a step that is a whole clause.
func happens(pattern string, parts ...text.Line) step {
	return step{deed: phrase.Say(pattern, parts...)}
}

func fails(reason string) step {
	why := phrase.Bracketed(phrase.Plain(unstopped(reason)))
	return step{deed: phrase.Join(" ", phrase.Toned(text.Warning, "it fails"), why), fails: alwaysFails}
}

func (v voice) guard(test content.Amount) step {
	n, known := v.unfolded().foldOrZero(treeOf(test))
	switch {
	case test.Dice.Count > 0:
		return happens("{} must not come to 0", phrase.Plain(v.argument(test).Text))
	case !known:
		what := english.Pick(v.begun, "the rest happens", "works")
		return step{deed: phrase.Plain(what + " only " + v.only(test.Formula)), fails: guards}
	case n.Add(formula.Int(test.Dice.Min())).Sign() == 0:
		return fails("")
	}
	return step{sure: true}
}

// gearOf words who's item in a slot, or all, if no slot is named.
func gearOf(who party, slot content.Slot, all string) text.Line {
	if slot != content.NoSlot {
		all = slotItem(slot)
	}
	if who.many && who != you {
		return phrase.Plain("the " + all + " of " + who.name)
	}
	return phrase.Plain(who.possessive + " " + all)
}

func ground(a content.Area, centre party) string {
	if a.Shape == "" {
		return english.Pick(centre == chosenCell, "of ", "under ") + centre.name
	}
	return areaAround(a, centre)
}

// several words "a rat" or "2 rats".
func several(q quantity, name string) text.Line {
	if q.fixed && q.whole == 1 {
		return phrase.Say("{}{}", phrase.Plain(english.Article(name)), phrase.Thing(name))
	}
	return phrase.Thing(q.count(name))
}

// arrive words "2 rats appear".
func arrive(q quantity, name, verb string) step {
	return happens("{} {}", several(q, name), phrase.Verb(verb, q.size != "1" || english.IsMany(name)))
}

// imprinted words what a perk does for who. Perks can imprint each other without
// end, so one inside another is only named.
func (v voice) imprinted(perk *content.Perk, who party) text.Line {
	if v.inImprint {
		return nil
	}
	v = v.borneBy(who)
	v.inImprint = true
	return v.perkGist(perk)
}

// imbuement words a named effect that an item gains in play.
func (v voice) imbuement(t content.Trigger, body []content.Effect) text.Line {
	return phrase.Say("{}: {}", phrase.Plain(v.moment(t, onGear)), v.on(t, onGear).effects(body))
}
