package describe

import (
	"gildfall/content"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Gist is the heart of a description, in a phrase for a row of a list.
func (w *Describer) Gist(kind, id string) text.Line {
	v, c := w.voice(you), w.cat
	switch {
	case kind == "item" && c.Items.Get(id) != nil:
		return v.itemGist(c.Items.Get(id))
	case kind == "status" && c.Statuses.Get(id) != nil:
		return v.conditionGist(c.Statuses.Get(id))
	case kind == "blessing" && c.Blessings.Get(id) != nil:
		return v.conditionGist(c.Blessings.Get(id))
	case kind == "perk" && c.Perks.Get(id) != nil:
		return v.perkGist(c.Perks.Get(id))
	case kind == "class" && c.Classes.Get(id) != nil:
		return phrase.Plain(c.Classes.Get(id).Role)
	case kind == "monster" && c.Monsters.Get(id) != nil:
		return phrase.Plain(c.Monsters.Get(id).Role)
	case kind == "tile" && c.Tiles.Get(id) != nil:
		t := c.Tiles.Get(id)
		return ownGistOr(&t.Def, w.partyVoice().gist(t.Modifiers, &t.Triggered, onTile))
	case kind == "feat" && c.Feats.Get(id) != nil:
		return phrase.Plain(english.OneLine(c.Feats.Get(id).Text))
	case kind == "affix" && c.Affixes.Get(id) != nil:
		return w.affixGist(c.Affixes.Get(id))
	case kind == "furniture" && c.Furniture.Get(id) != nil:
		f := c.Furniture.Get(id)
		return ownGistOr(&f.Def, phrase.Join("; ", phrase.Plain(services(f)), w.partyVoice().gist(nil, &f.Triggered, onFurniture)))
	}
	if lines := w.Describe(kind, id).Lines; len(lines) > 0 {
		return lines[0]
	}
	return nil
}

func (v voice) gist(modifiers []content.Modifier, triggers *content.TriggerLists, h holder) text.Line {
	parts := []text.Line{phrase.Join(", ", v.modifiers(modifiers)...)}
	for t, effects := range triggers {
		trigger := content.Trigger(t)
		switch line := v.on(trigger, h).fired(effects); {
		case len(line) == 0:
		case trigger == content.OnUse && h == onUsable:
			parts = append(parts, line)
		case trigger == content.OnUnequip && h == onGear && isStuck(effects):
			parts = append(parts, phrase.Toned(text.Bad, "hard to take off"))
		default:
			parts = append(parts, phrase.Say("{}, {}", phrase.Plain(v.moment(trigger, h)), line))
		}
	}
	return phrase.Join("; ", parts...)
}
