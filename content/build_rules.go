package content

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

func (b *builder) rules() {
	n := b.Root.Get(spec.RulesKind)
	if n == nil {
		if !b.report.MaybeUnread(spec.RulesKind) {
			b.report.Errorf(tree.Pos{}, "the content has no [rules] table")
		}
		n = &tree.Node{Kind: tree.Table, Incomplete: true}
	}
	r, f := &b.cat.Rules, b.fields(n, spec.Kind(spec.RulesKind))
	for key, field := range map[string]*int{
		"party_size": &r.PartySize, "bonus_points": &r.BonusPoints, "stat_min": &r.StatMin, "stat_max": &r.StatMax,
		"name_length": &r.NameLength, "starting_gold": &r.StartingGold,
		"min_ap": &r.MinAP, "move_ap": &r.MoveAP, "transmute_ap": &r.TransmuteAP,
		"notice_range": &r.NoticeRange, "field_steps": &r.FieldSteps, "ground_steps": &r.GroundSteps,
		"max_stress": &r.MaxStress, "crit_multiplier": &r.CritMultiplier, "fumble_factor": &r.FumbleFactor,
		"retreat_moves": &r.RetreatMoves, "retreat_relief": &r.RetreatRelief, "flee_stress": &r.FleeStress,
		"flee_grace": &r.FleeGrace, "quiet_rounds": &r.QuietRounds, "fatal_fall": &r.FatalFall, "max_chain": &r.MaxChain,
		"sight": &r.Sight, "night_sight": &r.NightSight, "day_length": &r.DayLength, "night_length": &r.NightLength,
		"camp_turns": &r.CampTurns, "transmute_stress": &r.TransmuteStress, "transmute_under": &r.TransmuteUnder,
		"perk_choices": &r.PerkChoices,
	} {
		*field = f.int(key)
	}
	b.heroRules(r, f)
	b.battleRules(r, f)
	b.goldRules(r, f)
	b.levelRules(r, f)
	hook := func(key string) []Effect { return b.effects(f.get(key), &site{name: "rules." + key}) }
	r.OnCamp, r.OnVictory, r.OnDescend = hook("on_camp"), hook("on_victory"), hook("on_descend")
	r.OnLevel, r.OnAmbush = hook("on_level"), hook("on_ambush")
	r.OnRegroup, r.OnLoss, r.OnStart = hook("on_regroup"), hook("on_loss"), hook("on_start")
	r.Birthright, r.BossDoors = findAll(b, b.cat.Blessings, "blessing", f.get("birthright")), f.flag("boss_doors")
	r.WallTile, r.FloorTile = b.tileFor(f, "wall_tile", asWall), b.tileFor(f, "floor_tile", asFloor)
	r.DoorTile = cmp.Or(b.tileFor(f, "door_tile", asFloor), r.FloorTile)
	r.GoldTile = cmp.Or(b.tileFor(f, "gold_tile", asDecor), r.FloorTile)
	r.DownTile, r.UpTile = b.tileFor(f, "down_tile", asDown), b.tileFor(f, "up_tile", asUp)
	r.Opening, r.Ending, r.Defeat = f.text("opening"), f.text("ending"), f.text("defeat")
	r.Title, r.Tagline, r.Story = f.text("title"), f.text("tagline"), f.text("story")
	r.GoldName, r.TouchName = f.text("gold_name"), f.text("touch_name")
	r.GearAffixChance.Formula = b.formula(f.get("gear_affix_chance"), scope{in: spec.InFloor})
	r.FoeAffixChance.Formula = b.formula(f.get("foe_affix_chance"), scope{in: spec.InGroup})
	b.checkChance(f.get("gear_affix_chance"), r.GearAffixChance.Formula)
	b.checkChance(f.get("foe_affix_chance"), r.FoeAffixChance.Formula)
}

func (b *builder) heroRules(r *Rules, f fields) {
	roll := f.get("stat_roll")
	r.StatRoll = b.amount(roll, scope{in: spec.InStat})
	if roll.Kind == tree.Number {
		r.StatRoll.Dice.Bonus, r.StatRoll.Formula = r.StatRoll.Formula.Eval(nil).Round(), nil
	} else if r.StatRoll.Formula != nil {
		b.report.Errorf(roll.At, `stat_roll must be dice such as "3d6", or a number, not %s`, roll.Describe())
	}
	if r.StatMin > r.StatMax {
		b.report.Errorf(latest(f.at("stat_min"), f.at("stat_max")), "stat_min %d is above stat_max %d", r.StatMin, r.StatMax)
	}
	// A pack that shortens names or the party need not restate the lists as well.
	r.Names = slices.DeleteFunc(f.words("names"), func(name string) bool { return utf8.RuneCountInString(name) > r.NameLength })
	if len(r.Names) == 0 && f.has("names") {
		b.report.Errorf(latest(f.at("names"), f.at("name_length")), "none of the names fits in name_length, which is %d", r.NameLength)
	}
	r.QuickParty = findAll(b, b.cat.Classes, "class", f.get("quick_party"))
	r.QuickParty = r.QuickParty[:min(len(r.QuickParty), r.PartySize)]
	r.Appearance = records(b, f, "appearance", func(f fields) Feature { return Feature{f.text("name"), f.words("options")} })
	r.StartingPack = b.items(f.get("starting_pack"))
}

func (b *builder) battleRules(r *Rules, f fields) {
	c, ofActor := b.cat, scope{in: spec.InStat}
	r.RiseHP, r.WakeChance = b.amount(f.get("rise_hp"), ofActor), b.amount(f.get("wake_chance"), ofActor)
	b.checkChance(f.get("wake_chance"), r.WakeChance.Formula)
	r.Injuries = findAll(b, c.Blessings, "blessing", f.get("injuries"))
	if id := f.get("exhaustion"); f.has("exhaustion") || c.Damage.Get(id.Text) != nil {
		r.Exhaustion = find(b, c.Damage, "damage", id)
	} else { // a game need not define a type that it never names
		r.Exhaustion = &DamageType{Def: Def{ID: id.Text, Index: -1, Name: id.Text}, Resource: Stamina}
	}
	r.Unarmed = find(b, c.Items, "item", f.get("unarmed"))
	if i := r.Unarmed; i != nil && (i.Kind != Weapon || i.Ammunition != "") && b.validDefinition("item", i.ID) {
		b.errorInPack(f.at("unarmed"), b.lastWritten("item", i.ID), "%q serves as rules.unarmed, so it must be a weapon that needs no ammunition", i.ID)
	}
	last := -1
	r.StressBands = records(b, f, "stress_bands", func(f fields) Band {
		band := Band{f.int("from"), f.text("name")}
		if f.has("from") && band.From <= last {
			b.report.Errorf(f.at("from"), "stress_bands must rise, and %d comes after %d", band.From, last)
		}
		last = band.From
		return band
	})
}

func (b *builder) goldRules(r *Rules, f fields) {
	ofHero := scope{in: spec.InStat}
	r.TileGold, r.FurnitureGold = b.amount(f.get("tile_gold"), ofHero), b.amount(f.get("furniture_gold"), ofHero)
	r.FoeGold, r.HeapGold = b.amount(f.get("foe_gold"), ofHero), b.amount(f.get("heap_gold"), scope{in: spec.InFloor})
	r.RepairPrice.Formula = b.formula(f.get("repair_price"), scope{in: spec.InRepair})
	r.CursePrice.Formula = b.formula(f.get("curse_price"), ofHero)
	r.RecruitPrice.Formula = b.formula(f.get("recruit_price"), ofHero)
}

func (b *builder) levelRules(r *Rules, f fields) {
	r.Perks = findAll(b, b.cat.Perks, "perk", f.get("perks"))
	last := 0
	for _, n := range f.get("levels").Items() {
		if n.Kind == tree.Number && n.Int() <= last {
			b.report.Errorf(n.At, "levels must rise, and %d comes after %d", n.Int(), last)
		}
		last = n.Int()
		r.Levels = append(r.Levels, last)
	}
}
