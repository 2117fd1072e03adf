package bot

import (
	"gildfall/game/play"
)

// Danger is a reason for auto-battle to hand control back.
type Danger string

// The reasons.
const (
	Over     Danger = "over"     // there is no battle, or none that it can finish
	Hurt     Danger = "hurt"     // a hero's health is low
	Down     Danger = "down"     // a hero fell
	Stressed Danger = "stressed" // a hero's stress is high
	Warned   Danger = "warned"   // a blow has been announced
)

// Pause says why auto-battle stops. The zero Pause lets it go on.
type Pause struct {
	Why  Danger
	Hero play.ActorID // the hero in danger, or 0
}

const (
	lowHealth  = 35 // percent
	highStress = 18
)

// Auto fights a battle for a player as the tactician would, but spends no
// disposables and no stress, and leaves an event's choice to the player.
type Auto struct {
	player *player
	before *play.View
}

// NewAuto starts auto-battle. Whatever danger there is now, the player has
// accepted: it stops only for more.
func NewAuto(g Game) *Auto {
	p := newPlayer(g, tactician)
	p.frugal = true
	return &Auto{player: p, before: g.View()}
}

// Next returns the command to do, or else the reason to stop.
func (a *Auto) Next() (play.Command, Pause) {
	v := a.player.game.View()
	if v.Battle == nil || v.Scene != nil || v.Mode.Over() || a.before.Battle == nil || v.Battle.Round > a.before.Battle.Round+hopelessRound/2 {
		return play.Command{}, Pause{Why: Over}
	}
	if pause := a.danger(v); pause.Why != "" {
		return play.Command{}, pause
	}
	a.player.look()
	if a.player.awaitsTouch() != nil { // the player chooses who transmutes a boss
		return play.Command{}, Pause{Why: Over}
	}
	c := play.Command{Do: play.Ready} // the formation is the player's
	if v.Mode == play.Fighting {
		a.player.plan = nil
		var ok bool
		c, ok = a.player.Next(nil)
		if !ok {
			return c, Pause{Why: Over}
		}
	}
	return c, Pause{}
}

func (a *Auto) danger(v *play.View) Pause {
	for i := range v.Heroes {
		now := &v.Heroes[i]
		switch was := a.before.Unit(now.ID); {
		case was == nil:
		case now.Down && !was.Down:
			return Pause{Down, now.ID}
		case percent(now.HP) < lowHealth && now.HP.Now < was.HP.Now:
			return Pause{Hurt, now.ID}
		case now.Stress >= highStress && now.Stress > was.Stress:
			return Pause{Stressed, now.ID}
		}
	}
	for _, w := range v.Battle.Warnings {
		if foe := v.Unit(w.Actor); foe != nil && foe.Foe && !a.accepted(v, w) {
			return Pause{Why: Warned}
		}
	}
	return Pause{}
}

// accepted reports whether a warning was already showing when auto-battle began.
func (a *Auto) accepted(v *play.View, w play.Warning) bool {
	for _, old := range a.before.Battle.Warnings {
		if old.Actor == w.Actor && v.Battle.Round <= a.before.Battle.Round+1 {
			return true
		}
	}
	return false
}
