package effect

import (
	"gildfall/content"
	"gildfall/game/play"
)

// verb is how one built-in effect behaves.
type verb struct {
	run func(step, *Engine) bool // reports success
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
		content.Call:         {run: step.call},
		content.DealDamage:   {run: step.damage, bodily: true, worldly: true},
		content.Afflict:      {run: step.afflictWith, bodily: true, worldly: true},
		content.Cure:         {run: step.cureOf},
		content.Recover:      {run: step.recoverBy},
		content.Spend:        {run: step.spend, bodily: true, worldly: true},
		content.Revive:       {run: step.revive, worldly: true},
		content.Stun:         {run: step.stunThem, bodily: true},
		content.AddStatus:    {run: step.addStatus},
		content.RemoveStatus: {run: step.removeCondition},
		content.Cleanse:      {run: step.cleanse},
		content.Bless:        {run: step.bless},
		content.Unbless:      {run: step.removeCondition},
		content.LiftCurse:    {run: step.liftCurse},
		content.Grant:        {run: step.grant},
		content.Revoke:       {run: step.revoke},
		content.SetBase:      {run: step.setBase},
		content.RaiseBase:    {run: step.raiseBase},
		content.Modify:       {run: step.modify},
		content.Imprint:      {run: step.imprint},
		content.Withdraw:     {run: step.withdraw},
		content.Teach:        {run: step.teach},
		content.Imbue:        {run: step.imbue},
		content.Repair:       {run: step.repair},
		content.Wear:         {run: step.wearOut},
		content.Push:         {run: step.push, bodily: true, once: true, worldly: true},
		content.Pull:         {run: step.pull, bodily: true, once: true, worldly: true},
		content.Leap:         {run: step.leap, worldly: true},
		content.Swap:         {run: step.swap, worldly: true},
		content.Teleport:     {run: step.teleport, bodily: true, once: true, worldly: true},
		content.SetTile:      {run: step.setTile, once: true, onCell: true, worldly: true},
		content.Summon:       {run: step.summon, once: true, worldly: true},
		content.Reveal:       {run: step.reveal, once: true, worldly: true},
		content.Alarm:        {run: step.alarm, once: true, worldly: true},
		content.AddGold:      {run: step.gold, once: true},
		content.Give:         {run: step.give, once: true},
		content.Loot:         {run: step.loot, once: true, worldly: true},
		content.Require:      {run: step.require},
		content.Fail:         {run: step.fail},
		content.Message:      {run: step.say, once: true},
	}
}

// Knows reports whether a built-in effect has a behaviour.
func Knows(v content.Verb) bool { return verbs[v].run != nil }

func (s step) require(e *Engine) bool { return s.number(e, 0).Sign() != 0 || s.fail(e) }

func (s step) fail(e *Engine) bool {
	if s.effect.Word != "" && !s.list.on.repeat {
		s.say(e)
	}
	return false
}

func (s step) say(e *Engine) bool {
	e.Emit(play.Event{Kind: play.Said, Text: s.effect.Word, Source: s.list.source.Ref, Actor: e.Rules.Who(s.list.actor)})
	return true
}
