package explain

import (
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/content/plural"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Forecast words what a command would do, in one line or two: the first has the
// outcome, and the second the lesser chances, the cost and any refusal.
func (w *Explainer) Forecast(v *play.View, c play.Command, f play.Forecast) []text.Line {
	var p phrase.Page
	var chances text.Line
	switch blow := mainBlow(c, f); {
	case blow != nil && len(blow.Impacts) > 0:
		p.Add(phrase.Join(" ", phrase.Sentence(w.outcome(v, blow)), bystanders(v, c, f, blow)))
		chances = phrase.Sentence(lesserChances(blow))
	case c.Do == play.Use || c.Do == play.Invoke:
		p.Add(phrase.Sentence(w.gistOfUse(v, c)))
	case c.Do == play.Equip || c.Do == play.Unequip || c.Do == play.LevelUp:
		p.Add(phrase.Sentence(describe.New(w.cat).Changes(f.Changes)))
	case f.Gold.Max > 0:
		p.Add(phrase.Sentence(pay(f)))
	}
	if f.Refusal != nil {
		p.Add(phrase.Join(" ", refusal(f.Refusal), w.price(v, f)))
	} else {
		p.Add(phrase.Join(" ", chances, w.price(v, f)))
	}
	return p.Lines
}

// FullForecast words a forecast for every unit reached, with each chance term
// by term and each step of the damage.
func (w *Explainer) FullForecast(v *play.View, c play.Command, f play.Forecast) []text.Line {
	if len(f.Blows) == 0 {
		return w.Forecast(v, c, f)
	}
	var p phrase.Page
	p.Add(refusal(f.Refusal), w.price(v, f))
	for i := range f.Blows {
		heading := "Target"
		if u := v.Unit(f.Blows[i].Target); u != nil {
			heading = english.Capital(u.Name) + ", " + strconv.Itoa(u.HP.Now) + "/" + strconv.Itoa(u.HP.Max) + " health"
		}
		p.Part(heading, w.blowInFull(&f.Blows[i])...)
	}
	if c.Do == play.Use {
		if item := w.cat.Items.Get(heldItem(v, c).Def); item != nil {
			p.Part("Not counted above", describe.New(w.cat).At(v).SideEffects(item)...)
		}
	}
	return p.Lines
}

func refusal(r *play.Refusal) text.Line {
	if r == nil {
		return nil
	}
	return phrase.Sentence(phrase.Toned(text.Bad, r.Reason))
}

func pay(f play.Forecast) text.Line {
	return phrase.Say("pays {}", phrase.Toned(text.Gold, english.Between(f.Gold.Min, f.Gold.Max)+" gold"))
}

func (w *Explainer) price(v *play.View, f play.Forecast) text.Line {
	var parts []text.Line
	if v.Mode == play.Exploring {
		f.Cost.AP = 0
	}
	if f.Cost != (content.Cost{}) {
		parts = append(parts, phrase.Plain(naming.Cost(f.Cost)))
	}
	if f.Stress > 0 {
		parts = append(parts, phrase.Toned(text.Warning, strconv.Itoa(f.Stress)+" stress"))
	}
	if len(parts) == 0 {
		return nil
	}
	return phrase.Say("Costs {}.", phrase.Join(", ", parts...))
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
			friends = append(friends, phrase.Toned(text.Bad, u.Name))
		}
	}
	switch {
	case len(friends) > 0:
		return phrase.SayIn(text.Bad, "Also hits {}!", phrase.List(friends...))
	case len(f.Blows) > 1 && isHarmful(main):
		return phrase.Plain("Hits " + strconv.Itoa(len(f.Blows)) + ".")
	case len(f.Blows) > 1:
		return phrase.Plain("Reaches " + strconv.Itoa(len(f.Blows)) + ".")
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
	return strconv.Itoa(min(max(o.Chance, 0), 100)) + "%"
}

// outcome words "85% to hit for 24-32 cutting, 25% for 3 bleeding x 3 rounds".
func (w *Explainer) outcome(v *play.View, b *play.Blow) text.Line {
	var parts []text.Line
	for i := range b.Impacts {
		impact := &b.Impacts[i]
		part := w.impactResult(impact)
		switch {
		case impact.Odds.Check == "":
		case i == 0 && impact.Type != "":
			part = phrase.Say("{} to hit for {}", phrase.Strong(percent(impact.Odds)), part)
		default:
			part = phrase.Say("{} {}", phrase.Strong(percent(impact.Odds)), part)
		}
		if i == 0 {
			part = phrase.Join(" ", part, phrase.Bracketed(verdict(v.Unit(b.Target), b)))
		}
		parts = append(parts, part)
	}
	return phrase.Join(", ", parts...)
}

// verdict is the one thing to know about the first impact, beyond its size.
func verdict(target *play.Unit, b *play.Blow) text.Line {
	first := &b.Impacts[0]
	lethal := target != nil && first.Resource == content.HP.String() && first.Rounds == 0
	switch {
	case first.Type == "":
		return nil
	case first.Least.Resistance >= 100:
		return phrase.Toned(text.Warning, "immune")
	case lethal && first.Least.Result >= target.HP.Now:
		return phrase.Toned(text.Good, "kills")
	case lethal && first.Most.Result >= target.HP.Now:
		return phrase.Toned(text.Good, "may kill")
	case first.Least.Resistance > 0:
		return phrase.Toned(text.Warning, "resists "+strconv.Itoa(first.Least.Resistance)+"%")
	case first.Least.Resistance < 0:
		return phrase.Toned(text.Good, "weak to it")
	}
	return nil
}

func (w *Explainer) impactResult(i *play.Impact) text.Line {
	if i.Type != "" {
		damage := phrase.Strong(english.Between(i.Least.Result, i.Most.Result) + " " + naming.Damage(w.cat, i.Type))
		return phrase.Join(" ", damage, phrase.OverRounds(i.Rounds))
	}
	var parts []text.Line
	for _, r := range i.Recovers {
		verb := "restores "
		if r.Of == content.Stress.String() {
			verb = "sheds "
		}
		parts = append(parts, phrase.Join(" ", phrase.Say("{}{}", phrase.Plain(verb), phrase.Toned(text.Good, english.Between(r.Min, r.Max)+" "+naming.Stat(w.cat, r.Of))), phrase.OverRounds(i.Rounds)))
	}
	for _, c := range i.Cures {
		parts = append(parts, phrase.Say("cures {}", phrase.Toned(text.Good, english.Between(c.Min, c.Max)+" "+naming.Damage(w.cat, c.Of))))
	}
	switch {
	case i.Modifies && i.Rounds > 0:
		parts = append(parts, phrase.Plain("changes stats for "+plural.Count(i.Rounds, "round")))
	case i.Modifies:
		parts = append(parts, phrase.Plain("changes stats for good"))
	case len(parts) == 0:
		return phrase.Plain("takes effect")
	}
	return phrase.List(parts...)
}

func stunRange(b *play.Blow) string {
	clamp := func(o play.Odds) int { return min(max(o.Chance, 0), 100) }
	if b.Stun.Check == "" {
		return "up to " + percent(b.StunMost)
	}
	return english.Between(clamp(b.Stun), max(clamp(b.Stun), clamp(b.StunMost))) + "%"
}

func lesserChances(b *play.Blow) text.Line {
	var parts []text.Line
	if b.Crit.Certain != "" {
		parts = append(parts, phrase.Toned(text.Good, "sure critical"))
	} else if b.Crit.Check != "" {
		parts = append(parts, phrase.Say("critical {}", phrase.Strong(percent(b.Crit))))
	}
	if b.Stun.Check != "" || b.StunMost.Check != "" {
		parts = append(parts, phrase.Say("stun {}", phrase.Strong(stunRange(b))))
	}
	if b.Fumble.Check != "" {
		parts = append(parts, phrase.Say("fumble {}", phrase.Strong(percent(b.Fumble))))
	}
	return phrase.Join(", ", parts...)
}

func (w *Explainer) blowInFull(b *play.Blow) []text.Line {
	var p phrase.Page
	for i := range b.Impacts {
		impact := &b.Impacts[i]
		p.Add(w.chance(impact.Odds, "")...)
		if impact.Type == "" {
			p.Add(phrase.Sentence(w.impactResult(impact)))
			continue
		}
		p.Add(phrase.Labelled("Damage", w.impactResult(impact)))
		for _, step := range w.steps(impact.Type, impact.Least, impact.Most, impact.Rounds > 0) {
			p.Add(phrase.Indent(phrase.Faint(step)))
		}
		if tired := impact.Exhaustion; tired.Max > 0 {
			p.Add(phrase.Labelled("Exhaustion", phrase.Plain(english.Between(tired.Min, tired.Max)+" stamina, from what their gear stops")))
		}
	}
	p.Add(w.chance(b.Crit, "for "+english.HowOften(w.cat.Rules.CritMultiplier)+" the damage")...)
	if b.StunMost.Chance > b.Stun.Chance && b.Stun.Check != "" {
		p.Add(w.chance(b.Stun, "at the weakest, and "+percent(b.StunMost)+" on the strongest critical")...)
	} else {
		p.Add(w.chance(b.Stun, "")...)
	}
	p.Add(w.chance(b.Fumble, "after a miss")...)
	if b.Expected > 0 {
		mean := formula.Ratio((b.Expected+5)/10, 10).String()
		p.Add(phrase.Labelled("On average", phrase.Say("{} health, counting misses and criticals", phrase.Strong(mean))))
	}
	return p.Lines
}

func (w *Explainer) chance(o play.Odds, note string) []text.Line {
	name := w.check(o.Check).name
	switch {
	case o.Check == "":
		return nil
	case o.Certain != "":
		return []text.Line{phrase.Labelled(name, phrase.Plain("certain, as the target is "+o.Certain))}
	}
	return []text.Line{phrase.Labelled(name, phrase.Join(" ", phrase.Strong(percent(o)), phrase.Plain(note))), phrase.Indent(phrase.Faint(w.terms(o)))}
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
func (w *Explainer) gistOfUse(v *play.View, c play.Command) text.Line {
	if c.Do == play.Use {
		return describe.New(w.cat).At(v).Gist("item", heldItem(v, c).Def)
	}
	for _, table := range []content.Table[content.Condition]{w.cat.Statuses, w.cat.Blessings} {
		if condition := table.Get(c.ID); condition != nil {
			return describe.New(w.cat).At(v).Invoking(condition)
		}
	}
	return nil
}
