// Package hint teaches each mechanic in one line, when it first comes up.
package hint

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// Hint teaches one mechanic.
type Hint struct {
	ID   string
	Line text.Line
}

// Next returns the most pressing hint that fits the moment and has not been
// seen, with the keys as they are bound. The caller remembers its ID.
func Next(cat *content.Catalog, events []play.Event, v *play.View, bound *keys.Map, seen func(id string) bool) (Hint, bool) {
	if v.Mode == play.Chargen || v.Mode.Over() {
		return Hint{}, false
	}
	unbound := func(a *keys.Action) bool { return len(bound.Keys(a)) == 0 }
	label := func(a *keys.Action) text.Line { return phrase.Toned(text.Key, bound.Label(a)) }
	for _, l := range lessons {
		if !seen(l.id) && l.due(moment{cat, events, v}) && !slices.ContainsFunc(l.keys, unbound) && naming.Applies(cat, l.pattern) {
			return Hint{ID: l.id, Line: phrase.Say(naming.Reword(cat, l.pattern), phrase.Each(l.keys, label)...)}, true
		}
	}
	return Hint{}, false
}

// moment is what has just happened, and how things now stand.
type moment struct {
	cat    *content.Catalog
	events []play.Event
	*play.View
}

// lesson is a hint and its cue. Each fits one line of 80 columns.
type lesson struct {
	id      string
	due     func(moment) bool
	pattern string
	keys    actions // one for each {} in the pattern
}

type actions = []*keys.Action

// lessons is in order of urgency. Those cued by an event come before those cued
// by a state, which can wait for the next key.
var lessons = []lesson{
	{"prepare", in(play.Preparing), "Before a fight you can place your heroes. {} accepts this formation.", actions{keys.Ready}},
	{"attack", in(play.Fighting), "Move into a foe to attack, or press {} to close on the nearest.", actions{keys.Attack}},
	{"wind-up", moment.warned, "A big blow is coming. Step off the marked cells, or stun its maker.", nil},
	{"fall", heroWas(play.Fell), "A fallen hero gets up injured if you win. Too many falls kill.", nil},
	{"retreat", did(play.Retreated), "Stress is also the chance of losing a turn to panic. Keep it low.", nil},
	{"fumble", did(play.Fumbled), "Under stress a miss can turn on its maker, for double damage.", nil},
	{"stun", did(play.Stunned), "Heavy blows stun. The stunned lose a turn, and take a sure critical.", nil},
	{"broken", heroWas(play.Broke), "Broken gear comes off until a forge mends it. {} equips a spare.", actions{keys.Inventory}},
	{"timed", heroWas(play.Afflicted), "Timed damage strikes as each round ends, and stacks. Cures ease it.", nil},
	{"curse", heroWas(play.BlessingGained), "Blessings and curses are bound to a hero. {} shows what they do.", actions{keys.Sheet}},
	{"transmuted", did(play.Transmuted), "The touch pays in gold and costs stress, which spoils every roll.", nil},
	{"foe", sighted("foe"), "A foe. {} looks at it. Strike a sleeper first and you catch it out.", actions{keys.Look}},
	{"stairs", sighted("stairs"), "{} travels to the stairs down, and takes them.", actions{keys.Descend}},
	{"furniture", sighted("furniture"), "Walk into furniture to use it. {} tells you first what it does.", actions{keys.Look}},
	{"pack", did(play.Gained), "The party shares one pack. {} opens it, and compares gear for you.", actions{keys.Inventory}},
	{"night", did(play.Dusk), "You see less far by night, and some powers wake or sleep.", nil},
	{"explore", in(play.Exploring), "{}/{}/{}/{} move, {} explores for you, {} looks and {} is help.", actions{keys.North, keys.South, keys.West, keys.East, keys.Explore, keys.Look, keys.Help}},
	{"ripe", moment.foeIsRipe, "A foe is nearly beaten. From beside it, {} turns it to gold.", actions{keys.Transmute}},
	{"flee", moment.losing, "Losing? From the battlefield's edge, {} takes a hero out of it.", actions{keys.Flee}},
	{"abilities", moment.knowsMagic, "{} lists this hero's abilities. One sets a foe up, another pays off.", actions{keys.Abilities}},
	{"fire", moment.canShoot, "This hero's weapon has range. {} aims it, and shows the odds first.", actions{keys.Fire}},
	{"points", moment.hasActed, "Moves and blows cost action points (AP). Press {} to end a turn early.", actions{keys.Skip}},
	{"wait", round(2), "{} waits: this hero acts after everyone else, with the same points.", actions{keys.Wait}},
	{"log", round(3), "{} opens the log, where any blow opens into its rolls and damage.", actions{keys.Log}},
	{"auto", round(4), "{} finishes an easy fight for you, and stops if it turns dangerous.", actions{keys.Auto}},
	{"exhausted", anyHero(isExhausted), "With no stamina left, every hit on a hero is critical.", nil},
	{"level", resting(anyHero(hasChoices)), "A new level! {} lets each hero choose a perk.", actions{keys.LevelUp}},
	{"pick-up", resting(moment.onItem), "Something lies here. {} picks it up.", actions{keys.PickUp}},
	{"camp", resting(moment.needsCamp), "Health does not return with time. {} makes camp, using supplies.", actions{keys.Camp}},
	{"stress", moment.stressed, "Each point of stress worsens every roll. Camp sheds it.", nil},
	{"worn", anyHero(hasWornGear), "Gear wears out with use, and some is close to breaking. Find a forge.", nil},
	{"magic", resting(moment.unlearned), "Magic in the pack does nothing until a hero learns it, from {}.", actions{keys.Inventory}},
	{"touch", resting(beside(func(t *content.Tile) bool { return t.Transmutable })), "The ground beside you would take the touch. {} turns it to gold.", actions{keys.Transmute}},
	{"hazard", resting(beside(func(t *content.Tile) bool { return t.Hazard })), "That ground is harmful, to foes as well. {} tells you how.", actions{keys.Look}},
	{"sealed", resting(func(m moment) bool { return m.Sealed }), "The way down stays shut while this floor's master lives.", nil},
	{"sheet", resting(func(m moment) bool { return m.Battles > 1 }), "{} opens a hero's sheet, where any number explains itself.", actions{keys.Sheet}},
}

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

func (m moment) losing() bool    { return m.Mode == play.Fighting && m.health() < 35 }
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
