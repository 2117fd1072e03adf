// Package hint teaches each mechanic in one line, when it first comes up.
package hint

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/meter"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
)

// Hint teaches one mechanic.
type Hint struct {
	ID   string
	Line text.Line
}

// Next returns the most pressing hint that fits the moment and has not been
// seen, with the keys as they are bound. The caller remembers its ID.
func Next(cat *content.Catalog, events []play.Event, v *play.View, bound *keys.Map, seen func(id string) bool) (Hint, bool) {
	if v.Mode == play.Chargen || v.Mode.Over() || Unwelcome(v) {
		return Hint{}, false
	}
	unbound := func(a *keys.Action) bool { return len(bound.Keys(a)) == 0 }
	label := func(a *keys.Action) text.Line { return phrase.Toned(text.Key, bound.Label(a)) }
	for _, l := range lessons {
		if !seen(l.id) && l.due(moment{cat, events, v}) && !slices.ContainsFunc(l.keys, unbound) && naming.Applies(cat, l.pattern) {
			return Hint{ID: l.id, Line: phrase.Say(naming.Reword(cat, l.pattern), phrase.Each(l.keys, label)...)}, true
		}
	}
	if unbound(keys.Sheet) {
		return Hint{}, false
	}
	for _, r := range risenMeters(cat, v) {
		if id := "meter " + r.ID; !seen(id) {
			about := phrase.Sentence(phrase.Join(": ", r.Label(), phrase.Plain(english.OneLine(r.About))))
			return Hint{ID: id, Line: phrase.Say("{} {} lists what it brings.", about, label(keys.Sheet))}, true
		}
	}
	return Hint{}, false
}

// Unwelcome reports whether the player has more pressing things to read: a boss is in
// the fight, or a hero is down or nearly so while harm is still coming.
func Unwelcome(v *play.View) bool {
	inDanger := func(u play.Unit) bool {
		dying := u.Down || u.Standing() && theme.HealthMeter(u.HP.Now, u.HP.Max) == theme.Dying
		return dying && (v.Battle != nil || len(u.Afflictions) > 0)
	}
	return slices.ContainsFunc(v.Heroes, inDanger) ||
		v.Battle != nil && slices.ContainsFunc(v.Others, func(u play.Unit) bool { return u.Boss && u.Fighting && u.Standing() })
}

// risenMeters are the resources and variables that have begun to move toward a
// threshold. Content defines them, so each is taught in its own words.
func risenMeters(cat *content.Catalog, v *play.View) []meter.Reading {
	var all []meter.Reading
	for i := range v.Heroes {
		all = append(all, meter.OfUnit(cat, &v.Heroes[i])...)
	}
	return slices.DeleteFunc(append(all, meter.OfRun(cat, v)...), func(r meter.Reading) bool { return r.Now == 0 || r.Next() == nil })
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

// lessons is in order of urgency. Those cued by an event mostly come before those
// cued by a state, which can wait for the next key. How to move comes before any sight.
var lessons = []lesson{
	{"prepare", in(play.Preparing), "Before a fight you can place your heroes. {} accepts this formation.", actions{keys.Ready}},
	{"aim", moment.hasAim, "This fight has an aim besides killing. It stays above the log.", nil},
	{"attack", in(play.Fighting), "Move into a foe to attack, or press {} to close on the nearest.", actions{keys.Attack}},
	{"wind-up", moment.warned, "A big blow is coming. Step off the marked cells before it lands.", nil},
	{"intents", in(play.Fighting), "The panel has each foe's next move. {} tries out a cell before you step.", actions{keys.Look}},
	{"retreat", did(play.Retreated), "Stress is also the chance of losing a turn to panic. Keep it low.", nil},
	{"fumble", did(play.Fumbled), "Under stress a miss can turn on its maker, for double damage.", nil},
	{"stun", did(play.Stunned), "Heavy blows stun. The stunned lose a turn, and take a sure critical.", nil},
	{"broken", heroWas(play.Broke), "Broken gear comes off until a forge mends it. {} equips a spare.", actions{keys.Inventory}},
	{"timed", heroWas(play.Afflicted), "Timed damage strikes as each round ends, and stacks. Cures ease it.", nil},
	{"phase", did(play.PhaseBegan), "The fight has changed. {} reads what this foe can do now.", actions{keys.Look}},
	{"curse", heroWas(play.BlessingGained), "Blessings and curses are bound to a hero. {} shows what they do.", actions{keys.Sheet}},
	{"transmuted", did(play.Transmuted), "The touch pays in gold and costs stress, which spoils every roll.", nil},
	{"explore", in(play.Exploring), "{}/{}/{}/{} move, {} explores for you, {} looks and {} is help.", actions{keys.North, keys.South, keys.West, keys.East, keys.Explore, keys.Look, keys.Help}},
	{"lair", resting(watched(true)), "A lair: its door shuts behind you. Camp and take your levels first.", nil},
	{"guards", resting(watched(false)), "Guards leave you alone while you keep off their ground, marked x.", nil},
	{"ways", resting(moment.atFork), "Two ways down, and each closes the other. {} compares their signs.", actions{keys.Descend}},
	{"foe", moment.sightedFoe, "A foe. {} looks at it. Strike a sleeper first and you catch it out.", actions{keys.Look}},
	{"stairs", sighted("stairs"), "{} travels to the stairs down, and takes them.", actions{keys.Descend}},
	{"furniture", sighted("furniture"), "Walk into furniture to use it. {} tells you first what it does.", actions{keys.Look}},
	{"pack", did(play.Gained), "The party shares one pack. {} opens it, and compares gear for you.", actions{keys.Inventory}},
	{"night", did(play.Dusk), "You see less far by night, and some powers wake or sleep.", nil},
	{"ripe", moment.foeIsRipe, "A beaten foe can be turned to gold. {} shows the pay and the price first.", actions{keys.Transmute}},
	{"flee", moment.losing, "Losing? {} flees from the battlefield's edge, but the foes will mend.", actions{keys.Flee}},
	{"abilities", moment.knowsMagic, "{} lists this hero's abilities. One sets a foe up, another pays off.", actions{keys.Abilities}},
	{"fire", moment.canShoot, "This hero's weapon has range. {} aims it, and shows the odds first.", actions{keys.Fire}},
	{"points", moment.hasActed, "Moves and blows cost action points (AP). Press {} to end a turn early.", actions{keys.Skip}},
	{"wait", round(2), "{} waits: this hero acts after everyone else, with the same points.", actions{keys.Wait}},
	{"log", round(3), "{} opens the log, where any blow opens into its rolls and damage.", actions{keys.Log}},
	{"auto", round(4), "{} finishes an easy fight for you, and stops if it turns dangerous.", actions{keys.Auto}},
	{"exhausted", anyHero(isExhausted), "With no stamina left, every hit on a hero is critical.", nil},
	{"fall", resting(anyHero(hasFallen)), "A fallen hero gets up injured if you win. Too many falls kill.", nil},
	{"level", resting(anyHero(hasChoices)), "A new level! {} lets each hero choose a perk.", actions{keys.LevelUp}},
	{"pick-up", resting(moment.onItem), "Something lies here. {} picks it up.", actions{keys.PickUp}},
	{"camp", resting(moment.needsCamp), "Wounds and spent mana carry over. {} makes camp, but supplies are few.", actions{keys.Camp}},
	{"stress", moment.stressed, "Stress worsens every roll, and builds from fight to fight. Camp sheds it.", nil},
	{"relic", resting(moment.hasRelic), "A relic works from the pack, for the whole party. {} says how.", actions{keys.Inventory}},
	{"worn", anyHero(hasWornGear), "Gear wears out with use, and some is close to breaking. Find a forge.", nil},
	{"magic", resting(moment.unlearned), "Magic in the pack does nothing until a hero learns it, from {}.", actions{keys.Inventory}},
	{"touch", resting(beside(func(t *content.Tile) bool { return t.Transmutable })), "{} turns what is beside you to gold, and first shows what that would pay.", actions{keys.Transmute}},
	{"hazard", resting(beside(func(t *content.Tile) bool { return t.Hazard })), "That ground is harmful, to foes as well. {} tells you how.", actions{keys.Look}},
	{"boss", resting(moment.bossAhead), "Each region ends in a boss. {} reads about this one beforehand.", actions{keys.Journey}},
	{"sealed", resting(func(m moment) bool { return m.Sealed }), "The way down stays shut while this floor's master lives.", nil},
	{"sheet", resting(func(m moment) bool { return m.Battles > 1 }), "{} opens a hero's sheet, where any number explains itself.", actions{keys.Sheet}},
}
