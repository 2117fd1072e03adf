package describe

import (
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Item describes one item as it is now, with its wear, its final values and
// whatever it has gained in play.
func (w *Describer) Item(item play.Item) phrase.Page {
	def := w.cat.Items.Get(item.Def)
	if def == nil {
		return phrase.Page{Title: english.Capital(naming.Item(item))}
	}
	now := *def
	now.Name, now.Cost, now.Range, now.Traits, now.Durability = naming.Item(item), item.Cost, item.Range, item.Traits, 0
	now.Affixes = lookUp(w.cat.Affixes, item.Affixes)
	now.Charges = nil
	for _, paid := range item.Payments {
		if r := w.cat.FindResource(paid.Resource); r != nil {
			now.Charges = append(now.Charges, content.Charge{Resource: r.Resource, Amount: formula.Constant(formula.Int(paid.Amount))})
		}
	}
	p := w.itemPage(&now)
	for _, gained := range item.Imbued {
		p.Add(w.imbued(gained))
	}
	p.Add(wear(item))
	if item.Cooldown > 0 {
		p.Add(phrase.Toned(text.Warning, "Ready again in "+plural.Count(item.Cooldown, "round")+"."))
	}
	if item.Modified {
		p.Add(phrase.Toned(text.Warning, "Something is changing this item's own values."))
	}
	w.addGlossary(&p, effectsOf(def)...)
	p.Add(w.combinations(itemTactic(def))...)
	return p
}

func wear(item play.Item) text.Line {
	left := item.Durability - item.Wear
	switch {
	case item.Broken:
		return phrase.Toned(text.Bad, "Broken. It cannot be equipped until it is repaired.")
	case item.Durability == 0:
		return nil
	case left*4 <= item.Durability:
		return phrase.Toned(text.Warning, "Badly worn: "+strconv.Itoa(left)+" of "+strconv.Itoa(item.Durability)+" durability left.")
	}
	return phrase.Plain("Durability " + strconv.Itoa(left) + " of " + strconv.Itoa(item.Durability) + ".")
}

func (w *Describer) imbued(gained play.Imbuement) text.Line {
	named := w.cat.Effects.Get(gained.Effect)
	if trigger, known := content.ParseTrigger(gained.Trigger); known && named != nil {
		args := phrase.Each(gained.Args, func(n int) content.Amount { return content.Amount{Formula: formula.Constant(formula.Int(n))} })
		power := w.voice(you).calling(args).imbuement(trigger, named.Body)
		return phrase.Sentence(phrase.Say("imbued with {}, {}", phrase.Thing(named.Name), power))
	}
	return phrase.Sentence(phrase.Say("imbued with {}", phrase.Thing(gained.Effect)))
}

// onlyForCamp reports whether an item is supplies that refuse any other use, so
// that what using them would cost is beside the point.
func onlyForCamp(item *content.Item) bool {
	use := item.Triggered[content.OnUse]
	return item.Supplies && len(item.Impacts)+len(item.Modifiers) == 0 && len(use) == 1 && use[0].Verb == content.Fail
}

func (w *Describer) itemPage(item *content.Item) phrase.Page {
	v := w.voice(you)
	p := newPage(&item.Def)
	if !onlyForCamp(item) {
		p.Add(phrase.Join(" ", phrase.Strong(itemKind(item)+"."), w.costAndReach(item)))
		p.Add(v.effectLines(item)...)
	}
	p.Add(w.affixRows(item.Affixes)...)
	if item.Supplies {
		p.Add(phrase.Plain("Making camp spends one."))
	}
	p.Add(phrase.Labelled("Traits", phrase.Plain(english.Series("and", item.Traits))))
	p.Add(phrase.Labelled("Its own numbers", phrase.Plain(w.statValues(item.Stats))))
	p.Add(phrase.Labelled("Needs", phrase.Plain(w.requirement(item.Requires))))
	if item.Durability > 0 {
		p.Add(phrase.Plain("Durability " + strconv.Itoa(item.Durability) + "."))
	}
	return p
}

func (w *Describer) itemPageWithGlossary(item *content.Item) phrase.Page {
	p := w.itemPage(item)
	w.addGlossary(&p, effectsOf(item)...)
	p.Add(w.combinations(itemTactic(item))...)
	return p
}

func itemKind(item *content.Item) string {
	switch {
	case item.Kind == content.Armor && item.Slot == content.CharmSlot:
		return "Charm"
	case item.Kind == content.Armor:
		return english.Capital(slotItem(item.Slot))
	case item.Kind == content.Magic && item.Natural && item.Cost.Mana == 0:
		return "Ability"
	case item.IsRelic():
		return "Relic"
	case item.Kind == content.Disposable:
		return "Single use"
	}
	return english.Capital(string(item.Kind))
}

func isUsable(item *content.Item) bool {
	if item.Kind == content.Armor || item.Kind == content.Ammunition {
		return len(item.Triggered[content.OnUse]) > 0
	}
	return len(item.Impacts) > 0 || len(item.Triggered[content.OnUse]) > 0
}

// effectLines words what an item does, a line for each impact, its modifiers and
// each trigger.
func (v voice) effectLines(item *content.Item) []text.Line {
	var p phrase.Page
	v = v.holding(item)
	if item.Area.Shape != "" {
		p.Add(phrase.Sentence(phrase.Plain("reaches " + v.within(item.Area, v.on(content.OnUse, onUsable).other).name)))
	}
	if item.Kind == content.Ammunition && item.Power != 0 {
		p.Add(phrase.Say("{} to the weapon's damage.", phrase.Toned(gainTone(item.Power), english.Signed(item.Power))))
	}
	for i := range item.Impacts {
		p.Add(phrase.Sentence(v.onLanding(item).impact(item, i)))
		label := english.Pick(item.Impacts[i].Chance == nil, "Then", "If it lands")
		p.Add(phrase.Labelled(label, v.onLanding(item).effects(item.Impacts[i].Effects)))
	}
	p.Add(v.rules(&item.Def, item.Modifiers, &item.Triggered, holderOf(item))...)
	return ownOr(&item.Def, p.Lines...)
}

func holderOf(item *content.Item) holder {
	if item.Slot == content.NoSlot {
		return onUsable
	}
	return onGear
}

func (w *Describer) requirement(r content.Requirement) string {
	var parts []string
	if len(r.Classes) > 0 {
		parts = append(parts, english.Series("or", phrase.Each(r.Classes, func(c *content.Class) string { return c.Name })))
	}
	if r.Level > 1 {
		parts = append(parts, "level "+strconv.Itoa(r.Level))
	}
	if len(r.Stats) > 0 {
		parts = append(parts, w.statValues(r.Stats))
	}
	return english.Series("and", parts)
}

func (w *Describer) statValues(values []content.StatValue) string {
	shown := slices.DeleteFunc(w.inSheetOrder(values), func(s content.StatValue) bool { return s.Stat.Hidden })
	return english.Series("and", phrase.Each(shown, func(s content.StatValue) string {
		return naming.Stat(w.cat, s.Stat.ID) + " " + strconv.Itoa(s.Value)
	}))
}

// itemGist is the heart of an item's description.
func (v voice) itemGist(item *content.Item) text.Line {
	var parts, effects []text.Line
	if item.Kind == content.Ammunition && item.Power != 0 {
		parts = append(parts, phrase.Toned(gainTone(item.Power), english.Signed(item.Power)+" damage"))
	}
	landing := v.onLanding(item)
	for i, impact := range item.Impacts {
		part := landing.impactGist(item, i)
		// A gist takes the first hit for granted, but not a further roll.
		if impact.Chance != nil && (i > 0 || item.Kind == content.Ammunition) && len(part) > 0 {
			parts = append(parts, phrase.Say("perhaps {}", part))
		} else {
			parts, effects = append(parts, part), append(effects, landing.effects(impact.Effects))
		}
	}
	if item.Area.Shape != "" {
		parts = append(parts, phrase.Plain(areaNote(item.Area)))
	}
	if item.Range.Max > 1 && item.Aim != content.AtSelf {
		parts = append(parts, phrase.Plain(distance(item.Range)))
	}
	if item.Supplies {
		parts = append(parts, phrase.Plain("for making camp"))
	}
	passive := v.holding(item).gist(item.Modifiers, &item.Triggered, holderOf(item))
	gist := ownGistOr(&item.Def, phrase.Join("; ", phrase.Join(", ", parts...), phrase.Join("; ", effects...), passive))
	return phrase.Join("; ", gist, cooldownNote(item))
}

// holding is the voice for an item's own effects.
func (v voice) holding(item *content.Item) voice {
	v.selfAimed, v.cellAimed = item.Aim == content.AtSelf, item.Aim == content.AtCell
	return v
}

// Invoking words what invoking a status or blessing does.
func (w *Describer) Invoking(c *content.Condition) text.Line {
	return ownGistOr(&c.Def, w.voice(you).effects(c.Triggered[content.OnUse]))
}
