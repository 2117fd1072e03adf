package explain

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

// percent words a chance, or its range if an earlier impact may change it.
func percent(o play.Odds) string {
	if o.Certain != "" {
		return "100%"
	}
	return english.Between(clamp(o.Chance), clamp(max(o.Chance, o.Most))) + "%"
}

func clamp(chance int) int { return min(max(chance, 0), 100) }

// blowInBrief words "85% to hit for 24-32 cutting, 25% for 3 bleeding x 3 rounds".
func (w *Explainer) blowInBrief(b *play.Blow, outcomes []play.Outcome) text.Line {
	var parts []text.Line
	for i := range b.Impacts {
		impact := &b.Impacts[i]
		part := w.impactResult(capped(b, impact))
		switch {
		case impact.Odds.Check == "":
		case i == 0 && impact.Type != "":
			part = phrase.Say("{} to hit for {}", phrase.Strong(percent(impact.Odds)), part)
		default:
			part = phrase.Say("{} {}", phrase.Strong(percent(impact.Odds)), part)
		}
		if i == 0 {
			part = phrase.Join(" ", part, phrase.Bracketed(verdict(b, outcomes)))
		}
		parts = append(parts, part)
	}
	return phrase.Join(", ", parts...)
}

// isAllAbsorbed reports whether a blow's target would be spared every point of it.
func isAllAbsorbed(b *play.Blow, outcomes []play.Outcome) bool {
	spared := func(o play.Outcome) bool { return o.Unit == b.Target && o.Kind == play.Absorbed }
	wounded := func(o play.Outcome) bool {
		return o.Unit == b.Target && o.Kind == play.Damaged && o.ID == content.HP.String()
	}
	return slices.ContainsFunc(outcomes, spared) && !slices.ContainsFunc(outcomes, wounded)
}

// isCapped reports whether the target's next phase could cut an impact's damage short.
func isCapped(b *play.Blow, i *play.Impact) bool {
	return b.Cap > 0 && i.Type != "" && i.Rounds == 0 && i.Resource == content.HP.String() && i.Most.Result > b.Cap
}

// capped is an impact with no more damage than the target's phase allows.
func capped(b *play.Blow, i *play.Impact) *play.Impact {
	if !isCapped(b, i) {
		return i
	}
	held := *i
	held.Least.Result, held.Most.Result = min(i.Least.Result, b.Cap), b.Cap
	return &held
}

// verdict is the one thing to know about a blow, beyond its size.
func verdict(b *play.Blow, outcomes []play.Outcome) text.Line {
	first := &b.Impacts[0]
	fall := slices.IndexFunc(outcomes, func(o play.Outcome) bool { return o.Kind == play.Fell && o.Unit == b.Target })
	switch {
	case fall >= 0:
		return phrase.Toned(text.Good, "kills "+strconv.Itoa(outcomes[fall].Chance)+"%")
	case isAllAbsorbed(b, outcomes):
		return phrase.Toned(text.Warning, "none gets through")
	case isCapped(b, first):
		return phrase.Toned(text.Warning, "this phase has "+strconv.Itoa(b.Cap)+" left")
	case first.Type == "":
		return nil
	case first.Least.Resistance >= 100:
		return phrase.Toned(text.Warning, "immune")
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
		verb := english.Pick(r.Of == content.Stress.String(), "sheds", "restores")
		points := phrase.Toned(text.Good, english.Between(r.Min, r.Max)+" "+naming.Stat(w.cat, r.Of))
		parts = append(parts, phrase.Join(" ", phrase.Plain(verb), points, phrase.OverRounds(i.Rounds)))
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

func mostStun(b *play.Blow) int {
	return clamp(max(b.Stun.Chance, b.Stun.Most, b.StunMost.Chance, b.StunMost.Most))
}

// lesserChances words the chances besides that to hit. The stun check depends on the damage
// rolled, so its figure is the outcome's, which counts every roll, misses and kills too.
func (w *Explainer) lesserChances(b *play.Blow, outcomes []play.Outcome) text.Line {
	var parts []text.Line
	if b.Crit.Certain != "" {
		parts = append(parts, phrase.Toned(text.Good, "sure critical"))
	} else if b.Crit.Check != "" {
		parts = append(parts, phrase.Say("critical {}", phrase.Strong(percent(b.Crit))))
	}
	for _, o := range outcomes {
		if o.Kind == play.Stunned && o.Unit == b.Target && o.Chance <= mostStun(b) { // a likelier stun is an effect, and told as one
			parts = append(parts, phrase.Say("stun {}", phrase.Strong(strconv.Itoa(o.Chance)+"%")))
		}
	}
	if b.Fumble.Check != "" && w.cat.Features.Stress {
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
			p.Add(phrase.Working(step))
		}
		if isCapped(b, impact) {
			p.Add(phrase.Working("but at most " + strconv.Itoa(b.Cap) + ", which begins its next phase"))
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
	if w.cat.Features.Stress {
		p.Add(w.chance(b.Fumble, "after a miss")...)
	}
	if b.Expected > 0 {
		mean := formula.Ratio((b.Expected+5)/10, 10).String()
		p.Add(phrase.Labelled("On average", phrase.Say("{} health, counting misses, criticals and effects", phrase.Strong(mean))))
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
	return []text.Line{phrase.Labelled(name, phrase.Join(" ", phrase.Strong(percent(o)), phrase.Plain(note))), phrase.Working(w.terms(o))}
}
