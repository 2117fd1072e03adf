package bot

import (
	"iter"
	"maps"

	"gildfall/content"
	"gildfall/game/play"
)

// appraiser is what a bot knows and how it weighs things.
type appraiser struct {
	game  Game
	cat   *content.Catalog
	view  *play.View
	skill skill

	prices     statPrices
	profiles   map[play.ActorID]*profile
	payoffs    map[*content.Condition]worth // what the party gains from a foe having that status
	eventsMet  map[string]bool              // on this floor
	focus      worth                        // in battle, the highest of the foes' threat for their health
	typicalFoe play.Unit                    // an ordinary foe, for weighing things with none at hand
	env        env
}

// profile is how a unit fights. It is read again only after a lasting change, so
// it misses passing conditions; forecasts supply those where they matter.
type profile struct {
	stats []int // final values, by Stat.Index
	// share is, by Stat.Index, the percent of its attacks that a stat adds to,
	// or for a resistance, that the stat would resist.
	share  []worth
	threat worth // damage in a round
	caster bool
	reach  int // of its weapon

	inBattle bool                    // it was read in battle, so it serves for that battle alone
	prices   map[*content.Stat]worth // as far as they have been worked out
	gear     map[*content.Item]worth
}

func newAppraiser(g Game, level skill) appraiser {
	return appraiser{
		game: g, skill: level, cat: g.Catalog(), prices: priceStats(g.Catalog()),
		profiles: map[play.ActorID]*profile{}, payoffs: map[*content.Condition]worth{}, eventsMet: map[string]bool{},
	}
}

func (a *appraiser) look() {
	a.view, a.focus = a.game.View(), 0
	hp := 120 + 12*a.view.Depth
	a.typicalFoe = play.Unit{Foe: true, Level: a.view.Depth, HP: play.Gauge{Now: hp, Max: hp}, Stamina: play.Gauge{Now: 20, Max: 30}}
}

// forget drops the profiles that are out of date.
func (a *appraiser) forget(stale func(play.ActorID, *profile) bool) {
	maps.DeleteFunc(a.profiles, stale)
	clear(a.payoffs)
}

func (a *appraiser) forgetUnit(id play.ActorID) {
	a.forget(func(other play.ActorID, _ *profile) bool { return other == id })
}

func (a *appraiser) def(item *play.Item) *content.Item { return a.cat.Items.Get(item.Def) }

// sheet returns a unit's profile with at least its stats filled in.
func (a *appraiser) sheet(u *play.Unit) *profile {
	p := a.profiles[u.ID]
	if p != nil {
		return p
	}
	for twin := range a.foes {
		if known := a.profiles[twin.ID]; known != nil && u.Foe && twin.Kind == u.Kind && twin.Name == u.Name {
			a.profiles[u.ID] = known
			return known
		}
	}
	p = &profile{
		stats: make([]int, len(a.cat.Stats.All())), inBattle: a.view.Battle != nil && u.ID != 0,
		prices: map[*content.Stat]worth{}, gear: map[*content.Item]worth{},
	}
	a.profiles[u.ID] = p
	if u.ID == 0 {
		for _, stat := range a.cat.Std.Attributes() {
			p.stats[stat.Index] = 12 + u.Level/2
		}
		p.stats[a.cat.Std.Atk.Index] = 12 + u.Level
		p.stats[a.cat.Std.Def.Index] = 6 + u.Level/2
		p.stats[a.cat.Std.MaxHP.Index] = u.HP.Max
		return p
	}
	for _, line := range a.game.Sheet(u.ID) {
		if stat := a.cat.Stats.Get(line.Stat); stat != nil {
			p.stats[stat.Index] = line.Final
		}
	}
	return p
}

// stat reads a final stat. No stat at all reads as 0.
func (a *appraiser) stat(u *play.Unit, stat *content.Stat) worth {
	if stat == nil {
		return 0
	}
	return worth(a.sheet(u).stats[stat.Index])
}

func (a *appraiser) profile(u *play.Unit) *profile {
	p := a.sheet(u)
	if p.share != nil {
		return p
	}
	p.share, p.reach = make([]worth, len(p.stats)), 1
	var total worth
	count := func(item *play.Item, weight worth) {
		def := a.def(item)
		p.caster = p.caster || item.Cost.Mana > 0
		if len(def.Impacts) == 0 || def.Impacts[0].Damage == nil {
			return
		}
		hit := &def.Impacts[0]
		for _, stat := range [...]*content.Stat{hit.Damage.Attack, hit.Damage.Bonus, hit.Damage.Resistance} {
			if stat != nil {
				p.share[stat.Index] += weight
			}
		}
		total += weight
		power := a.amount(situation{self: u, other: &a.typicalFoe}, hit.Power) + a.stat(u, hit.Damage.Attack)
		p.threat = max(p.threat, (power-6)*140)
	}
	if weapon := worn(u, content.WeaponSlot); weapon != nil {
		count(weapon, 3)
		p.reach = weapon.Range.Max
	}
	for i := range u.Magic {
		count(&u.Magic[i], 1)
	}
	for i := range p.share {
		p.share[i] = p.share[i] * 100 / max(total, 1)
	}
	if u.ID == 0 {
		p.share[a.cat.Std.Atk.Index] = 100
	}
	// Healers and summoners are dangerous for more than their blows.
	p.threat = max(p.threat, worth(2000+200*u.Level))
	if u.Foe && p.caster {
		p.threat += p.threat / 2
	}
	return p
}

// worn returns what a unit has in a slot, or nil.
func worn(u *play.Unit, slot content.Slot) *play.Item {
	for i := range u.Gear {
		if u.Gear[i].Slot == slot.String() {
			return &u.Gear[i]
		}
	}
	return nil
}

func percent(g play.Gauge) worth { return worth(g.Now) * 100 / worth(max(g.Max, 1)) }

func hasCondition(u *play.Unit, id string) bool {
	for i := range u.Conditions {
		if u.Conditions[i].ID == id {
			return true
		}
	}
	return false
}

func totalHealth(units iter.Seq[*play.Unit]) worth {
	var sum worth
	for u := range units {
		sum += worth(u.HP.Now)
	}
	return sum
}

func (a *appraiser) totalThreat(units iter.Seq[*play.Unit]) worth {
	var sum worth
	for u := range units {
		sum += a.profile(u).threat
	}
	return sum
}

// roundsLeft is how long the party would take to fell or outlast the foes, in hundredths of a round.
func (a *appraiser) roundsLeft() worth {
	rounds := totalHealth(a.foes) * hitPoint * 130 / max(a.totalThreat(a.heroes), 1)
	if battle := a.view.Battle; battle != nil && battle.HoldOut > 0 {
		return min(rounds, worth(battle.HoldOut-battle.Round+1)*100)
	}
	return rounds
}

// units visits the heroes, then the others.
func (a *appraiser) units(yield func(*play.Unit) bool) {
	for _, side := range [...][]play.Unit{a.view.Heroes, a.view.Others} {
		for i := range side {
			if !yield(&side[i]) {
				return
			}
		}
	}
}

// heroes visits those who are standing.
func (a *appraiser) heroes(yield func(*play.Unit) bool) {
	for i := range a.view.Heroes {
		if u := &a.view.Heroes[i]; u.Standing() && !yield(u) {
			return
		}
	}
}

// foes visits those who are standing: in the battle, or if there is none, in
// sight and not on guard.
func (a *appraiser) foes(yield func(*play.Unit) bool) {
	for i := range a.view.Others {
		u := &a.view.Others[i]
		if u.Foe && u.Standing() && (u.Fighting || a.view.Battle == nil && !u.Guarding) && !yield(u) {
			return
		}
	}
}
