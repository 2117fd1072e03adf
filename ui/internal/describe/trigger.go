package describe

import (
	"slices"

	"gildfall/content"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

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
func (v voice) on(t content.Trigger, h holder) voice {
	v.other = target
	v.afterHarm = t == content.OnAttack || t == content.OnDefend || t == content.OnDeath
	v.selfAimed = v.selfAimed && t == content.OnUse
	switch {
	case v.selfAimed, t == content.OnUse && h == onFurniture:
		v.other = v.self
	case t == content.OnDefend:
		v.other = attacker
	case t == content.OnTransmute && h == onCreature && v.self == itself:
		v.other = party{"the transmuter", "the transmuter's", false}
	case t == content.OnTransmute:
		v.other = party{"any foe transmuted", "any transmuted foe's", false}
	}
	return v
}

// triggers words a definition's effects, a line for each trigger that has any.
func (v voice) triggers(all *content.TriggerLists, h holder) []text.Line {
	var lines []text.Line
	for t, effects := range all {
		trigger := content.Trigger(t)
		line := phrase.Labelled(english.Capital(v.moment(trigger, h)), v.on(trigger, h).effects(effects))
		if trigger == content.OnUnequip && h == onGear && isStuck(effects) {
			line = phrase.Join(" ", stuckWarning(v, &effects[0]), phrase.Labelled("When taken off", v.effects(effects[1:])))
		}
		if len(line) > 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

// isStuck reports whether a list of unequip effects can refuse the action.
func isStuck(effects []content.Effect) bool {
	return len(effects) > 0 && effects[0].Chance == nil && effects[0].When == nil &&
		slices.Contains([]content.Verb{content.Fail, content.Require}, effects[0].Verb)
}

func stuckWarning(v voice, e *content.Effect) text.Line {
	if e.Verb == content.Require && e.Numbers[0].Formula != nil {
		return phrase.Toned(text.Bad, "Once on, it comes off only "+v.only(e.Numbers[0].Formula)+".")
	}
	return phrase.Toned(text.Bad, "Once on, it will not come off unless it breaks.")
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
		return english.Pick(h == onTile, "on resting or skipping a turn here", "on resting or skipping a turn")
	case content.OnEquip:
		return english.Pick(h == onGear, "when equipped", "when gained")
	case content.OnUnequip:
		return english.Pick(h == onGear, "when taken off", "when it ends")
	case content.OnUse:
		return english.Pick(h == onCondition, "when invoked", "when used")
	case content.OnAttack:
		return "on dealing a blow"
	case content.OnDefend:
		return "when struck"
	case content.OnTransmute:
		return english.Pick(thing || v.self == itself, "when transmuted", "on transmuting")
	case content.OnTick:
		return "each round" + english.Pick(thing, english.Pick(h == onTile, " spent here", " spent beside it"), "")
	case content.OnDeath:
		return english.Pick(h == onFurniture, "when used up or transmuted", english.Pick(v.self == itself, "on dying", "on falling"))
	}
	return "on " + t.String()
}
