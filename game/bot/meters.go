package bot

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
)

// The resources that content defines have no meaning that a bot could know, so
// they are priced by the share of the gauge that changes.
const (
	fullGauge = 60 * hitPoint // of a helpful resource, or of one that lasts a battle
	// lastingHarm is the price of filling a hero's harmful gauge at the first point's
	// rate. Each point costs more than the one before, up to four times as much.
	lastingHarm = 700 * hitPoint
	// worstThreshold is the price of reaching the last threshold of such a gauge.
	worstThreshold = 2000 * hitPoint
	// omen is the price of reaching a variable's threshold that the player is warned
	// of, if it has no effects to price. What it does is then in formulas elsewhere.
	omen = 400 * hitPoint
)

func (a *appraiser) gauge(u *play.Unit, r content.Resource) play.Gauge {
	if r.Builtin() {
		return [...]play.Gauge{u.HP, u.Stamina, u.Mana, u.AP, {Now: u.Stress, Max: a.cat.Rules.MaxStress}}[r]
	}
	meter := findMeter(u.Meters, a.cat.Resource(r).ID)
	return play.Gauge{Now: meter.Now, Max: meter.Max}
}

// findMeter gives the zero Meter for one that is not shown.
func findMeter(meters []play.Meter, id string) play.Meter {
	if i := slices.IndexFunc(meters, func(m play.Meter) bool { return m.ID == id }); i >= 0 {
		return meters[i]
	}
	return play.Meter{}
}

// meterChange weighs a rise or fall in a resource that content defines.
func (a *appraiser) meterChange(u *play.Unit, r content.Resource, change worth) worth {
	def, gauge := a.cat.Resource(r), a.gauge(u, r)
	now, top := worth(gauge.Now), worth(gauge.Max)
	if top == 0 {
		top = 100 // the gauge is not shown
	}
	last := lastRising(def.Thresholds)
	if last != nil && def.Harmful {
		top = max(worth(last.At), 1)
	}
	change = clamp(change, -top, top)
	if !def.Harmful || def.ResetInBattle || !u.Hero {
		return signOf(def.Harmful, !def.Harmful) * side(u) * change * fullGauge / top
	}
	w := change * lastingHarm / top * (top + 3*clamp(now+change/2, 0, top)) / top
	if last != nil && now < top && now+change >= top {
		w += worstThreshold
	}
	return -w
}

func lastRising(thresholds []content.Threshold) *content.Threshold {
	for i := range slices.Backward(thresholds) {
		if !thresholds[i].Falling {
			return &thresholds[i]
		}
	}
	return nil
}

// varChange weighs a change to one of the run's variables, as its share of the way
// to the next threshold. What crossing a threshold does comes as outcomes of its own.
func (a *appraiser) varChange(s situation, def *content.Var, change worth) worth {
	now := worth(findMeter(a.view.Vars, def.ID).Now)
	var previous worth
	for _, next := range def.Thresholds {
		at := worth(next.At)
		if next.Falling || def.Hidden || s.depth >= 2 {
			continue
		}
		if at <= now {
			previous = at
			continue
		}
		w := a.guessEffects(situation{self: s.self, depth: s.depth + 1}, next.Effects)
		switch {
		case w == 0 && next.Text != "":
			return -omen * change / max(at-previous, 1)
		case at <= now+change:
			continue
		case next.Party:
			w *= worth(len(a.view.Heroes))
		}
		return w * change / max(at, at-now)
	}
	return 0
}

// payments weighs the parts of a cost that are not action points, stamina or mana.
func (a *appraiser) payments(u *play.Unit, payments []play.Payment) worth {
	var sum worth
	for _, payment := range payments {
		sum -= a.loss(u, a.cat.FindResource(payment.Resource).Resource, worth(payment.Amount))
	}
	return sum
}
