package menu

import (
	"gildfall/game/play"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// CertainLoss warns of each hero whom a forecast is sure will fall or die. It is nil if there is none.
func CertainLoss(v *play.View, forecast play.Forecast) text.Line {
	var warnings []text.Line
	for _, hero := range v.Heroes {
		fate := ""
		for _, o := range forecast.Outcomes {
			switch certain := o.Unit == hero.ID && o.Chance == 100; {
			case certain && o.Kind == play.Died:
				fate = "{} will die, for good!"
			case certain && o.Kind == play.Fell && fate == "":
				fate = "{} will fall!"
			}
		}
		if fate != "" {
			warnings = append(warnings, phrase.SayIn(text.Bad, fate, text.Of(text.Hero, hero.Name)))
		}
	}
	return phrase.Join(" ", warnings...)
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
