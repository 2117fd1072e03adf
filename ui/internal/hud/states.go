package hud

import (
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// states names, in a word or two each, what is the matter with a unit, the most
// pressing first.
func (s *Scene) states(u *play.Unit) []text.Span {
	var all []text.Span
	add := func(applies bool, tone text.Tone, word string) {
		if state := (text.Span{Text: word, Tone: tone}); applies && !slices.Contains(all, state) {
			all = append(all, state)
		}
	}
	if u.Statue {
		return []text.Span{{Text: "statue", Tone: text.Gold}}
	}
	add(!u.Hero && !u.Foe && u.Charmed == 0, text.Good, "ally")
	add(u.Down, text.Bad, "down")
	add(u.Fled, text.Warning, "fled")
	add(s.incoming(u).CouldFell, text.Bad, "could fall")
	ground, tile := s.footing(u)
	add(!u.Foe && ground.Tone == text.Bad, text.Bad, ground.Text)
	add(!u.Foe && u.Standing() && s.isAnnounced(u.At), text.Bad, "under a blow")
	add(s.windsUp(u), text.Bad, "winds up")
	add(u.Charmed > 0 && u.Foe, text.Bad, "charmed")
	add(u.Charmed > 0 && !u.Foe, text.Good, "charmed")
	add(s.actsTwice(u), text.Bad, "acts twice")
	add(u.Stunned, text.Warning, "stunned")
	add(u.Asleep, text.Faint, "asleep")
	add(u.Fleeing, text.Faint, "fleeing")
	add(s.isRunner(u) && !u.Fleeing, text.Gold, "runner")
	add(Beaten(s.Catalog, u), text.Gold, s.Catalog.Rules.TouchName)
	add(ground.Tone == text.Bad, text.Bad, ground.Text)
	if u.Phase > 0 {
		add(true, text.Warning, "phase "+strconv.Itoa(u.Phase+1))
	}
	for _, a := range u.Afflictions {
		add(true, text.Bad, naming.Damage(s.Catalog, a.Type))
	}
	add(u.Stamina.Now == 0 && u.Stamina.Max > 0 && u.Standing(), text.Warning, "spent")
	if q, shoots := quiverOf(s.Catalog, u); shoots && u.Hero {
		add(q.count <= fewShots, text.Warning, q.String())
	}
	add(len(u.Choices) > 0, text.Gold, "level up")
	add(slices.ContainsFunc(u.Gear, wornOut), text.Warning, "worn")
	add(u.Hero && u.Falls > 0 && u.Falls == s.Catalog.Rules.FatalFall-1, text.Bad, "last life")
	if name, tone := naming.StressBand(s.Catalog, u.Stress); u.Foe && tone != text.Plain && u.Stress > 0 {
		add(true, text.Warning, name)
	}
	for _, c := range u.Conditions {
		add(c.Harmful, text.Bad, c.Label())
	}
	add(u.Hero && tile != nil && worksOnStander(tile), ground.Tone, ground.Text)
	for _, c := range u.Conditions {
		add(!c.Harmful && c.Rounds > 0, text.Good, c.Label())
	}
	add(u.Hero && tile != nil && !isBare(tile) && len(tile.Reactions) > 0, ground.Tone, ground.Text)
	for _, c := range slices.Backward(u.Conditions) { // the newest first
		add(u.Hero && !c.Harmful && c.Rounds == 0, text.Gold, c.Label())
	}
	return all
}

// troubles is the states that are bad for a hero.
func troubles(states []text.Span) []text.Span {
	return slices.DeleteFunc(slices.Clone(states), func(state text.Span) bool { return state.Tone != text.Bad && state.Tone != text.Warning })
}

// footing words the tile that a unit stands in. It gives no tile for one that is not standing.
func (s *Scene) footing(u *play.Unit) (state text.Span, tile *content.Tile) {
	at := u.At
	if u.Hero && s.View.Battle == nil {
		at = s.View.Party
	}
	tile = s.View.Map.Tile(at)
	if tile == nil || !u.Standing() {
		return state, nil
	}
	state = text.Span{Text: "on " + tile.Name, Tone: text.Thing}
	switch {
	case u.Flying:
		state.Text = "over " + tile.Name
	case tile.Hazard || tile.Opaque || len(tile.Conducts) > 0:
		state.Text = "in " + tile.Name
	}
	if tile.Hazard {
		state.Tone = text.Bad
	}
	return state, tile
}

// worksOnStander reports whether a tile does anything to whoever stays on it or leaves.
func worksOnStander(tile *content.Tile) bool {
	fires := func(on content.Trigger) bool { return len(tile.Triggered[on]) > 0 }
	return len(tile.Modifiers) > 0 || len(tile.Conducts) > 0 || fires(content.OnTick) || fires(content.OnRest) || fires(content.OnExit)
}

func (s *Scene) isAnnounced(p world.Point) bool {
	return s.View.Battle != nil &&
		slices.ContainsFunc(s.View.Battle.Warnings, func(w play.Warning) bool { return slices.Contains(w.Cells, p) })
}

// Beaten reports whether a foe is weak enough to be turned to gold.
func Beaten(cat *content.Catalog, u *play.Unit) bool {
	def := cat.Monsters.Get(u.Kind)
	return u.Foe && def != nil && def.Transmutable && int64(u.HP.Now)*100 < int64(u.HP.Max)*int64(cat.Rules.TransmuteUnder)
}

// wornOut reports whether an item is in the last quarter of its life.
func wornOut(item play.Item) bool {
	return item.Durability > 0 && item.Durability-item.Wear <= item.Durability/4
}

func (s *Scene) windsUp(u *play.Unit) bool {
	return s.View.Battle != nil &&
		slices.ContainsFunc(s.View.Battle.Warnings, func(w play.Warning) bool { return w.Actor == u.ID })
}

// isRunner reports whether a foe will make off in some round, hurt or not.
func (s *Scene) isRunner(u *play.Unit) bool {
	def := s.Catalog.Monsters.Get(u.Kind)
	return u.Foe && !u.Hero && def != nil && def.Tactics.Runs > 0
}
