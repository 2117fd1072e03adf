package content

import "gildfall/content/internal/layer"

// findStandard fills in Catalog.Std. What is missing is reported and stood in for.
func (b *builder) findStandard() {
	k := &b.cat.Std
	for id, field := range map[string]**Stat{
		"str": &k.Str, "dex": &k.Dex, "con": &k.Con, "int": &k.Int, "wis": &k.Wis, "cha": &k.Cha,
		"endurance": &k.Endurance, "initiative": &k.Initiative, "luck": &k.Luck,
		"atk": &k.Atk, "matk": &k.Matk, "def": &k.Def, "mdef": &k.Mdef, "speed": &k.Speed,
		"maxhp": &k.MaxHP, "maxstamina": &k.MaxStamina, "maxmana": &k.MaxMana, "maxap": &k.MaxAP,
	} {
		b.needDefinition("stat", id)
		*field = b.cat.Stats.Get(id)
		if *field == nil {
			*field = &Stat{}
		}
		b.read[*field] = true
	}
	for id, field := range map[string]**Property{"name": &k.Name, "glyph": &k.Glyph, "color": &k.Color, "traits": &k.Traits} {
		b.needDefinition("property", id)
		*field = b.cat.Properties.Get(id)
		if *field == nil {
			*field = &Property{}
		}
	}
}

func (b *builder) needDefinition(kind, id string) {
	if b.Root.Get(kind).Get(id) != nil || b.report.MaybeUnread(id) {
		return
	}
	name := layer.Name{Kind: kind, ID: id}
	at := b.Removed[name]
	if abstract := b.Abstract.Get(kind).Get(id); abstract != nil {
		at = abstract.At
	}
	b.report.Errorf(at, "the rules read %s, so the game cannot do without it", name)
	b.report.NoteUnread(id)
}
