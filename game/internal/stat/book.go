// Package stat is the pipeline that turns base values into final ones.
package stat

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/state"
)

// Book answers for the final values of every actor and item in a run.
//
// A value that reads only bases, its actor's setting and other such values is
// kept until the actor is touched or its setting changes. One that reads
// anything else (a resource, an age, what is near)
// is volatile: it is kept only until the outermost question is answered. So
// moving, bleeding and the passing of time need no bookkeeping, and whoever
// changes an actor's bases or the owners of its modifiers must call Touch.
type Book struct {
	s      *state.State
	std    *content.Known
	sheets []*sheet // by actor id

	stamps   uint64 // the last stamp handed out
	question uint64 // the stamp of volatile values
	depth    int
	volatile bool // the value being worked out has read something volatile
	probing  bool // inside near(), looking at another unit
	frames   []*frame
}

// sheet is what is known of one actor.
type sheet struct {
	actor *state.Actor
	stamp uint64 // of its lasting values; 0 once touched
	setting

	onStats, onProperties, onItems []applied

	modified   []bool // by stat: it is in onStats
	finals     []kept[int]
	bases      []kept[formula.Num]
	properties []kept[content.Value]
}

// setting is what surrounds an actor and seldom changes.
type setting struct {
	tile            *content.Tile // underfoot, if that has modifiers
	depth           int
	night, inBattle bool
}

type kept[T any] struct {
	value T
	stamp uint64
}

// New returns an empty book for a run.
func New(s *state.State) *Book { return &Book{s: s, std: &s.Catalog.Std} }

// Touch forgets what is known of an actor.
func (b *Book) Touch(a *state.Actor) {
	if int(a.ID) < len(b.sheets) && b.sheets[a.ID] != nil {
		b.sheets[a.ID].stamp = 0
	}
}

// TouchSide forgets an actor and everyone who shares its pack.
func (b *Book) TouchSide(a *state.Actor) {
	b.Touch(a)
	if a.Hero {
		b.TouchParty()
	}
}

// TouchParty forgets every hero.
func (b *Book) TouchParty() {
	for _, h := range b.s.Heroes {
		b.Touch(h)
	}
}

func (b *Book) stamp() uint64 {
	b.stamps++
	return b.stamps
}

func (b *Book) sheet(a *state.Actor) *sheet {
	now := setting{depth: b.s.Depth, night: b.s.Night(), inBattle: b.s.Battle != nil}
	if f := b.s.Floor; f != nil {
		if t := f.Tile(a.At); len(t.Modifiers) > 0 {
			now.tile = t
		}
	}
	if int(a.ID) >= len(b.sheets) {
		b.sheets = append(b.sheets, make([]*sheet, int(a.ID)+1-len(b.sheets))...)
	}
	sh := b.sheets[a.ID]
	if sh == nil {
		cat := b.s.Catalog
		sh = &sheet{
			modified:   make([]bool, len(cat.Stats.All())),
			finals:     make([]kept[int], len(cat.Stats.All())),
			properties: make([]kept[content.Value], len(cat.Properties.All())),
		}
		b.sheets[a.ID] = sh
	}
	if stale := sh.stamp == 0 || sh.actor != a || sh.tile != now.tile; stale || sh.setting != now {
		if sh.actor, sh.setting, sh.stamp = a, now, b.stamp(); stale {
			b.gather(sh)
		}
	}
	return sh
}

func (b *Book) enter() {
	if b.depth == 0 {
		b.question = b.stamp()
	}
	b.depth++
}

// recall returns a kept value if it still holds, and otherwise works it out and keeps it.
func recall[T any](b *Book, sh *sheet, slot *kept[T], work func() T) T {
	if slot.stamp == sh.stamp {
		return slot.value
	}
	if b.depth > 0 && slot.stamp == b.question {
		b.volatile = true
		return slot.value
	}
	b.enter()
	outer := b.volatile
	b.volatile = false
	*slot = kept[T]{work(), sh.stamp}
	if b.volatile {
		slot.stamp = b.question
	}
	b.volatile = b.volatile || outer
	b.depth--
	return slot.value
}

// Final is a stat's value after every modifier. A nil stat is 0.
func (b *Book) Final(a *state.Actor, st *content.Stat) int {
	if st == nil {
		return 0
	}
	return b.final(b.sheet(a), st)
}

func (b *Book) final(sh *sheet, st *content.Stat) int {
	slot := &sh.finals[st.Index]
	if slot.stamp == sh.stamp {
		return slot.value
	}
	return recall(b, sh, slot, func() int { return b.finish(b.statNumber(sh, st)) })
}

// Base is a stat's value before any modifier but a default.
func (b *Book) Base(a *state.Actor, st *content.Stat) formula.Num {
	sh := b.sheet(a)
	if sh.bases == nil {
		sh.bases = make([]kept[formula.Num], len(sh.finals))
	}
	return recall(b, sh, &sh.bases[st.Index], func() formula.Num {
		n := b.statNumber(sh, st)
		return b.base(&n)
	})
}

// Unarmored is a stat's final value without the modifiers that equipped items
// put on that very stat.
func (b *Book) Unarmored(a *state.Actor, st *content.Stat) int {
	if st == nil {
		return 0
	}
	n := b.statNumber(b.sheet(a), st)
	n.bare = true
	return b.finish(n)
}

// Modified reports whether any modifier, active or not, is on the stat.
func (b *Book) Modified(a *state.Actor, st *content.Stat) bool {
	return b.sheet(a).modified[st.Index]
}

// Property is the final value of an actor's text, list or table. It is shared.
func (b *Book) Property(a *state.Actor, p *content.Property) content.Value {
	sh := b.sheet(a)
	return recall(b, sh, &sh.properties[p.Index], func() content.Value {
		return b.combine(a, p, b.PropertyBase(a, p), sh.onProperties, nil)
	})
}

// Name is what an actor is called now.
func (b *Book) Name(a *state.Actor) string { return b.Property(a, b.std.Name).Text }

// Has reports whether an actor has a trait.
func (b *Book) Has(a *state.Actor, trait string) bool {
	return slices.Contains(b.Property(a, b.std.Traits).List, trait)
}

// Max is the most of a resource that an actor can have.
func (b *Book) Max(a *state.Actor, r content.Resource) int {
	st := b.std.MaxHP
	switch r {
	case content.Stress:
		return b.s.Catalog.Rules.MaxStress
	case content.Stamina:
		st = b.std.MaxStamina
	case content.Mana:
		st = b.std.MaxMana
	case content.AP:
		st = b.std.MaxAP
	}
	return max(0, b.Final(a, st))
}

// Cut cuts each of an actor's resources to a maximum that has fallen.
func (b *Book) Cut(a *state.Actor) {
	sh := b.sheet(a)
	a.HP = min(a.HP, max(0, b.final(sh, b.std.MaxHP)))
	a.Stamina = min(a.Stamina, max(0, b.final(sh, b.std.MaxStamina)))
	a.Mana = min(a.Mana, max(0, b.final(sh, b.std.MaxMana)))
	if a.AP > 0 {
		a.AP = min(a.AP, max(0, b.final(sh, b.std.MaxAP)))
	}
}

// Reopen forgets everything, and turns the book to another run with the same catalog.
func (b *Book) Reopen(s *state.State) {
	b.s = s
	for _, sh := range b.sheets {
		if sh != nil {
			sh.stamp = 0
		}
	}
}
