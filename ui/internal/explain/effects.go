package explain

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Effect is something that a move does besides wounding, in a word or two.
type Effect struct {
	Words  text.Line
	Chance int
}

// leastChance is the chance below which Effects leaves an outcome out.
const leastChance = 20

// Effects words what a move is likely to do besides taking health, once each however
// many it befalls. The stress, fatigue and stun that any blow can bring come last, or
// not at all if they are slight.
func (w *Explainer) Effects(v *play.View, outcomes []play.Outcome) []Effect {
	const slight = 5
	var own, common []Effect
	for _, o := range w.worthSaying(v, outcomes) {
		loses := o.Kind == play.Damaged || o.Kind == play.Spent
		ofAnyBlow := loses && (o.ID == content.Stress.String() || o.ID == content.Stamina.String() || o.ID == content.Mana.String())
		if o.Chance < leastChance || o.Kind == play.Fell || loses && o.ID == content.HP.String() || ofAnyBlow && o.Mean < slight*100 {
			continue
		}
		effect, list := Effect{phrase.Toned(toneOf(v, o), w.happening(o)), o.Chance}, &own
		if ofAnyBlow || o.Kind == play.Stunned {
			list = &common
		}
		if !slices.ContainsFunc(*list, func(e Effect) bool { return slices.Equal(e.Words, effect.Words) }) {
			*list = append(*list, effect)
		}
	}
	return append(own, common...)
}
