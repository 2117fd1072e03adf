package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// happening words an outcome without its unit or its chance: "pushed 2",
// "soaked". It is empty for what is not worth knowing beforehand.
func (w *Explainer) happening(o play.Outcome) string { return w.happeningTo(o, false) }

// happeningTo is happening, with its verb fit for one unit or for many.
func (w *Explainer) happeningTo(o play.Outcome, many bool) string {
	do := func(verb string) string { return english.Agree(verb, many) + " " }
	amount := english.Between(o.Amount.Min, o.Amount.Max)
	name := func(kind string) string { return naming.Definition(w.cat, kind, o.ID) }
	switch o.Kind {
	case play.Damaged, play.Spent:
		if o.ID == content.HP.String() {
			return amount + " damage"
		}
		return do(naming.Losing(o.ID)) + amount + " " + naming.Stat(w.cat, o.ID)
	case play.Recovered:
		return do(naming.Gaining(w.cat, o.ID)) + amount + " " + naming.Stat(w.cat, o.ID)
	case play.Afflicted:
		return amount + " " + naming.Damage(w.cat, o.ID) + " x " + plural.Count(o.Rounds, "round")
	case play.Cured:
		return "cured of " + amount + " " + naming.Damage(w.cat, o.ID)
	case play.StatusGained:
		return name("status")
	case play.StatusLost:
		return english.Pick(english.IsState(name("status")), "no longer ", do("lose")) + name("status")
	case play.BlessingGained:
		return english.Pick(o.Harm, "cursed with ", do("gain")) + name("blessing")
	case play.BlessingLost:
		return do("lose") + name("blessing")
	case play.TraitGained:
		return english.Trait(o.ID)
	case play.TraitLost:
		return "no longer " + english.Trait(o.ID)
	case play.Modified:
		return do("gain") + name("item")
	case play.Faded:
		return do("lose") + name("item")
	case play.BaseChanged:
		return naming.Stat(w.cat, o.ID) + " " + english.Pick(o.Amount.Min > 0, "+", "") + amount + " for good"
	case play.Gained:
		return do("gain") + counted(o, name("item"))
	case play.Looted:
		return counted(o, "random item")
	case play.Learned:
		return do("learn") + name("item")
	case play.Broke:
		return name("item") + " " + english.Agree("break", english.IsMany(name("item")))
	case play.Imbued:
		return name("item") + " imbued"
	case play.Repaired:
		return amount + " wear off " + name("item")
	case play.Worn:
		return amount + " wear on " + name("item")
	case play.Displaced:
		return movement(o.ID, amount, many)
	case play.TileChanged:
		return name("tile") + " on " + amount + english.Pick(amount == "1", " cell", " cells")
	case play.Summoned:
		return counted(o, name("monster")) + " " + english.Agree("appear", o.Amount.Max > 1 || english.IsMany(name("monster")))
	case play.GoldGained:
		return english.Pick(o.Amount.Min > 0, "+", "") + amount + " " + naming.Money(w.cat)
	case play.Transmutable:
		return "left weak enough to " + naming.Touch(w.cat)
	case play.Absorbed:
		return "spared " + amount + " damage"
	case play.Taken:
		return do("take") + counted(o, name("item"))
	case play.Vanished:
		if w.cat.Furniture.Get(o.ID) != nil {
			return name("furniture") + " gone"
		}
		return name("item") + " used up"
	case play.VarChanged:
		return name("var") + " " + english.Pick(o.Amount.Min > 0, "+", "") + amount
	case play.Crossed:
		return w.threshold(o)
	case play.Transformed:
		return do("become") + english.Article(name("monster")) + name("monster")
	case play.Affixed:
		return do("gain") + name("affix")
	case play.Interrupted:
		return english.Pick(many, "their blows stopped", "its blow stopped")
	case play.Uncharmed:
		return english.Pick(many, "back on their own side", "back on its own side")
	case play.Petrified:
		return english.Pick(many, "statues for good", "a statue for good")
	}
	if verb, isDeed := deeds[o.Kind]; isDeed {
		return english.Agree(verb, many)
	}
	return states[o.Kind]
}

// threshold words "greed reaches 10 (foes wake sooner)".
func (w *Explainer) threshold(o play.Outcome) string {
	name, thresholds := naming.Stat(w.cat, o.ID), []content.Threshold(nil)
	if v := w.cat.Vars.Get(o.ID); v != nil && o.Unit == 0 {
		name, thresholds = naming.Definition(w.cat, "var", o.ID), v.Thresholds
	} else if r := w.cat.FindResource(o.ID); r != nil {
		thresholds = r.Thresholds
	}
	words := name + " reaches " + english.Between(o.Amount.Min, o.Amount.Max)
	for _, t := range thresholds {
		if t.Text != "" && o.Amount.Has(t.At) {
			words += " (" + strings.TrimSuffix(english.OneLine(t.Text), ".") + ")"
		}
	}
	return words
}

// Words for the outcomes that have no figures: verbs for what a unit does, and phrases for the rest.
var (
	deeds = map[play.Kind]string{
		play.Fell: "fall", play.Rose: "get up", play.Died: "die for good", play.PhaseBegan: "enter a new phase", play.Charmed: "change sides",
	}
	states = map[play.Kind]string{
		play.Stunned: "stunned", play.Revealed: "the floor mapped", play.WoundUp: "lands next turn", play.SceneBegan: "a choice follows", play.Fled: "routed",
	}
)

func movement(how, cells string, many bool) string {
	switch how {
	case "push", "pull":
		return how + "ed " + cells
	case "leap":
		return english.Agree("leap in", many)
	case "swap":
		return english.Agree("change places", many)
	}
	return "moved"
}

// counted words "a rat" or "1-2 rats".
func counted(o play.Outcome, name string) string {
	if o.Amount.Max == 1 {
		return english.Article(name) + name
	}
	return english.Between(o.Amount.Min, o.Amount.Max) + " " + plural.Of(english.Bare(name))
}

// worthTelling leaves out the outcomes that are quiet or have no words, amounts of
// nothing, and what a worse fate makes moot.
func (w *Explainer) worthTelling(outcomes []play.Outcome) []play.Outcome {
	return slices.DeleteFunc(slices.Clone(outcomes), func(o play.Outcome) bool {
		return o.Quiet || w.happening(o) == "" || o.Amount == (world.Span{}) && o.Kind != play.Crossed || overshadowed(o, outcomes)
	})
}

// worthSaying is worthTelling for a brief account. It also leaves out the damage that
// the party is spared, since the figures for what it takes allow for that.
func (w *Explainer) worthSaying(v *play.View, outcomes []play.Outcome) []play.Outcome {
	return slices.DeleteFunc(w.worthTelling(outcomes), func(o play.Outcome) bool { return o.Kind == play.Absorbed && isOurs(v, o) })
}

// fates are the ways to lose a unit, mildest first. A worse one also emits those before it.
var fates = []play.Kind{play.Fell, play.Died, play.Petrified}

// overshadowed reports whether an outcome is a fate that only comes with a worse one, or
// a blessing for one who is sure to be lost.
func overshadowed(o play.Outcome, all []play.Outcome) bool {
	gravity := slices.Index(fates, o.Kind)
	moot := gravity >= 0 || o.Kind == play.BlessingGained
	return moot && slices.ContainsFunc(all, func(worse play.Outcome) bool {
		lost := slices.Index(fates, worse.Kind) > max(gravity, 0)
		return worse.Unit == o.Unit && lost && !worse.Quiet && (worse.Chance == 100 || gravity >= 0 && worse.Chance >= o.Chance)
	})
}

// isOurs reports whether an outcome befalls a hero or an ally.
func isOurs(v *play.View, o play.Outcome) bool {
	u := v.Unit(o.Unit)
	return u != nil && !u.Foe
}

// toneOf is Bad for what goes against the party, and Good for what goes its way.
func toneOf(v *play.View, o play.Outcome) text.Tone {
	if o.Harm == o.Help {
		return text.Plain
	}
	if ours := o.Unit == 0 || isOurs(v, o); o.Harm == ours {
		return text.Bad
	}
	return text.Good
}

// inFull gives each unit a line, and under it one for each outcome.
func (w *Explainer) inFull(v *play.View, outcomes []play.Outcome) []text.Line {
	var lines []text.Line
	for i, first := range outcomes {
		if slices.IndexFunc(outcomes, func(o play.Outcome) bool { return o.Unit == first.Unit }) < i {
			continue
		}
		lines = append(lines, phrase.Strong(cmp.Or(withHealth(v, first.Unit), "Besides")))
		for _, o := range outcomes[i:] {
			if o.Unit == first.Unit {
				lasting := english.Pick(o.Rounds > 0 && o.Kind != play.Afflicted, "for "+plural.Count(o.Rounds, "round"), "")
				line := phrase.Join(" ", phrase.Plain(fmt.Sprintf("%5d%%", o.Chance)), phrase.Toned(toneOf(v, o), w.happening(o)), phrase.Plain(lasting))
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// subject names units of one side briefly, and says if the name takes a plural verb.
// It is empty for the party or the ground.
func subject(v *play.View, units []play.ActorID) (name string, many bool) {
	switch first := v.Unit(units[0]); {
	case first == nil:
		return "", false
	case len(units) == 1 && first.Hero:
		return first.Name, false
	case len(units) == 1:
		return english.Capital(first.Name), english.IsMany(first.Name)
	case first.Foe:
		return plural.Count(len(units), "foe"), true
	case len(units) > 2 && len(units) == len(v.Heroes) && !slices.ContainsFunc(v.Heroes, func(u play.Unit) bool { return !slices.Contains(units, u.ID) }):
		return "Each hero", false
	case len(units) == 2:
		return first.Name + " and " + v.Unit(units[1]).Name, true
	}
	return "Each of " + strconv.Itoa(len(units)) + " friends", false
}
