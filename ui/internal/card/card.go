// Package card words what is shown on a card over the map: an event that waits for an
// answer, and the moments of a run.
package card

import (
	"slices"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/explain"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/meter"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/whom"
)

// Of makes the card of a game's scene, with no choice selected. It is nil if there is no scene.
func Of(g *game.Game) *hud.Card {
	scene := g.View().Scene
	if scene == nil {
		return nil
	}
	card := &hud.Card{Title: english.Capital(scene.Event.Label()), Text: []text.Line{phrase.Plain(scene.Text)}, Selected: -1}
	if hero := g.View().Unit(scene.Hero); hero != nil {
		card.Corner = text.Of(text.Hero, hero.Name)
	}
	for _, choice := range scene.Choices {
		card.Choices = append(card.Choices, choiceOf(g, choice))
	}
	return card
}

// choiceOf says why a choice is refused, or else what it gives or would do.
func choiceOf(g *game.Game, choice play.Choice) hud.Choice {
	c := hud.Choice{Label: english.Capital(choice.Text), Terms: terms(g.Catalog(), choice)}
	switch gift := choice.Gift; {
	case choice.Refusal != nil:
		c.Refused, c.Detail = true, []text.Line{text.Of(text.Warning, english.Capital(choice.Refusal.Reason))}
	case gift.ID != "":
		w := describe.New(g.Catalog()).At(g.View())
		c.Brief = phrase.Sentence(w.Gist(gift.Kind, gift.ID))
		c.Detail = phrase.NonEmpty(w.Describe(gift.Kind, gift.ID).Lines...)
	default:
		c.Detail = Outcomes(g, choice.Command)
		if HeroMatters(g, choice) {
			best := text.Of(text.Hero, g.View().Unit(choice.Command.Actor).Name)
			c.Terms = phrase.Join(", ", c.Terms, phrase.SayIn(text.Faint, "{} or another", best))
		}
	}
	return c
}

// terms gives a choice's price, costs and odds.
func terms(cat *content.Catalog, choice play.Choice) text.Line {
	var parts []text.Line
	if choice.Price > 0 {
		parts = append(parts, naming.Gold(cat, choice.Price))
	}
	if cost := naming.Price(cat, choice.Cost, choice.Payments); cost != naming.Free {
		parts = append(parts, text.Of(text.Warning, cost))
	}
	return phrase.Join(", ", append(parts, Odds(choice.Odds))...)
}

// Odds is the chance that a choice's check is passed, or nil if it has none.
func Odds(odds play.Odds) text.Line {
	if odds.Check == "" {
		return nil
	}
	return text.Line{}.Addf(text.Strong, "%d%% chance", min(max(odds.Chance, 0), 100))
}

// Outcomes words what may come of a choice.
func Outcomes(g *game.Game, c play.Command) []text.Line {
	moves, rest := meter.Moves(g.Catalog(), g.View(), c.Actor, g.Preview(c).Outcomes)
	lines := slices.Concat(phrase.NonEmpty(explain.New(g.Catalog()).Outcomes(g.View(), rest)), moves)
	if len(lines) == 0 {
		return []text.Line{phrase.Faint("Nothing is known to come of it.")}
	}
	return lines
}

// HeroMatters reports whether it makes a difference who takes a choice.
func HeroMatters(g *game.Game, choice play.Choice) bool {
	if len(choice.Takers) < 2 {
		return false
	}
	_, settled := whom.Settled(g, phrase.Each(choice.Takers, func(taker play.Taker) play.Command {
		c := choice.Command
		c.Actor = taker.Hero
		return c
	}))
	paid := choice.Cost != (content.Cost{}) || len(choice.Payments) > 0
	return !settled || paid || slices.ContainsFunc(choice.Takers, func(taker play.Taker) bool { return taker.Odds.Chance != choice.Odds.Chance })
}
