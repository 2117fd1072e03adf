package content

import (
	"iter"
	"slices"

	"gildfall/content/internal/tree"
)

// withNodes pairs the effects of a list with the values that they were built from.
func withNodes(effects []Effect, list *tree.Node) iter.Seq2[*Effect, *tree.Node] {
	return func(yield func(*Effect, *tree.Node) bool) {
		for i, n := range list.Items() {
			if len(effects) == len(list.Kids) && !yield(&effects[i], n) {
				return
			}
		}
	}
}

func writtenList(f fields, t Trigger) *tree.Node { return f.node.Get("effects").Get(t.String()) }

// checkLists warns of effects that come after one that always fails.
func (b *builder) checkLists(lists *TriggerLists, f fields) {
	for _, t := range AllTriggers() {
		failed := false
		for e, n := range withNodes(lists[t], writtenList(f, t)) {
			if failed {
				b.warnInPack(n.At, `this never happens, since the "fail" before it ends the list`)
				break
			}
			failed = e.Verb == Fail && e.When == nil && e.Chance == nil
		}
	}
}

// checkUnitLists checks the lists of something that is on a unit's side.
func (b *builder) checkUnitLists(lists *TriggerLists, f fields) {
	b.checkLists(lists, f)
	for _, t := range []Trigger{OnAttack, OnDefend, OnCrit, OnDodge} {
		b.checkSelfHarm(lists[t], writtenList(f, t))
	}
}

// checkSelfHarm looks at a list that has an opponent, for harm that lacks `to`.
func (b *builder) checkSelfHarm(effects []Effect, list *tree.Node) (warned bool) {
	for e, n := range withNodes(effects, list) {
		if name, _, options := splitEffect(n); options.Get("to") == nil && e.strikesSelf() {
			b.warnInPack(name.At, `%s harms its own user: add { to = "other" }, or { to = "self" } if that is meant`, name.Describe())
			warned = true
		}
	}
	return warned
}

// strikesSelf reports whether an effect does to its own actor what an attack
// does to a foe. A loss of a resource, wear or a curse is a price, and is not counted.
func (e *Effect) strikesSelf() bool {
	switch {
	case e.ToOther || e.Area.Shape != "":
		return false
	case e.Verb == Call:
		strikes := func(step Effect) bool { return step.strikesSelf() }
		return slices.ContainsFunc(e.Body, strikes) && len(aimedAtOther(e.Body, false)) == 0
	}
	return e.Verb == DealDamage || e.Verb == Afflict || e.Verb == Stun || e.Verb == Charm || e.Verb == AddStatus && e.Harms()
}

// checkItemLists warns of effects that do not reach whom the item is aimed at.
func (b *builder) checkItemLists(i *Item, f fields) {
	b.checkUnitLists(&i.Triggered, f)
	if b.report.Failed() { // the aim has not been worked out
		return
	}
	use, written := i.Triggered[OnUse], writtenList(f, OnUse)
	reaches := len(i.Impacts) > 0 || len(aimedAtOther(use, false)) > 0
	aimed := f.has("aim") && i.Aim != AtSelf || !f.has("aim") && i.Range.Max > 1
	switch {
	case aimed && !reaches && len(use) > 0 && !anyEffect(use, (*Effect).readsOther):
		if !b.checkSelfHarm(use, written) {
			b.warnInPack(written.Kids[0].At, `%q is aimed at someone, but these effects act on its user: add { to = "other" }`, i.ID)
		}
	case i.Aim == AtSelf && !aimed:
		b.checkOtherIsUser(use, written)
	case i.Aim == AtFoe:
		b.checkSelfHarm(use, written)
	}
	for k, n := range f.get("impacts").Items() {
		if impact := &i.Impacts[k]; i.Aim == AtFoe {
			b.checkSelfHarm(impact.Effects, n.Get("effects"))
		} else if i.Aim == AtSelf && i.Area.Shape == "" {
			b.checkOtherIsUser(impact.Effects, n.Get("effects"))
		}
	}
}

// checkOtherIsUser looks at a list of an item that is only used on its user.
func (b *builder) checkOtherIsUser(effects []Effect, list *tree.Node) {
	for e, n := range withNodes(effects, list) {
		if anyEffect([]Effect{*e}, (*Effect).readsOther) {
			b.warnInPack(n.At, `"other." can only be the user here, since the item is aimed at nobody else; `+
				`the option only = '...' asks each one in a shape`)
		}
	}
}

// checkTags warns of a `withdraw` or `revoke` of what nothing gives.
func (b *builder) checkTags() {
	for undo, givers := range map[Verb][]Verb{Withdraw: {Modify, Imprint}, Revoke: {Grant}} {
		var given []*tree.Node
		for _, v := range givers {
			given = append(given, b.words[v]...)
		}
		known := sortedTexts(given)
		for _, n := range b.words[undo] {
			if _, found := slices.BinarySearch(known, n.Text); found || b.report.Failed() {
				continue
			}
			// Levelling up writes tags too, so only a tag that looks misspelt is suspect.
			if hint := b.report.Suggest(n.Text, known); undo == Revoke || hint != "" && tree.Typos(n.Text, known) != nil {
				b.warnInPack(n.At, "there is never any %s to %s%s", n.Describe(), undo, hint)
			}
		}
	}
}
