package effect

import (
	"cmp"

	"gildfall/content"
	"gildfall/game/play"
)

// verb is how one built-in effect behaves.
type verb struct {
	content.VerbFacts
	run       func(step, *Engine) bool // reports success
	failure   string                   // tells the player why it would fail, if it can
	inert     bool                     // it changes nothing by itself
	takesCell bool                     // aimed at an empty cell, it acts there
}

// verbs is filled in by init because effects set off effects, and Go refuses
// a table whose initializer refers back to it.
var verbs map[content.Verb]*verb

func init() {
	verbs = map[content.Verb]*verb{
		content.Call:         {run: step.call, inert: true},
		content.DealDamage:   {run: step.damage},
		content.Afflict:      {run: step.afflictWith},
		content.Cure:         {run: step.cureOf},
		content.Recover:      {run: step.recoverBy, failure: "The fallen cannot recover."},
		content.Spend:        {run: step.spend},
		content.Revive:       {run: step.revive, failure: "There is nobody down to raise."},
		content.Stun:         {run: step.stunThem, failure: "Nobody can be stunned outside a battle."},
		content.AddStatus:    {run: step.addStatus},
		content.RemoveStatus: {run: step.removeCondition},
		content.Cleanse:      {run: step.cleanse},
		content.Bless:        {run: step.bless, failure: "That cannot be borne by this one."},
		content.Unbless:      {run: step.removeCondition},
		content.LiftCurse:    {run: step.liftCurse, failure: "There is no curse to lift."},
		content.Grant:        {run: step.grant},
		content.Revoke:       {run: step.revoke},
		content.SetBase:      {run: step.setBase},
		content.RaiseBase:    {run: step.raiseBase},
		content.Modify:       {run: step.modify},
		content.Imprint:      {run: step.imprint},
		content.Withdraw:     {run: step.withdraw},
		content.Teach:        {run: step.teach, failure: "That is known already."},
		content.Imbue:        {run: step.imbue, failure: "There is nothing equipped that could take it."},
		content.Repair:       {run: step.repair, failure: "There is nothing equipped to repair."},
		content.Wear:         {run: step.wearOut},
		content.Push:         {run: step.push, failure: "There is no room to push."},
		content.Pull:         {run: step.pull, failure: "There is no room to pull."},
		content.Leap:         {run: step.leap, failure: "There is nowhere to land."},
		content.Swap:         {run: step.swap, failure: "The two cannot change places."},
		content.Teleport:     {run: step.teleport, failure: "There is nowhere to go."},
		content.SetTile:      {run: step.setTile, failure: "The ground there cannot change."},
		content.Summon:       {run: step.summon, takesCell: true, failure: "Nothing can be summoned here and now."},
		content.Reveal:       {run: step.reveal},
		content.Alarm:        {run: step.alarm},
		content.AddGold:      {run: step.gold, failure: "The purse is too light."},
		content.Give:         {run: step.give, failure: "The pack is full."},
		content.Loot:         {run: step.loot, failure: "The floor can hold no more."},
		content.Require:      {run: step.require, inert: true},
		content.Fail:         {run: step.fail, inert: true},
		content.Message:      {run: step.message, inert: true},
		content.Absorb:       {run: step.absorb},
		content.Strike:       {run: step.freeBlow},
		content.Take:         {run: step.take},
		content.SetVar:       {run: step.setVar},
		content.AddVar:       {run: step.addVar},
		content.StartEvent:   {run: step.startEvent, failure: "Nothing would come of it just now."},
		content.Transform:    {run: step.transform, failure: "Only a monster can change its form."},
		content.Say:          {run: step.speak, inert: true},
		content.Charm:        {run: step.charm, failure: "That one will not change sides."},
		content.AddAffix:     {run: step.addAffix, failure: "There is nothing that could take it."},
		content.Vanish:       {run: step.vanish},
		content.Petrify:      {run: step.petrifyForGood},
		content.Rout:         {run: step.rout, failure: "There is nobody to rout."},
	}
	for name, v := range verbs {
		v.VerbFacts = name.Facts()
	}
}

func (s step) require(e *Engine) bool { return s.number(e, 0).Sign() != 0 || s.fail(e) }

func (s step) fail(e *Engine) bool {
	e.failure = cmp.Or(s.effect.Word, "That would fail.")
	_, said := s.list.on.party.byAnother(s.effect, s.list.actor)
	if s.effect.Word != "" && !said && e.Script == nil {
		s.message(e)
	}
	return false
}

func (s step) message(e *Engine) bool {
	e.Emit(play.Event{Kind: play.Said, Text: s.effect.Word, Source: s.owner(), Actor: e.Rules.Who(s.list.actor)})
	return true
}

func (s step) speak(e *Engine) bool {
	e.Emit(play.Event{Kind: play.Spoke, Actor: e.Rules.Who(s.to), Text: s.effect.Word})
	return true
}
