package describe

import (
	"slices"

	"gildfall/content"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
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
	v.afterHarm = slices.Contains([]content.Trigger{content.OnAttack, content.OnDefend, content.OnDeath}, t)
	v.selfAimed = v.selfAimed && t == content.OnUse
	switch {
	case v.selfAimed, t == content.OnUse && h == onFurniture:
		v.other = v.self
	case v.cellAimed && t == content.OnUse:
		v.other = chosenCell
	case t == content.OnDefend, t == content.OnDodge, t == content.OnIncoming, t == content.OnHurt:
		v.other = attacker
	case t == content.OnDeath:
		v.other = party{"the killer", "the killer's", false}
	case t == content.OnKill:
		v.other = party{"the victim", "the victim's", false}
	case t == content.OnTransmute && h == onCreature && v.self == itself:
		v.other = theHero
	case t == content.OnTransmute:
		v.other = party{naming.Reword(v.cat, "any foe transmuted"), naming.Reword(v.cat, "any transmuted foe's"), false}
	}
	return v
}

// triggers words a definition's effects, a line for each trigger that has any.
func (v voice) triggers(all *content.TriggerLists, h holder) []text.Line {
	var lines []text.Line
	for t, effects := range all {
		trigger := content.Trigger(t)
		line := phrase.Labelled(english.Capital(v.moment(trigger, h)), v.on(trigger, h).fired(effects))
		if trigger == content.OnUnequip && h == onGear && isStuck(effects) {
			line = phrase.Join(" ", stuckWarning(v, &effects[0]), phrase.Labelled("When taken off", v.effects(effects[1:])))
		}
		if len(line) > 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

// fired words a trigger's effects. Those that work from the pack are a list of their own.
func (v voice) fired(effects []content.Effect) text.Line {
	isCarried := func(e content.Effect) bool { return e.Carried }
	line := v.effects(slices.DeleteFunc(slices.Clone(effects), isCarried))
	if carried := v.effects(slices.DeleteFunc(slices.Clone(effects), not(isCarried))); len(carried) > 0 {
		line = phrase.Join("; ", line, phrase.Say("{} (for every hero, even from the pack)", carried))
	}
	return line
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
		return naming.Reword(v.cat, english.Pick(thing || v.self == itself, "when transmuted", "on transmuting"))
	case content.OnTick:
		return "each round" + english.Pick(thing, english.Pick(h == onTile, " spent here", " spent beside it"), "")
	case content.OnDeath:
		return english.Pick(h == onFurniture, "when used up"+english.Pick(v.cat.Features.Transmuting, naming.Reword(v.cat, " or transmuted"), ""), english.Pick(v.self == itself, "on dying", "on falling"))
	case content.OnBattleStart:
		return "as a battle begins"
	case content.OnBattleEnd:
		return "as a battle ends"
	case content.OnTurnStart:
		return "as " + v.self.possessive + " turn begins"
	case content.OnAct:
		return english.Pick(h == onUsable, "after its use", "after using anything")
	case content.OnMiss:
		return "on missing"
	case content.OnDodge:
		return "when missed"
	case content.OnCrit:
		return "on a critical"
	case content.OnIncoming:
		return "before taking damage"
	case content.OnHurt:
		return "after losing health"
	case content.OnKill:
		return "on a kill"
	case content.OnCamp:
		return "on making camp"
	case content.OnDescend:
		return "on reaching a new floor"
	}
	return "on " + t.String()
}
