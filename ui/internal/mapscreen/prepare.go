package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/world"
)

// prepare does what an action means while the heroes take their places.
func (t *Table) prepare(a *keys.Action) {
	switch {
	case a.Dir != "":
		t.place(beyond(t.here(), a.Dir))
	case a == keys.NextHero:
		t.placing++
	case a == keys.Ready:
		t.placing = 0
		t.do(play.Command{Do: play.Ready})
		t.guard.latch(repeatGap, "The battle has begun.")
	case a == keys.Auto:
		t.autoBattle()
	}
}

func (t *Table) place(at world.Point) {
	t.do(play.Command{Do: play.Place, Actor: t.chosenHero(), At: at})
}

// clickPreparing picks a hero up, or puts the one picked up down.
func (t *Table) clickPreparing(p world.Point) {
	v := t.view()
	if i := slices.IndexFunc(v.Heroes, func(u play.Unit) bool { return u.At == p }); i >= 0 {
		t.placing = i
	} else if v.UnitAt(p) != nil {
		t.describe(p)
	} else {
		t.place(p)
	}
}
