package content

import "gildfall/content/internal/spec"

// Trigger is a moment at which effects fire.
type Trigger uint8

// The triggers, in the order of spec.Triggers. A new one goes last.
const (
	OnExit Trigger = iota
	OnEnter
	OnMove
	OnRest
	OnEquip
	OnUnequip
	OnUse
	OnAttack
	OnDefend
	OnTransmute
	OnTick
	OnDeath
	OnBattleStart
	OnBattleEnd
	OnTurnStart
	OnAct
	OnMiss
	OnDodge
	OnCrit
	OnIncoming
	OnHurt
	OnKill
	OnCamp
	OnDescend
)

// TriggerLists holds a definition's `effects`, a list for each Trigger. Its
// length is not promised: it grows when a release adds a trigger.
type TriggerLists [len(spec.Triggers)][]Effect

// Triggers holds the lists of the first twelve triggers. An array's length is
// part of its type, so this one cannot grow without breaking programs.
type Triggers [OnDeath + 1][]Effect

// String is the name that content uses.
func (t Trigger) String() string { return spec.Triggers[t].Name }

// AllTriggers lists the triggers in order.
func AllTriggers() []Trigger {
	all := make([]Trigger, len(spec.Triggers))
	for i := range all {
		all[i] = Trigger(i)
	}
	return all
}

// ParseTrigger returns the trigger that has this name.
func ParseTrigger(name string) (Trigger, bool) {
	for i := range spec.Triggers {
		if spec.Triggers[i].Name == name {
			return Trigger(i), true
		}
	}
	return 0, false
}
