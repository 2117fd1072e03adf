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
// A value is kept for as long as the most fickle thing that it read: see life.
// So moving, bleeding and the passing of time need no bookkeeping, and whoever
// changes an actor's bases or the owners of its modifiers must call Touch.
type Book struct {
	s      *state.State
	std    *content.Known
	sheets []*sheet // by actor id

	stamps   uint64 // the last stamp handed out
	question uint64 // the stamp of fleeting values
	depth    int
	life     life // of the value being worked out
	probing  bool // inside near(), looking at another unit
	frames   []*frame
}

// sheet is what is known of one actor.
type sheet struct {
	actor *state.Actor
	stamp uint64 // of its lasting values; 0 once touched
	setting
	vitals     vitals
	vitalStamp uint64 // of its passing values

	onStats, onProperties, onItems []applied

	modified   []bool // by stat: it is in onStats
	finals     []kept[int]
	bases      []kept[formula.Num]
	properties []kept[content.Value]
}

// life is how long a value may be kept.
type life uint8

const (
	lasting  life = iota // it read only bases and the setting: until the actor is touched or that changes
	passing              // it read a resource or an age: until the actor's vitals change
	fleeting             // it read anything else: until the outermost question is answered
)

// vitals is all that a passing value can have read.
type vitals struct {
	hp, stamina, mana, ap, stress, turn int
	stamp                               uint64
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
	a := sh.actor
	if now := (vitals{a.HP, a.Stamina, a.Mana, a.AP, a.Stress, b.s.Turn, sh.stamp}); now != sh.vitals {
		sh.vitals, sh.vitalStamp = now, b.stamp()
	}
	switch {
	case slot.stamp == sh.vitalStamp:
		b.life = max(b.life, passing)
		return slot.value
	case b.depth > 0 && slot.stamp == b.question:
		b.life = fleeting
		return slot.value
	}
	b.enter()
	outer := b.life
	b.life = lasting
	slot.value = work()
	slot.stamp = [...]uint64{lasting: sh.stamp, passing: sh.vitalStamp, fleeting: b.question}[b.life]
	b.life = max(b.life, outer)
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
