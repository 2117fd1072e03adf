package describe

import (
	"cmp"
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Move says in a few words what using an item or invoking a status or blessing does, for a
// list of many: "power 16 crushing, off balance (reeling), cooldown 2". Its page has the formulas,
// durations and chances that this leaves out.
func (w *Describer) Move(kind, id string) text.Line {
	v := w.voice(you)
	if item := w.cat.Items.Get(id); kind == "item" && item != nil {
		return phrase.Join(", ", ownGistOr(&item.Def, v.itemNotes(item)), cooldownNote(item))
	}
	if c := cmp.Or(w.cat.Blessings.Get(id), w.cat.Statuses.Get(id)); c != nil {
		return ownGistOr(&c.Def, phrase.Join(", ", v.notes(c.Triggered[content.OnUse], c.Aim)...))
	}
	return nil
}

func (v voice) itemNotes(item *content.Item) text.Line {
	var notes []text.Line
	for i := range item.Impacts {
		notes = slices.Concat(notes, v.onLanding(item).impactNotes(item, i), v.onLanding(item).notes(item.Impacts[i].Effects, item.Aim))
	}
	for _, t := range []content.Trigger{content.OnUse, content.OnAct} {
		notes = append(notes, v.holding(item).on(t, onUsable).notes(item.Triggered[t], item.Aim)...)
	}
	notes = append(notes, phrase.Plain(areaNote(item.Area)))
	if item.Range.Max > 1 && item.Aim != content.AtSelf {
		notes = append(notes, phrase.Plain(distance(item.Range)))
	}
	if item.Windup {
		notes = append(notes, phrase.Toned(text.Warning, "lands next turn"))
	}
	return phrase.Join(", ", slices.CompactFunc(notes, func(a, b text.Line) bool { return a.String() == b.String() })...)
}

func cooldownNote(item *content.Item) text.Line {
	if item.Cooldown == 0 {
		return nil
	}
	return phrase.Faint("cooldown " + strconv.Itoa(item.Cooldown))
}

func areaNote(a content.Area) string {
	if a.Shape == "" {
		return ""
	}
	return string(a.Shape) + " " + strconv.Itoa(a.Size)
}

func (v voice) impactNotes(item *content.Item, i int) []text.Line {
	impact := &item.Impacts[i]
	var notes []text.Line
	if d := impact.Damage; d != nil {
		notes = append(notes, phrase.Join(" ", v.damageNote("power", impact.Power, itemPower(item, i), d), phrase.OverRounds(impact.Duration)))
	}
	for _, r := range impact.Recover {
		if !v.cat.Resource(r.Resource).Hidden {
			notes = append(notes, phrase.Join(" ", v.recoveryNote(r.Resource, r.Points), phrase.OverRounds(impact.Duration)))
		}
	}
	for _, c := range impact.Cures {
		notes = append(notes, phrase.Plain("cures "+c.Damage.Name))
	}
	if len(v.modifiers(impact.Modifiers)) > 0 {
		notes = append(notes, phrase.Join(" ", phrase.Join(", ", v.modifiers(impact.Modifiers)...), phrase.Plain(english.Pick(impact.Duration == 0, "for good", ""))))
	}
	return notes
}

// damageNote words "power 20 stabbing (+43 if exposed)", or "true damage" for no plain figure.
func (v voice) damageNote(label string, a content.Amount, bonus int, d *content.DamageType) text.Line {
	size, extras := v.roughly(a, bonus)
	if size == "" {
		return phrase.Join(" ", phrase.Strong(d.Name+" damage"), extras)
	}
	return phrase.Join(" ", phrase.Plain(label), phrase.Strong(size+" "+d.Name+english.Pick(label == "", " damage", "")), extras)
}

func (v voice) recoveryNote(r content.Resource, a content.Amount) text.Line {
	size, _ := v.roughly(a, 0)
	verb := phrase.Verb(english.Pick(r == content.Stress, "shed", "restore"), false)
	return phrase.Join(" ", verb, phrase.Toned(text.Good, size), phrase.Toned(text.Good, naming.Resource(v.cat, r)))
}

// roughly gives the part of an amount that is known, with "+" after it if there is more, and
// what a trait of the target adds. The size is empty if no part is known.
func (v voice) roughly(a content.Amount, bonus int) (size string, extras text.Line) {
	var terms []*formula.Node
	var sometimes []extra
	if tree := treeOf(a); tree != nil {
		tree, sometimes = split(tree)
		terms = addends(tree)
	}
	known, more := formula.Int(bonus), false
	for _, term := range terms {
		n, folded := v.fold(term)
		if folded {
			known = known.Add(n)
		}
		more = more || !folded
	}
	var told []text.Line
	for _, x := range sometimes {
		n, folded := v.fold(x.size)
		if trait := ifTrait(x.condition); folded && trait != "" {
			told = append(told, phrase.Plain(english.Signed(n.Round())+" "+trait))
		} else {
			more = true
		}
	}
	if size = span(a.Dice, known.Round()).size; size == "0" || size[0] == '-' {
		size, more = "", false
	}
	return size + english.Pick(more, "+", ""), phrase.Bracketed(phrase.Join(", ", told...))
}

// addends lists the terms of a sum, which may be nil.
func addends(n *formula.Node) []*formula.Node {
	switch {
	case n == nil:
		return nil
	case n.Op == formula.OpAdd:
		return append(addends(n.Args[0]), addends(n.Args[1])...)
	}
	return []*formula.Node{n}
}

// ifTrait words a condition that asks only about a trait of the target: "if soaked". It is empty for any other.
func ifTrait(n *formula.Node) string {
	if n.Op != formula.OpHas || !n.Ref.Other {
		return ""
	}
	return "if " + n.Text
}

// notes has a few words for each effect of something that is aimed in that way.
func (v voice) notes(effects []content.Effect, aim content.Aim) []text.Line {
	var all []text.Line
	for i := range effects {
		e := &effects[i]
		if v.isSecret(e) {
			continue
		}
		note := v.note(e)
		if e.Verb == content.Call {
			inner := aim
			if e.ToOther || e.Area.Shape != "" { // the call has said whom its steps are for
				inner = content.AtSelf
			}
			note = phrase.Join(", ", v.calling(e.Numbers).notes(e.Body, inner)...)
		} else if befallsUser(e) && aim != content.AtSelf && len(note) > 0 {
			note = phrase.Say("{} (you)", note)
		}
		if len(note) > 0 {
			all = append(all, qualified(e, phrase.Join(" ", note, phrase.Bracketed(phrase.Plain(areaNote(e.Area))))))
		}
	}
	return all
}

// befallsUser reports whether an effect helps or harms its user. In a move that is aimed
// at someone else, its note must then say "you".
func befallsUser(e *content.Effect) bool {
	return !e.ToOther && e.Area.Shape == "" && (e.Harms() || e.Helps()) && e.Verb != content.Leap && e.Verb != content.AddGold
}

// qualified marks a note whose effect does not always happen.
func qualified(e *content.Effect, note text.Line) text.Line {
	trait := ""
	if e.When != nil {
		trait = ifTrait(e.When.Tree())
	}
	uncertain := e.Chance != nil || e.Only != nil || e.When != nil && trait == ""
	return phrase.Join(" ", phrase.Plain(english.Pick(uncertain, "perhaps", "")), note, phrase.Plain(trait))
}

// plainNotes are for the verbs whose arguments can wait for the page.
var plainNotes = map[content.Verb]string{
	content.Call: "", content.Require: "", content.Message: "", content.Say: "",
	content.Stun: "stuns", content.Revive: "revives", content.Cleanse: "ends harmful statuses", content.LiftCurse: "lifts a curse",
	content.Leap: "leaps in", content.Swap: "swaps places", content.Teleport: "teleports", content.Reveal: "maps the floor",
	content.Strike: "a free blow", content.Charm: "turns a foe", content.Repair: "mends gear",
}

// note words one effect. A verb with no short form is worded in full.
func (v voice) note(e *content.Effect) text.Line {
	if words, plain := plainNotes[e.Verb]; plain {
		return phrase.Plain(words)
	}
	size := func() text.Line {
		s, _ := v.roughly(e.Numbers[0], 0)
		return phrase.Plain(s)
	}
	switch e.Verb {
	case content.DealDamage:
		return v.damageNote("", e.Numbers[0], 0, e.Damage)
	case content.Afflict:
		return phrase.Plain("lingering " + e.Damage.Name)
	case content.Cure:
		return phrase.Plain("cures " + e.Damage.Name)
	case content.Recover:
		return v.recoveryNote(e.Resource, e.Numbers[0])
	case content.Spend:
		return phrase.Join(" ", phrase.Plain(english.Pick(e.Resource == content.Stress, "adds", "drains")), size(), phrase.Plain(naming.Resource(v.cat, e.Resource)))
	case content.AddStatus, content.Bless:
		return phrase.Join(" ", phrase.Thing(e.Condition.Name), v.openingsNote(e.Condition))
	case content.RemoveStatus, content.Unbless:
		return phrase.Say("ends {}", phrase.Thing(e.Condition.Name))
	case content.RaiseBase:
		return phrase.Say("{} for good", v.numberChange(e.Stat.ID, content.Flat, v.rounded(e.Numbers[0])).line())
	case content.Push:
		return phrase.Join(" ", phrase.Plain("pushes"), size())
	case content.Pull:
		return phrase.Join(" ", phrase.Plain("pulls"), size())
	case content.SetTile:
		return phrase.Say("makes {}", phrase.Thing(e.Tile.Name))
	case content.Summon:
		return phrase.Say("summons {}", several(v.quantity(e.Numbers[0], 0), e.Monster.Name))
	case content.Imbue:
		return phrase.Say("on the {}: {}", phrase.Plain(slotItem(e.Slot)), phrase.Join(", ", v.calling(e.Numbers).notes(e.Body, content.AtSelf)...))
	}
	who := v.self
	if e.ToOther {
		who = v.other
	}
	return v.step(e, who, who).deed
}
