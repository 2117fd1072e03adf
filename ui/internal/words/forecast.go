package words

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

// Forecast words what a command would do, in one line or two: the first has the
// outcome, and the second the lesser chances, the cost and any refusal.
func (w *Words) Forecast(v *play.View, c play.Command, f play.Forecast) []text.Line {
	var p Page
	var chances text.Line
	switch blow := mainBlow(c, f); {
	case blow != nil && len(blow.Impacts) > 0:
		p.add(join(" ", sentence(w.outcome(v, blow)), bystanders(v, c, f, blow)))
		chances = sentence(lesserChances(blow))
	case c.Do == play.Use || c.Do == play.Invoke:
		p.add(sentence(w.At(v).gistOfUse(v, c)))
	case c.Do == play.Equip || c.Do == play.Unequip || c.Do == play.LevelUp:
		p.add(sentence(w.Changes(f.Changes)))
	case f.Gold.Max > 0:
		p.add(sentence(pay(f)))
	}
	if f.Refusal != nil {
		p.add(join(" ", refusal(f.Refusal), w.price(v, f)))
	} else {
		p.add(join(" ", chances, w.price(v, f)))
	}
	return p.Lines
}

// FullForecast words a forecast for every unit reached, with each chance term
// by term and each step of the damage.
func (w *Words) FullForecast(v *play.View, c play.Command, f play.Forecast) []text.Line {
	if len(f.Blows) == 0 {
		return w.Forecast(v, c, f)
	}
	var p Page
	p.add(refusal(f.Refusal), w.price(v, f))
	for i := range f.Blows {
		heading := "Target"
		if u := v.Unit(f.Blows[i].Target); u != nil {
			heading = Capital(u.Name) + ", " + itoa(u.HP.Now) + "/" + itoa(u.HP.Max) + " health"
		}
		p.part(heading, w.blowInFull(&f.Blows[i])...)
	}
	if c.Do == play.Use {
		if item := w.cat.Items.Get(heldItem(v, c).Def); item != nil {
			p.part("Not counted above", w.At(v).sideEffects(item)...)
		}
	}
	return p.Lines
}

func refusal(r *play.Refusal) text.Line {
	if r == nil {
		return nil
	}
	return sentence(toned(text.Bad, r.Reason))
}

func pay(f play.Forecast) text.Line {
	return say("pays {}", toned(text.Gold, between(f.Gold.Min, f.Gold.Max)+" gold"))
}

func (w *Words) price(v *play.View, f play.Forecast) text.Line {
	var parts []text.Line
	if v.Mode == play.Exploring {
		f.Cost.AP = 0
	}
	if f.Cost != (content.Cost{}) {
		parts = append(parts, plain(w.Cost(f.Cost)))
	}
	if f.Stress > 0 {
		parts = append(parts, toned(text.Warning, itoa(f.Stress)+" stress"))
	}
	if len(parts) == 0 {
		return nil
	}
	return say("Costs {}.", join(", ", parts...))
}

// mainBlow is the blow on the chosen target, or else the first.
func mainBlow(c play.Command, f play.Forecast) *play.Blow {
	if len(f.Blows) == 0 {
		return nil
	}
	return &f.Blows[max(0, slices.IndexFunc(f.Blows, func(b play.Blow) bool { return b.Target == c.Target }))]
}

// bystanders says who else an area reaches, and warns if it would harm a friend.
func bystanders(v *play.View, c play.Command, f play.Forecast, main *play.Blow) text.Line {
	var friends []text.Line
	for _, b := range f.Blows {
		if u := v.Unit(b.Target); u != nil && !u.Foe && b.Target != c.Target && isHarmful(&b) {
			friends = append(friends, toned(text.Bad, u.Name))
		}
	}
	switch {
	case len(friends) > 0:
		return sayIn(text.Bad, "Also hits {}!", list(friends...))
	case len(f.Blows) > 1 && isHarmful(main):
		return plain("Hits " + itoa(len(f.Blows)) + ".")
	case len(f.Blows) > 1:
		return plain("Reaches " + itoa(len(f.Blows)) + ".")
	}
	return nil
}

func isHarmful(b *play.Blow) bool {
	return slices.ContainsFunc(b.Impacts, func(i play.Impact) bool { return i.Type != "" })
}

func percent(o play.Odds) string {
	if o.Certain != "" {
		return "100%"
	}
	return itoa(min(max(o.Chance, 0), 100)) + "%"
}

// outcome words "85% to hit for 24-32 cutting, 25% for 3 bleeding x 3 rounds".
func (w *Words) outcome(v *play.View, b *play.Blow) text.Line {
	var parts []text.Line
	for i := range b.Impacts {
		impact := &b.Impacts[i]
		part := w.impactResult(impact)
		switch {
		case impact.Odds.Check == "":
		case i == 0 && impact.Type != "":
			part = say("{} to hit for {}", strong(percent(impact.Odds)), part)
		default:
			part = say("{} {}", strong(percent(impact.Odds)), part)
		}
		if i == 0 {
			part = join(" ", part, bracketed(verdict(v.Unit(b.Target), b)))
		}
		parts = append(parts, part)
	}
	return join(", ", parts...)
}

// verdict is the one thing to know about the first impact, beyond its size.
func verdict(target *play.Unit, b *play.Blow) text.Line {
	first := &b.Impacts[0]
	lethal := target != nil && first.Resource == content.HP.String() && first.Rounds == 0
	switch {
	case first.Type == "":
		return nil
	case first.Least.Resistance >= 100:
		return toned(text.Warning, "immune")
	case lethal && first.Least.Result >= target.HP.Now:
		return toned(text.Good, "kills")
	case lethal && first.Most.Result >= target.HP.Now:
		return toned(text.Good, "may kill")
	case first.Least.Resistance > 0:
		return toned(text.Warning, "resists "+itoa(first.Least.Resistance)+"%")
	case first.Least.Resistance < 0:
		return toned(text.Good, "weak to it")
	}
	return nil
}

func (w *Words) impactResult(i *play.Impact) text.Line {
	if i.Type != "" {
		damage := strong(between(i.Least.Result, i.Most.Result) + " " + w.DamageName(i.Type))
		return join(" ", damage, overRounds(i.Rounds))
	}
	var parts []text.Line
	for _, r := range i.Recovers {
		verb := "restores "
		if r.Of == content.Stress.String() {
			verb = "sheds "
		}
		parts = append(parts, join(" ", say("{}{}", plain(verb), toned(text.Good, between(r.Min, r.Max)+" "+w.StatName(r.Of))), overRounds(i.Rounds)))
	}
	for _, c := range i.Cures {
		parts = append(parts, say("cures {}", toned(text.Good, between(c.Min, c.Max)+" "+w.DamageName(c.Of))))
	}
	switch {
	case i.Modifies && i.Rounds > 0:
		parts = append(parts, plain("changes stats for "+Count(i.Rounds, "round")))
	case i.Modifies:
		parts = append(parts, plain("changes stats for good"))
	case len(parts) == 0:
		return plain("takes effect")
	}
	return list(parts...)
}

func overRounds(n int) text.Line {
	if n == 0 {
		return nil
	}
	return plain("x " + Count(n, "round"))
}

func stunRange(b *play.Blow) string {
	clamp := func(o play.Odds) int { return min(max(o.Chance, 0), 100) }
	if b.Stun.Check == "" {
		return "up to " + percent(b.StunMost)
	}
	return between(clamp(b.Stun), max(clamp(b.Stun), clamp(b.StunMost))) + "%"
}

func lesserChances(b *play.Blow) text.Line {
	var parts []text.Line
	if b.Crit.Certain != "" {
		parts = append(parts, toned(text.Good, "sure critical"))
	} else if b.Crit.Check != "" {
		parts = append(parts, say("critical {}", strong(percent(b.Crit))))
	}
	if b.Stun.Check != "" || b.StunMost.Check != "" {
		parts = append(parts, say("stun {}", strong(stunRange(b))))
	}
	if b.Fumble.Check != "" {
		parts = append(parts, say("fumble {}", strong(percent(b.Fumble))))
	}
	return join(", ", parts...)
}

func (w *Words) blowInFull(b *play.Blow) []text.Line {
	var p Page
	for i := range b.Impacts {
		impact := &b.Impacts[i]
		p.add(w.chance(impact.Odds, "")...)
		if impact.Type == "" {
			p.add(sentence(w.impactResult(impact)))
			continue
		}
		p.add(labelled("Damage", w.impactResult(impact)))
		for _, step := range w.steps(impact.Type, impact.Least, impact.Most, impact.Rounds > 0) {
			p.add(indent(faint(step)))
		}
		if tired := impact.Exhaustion; tired.Max > 0 {
			p.add(labelled("Exhaustion", plain(between(tired.Min, tired.Max)+" stamina, from what their gear stops")))
		}
	}
	p.add(w.chance(b.Crit, "for "+howOften(w.cat.Rules.CritMultiplier)+" the damage")...)
	if b.StunMost.Chance > b.Stun.Chance && b.Stun.Check != "" {
		p.add(w.chance(b.Stun, "at the weakest, and "+percent(b.StunMost)+" on the strongest critical")...)
	} else {
		p.add(w.chance(b.Stun, "")...)
	}
	p.add(w.chance(b.Fumble, "after a miss")...)
	if b.Expected > 0 {
		mean := formula.Ratio((b.Expected+5)/10, 10).String()
		p.add(labelled("On average", say("{} health, counting misses and criticals", strong(mean))))
	}
	return p.Lines
}

func (w *Words) chance(o play.Odds, note string) []text.Line {
	name := w.check(o.Check).name
	switch {
	case o.Check == "":
		return nil
	case o.Certain != "":
		return []text.Line{labelled(name, plain("certain, as the target is "+o.Certain))}
	}
	return []text.Line{labelled(name, join(" ", strong(percent(o)), plain(note))), indent(faint(w.terms(o)))}
}

// heldItem finds the item that a command uses. It is the zero Item if it cannot.
func heldItem(v *play.View, c play.Command) play.Item {
	holders := [][]play.Item{v.Pack}
	actor := c.Actor
	if actor == 0 && v.Battle != nil {
		actor = v.Battle.Turn
	}
	for _, u := range slices.Concat(v.Heroes, v.Others) {
		if actor == 0 || u.ID == actor {
			holders = append(holders, u.Gear, u.Magic)
		}
	}
	for _, item := range slices.Concat(holders...) {
		if item.ID == c.Item {
			return item
		}
	}
	return play.Item{}
}

// gistOfUse words an action that has effects and no impacts.
func (w *Words) gistOfUse(v *play.View, c play.Command) text.Line {
	if c.Do == play.Use {
		return w.Gist("item", heldItem(v, c).Def)
	}
	for _, table := range []content.Table[content.Condition]{w.cat.Statuses, w.cat.Blessings} {
		if condition := table.Get(c.ID); condition != nil {
			return w.voice(you).effects(condition.Effects[content.OnUse])
		}
	}
	return nil
}
