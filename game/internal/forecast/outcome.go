package forecast

import (
	"cmp"

	"gildfall/content"
	"gildfall/game/play"
)

// outcomeOf gives the outcome that an event counts toward, and how much it adds.
// An event that only narrates counts toward none.
func outcomeOf(cat *content.Catalog, ev *play.Event) (o play.Outcome, amount int, counts bool) {
	o = play.Outcome{Kind: ev.Kind, Unit: cmp.Or(ev.Target.ID, ev.Actor.ID), ID: ev.Thing.ID, Quiet: ev.Quiet}
	amount = 1
	switch ev.Kind {
	case play.Damaged, play.Spent, play.Recovered:
		def := cat.Resources.Get(ev.Resource)
		o.ID, o.Help, amount = ev.Resource, (ev.Kind == play.Recovered) != (def != nil && def.Harmful), ev.Amount
		o.Harm = !o.Help
		if ev.Text == "cost" {
			return o, 0, false // the forecast has it as a payment
		}
	case play.Absorbed:
		o.Help, amount = true, ev.Amount
	case play.Taken:
		o.Harm, amount = true, ev.Amount
	case play.VarChanged, play.Crossed:
		amount = ev.Amount
	case play.Affixed:
		o.Help = true
	case play.Afflicted:
		o.ID, o.Harm, amount = ev.Type, true, ev.Amount
	case play.Cured:
		o.ID, o.Help, amount = ev.Type, true, ev.Amount
	case play.Stunned, play.Fell, play.Interrupted, play.Charmed, play.Petrified, play.Fled:
		o.ID, o.Harm = "", true
	case play.Broke:
		o.Harm = true
	case play.Worn:
		o.Harm, amount = true, ev.Amount
	case play.Roused, play.Learned, play.Imbued, play.Readied, play.Revealed:
		o.Help = true
	case play.Rose, play.Repaired, play.Gained, play.Looted:
		o.Help, amount = true, ev.Amount
	case play.BaseChanged, play.GoldGained:
		o.Harm, o.Help, amount = ev.Amount < 0, ev.Amount > 0, ev.Amount
	case play.StatusGained, play.StatusLost:
		o.Harm = cat.Statuses.Get(o.ID).Harmful == (ev.Kind == play.StatusGained)
		o.Help = !o.Harm
	case play.BlessingGained, play.BlessingLost:
		o.Harm = cat.Blessings.Get(o.ID).Harmful == (ev.Kind == play.BlessingGained)
		o.Help = !o.Harm
	case play.Modified:
		item := cat.Items.Get(o.ID)
		o.ID, o.Harm = cmp.Or(o.ID, ev.Text), ev.Amount < 0 || item != nil && item.Aim == content.AtFoe
		o.Help = !o.Harm
	case play.Faded, play.TraitGained, play.TraitLost, play.Displaced:
		o.ID = cmp.Or(o.ID, ev.Text)
	case play.Summoned:
		o.Unit, o.Harm, o.Help = 0, !ev.Actor.Ally, ev.Actor.Ally
	case play.Transmuted:
		o.Unit, o.Harm = ev.Target.ID, ev.Target.ID != 0
		return o, ev.Amount, true
	case play.TileChanged, play.Woke, play.RanOut, play.Vanished, play.SceneBegan, play.PhaseBegan, play.Transformed, play.Uncharmed,
		play.Transmutable:
	default:
		return o, 0, false
	}
	return o, amount, amount != 0 || ev.Kind == play.Crossed
}
