package view

import (
	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// meters lists the resources that content defines and that a unit has a use for.
func meters(r *rules.Rules, a *state.Actor) []play.Meter {
	all := r.State.Catalog.Resources.All()
	if len(all) == 0 {
		return nil
	}
	var shown []play.Meter
	used := usedResources(a)
	for _, def := range all {
		now := r.Stats.Amount(a, def.Resource)
		if !def.Hidden && (used.Has(def.Resource) || def.Always && a.Hero || now != r.Stats.Start(a, def)) {
			shown = append(shown, play.Meter{ID: def.ID, Now: now, Max: r.Stats.Max(a, def.Resource)})
		}
	}
	return shown
}

// usedResources gathers the resources that anything on a unit mentions.
func usedResources(a *state.Actor) content.ResourceSet {
	var used content.ResourceSet
	affixes := func(list state.Affixes) {
		for _, affix := range list {
			used |= affix.Def.Gauges
		}
	}
	if kind := a.Creature(); kind != nil {
		used |= kind.Gauges
	}
	affixes(a.Affixes)
	for _, items := range [...][]*state.Item{a.Gear, a.Magic} {
		for _, it := range items {
			used |= it.Def.Gauges
			affixes(it.Affixes)
		}
	}
	for _, conditions := range [...][]*state.Condition{a.Statuses, a.Blessings} {
		for _, c := range conditions {
			used |= c.Def.Gauges
		}
	}
	for _, tag := range a.Tags {
		used |= tag.Perk.Gauges
	}
	return used
}

// vars lists the run's variables that the player sees.
func vars(s *state.State) []play.Meter {
	var shown []play.Meter
	for _, v := range s.Catalog.Vars.All() {
		if now := s.Var(v); !v.Hidden && (v.Always || now != 0) {
			shown = append(shown, play.Meter{ID: v.ID, Now: now})
		}
	}
	return shown
}
