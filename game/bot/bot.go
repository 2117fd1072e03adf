// Package bot plays the game knowing only what a player would: the view, the
// forecasts, and the definitions that the manual prints. No bot names an item,
// class or tile. They weigh things by their data, so they play any pack.
//
// A bot's choices follow from its game alone, and are equal on every platform.
package bot

import (
	"fmt"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world/dice"
)

// Game is the part of a game that a bot may look at. *game.Game satisfies it.
type Game interface {
	Catalog() *content.Catalog
	Progress() play.Progress
	View() *play.View
	Legal() []play.Command
	Check(play.Command) *play.Refusal
	Preview(play.Command) play.Forecast
	Sheet(play.ActorID) []play.Stat
	Suggest(class string) []play.Command
}

// Bot chooses the commands of one game.
type Bot interface {
	// Next returns a command that the game will accept, given the events of the
	// bot's last one. It is false when the run is over or no move is left.
	Next(last []play.Event) (play.Command, bool)
}

// The bots.
const (
	Random    = "random"    // does anything that is legal
	Brawler   = "brawler"   // explores, equips upgrades, takes its levels and hits the nearest foe
	Tactician = "tactician" // uses everything
)

// Names lists the bots, weakest first.
func Names() []string { return []string{Random, Brawler, Tactician} }

// New returns the bot of that name, which takes the game over wherever it stands.
func New(name string, g Game) (Bot, error) {
	switch name {
	case Random:
		return &random{game: g, dice: streamOf(g)}, nil
	case Brawler, Tactician:
		return newPlayer(g, name == Tactician), nil
	}
	return nil, fmt.Errorf("there is no bot %q: choose from %s", name, strings.Join(Names(), ", "))
}

func streamOf(g Game) dice.Stream {
	at := g.Progress()
	return dice.New(dice.Seed(at.Seed), "bot", at.Commands)
}

// partyCommands returns the commands for the next hero of a full party, or to set out.
func partyCommands(g Game) []play.Command {
	if len(g.View().Heroes) < g.Catalog().Rules.PartySize {
		if commands := g.Suggest(""); len(commands) > 0 {
			return commands
		}
	}
	return []play.Command{{Do: play.Begin}}
}
