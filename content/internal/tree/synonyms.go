package tree

// synonyms gives our words for what designers write out of habit, where spelling
// gives no clue. One is suggested only where it would be accepted.
var synonyms = map[string]string{
	// Kinds.
	"enemy": "monster", "mob": "monster", "creature": "monster", "foe": "monster", "npc": "monster", "weapon": "item",
	"armor": "item", "armour": "item", "spell": "item", "potion": "item", "buff": "status", "debuff": "status",
	"terrain": "tile", "feat": "perk", "talent": "perk", "skill": "perk", "biome": "region", "zone": "region", "room": "vault",
	"prefab": "vault",

	// Keys.
	"description": "flavor", "desc": "flavor", "lore": "flavor", "type": "kind", "inherits": "extends", "parent": "extends",
	"base": "extends", "stat": "on", "if": "when", "condition": "when", "tags": "traits", "flags": "traits", "symbol": "glyph",
	"char": "glyph", "icon": "glyph", "stack": "quantity", "count": "quantity", "rounds": "duration", "turns": "duration",
	"target": "to", "actors": "actor", "value": "price", "experience": "xp", "probability": "chance", "accuracy": "chance",
	"loot": "drops", "spells": "know", "abilities": "know", "gear": "equip", "equipment": "equip", "floors": "depth",
	"rarity": "weight", "frequency": "weight", "bonus": "flat", "plus": "flat", "percent": "add_percent",
	"multiply": "mult_percent", "mult": "mult_percent", "set": "override", "steps": "do", "passable": "walkable",
	"radius": "size", "ai": "tactics", "requirements": "requires",

	// Stats and resources.
	"strength": "str", "might": "str", "dexterity": "dex", "agility": "dex", "agi": "dex", "constitution": "con", "vit": "con",
	"vitality": "con", "physique": "con", "intelligence": "int", "intellect": "int", "wisdom": "wis", "willpower": "wis",
	"charisma": "cha", "attack": "atk", "magicattack": "matk", "spellpower": "matk", "defense": "def", "defence": "def",
	"ac": "def", "magicdefense": "mdef", "magicdefence": "mdef", "health": "hp maxhp", "life": "hp maxhp",
	"hitpoints": "hp maxhp", "hp": "maxhp", "maxhealth": "maxhp", "mp": "mana maxmana", "mana": "maxmana",
	"stamina": "maxstamina", "ap": "maxap", "actionpoints": "maxap", "gold": "purse", "money": "purse",

	// Damage types.
	"ice": "cold", "frost": "cold", "flame": "fire", "electric": "lightning", "electricity": "lightning", "shock": "lightning",
	"thunder": "lightning", "slashing": "cutting", "slash": "cutting", "piercing": "stabbing", "pierce": "stabbing",
	"blunt": "crushing", "bludgeoning": "crushing", "venom": "poison", "toxic": "poison", "light": "holy", "radiant": "holy",
	"shadow": "dark", "necrotic": "dark", "magic": "magical", "arcane": "magical", "bleed": "bleeding",

	// Effects, triggers and slots.
	"heal": "recover", "restore": "recover", "log": "message", "print": "message", "spawn": "summon", "knockback": "push",
	"addstatus": "status", "applystatus": "status", "turn": "tick", "round": "tick", "die": "death", "step": "enter",
	"hit": "attack", "ring": "charm", "amulet": "charm", "neck": "charm", "shield": "offhand", "helmet": "head",
	"boots": "feet", "chest": "body", "torso": "body",
}
