package content

import (
	"strings"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// word returns the word passed for a parameter, or n if it is not one.
func (s *site) word(n *tree.Node) *tree.Node {
	if passed, ok := s.words[n.Text]; ok && n.Kind == tree.String {
		return passed
	}
	return n
}

func numeric(t *spec.Type) bool { return t.Form == spec.Formula || t.Form == spec.Amount }

// argument puts one argument of a built-in effect in the field for its type.
func (b *builder) argument(e *Effect, n *tree.Node, k spec.Key, s *site) {
	label := k.Name + ` of "` + string(e.Verb) + `"`
	if numeric(k.Type) {
		e.Numbers = append(e.Numbers, b.effectNumber(spec.Check(n, k.Type, label, b.report), s, k.Type.Form == spec.Amount))
		return
	}
	n = spec.Check(s.word(n), k.Type, label, b.report)
	if n.Kind == tree.Bad {
		return
	}
	c := b.cat
	switch k.Name {
	case "TYPE":
		e.Damage = b.damageType(n, s.magic)
	case "RESOURCE":
		e.Resource = b.resource(n)
		b.noteChange(e.Verb, e.Resource)
		if !e.ToOther {
			b.noteGauge(e.Resource)
		}
	case "VAR":
		e.Var = find(b, c.Vars, "var", n)
		b.varsSet[e.Var] = true
	case "EVENT":
		e.Event = find(b, c.Events, "event", n)
	case "AFFIX":
		e.Affix = find(b, c.Affixes, "affix", n)
	case "STATUS":
		e.Condition = find(b, c.Statuses, "status", n)
	case "BLESSING":
		e.Condition = find(b, c.Blessings, "blessing", n)
	case "STAT":
		e.Stat = find(b, c.Stats, "stat", n)
		if e.Stat != nil && b.unlocked("stat", n) {
			b.noteSet(e.Stat, n.At)
		}
	case "OPERATION":
		e.Operation = Operation(n.Text)
	case "PERK":
		e.Perk = find(b, c.Perks, "perk", n)
	case "ITEM":
		e.Item = find(b, c.Items, "item", n)
		if e.Verb == Teach {
			b.checkMagic(e.Item, n)
		}
	case "TILE":
		e.Tile = find(b, c.Tiles, "tile", n)
	case "MONSTER":
		e.Monster = find(b, c.Monsters, "monster", n)
	case "SLOT":
		e.Slot = slotNamed(n.Text)
	case "TRIGGER":
		e.Trigger, _ = ParseTrigger(n.Text)
	case "EFFECT":
	case "TAG", "TRAIT":
		e.Word = strings.TrimSpace(n.Text)
		b.words[e.Verb] = append(b.words[e.Verb], n)
	default:
		e.Word = oneLine(n.Text)
	}
}

func oneLine(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\n", " ")) }
