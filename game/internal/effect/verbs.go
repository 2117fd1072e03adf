package effect

import (
	"gildfall/content"
	"gildfall/game/play"
)

// verb is how one built-in effect behaves.
type verb struct {
	do func(step) bool // reports success
	// bodily effects pass over a unit that has fallen; once ones are done a
	// single time for the whole token; onCell ones act on a cell, not a unit.
	// Worldly ones need a floor, so starting gear passes them over in chargen.
	bodily, once, onCell, worldly bool
}

// verbs is filled in by init because effects set off effects, and Go refuses
// a table whose initializer refers back to it.
var verbs map[content.Verb]verb

func init() {
	verbs = map[content.Verb]verb{
		content.Call:         {do: step.call},
		content.DealDamage:   {do: step.damage, bodily: true, worldly: true},
		content.Afflict:      {do: step.afflictWith, bodily: true, worldly: true},
		content.Cure:         {do: step.cureOf},
		content.Recover:      {do: step.recoverBy},
		content.Spend:        {do: step.spend, bodily: true, worldly: true},
		content.Revive:       {do: step.revive, worldly: true},
		content.Stun:         {do: step.stunThem, bodily: true},
		content.AddStatus:    {do: step.addStatus},
		content.RemoveStatus: {do: step.removeCondition},
		content.Cleanse:      {do: step.cleanse},
		content.Bless:        {do: step.bless},
		content.Unbless:      {do: step.removeCondition},
		content.LiftCurse:    {do: step.liftCurse},
		content.Grant:        {do: step.grant},
		content.Revoke:       {do: step.revoke},
		content.SetBase:      {do: step.setBase},
		content.RaiseBase:    {do: step.raiseBase},
		content.Modify:       {do: step.modify},
		content.Imprint:      {do: step.imprint},
		content.Withdraw:     {do: step.withdraw},
		content.Teach:        {do: step.teach},
		content.Imbue:        {do: step.imbue},
		content.Repair:       {do: step.repair},
		content.Wear:         {do: step.wearOut},
		content.Push:         {do: step.push, bodily: true, once: true, worldly: true},
		content.Pull:         {do: step.pull, bodily: true, once: true, worldly: true},
		content.Leap:         {do: step.leap, worldly: true},
		content.Swap:         {do: step.swap, worldly: true},
		content.Teleport:     {do: step.teleport, bodily: true, once: true, worldly: true},
		content.SetTile:      {do: step.setTile, once: true, onCell: true, worldly: true},
		content.Summon:       {do: step.summon, once: true, worldly: true},
		content.Reveal:       {do: step.reveal, once: true, worldly: true},
		content.Alarm:        {do: step.alarm, once: true, worldly: true},
		content.AddGold:      {do: step.gold, once: true},
		content.Give:         {do: step.give, once: true},
		content.Loot:         {do: step.loot, once: true, worldly: true},
		content.Require:      {do: step.require},
		content.Fail:         {do: step.fail},
		content.Message:      {do: step.say, once: true},
	}
}

// Knows reports whether a built-in effect has a behaviour.
func Knows(v content.Verb) bool { return verbs[v].do != nil }

func (s step) require() bool { return s.number(0).Sign() != 0 || s.fail() }

func (s step) fail() bool {
	if s.Word != "" && !s.echo {
		s.say()
	}
	return false
}

func (s step) say() bool {
	s.Emit(play.Event{Kind: play.Said, Text: s.Word, Source: s.source.Ref, Actor: s.Who(s.actor)})
	return true
}
