package sim

import (
	"slices"

	"gildfall/game/play"
)

// mechanic is a rule whose occurrences are counted, and the event that shows it.
type mechanic struct {
	name string
	kind play.Kind
	when func(*play.Event) bool // nil is every event of the kind
}

func worded(texts ...string) func(*play.Event) bool {
	return func(e *play.Event) bool { return slices.Contains(texts, e.Text) }
}

func onHero(e *play.Event) bool { return e.Target.Hero }

// mechanics is in the order of the report.
var mechanics = []mechanic{
	{"critical hit", play.Damaged, func(e *play.Event) bool { return e.Critical }},
	{"critical miss", play.Fumbled, nil},
	{"stun", play.Stunned, nil},
	{"exhaustion", play.Damaged, worded("exhaustion")},
	{"retreat", play.Retreated, nil},
	{"breakage", play.Broke, nil},
	{"hero's gear broken", play.Broke, func(e *play.Event) bool { return e.Actor.Hero }},
	{"transmuting", play.Transmuted, nil},
	{"foe transmuted", play.Transmuted, func(e *play.Event) bool { return e.Target.ID != 0 }},
	{"timed damage", play.Afflicted, nil},
	{"status", play.StatusGained, nil},
	{"push or pull", play.Displaced, worded("push", "pull")},
	{"harm from terrain", play.Damaged, func(e *play.Event) bool { return e.Source.Kind == "tile" || e.Text == "arc" }},
	{"help from terrain", play.Recovered, func(e *play.Event) bool { return e.Source.Kind == "tile" }},
	{"summoning", play.Summoned, nil},
	{"announced blow", play.WoundUp, nil},
	{"fleeing", play.Fled, nil},
	{"out of ammunition", play.RanOut, nil},
	{"hero down", play.Fell, onHero},
	{"hero dead", play.Died, nil},
	{"reviving", play.Rose, func(e *play.Event) bool { return e.Source.ID != "" && e.Source.Kind != "rules" }},
	{"camp", play.Camped, nil},
	{"purchase", play.Bought, worded(string(play.Ware))},
	{"repair", play.Bought, worded(string(play.Repair))},
	{"rite", play.Bought, worded(string(play.Rite))},
	{"curse lifted", play.Bought, worded(string(play.Lift))},
	{"recruit", play.Bought, worded(string(play.Recruit))},
	{"event", play.SceneBegan, nil},
	{"event's check failed", play.Chosen, func(e *play.Event) bool { return len(e.Rolls) > 0 && !e.Rolls[0].Passed() }},
	{"threshold crossed", play.Crossed, nil},
	{"variable changed", play.VarChanged, nil},
	{"phase", play.PhaseBegan, nil},
	{"change of form", play.Transformed, nil},
	{"charm", play.Charmed, nil},
	{"damage absorbed", play.Absorbed, nil},
	{"free blow", play.Used, worded("free")},
	{"affix added", play.Affixed, nil},
	{"runaway chain cut", play.ChainCut, nil},
}

var mechanicsByKind = func() map[play.Kind][]mechanic {
	byKind := map[play.Kind][]mechanic{}
	for _, m := range mechanics {
		byKind[m.kind] = append(byKind[m.kind], m)
	}
	return byKind
}()
