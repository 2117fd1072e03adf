package words

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// ItemName names an item in a list: "arrows (12)", "dirk (broken)".
func (w *Words) ItemName(item play.Item) string {
	switch {
	case item.Broken:
		return item.Name + " (broken)"
	case item.Count > 1:
		return item.Name + " (" + itoa(item.Count) + ")"
	}
	return item.Name
}

// Item describes one item as it is now, with its wear, its final values and
// whatever it has gained in play.
func (w *Words) Item(item play.Item) Page {
	def := w.cat.Items.Get(item.Def)
	if def == nil {
		return Page{Title: Capital(w.ItemName(item))}
	}
	now := *def
	now.Name, now.Cost, now.Range, now.Traits, now.Durability = w.ItemName(item), item.Cost, item.Range, item.Traits, 0
	p := w.itemPage(&now)
	for _, gained := range item.Imbued {
		p.add(w.imbued(gained))
	}
	p.add(wear(item))
	if item.Cooldown > 0 {
		p.add(toned(text.Warning, "Ready again in "+Count(item.Cooldown, "round")+"."))
	}
	if item.Modified {
		p.add(toned(text.Warning, "Something is changing this item's own values."))
	}
	w.gloss(&p, effectsOf(def)...)
	return p
}

func wear(item play.Item) text.Line {
	left := item.Durability - item.Wear
	switch {
	case item.Broken:
		return toned(text.Bad, "Broken. It cannot be equipped until it is repaired.")
	case item.Durability == 0:
		return nil
	case left*4 <= item.Durability:
		return toned(text.Warning, "Badly worn: "+itoa(left)+" of "+itoa(item.Durability)+" durability left.")
	}
	return plain("Durability " + itoa(left) + " of " + itoa(item.Durability) + ".")
}

func (w *Words) imbued(gained play.Imbuement) text.Line {
	named := w.cat.Effects.Get(gained.Effect)
	for t := range (content.Triggers{}) {
		if trigger := content.Trigger(t); named != nil && trigger.String() == gained.Trigger {
			args := each(gained.Args, func(n int) content.Amount { return content.Amount{Formula: formula.Constant(formula.Int(n))} })
			return sentence(say("imbued with {}, {}", thing(named.Name), w.voice(you).imbuement(trigger, named.Body, args)))
		}
	}
	return sentence(say("imbued with {}", thing(gained.Effect)))
}

// onlyForCamp reports whether an item is supplies that refuse any other use, so
// that what using them would cost is beside the point.
func onlyForCamp(item *content.Item) bool {
	use := item.Effects[content.OnUse]
	return item.Supplies && len(item.Impacts)+len(item.Modifiers) == 0 && len(use) == 1 && use[0].Verb == content.Fail
}

func (w *Words) itemPage(item *content.Item) Page {
	v := w.voice(you)
	p := newPage(&item.Def)
	if !onlyForCamp(item) {
		p.add(join(" ", strong(itemKind(item)+"."), w.handling(item)))
		p.add(v.workings(item)...)
	}
	if item.Supplies {
		p.add(plain("Making camp spends one."))
	}
	p.add(labelled("Traits", plain(series("and", item.Traits))))
	p.add(labelled("Its own numbers", plain(w.statValues(item.Stats))))
	p.add(labelled("Needs", plain(w.requirement(item.Requires))))
	if item.Durability > 0 {
		p.add(plain("Durability " + itoa(item.Durability) + "."))
	}
	return p
}

func (w *Words) glossedItemPage(item *content.Item) Page {
	p := w.itemPage(item)
	w.gloss(&p, effectsOf(item)...)
	return p
}

func itemKind(item *content.Item) string {
	switch {
	case item.Kind == content.Armor && item.Slot == content.CharmSlot:
		return "Charm"
	case item.Kind == content.Armor:
		return Capital(slotItem(item.Slot))
	case item.Kind == content.Magic && item.Natural && item.Cost.Mana == 0:
		return "Ability"
	case item.Kind == content.Disposable:
		return "Single use"
	}
	return Capital(string(item.Kind))
}

func isUsable(item *content.Item) bool {
	if item.Kind == content.Armor || item.Kind == content.Ammunition {
		return len(item.Effects[content.OnUse]) > 0
	}
	return len(item.Impacts) > 0 || len(item.Effects[content.OnUse]) > 0
}

// handling words the cost, reach and timing of using an item.
func (w *Words) handling(item *content.Item) text.Line {
	var parts []text.Line
	if isUsable(item) {
		parts = append(parts, plain("costs "+w.Cost(item.Cost)), plain(reach(item)))
	}
	switch {
	case item.Ammunition != "" && item.Kind == content.Weapon:
		parts = append(parts, plain("needs "+plural(item.Ammunition)+" in the quiver"))
	case item.Ammunition != "":
		parts = append(parts, plain("for weapons that shoot "+plural(item.Ammunition)))
	}
	if item.Windup {
		parts = append(parts, toned(text.Warning, "announced a turn before it lands"))
	}
	if item.Cooldown > 0 {
		parts = append(parts, plain("ready again after "+Count(item.Cooldown, "round")))
	}
	return join(" ", each(parts, sentence)...)
}

func reach(item *content.Item) string {
	switch item.Aim {
	case content.AtSelf:
		return ""
	case content.AtAlly:
		return "for yourself or an ally, " + distance(item.Range)
	case content.AtFallen:
		return "for a fallen ally, " + distance(item.Range)
	}
	return distance(item.Range)
}

func distance(r world.Span) string {
	switch {
	case r.Max <= 1:
		return "adjacent"
	case r.Min <= 1:
		return "range " + itoa(r.Max)
	}
	return "range " + between(r.Min, r.Max)
}

// workings words what an item does, a line for each impact, its modifiers and
// each trigger.
func (v voice) workings(item *content.Item) []text.Line {
	var p Page
	if item.Area.Shape != "" {
		p.add(sentence(plain("reaches " + v.aimOf(&content.Effect{Area: item.Area, ToOther: item.Aim != content.AtSelf}).name)))
	}
	if item.Kind == content.Ammunition && item.Power != 0 {
		p.add(say("{} to the weapon's damage.", toned(gainTone(item.Power), signed(item.Power))))
	}
	for i := range item.Impacts {
		p.add(sentence(v.impact(item, i)))
		p.add(labelled(pick(item.Impacts[i].Chance == nil, "Then", "If it lands"), v.effects(item.Impacts[i].Effects)))
	}
	p.add(sentence(join(", ", v.modifiers(item.Modifiers)...)))
	p.add(v.triggers(&item.Effects, holderOf(item))...)
	return p.Lines
}

// sideEffects words what using an item does that no forecast counts.
func (w *Words) sideEffects(item *content.Item) []text.Line {
	v := w.voice(you)
	var p Page
	for _, impact := range item.Impacts {
		p.add(labelled("If it lands", v.effects(impact.Effects)))
		if len(impact.Modifiers) > 0 {
			p.add(labelled("Before intelligence", join(", ", v.modifiers(impact.Modifiers)...)))
		}
	}
	p.add(labelled("When used", v.effects(item.Effects[content.OnUse])))
	p.add(labelled("On dealing a blow", v.effects(item.Effects[content.OnAttack])))
	return p.Lines
}

func holderOf(item *content.Item) holder {
	if item.Slot == content.NoSlot {
		return onUsable
	}
	return onGear
}

// power is an impact's own power, with the item's if it is the first damage.
func (v voice) power(item *content.Item, i int) quantity {
	first := slices.IndexFunc(item.Impacts, func(i content.Impact) bool { return i.Damage != nil })
	if i == first && item.Kind != content.Ammunition {
		return v.quantity(item.Impacts[i].Power, item.Power)
	}
	return v.quantity(item.Impacts[i].Power, 0)
}

func (v voice) impact(item *content.Item, i int) text.Line {
	impact := &item.Impacts[i]
	line := v.modification(impact)
	if d := impact.Damage; d != nil {
		line = say("deals {}", strong(v.power(item, i).of(d.Name+" damage")))
		if impact.Duration > 0 {
			line = say("{} a round for {}", line, plain(Count(impact.Duration, "round")))
		}
		if d.Attack != nil {
			line = say("{}, plus {}", line, plain(v.StatName(d.Attack.ID)+pick(impact.Duration > 1, " / "+itoa(impact.Duration), "")))
		}
	}
	if len(line) == 0 {
		return nil
	}
	if i > 0 {
		line = say("then {}", line)
	}
	if impact.Chance == nil {
		return line
	}
	return say("{}. Base chance {}", line, strong(v.quantity(content.Amount{Formula: impact.Chance}, 0).of("%")))
}

func (v voice) modification(impact *content.Impact) text.Line {
	var gains, parts []text.Line
	for _, r := range impact.Recover {
		points := toned(text.Good, v.quantity(r.Points, 0).of(v.StatName(r.Resource.String())))
		if r.Resource == content.Stress {
			parts = append(parts, say("sheds {}", points))
		} else {
			gains = append(gains, points)
		}
	}
	if len(gains) > 0 {
		parts = slices.Insert(parts, 0, say("restores {}", list(gains...)))
	}
	for _, c := range impact.Cures {
		parts = append(parts, say("cures {}", toned(text.Good, v.quantity(c.Points, 0).of("lingering "+c.Damage.Name))))
	}
	line, scales := list(parts...), len(parts) > 0
	lasting := " for good"
	if impact.Duration > 0 {
		lasting = " for " + Count(impact.Duration, "round")
		scales = scales || slices.ContainsFunc(impact.Modifiers, isScaled)
		if len(line) > 0 {
			line = say("{} a round{}", line, plain(lasting))
		}
	}
	if len(impact.Modifiers) > 0 {
		line = list(line, say("gives {}{}", join(", ", v.modifiers(impact.Modifiers)...), plain(lasting)))
	}
	if scales {
		line = say("{} {}", line, faint("(+1% for each point of "+v.StatName("int")+")"))
	}
	return line
}

func isScaled(m content.Modifier) bool {
	return m.Property == nil && m.Op != content.Default && m.Op != content.Override && m.Op != content.Fraction
}

func (w *Words) requirement(r content.Requirement) string {
	var parts []string
	if len(r.Classes) > 0 {
		parts = append(parts, series("or", each(r.Classes, func(c *content.Class) string { return c.Name })))
	}
	if r.Level > 1 {
		parts = append(parts, "level "+itoa(r.Level))
	}
	if len(r.Stats) > 0 {
		parts = append(parts, w.statValues(r.Stats))
	}
	return series("and", parts)
}

func (w *Words) statValues(values []content.StatValue) string {
	return series("and", each(w.inSheetOrder(values), func(s content.StatValue) string { return w.StatName(s.Stat.ID) + " " + itoa(s.Value) }))
}

// itemGist is the heart of an item's description.
func (v voice) itemGist(item *content.Item) text.Line {
	var parts []text.Line
	if item.Kind == content.Ammunition && item.Power != 0 {
		parts = append(parts, toned(gainTone(item.Power), signed(item.Power)+" damage"))
	}
	for i := range item.Impacts {
		impact := &item.Impacts[i]
		if impact.Damage != nil {
			parts = append(parts, join(" ", plain("power"), strong(v.power(item, i).of(impact.Damage.Name)), overRounds(impact.Duration)))
		} else {
			parts = append(parts, slices.DeleteFunc(v.modification(impact), func(s text.Span) bool { return s.Tone == text.Faint }))
		}
	}
	if item.Area.Shape != "" {
		parts = append(parts, plain(string(item.Area.Shape)+" "+itoa(item.Area.Size)))
	}
	if item.Range.Max > 1 && item.Aim != content.AtSelf {
		parts = append(parts, plain(distance(item.Range)))
	}
	if item.Supplies {
		parts = append(parts, plain("for making camp"))
	}
	clauses := []text.Line{join(", ", each(parts, trimmed)...)}
	for _, impact := range item.Impacts {
		clauses = append(clauses, v.effects(impact.Effects))
	}
	return join("; ", append(clauses, v.gist(item.Modifiers, &item.Effects, holderOf(item)))...)
}

// trimmed drops a line's trailing space.
func trimmed(l text.Line) text.Line {
	if n := len(l); n > 0 && l[n-1].Text == " " {
		return l[:n-1]
	}
	return l
}
