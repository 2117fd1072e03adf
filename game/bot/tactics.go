package bot

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world"
)

// turn is the tactician's weighing of one decision in battle.
type turn struct {
	*player
	hero        *play.Unit
	rounds      worth // that the battle is likely to last, in hundredths
	costShare   worth // percent of their usual price that mana and disposables have
	usualAction worth // what the hero gets from an action, as a rule

	cells   []world.Point // where it can walk, nearest first; nil until needed
	options []option
}

// option is an action, and the cell to take it from.
type option struct {
	command play.Command // none if the walk is the whole of it
	target  *play.Unit
	from    world.Point
	left    int   // action points afterwards
	cost    worth // of whatever else it uses up
	windup  bool
	// worth is net of cost. It is a hopeful guess until the action is forecast,
	// which is done only if it could be the best.
	worth    worth
	forecast bool
}

// unknown is the hope of an action that no guess can judge.
const unknown worth = 1 << 40

// optimism is the percentage of its guess that an attack is hoped to reach, since
// guesses miss criticals, weaknesses and triggers. More costs more forecasts.
var optimism = [...]worth{tactician: 120, expert: 200}

// takeTurn picks the action that makes the most of the hero's points.
func (p *player) takeTurn(hero *play.Unit) {
	t := turn{player: p, hero: hero, options: make([]option, 0, 16)}
	t.assess()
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
	case p.battle.idleRounds > 2: // every move looks bad, but waiting is worse
		p.brawl(hero)
	default:
		if weapon := worn(hero, content.WeaponSlot); weapon != nil {
			p.closeIn(hero, weapon.Range)
		}
	}
}

// assess judges how long the battle will be, and how hard.
func (t *turn) assess() {
	boss := false
	for foe := range t.foes {
		t.focus = max(t.focus, t.threatPerHP(foe))
		boss = boss || foe.Boss
	}
	t.rounds = clamp(t.roundsLeft(), 50, 400)
	t.usualAction = t.profile(t.hero).threat / 2
	t.costShare = 100
	if boss || t.totalThreat(t.foes)*t.rounds/100 > totalHealth(t.heroes)*hitPoint {
		t.costShare = 35
	}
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
	if def.Supplies || def.IsRelic() || item.Cooldown > 0 || item.Cost.AP > hero.AP.Now || item.Cost.Mana > hero.Mana.Now || item.Cost.Stamina > hero.Stamina.Now {
		return
	}
	cost := t.useCost(hero, item) * t.costShare / 100
	if item.Cost.Stamina > 0 && item.Cost.Stamina == hero.Stamina.Now {
		cost += 10 * hitPoint // with none left, every blow taken is a critical
	}
	if !isAttack(def) && !t.engaged() {
		cost += t.usualAction * 60 / 100 // the points could bring a foe within reach
	}
	for target := range t.units {
		if !aimsAt(def.Aim, hero, target) {
			continue
		}
		if hope := t.hope(def, target); hope > cost {
			c := play.Command{Do: play.Use, Item: item.ID, Target: target.ID}
			t.consider(option{command: c, target: target, cost: cost, worth: hope - cost, windup: def.Windup}, item.Range, item.Cost.AP)
		}
	}
}

// consider adds an option, if the hero can get within reach of its target.
func (t *turn) consider(o option, reach world.Span, ap int) {
	from, walk, ok := t.stand(o.target, reach, ap)
	if !ok {
		return
	}
	if o.command.Do == play.Transmute {
		o.command.Dir = from.DirTo(o.target.At)
	}
	o.from, o.left = from, t.hero.AP.Now-walk-ap
	t.options = append(t.options, o)
}

// hope is an optimistic guess at the worth of using an item.
func (t *turn) hope(def *content.Item, target *play.Unit) worth {
	if target == t.hero && def.Aim != content.AtAlly && def.Kind == content.Magic {
		return unknown // it may ready another move
	}
	w := t.guessUse(situation{self: t.hero, other: target, rounds: t.rounds, fighting: true}, def)
	if !target.Foe {
		return w * 3 / 2
	}
	if len(def.Impacts) == 0 || def.Impacts[0].Damage == nil {
		w = max(w, t.profile(target).threat/2) // it is all in its effects, which guesses underrate
	}
	if w*3/2 > worth(target.HP.Now)*t.focusOn(target) {
		w += t.fall(target)
	}
	if tile := t.view.Map.Tile(target.At); target.Stunned || target.Stamina.Now == 0 || tile != nil && len(tile.Conducts) > 0 {
		w += w / 2
	}
	if t.besideDanger(target.At) && def.Shoves() {
		w += worth(target.HP.Now) * hitPoint
	}
	crowd := worth(1)
	for foe := range t.foes {
		if def.Area.Shape != "" && foe != target && foe.At.Distance(target.At) <= def.Area.Size {
			crowd++
		}
	}
	return w * crowd * optimism[t.skill] / 100
}

// forecast puts what an option would really do in place of the hope.
func (t *turn) forecast(o *option) {
	s := situation{self: t.hero, other: o.target, from: o.from, rounds: t.rounds, fighting: true}
	if o.command.Do == play.Transmute {
		o.worth = t.weighGilding(s, o.command)
	} else {
		o.worth = t.weigh(s, o.command)
	}
	if o.windup {
		o.worth /= 3 // they will have moved
	}
	o.worth, o.forecast = o.worth-o.cost, true
}

func aimsAt(aim content.Aim, user, target *play.Unit) bool {
	switch aim {
	case content.AtFoe:
		return target.Foe && target.Fighting && target.Standing()
	case content.AtCell:
		return target == user || target.Foe && target.Fighting && target.Standing()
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
	cost := t.useCost(t.hero, &play.Item{Cost: def.Cost}) * t.costShare / 100
	for target := range t.units {
		if target == t.hero || target.Standing() && def.Aim != content.AtSelf {
			c := play.Command{Do: play.Invoke, ID: held.ID, Target: target.ID}
			t.consider(option{command: c, target: target, cost: cost, worth: unknown}, def.Range, def.Cost.AP)
		}
	}
}

// considerGilding offers the stilling of a beaten foe: a sure end, and gold.
func (t *turn) considerGilding() {
	rules := &t.cat.Rules
	for foe := range t.foes {
		if t.weakEnough(foe) && t.hero.AP.Now >= rules.TransmuteAP {
			t.consider(option{command: play.Command{Do: play.Transmute}, target: foe, worth: unknown}, world.Span{Min: 1, Max: 1}, rules.TransmuteAP)
		}
	}
}

// best forecasts the most hopeful option until the one that leads has been forecast.
func (t *turn) best() (option, bool) {
	for {
		var top *option
		topScore := -t.danger(t.hero.At)
		for i := range t.options {
			if o := &t.options[i]; o.worth > 0 && t.score(o) > topScore {
				top, topScore = o, t.score(o)
			}
		}
		if top == nil {
			return option{}, false
		}
		if top.forecast {
			return *top, true
		}
		hope := top.worth
		t.forecast(top)
		t.ruleOutLesserTargets(top, hope)
	}
}

// ruleOutLesserTargets spares the forecasts of an attack on less hopeful targets,
// once it has proved about as good as was guessed on the most hopeful.
func (t *turn) ruleOutLesserTargets(tried *option, hope worth) {
	if tried.command.Do != play.Use || !tried.target.Foe || tried.worth*optimism[t.skill] < hope*70 {
		return
	}
	for i := range t.options {
		o := &t.options[i]
		alike := o.target != nil && (t.skill < expert || o.target.Name == tried.target.Name)
		if !o.forecast && alike && o.command.Item == tried.command.Item && o.worth <= hope {
			o.worth = min(o.worth, tried.worth-1)
		}
	}
}

// score adds to an option's worth the actions that it leaves time for, and takes
// off the danger of its cell.
func (t *turn) score(o *option) worth {
	more := worth(o.left / max(t.cat.Rules.MinAP, 1))
	if more > 0 {
		return o.worth + more*t.usualAction - min(t.danger(o.from), t.usualAction)
	}
	return o.worth - t.danger(o.from)
}

func (t *turn) carryOut(o option) {
	if o.from != t.hero.At {
		t.walk(t.hero.At, t.flood.Path(o.from))
		if o.command.Do == "" {
			return
		}
	}
	t.do(o.command)
}
