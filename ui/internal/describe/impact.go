package describe

import (
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/internal/plural"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// onLanding is the voice for an item's impacts. Their other is whoever is reached,
// which is the user only if the item is aimed at them and has no area.
func (v voice) onLanding(item *content.Item) voice {
	v.selfAimed = item.Aim == content.AtSelf && item.Area.Shape == ""
	v = v.on(content.OnUse, onUsable)
	v.begun, v.afterHarm = true, item.Aim != content.AtAlly && item.Aim != content.AtSelf
	return v
}

// itemPower is what an item's own power adds to an impact: all of it to the first that deals damage.
func itemPower(item *content.Item, i int) int {
	first := slices.IndexFunc(item.Impacts, func(i content.Impact) bool { return i.Damage != nil })
	if i == first && item.Kind != content.Ammunition {
		return item.Power
	}
	return 0
}

func (v voice) power(item *content.Item, i int) quantity {
	return v.quantity(item.Impacts[i].Power, itemPower(item, i))
}

func (v voice) impact(item *content.Item, i int) text.Line {
	impact := &item.Impacts[i]
	line, scales := v.modification(item, impact)
	if scales {
		line = phrase.Say("{} {}", line, phrase.Faint("(+1% for each point of "+naming.Stat(v.cat, "int")+")"))
	}
	if d := impact.Damage; d != nil {
		line = phrase.Say("deals {}", phrase.Strong(v.power(item, i).of(d.Name+" damage")))
		if impact.Duration > 0 {
			line = phrase.Say("{} a round for {}", line, phrase.Plain(plural.Count(impact.Duration, "round")))
		}
		if d.Attack != nil {
			line = phrase.Say("{}, plus {}", line, phrase.Plain(attackShare(naming.Stat(v.cat, d.Attack.ID), impact.Duration)))
		}
	}
	if len(line) == 0 {
		return nil
	}
	if i > 0 {
		line = phrase.Say("then {}", line)
	}
	if impact.Chance == nil {
		return line
	}
	return phrase.Say("{}. Base chance {}", line, phrase.Strong(v.quantity(content.Amount{Formula: impact.Chance}, 0).of("%")))
}

// modification words an impact that is not damage, and reports whether
// intelligence scales it.
func (v voice) modification(item *content.Item, impact *content.Impact) (text.Line, bool) {
	var gains, parts []text.Line
	for _, r := range impact.Recover {
		if v.cat.Resource(r.Resource).Hidden {
			continue
		}
		points := phrase.Toned(text.Good, v.quantity(r.Points, 0).of(naming.Resource(v.cat, r.Resource)))
		if r.Resource == content.Stress {
			parts = append(parts, phrase.Say("sheds {}", points))
		} else {
			gains = append(gains, points)
		}
	}
	if len(gains) > 0 {
		parts = slices.Insert(parts, 0, phrase.Say("restores {}", phrase.List(gains...)))
	}
	for _, c := range impact.Cures {
		parts = append(parts, phrase.Say("cures {}", phrase.Toned(text.Good, v.quantity(c.Points, 0).of("lingering "+c.Damage.Name))))
	}
	line, scales := phrase.List(parts...), len(parts) > 0
	lasting := " for good"
	if impact.Duration > 0 {
		lasting = " for " + plural.Count(impact.Duration, "round")
		scales = scales || slices.ContainsFunc(impact.Modifiers, isScaled)
		if len(line) > 0 {
			line = phrase.Say("{} a round{}", line, phrase.Plain(lasting))
		}
	}
	if len(v.modifiers(impact.Modifiers)) > 0 {
		if item.Aim == content.AtFoe {
			v.level = 0 // the modifiers read the foe's level
		}
		line = phrase.List(line, phrase.Say("gives {}{}", phrase.Join(", ", v.modifiers(impact.Modifiers)...), phrase.Plain(lasting)))
	}
	return line, scales
}

func isScaled(m content.Modifier) bool {
	return m.Property == nil && m.Op != content.Default && m.Op != content.Override && m.Op != content.Fraction
}

func (v voice) impactGist(item *content.Item, i int) text.Line {
	impact := &item.Impacts[i]
	if impact.Damage == nil {
		line, _ := v.modification(item, impact)
		return line
	}
	return phrase.Join(" ", phrase.Plain("power"), phrase.Strong(v.power(item, i).of(impact.Damage.Name)), phrase.OverRounds(impact.Duration))
}

// attackShare words how much of an attack stat each round of damage gets.
func attackShare(stat string, rounds int) string {
	if rounds <= 1 {
		return stat
	}
	return "(" + stat + " / " + strconv.Itoa(rounds) + ", rounded down)"
}
