package bot

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world"
)

// turn is the tactician's weighing of one decision in battle.
type turn struct {
	*player
	hero   *play.Unit
	rounds worth // that the battle is likely to last, in hundredths
	thrift worth // percent of their usual price that mana and disposables have
	focus  worth // the highest of the foes' threat for their health

	cells   []world.Point // where it can walk, nearest first; nil until needed
	options []option
}

// option is an action, and the cell to take it from.
type option struct {
	command play.Command // none if the walk is the whole of it
	from    world.Point
	left    int // action points afterwards
	worth   worth
	review  bool // it depends on the exact cell, so think again on arriving
}

// takeTurn picks the action that makes the most of the hero's points.
func (p *player) takeTurn(hero *play.Unit) {
	t := turn{player: p, hero: hero, options: make([]option, 0, 16)}
	t.sizeUp()
	t.considerKit()
	if !p.frugal {
		t.considerGilding()
	}
	t.considerDodging()
	best, ok := t.best()
	switch {
	case ok:
		t.carryOut(best)
	case !hero.Waited && p.view.Battle.Round == 1 && len(p.view.Battle.Queue) > 1 && p.allowed(play.Command{Do: play.Wait}):
		p.do(play.Command{Do: play.Wait}) // let them spend their points on the walk
	default:
		if weapon := worn(hero, content.WeaponSlot); weapon != nil {
			p.closeIn(hero, weapon.Range)
		}
	}
}

// sizeUp judges how long the battle will be, and how hard.
func (t *turn) sizeUp() {
	var ours, theirs, health, foeHealth worth
	for hero := range t.heroes {
		ours += t.profile(hero).threat
		health += worth(hero.HP.Now) * hitPoint
	}
	boss := false
	for foe := range t.foes {
		theirs += t.profile(foe).threat
		foeHealth += worth(foe.HP.Now) * hitPoint
		t.focus = max(t.focus, t.menace(foe))
		boss = boss || foe.Boss
	}
	t.rounds = clamp(foeHealth*130/max(ours, 1), 50, 400)
	t.thrift = 100
	if boss || theirs*t.rounds/100 > health*3/2 {
		t.thrift = 35
	}
}

// menace is a foe's threat for each of its hit points. Felling foes in that
// order spares the party the most.
func (t *turn) menace(foe *play.Unit) worth {
	if foe.Fleeing {
		return 0
	}
	return t.profile(foe).threat * 100 / worth(foe.HP.Now+30)
}

func (t *turn) considerKit() {
	if weapon := worn(t.hero, content.WeaponSlot); weapon != nil {
		t.considerItem(weapon)
	}
	for i := range t.hero.Magic {
		t.considerItem(&t.hero.Magic[i])
	}
	for i := range t.view.Pack {
		if item := &t.view.Pack[i]; item.Kind == content.Disposable && !t.frugal {
			t.considerItem(item)
		}
	}
	for _, held := range t.hero.Conditions {
		if held.Invoked {
			t.considerInvoking(held)
		}
	}
}

func (t *turn) considerItem(item *play.Item) {
	hero, def := t.hero, t.def(item)
	if def.Supplies || item.Cooldown > 0 || item.Cost.AP > hero.AP.Now || item.Cost.Mana > hero.Mana.Now || item.Cost.Stamina > hero.Stamina.Now {
		return
	}
	toll := t.toll(hero, item) * t.thrift / 100
	if item.Cost.Stamina > 0 && item.Cost.Stamina == hero.Stamina.Now {
		toll += 10 * hitPoint // with none left, every blow taken is a critical
	}
	for target := range t.units {
		if !aimsAt(def.Aim, hero, target) {
			continue
		}
		s := scene{self: hero, other: target, from: hero.At, rounds: t.rounds, fighting: true}
		c := play.Command{Do: play.Use, Item: item.ID, Target: target.ID}
		var good worth
		if def.Aim != content.AtFoe {
			if good = t.promise(s, def); good <= toll {
				continue
			}
		}
		from, fare, ok := t.stand(target, item.Range, item.Cost.AP)
		if !ok {
			continue
		}
		if s.from = from; def.Aim == content.AtFoe {
			good = t.attack(s, def, t.estimate(c))
		}
		t.options = append(t.options, option{c, from, hero.AP.Now - fare - item.Cost.AP, good - toll, def.Area.Shape != ""})
	}
}

func aimsAt(aim content.Aim, user, target *play.Unit) bool {
	switch aim {
	case content.AtFoe:
		return target.Foe && target.Fighting && target.Standing()
	case content.AtAlly:
		return target.Hero && target.Standing()
	case content.AtFallen:
		return target.Hero && target.Down
	}
	return target == user
}

func (t *turn) considerInvoking(held play.Condition) {
	def := t.cat.Statuses.Get(held.ID)
	if held.Kind == "blessing" {
		def = t.cat.Blessings.Get(held.ID)
	}
	if def == nil || def.Cost.AP > t.hero.AP.Now {
		return
	}
	toll := t.toll(t.hero, &play.Item{Cost: def.Cost}) * t.thrift / 100
	for target := range t.units {
		if target == t.hero || target.Standing() && def.Range.Has(t.hero.At.Distance(target.At)) {
			s := scene{self: t.hero, other: target, from: t.hero.At, rounds: t.rounds, fighting: true}
			t.options = append(t.options, option{
				command: play.Command{Do: play.Invoke, ID: held.ID, Target: target.ID},
				from:    t.hero.At, left: t.hero.AP.Now - def.Cost.AP, worth: t.effects(s, def.Triggered[content.OnUse]) - toll,
			})
		}
	}
}

// considerGilding weighs stilling a beaten foe: a sure end, and gold, for stress.
func (t *turn) considerGilding() {
	rules := &t.cat.Rules
	for foe := range t.foes {
		kind := t.cat.Monsters.Get(foe.Kind)
		if kind == nil || !kind.Transmutable || percent(foe.HP) >= worth(rules.TransmuteUnder) {
			continue
		}
		from, fare, ok := t.stand(foe, world.Span{Min: 1, Max: 1}, rules.TransmuteAP)
		if !ok {
			continue
		}
		good := t.wound(foe, worth(foe.HP.Now)*hitPoint, 100) + t.gilding(t.hero, kind.Gold, rules.FoeGold, &content.TriggerLists{}).worth
		c := play.Command{Do: play.Transmute, Dir: from.DirTo(foe.At)}
		t.options = append(t.options, option{command: c, from: from, left: t.hero.AP.Now - fare - rules.TransmuteAP, worth: good})
	}
}

// best picks an option, counting the actions that each would leave time for as
// nearly as good as the best there is.
func (t *turn) best() (option, bool) {
	var filler worth
	for i := range t.options {
		filler = max(filler, t.options[i].worth*2/3)
	}
	filler = min(filler, t.profile(t.hero).threat*2/3)
	score := func(o *option) worth {
		more := worth(o.left / max(t.cat.Rules.MinAP, 1))
		w := o.worth + more*filler
		if peril := t.peril(o.from); more > 0 {
			w -= min(peril, filler)
		} else {
			w -= peril
		}
		return w
	}
	for {
		top, topScore := -1, -t.peril(t.hero.At)
		for i := range t.options {
			if o := &t.options[i]; o.worth > 0 && score(o) > topScore {
				top, topScore = i, score(o)
			}
		}
		if top < 0 {
			return option{}, false
		}
		if o := t.options[top]; t.feasible(o) {
			return o, true
		}
		t.options[top].worth = 0
	}
}

// feasible asks the rules about an option. If the hero is to walk first, it does
// not matter that the target is out of reach from here.
func (t *turn) feasible(o option) bool {
	if o.from == t.hero.At {
		return t.allowed(o.command)
	}
	if o.command.Do != play.Use {
		return true
	}
	refusal := t.game.Check(o.command)
	return refusal == nil || refusal.Rule == "range" || refusal.Rule == "sight"
}

func (t *turn) carryOut(o option) {
	if o.from != t.hero.At {
		t.walk(t.hero.At, t.flood.Path(o.from))
		if o.review || o.command.Do == "" {
			return
		}
	}
	t.do(o.command)
}
