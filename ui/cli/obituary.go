package cli

import (
	"gildfall/game"
	"gildfall/game/play"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/morgue"
)

// obituary words a finished run for saves.Store.Recover.
func obituary(g *game.Game, commands [][]play.Event) (epitaph, morgueText string) {
	cat, view := g.Catalog(), g.View()
	logger := gamelog.New(cat)
	var log []gamelog.Entry
	for _, events := range commands {
		log = append(log, logger.Log(events)...)
	}
	return morgue.Epitaph(cat, view).String(), morgue.Text(cat, view, g.Record().Feats, log)
}
