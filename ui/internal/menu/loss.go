package menu

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// CertainLoss warns of each hero whom a forecast is sure will fall or die. It is nil if there is none.
func CertainLoss(v *play.View, forecast play.Forecast) text.Line {
	var warnings []text.Line
	for _, hero := range v.Heroes {
		for _, fate := range losses {
			certain := func(o play.Outcome) bool { return o.Unit == hero.ID && o.Kind == fate.kind && o.Chance == 100 }
			if slices.ContainsFunc(forecast.Outcomes, certain) {
				warnings = append(warnings, phrase.SayIn(text.Bad, fate.warning, text.Of(text.Hero, hero.Name)))
				break
			}
		}
	}
	return phrase.Join(" ", warnings...)
}

// losses are the ways to lose a hero, the most telling first.
var losses = []struct {
	kind    play.Kind
	warning string
}{
	{play.Petrified, "{} will be a statue, for good!"},
	{play.Died, "{} will die, for good!"},
	{play.Fell, "{} will fall!"},
}

// askIfFatal calls goAhead, after a question if a command would cost the party a hero.
func (p *runBrowser) askIfFatal(c play.Command, goAhead func()) {
	forecast := p.run.Preview(c)
	if loss := CertainLoss(p.run.View(), forecast); len(loss) > 0 && forecast.Refusal == nil {
		p.Stack.Confirm(loss.Add(text.Plain, " Go ahead?"), goAhead)
	} else {
		goAhead()
	}
}
