package hint

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// cue reports whether a lesson is due.
type cue = func(moment) bool

func in(mode play.Mode) cue { return func(m moment) bool { return m.Mode == mode } }
func resting(due cue) cue   { return func(m moment) bool { return m.Mode == play.Exploring && due(m) } }
func round(n int) cue       { return func(m moment) bool { return m.Battle != nil && m.Battle.Round >= n } }

func event(is func(play.Event) bool) cue {
	return func(m moment) bool { return slices.ContainsFunc(m.events, is) }
}

func did(kind play.Kind) cue { return event(func(e play.Event) bool { return e.Kind == kind }) }

func heroWas(kind play.Kind) cue {
	return event(func(e play.Event) bool { return e.Kind == kind && cmp.Or(e.Target, e.Actor).Hero })
}

func sighted(what string) cue {
	return event(func(e play.Event) bool { return e.Kind == play.Sighted && e.Text == what })
}

func anyHero(is func(play.Unit) bool) cue {
	return func(m moment) bool { return slices.ContainsFunc(m.Heroes, is) }
}

func beside(is func(*content.Tile) bool) cue {
	return func(m moment) bool {
		for _, step := range world.Steps() {
			if t := m.Map.Tile(m.Party.Add(step)); t != nil && is(t) {
				return true
			}
		}
		return false
	}
}

func isExhausted(u play.Unit) bool { return u.Standing() && u.Stamina.Now == 0 }
func hasFallen(u play.Unit) bool   { return u.Falls > 0 }
func hasChoices(u play.Unit) bool  { return len(u.Choices) > 0 }

func hasWornGear(u play.Unit) bool {
	return slices.ContainsFunc(u.Gear, func(i play.Item) bool { return i.Durability > 0 && i.Wear*4 >= i.Durability*3 })
}

// acting is the hero whose turn it is, or nobody.
func (m moment) acting() play.Unit {
	if m.Mode == play.Fighting && m.Battle != nil {
		if u := m.Unit(m.Battle.Turn); u != nil {
			return *u
		}
	}
	return play.Unit{}
}

func (m moment) knowsMagic() bool { return len(m.acting().Magic) > 0 }
func (m moment) hasActed() bool   { return m.acting().AP.Now < m.acting().AP.Max }

func (m moment) canShoot() bool {
	return slices.ContainsFunc(m.acting().Gear, func(i play.Item) bool { return i.Kind == content.Weapon && i.Range.Max > 1 })
}

func (m moment) warned() bool {
	return m.Battle != nil && slices.ContainsFunc(m.Battle.Warnings, func(w play.Warning) bool {
		u := m.Unit(w.Actor)
		return u != nil && u.Foe
	})
}

func (m moment) foeIsRipe() bool {
	return slices.ContainsFunc(m.Others, func(u play.Unit) bool { return describe.New(m.cat).CanTransmute(&u) })
}

// health is the party's health as a percentage of its most.
func (m moment) health() int {
	var now, most int64
	for _, u := range m.Heroes {
		now, most = now+int64(u.HP.Now), most+int64(u.HP.Max)
	}
	return int(now * 100 / max(most, 1))
}

func (m moment) losing() bool    { return m.Mode == play.Fighting && m.health() < 50 && !m.Battle.Trapped }
func (m moment) needsCamp() bool { return m.Supplies > 0 && m.health() < 60 }

func (m moment) stressed() bool {
	return slices.ContainsFunc(m.Heroes, func(u play.Unit) bool {
		_, tone := naming.StressBand(m.cat, u.Stress)
		return tone != text.Plain
	})
}

func (m moment) onItem() bool {
	return slices.ContainsFunc(m.Piles, func(p play.Pile) bool { return p.At == m.Party && p.Gold == 0 && !p.Dropped })
}

func (m moment) unlearned() bool {
	return slices.ContainsFunc(m.Pack, func(i play.Item) bool { return i.Kind == content.Magic })
}

func watched(lair bool) cue {
	return func(m moment) bool {
		return slices.ContainsFunc(m.Watches, func(w play.Watch) bool { return w.Boss == lair })
	}
}

// bossAhead waits for the first battle, before which there is enough to learn.
func (m moment) bossAhead() bool { return m.Boss != "" && m.Battles > 0 }

func (m moment) hasAim() bool { return m.Battle != nil && m.Battle.Aim != "" }
func (m moment) atFork() bool { return len(m.Signs) > 1 }

// sightedFoe leaves out guards, who have a lesson of their own.
func (m moment) sightedFoe() bool {
	return slices.ContainsFunc(m.events, func(e play.Event) bool {
		u := m.Unit(e.Actor.ID)
		return e.Kind == play.Sighted && e.Text == "foe" && (u == nil || !u.Guarding)
	})
}

func (m moment) hasRelic() bool {
	return slices.ContainsFunc(m.Pack, func(i play.Item) bool { return slices.Contains(i.Traits, content.RelicTrait) })
}
