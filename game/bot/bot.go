// Package bot plays the game knowing only what a player would: the view, the
// forecasts, and the definitions that the manual prints. No bot names an item,
// class or tile. They weigh things by their data, so they play any pack.
//
// A bot's choices follow from its game alone, and are equal on every platform.
package bot

import (
	"fmt"
	"slices"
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
	Expert    = "expert"    // also builds its own heroes, picks its fights, and leaves those that it is losing
)

// Names lists the bots, weakest first.
func Names() []string { return []string{Random, Brawler, Tactician, Expert} }

// Habit takes one decision out of a bot's hands, to measure what that decision is worth.
type Habit string

// The habits.
const (
	NeverGild    Habit = "never-gild"    // transmutes only to open the way on
	AlwaysGild   Habit = "always-gild"   // transmutes whatever pays, at any price short of a hero
	OneGilder    Habit = "one-gilder"    // the first hero makes every touch, and ignores its stress
	FleeEarly    Habit = "flee-early"    // leaves any battle that has cost much health
	SkipOptional Habit = "skip-optional" // makes for the stairs, and fights only what is in the way
)

// Habits lists the habits.
func Habits() []Habit { return []Habit{NeverGild, AlwaysGild, OneGilder, FleeEarly, SkipOptional} }

// Options says which bot plays, and how.
type Options struct {
	Name  string
	Habit Habit // none if empty
	// Party lists the classes that the bot makes, if the game begins with making
	// heroes. If it is empty, the bot chooses a full party.
	Party []string
}

// Check says what is wrong with the options, or returns nil.
func (o Options) Check() error {
	var habits []string
	for _, habit := range Habits() {
		habits = append(habits, string(habit))
	}
	switch {
	case !slices.Contains(Names(), o.Name):
		return fmt.Errorf("there is no bot %q: choose from %s", o.Name, strings.Join(Names(), ", "))
	case o.Habit == "":
		return nil
	case !slices.Contains(Habits(), o.Habit):
		return fmt.Errorf("there is no habit %q: choose from %s", o.Habit, strings.Join(habits, ", "))
	case o.Name == Random || o.Name == Brawler:
		return fmt.Errorf("the %s bot takes no habit: use %s or %s", o.Name, Tactician, Expert)
	}
	return nil
}

// New returns the bot of that name, which takes the game over wherever it stands.
func New(name string, g Game) (Bot, error) { return NewWith(Options{Name: name}, g) }

// NewWith is New with a habit or a party.
func NewWith(o Options, g Game) (Bot, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	if o.Name == Random {
		return &random{game: g, dice: streamOf(g), classes: o.Party}, nil
	}
	p := newPlayer(g, map[string]skill{Brawler: brawler, Tactician: tactician, Expert: expert}[o.Name])
	p.habit, p.classes = o.Habit, o.Party
	return p, nil
}

func streamOf(g Game) dice.Stream {
	at := g.Progress()
	return dice.New(dice.Seed(at.Seed), "bot", at.Commands)
}
