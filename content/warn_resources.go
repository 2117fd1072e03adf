package content

import (
	"gildfall/content/formula"
)

func (b *builder) checkResource(r *ResourceDef, f fields) {
	var most *formula.Formula
	switch {
	case r.Resource == Stress:
		most = formula.Constant(formula.Int(b.cat.Rules.MaxStress))
	case !r.Resource.Builtin():
		most = r.Max
		start, fixed := r.Start.Const()
		if fixed && start.Sign() == 0 && !b.raised.Has(r.Resource) {
			b.warnInPack(f.node.KeyAt(), `%q is always 0: give it a start, or raise it with ["recover", %[1]q, N]`, r.ID)
		}
		if limit := constant(r.Max); limit.Sign() > 0 && start.Cmp(limit) > 0 && fixed {
			b.warnInPack(f.at("start"), "start is above max, which is %s", limit)
		}
	}
	for _, n := range f.get("thresholds").Items() {
		at, falling, limit := n.Get("at"), n.Get("falling").True(), constant(most).Round()
		switch {
		case limit > 0 && (at.Int() > limit || at.Int() == limit && falling):
			b.warnInPack(at.At, "this threshold never fires: the most is %d", limit)
		case at.Int() == 0 && !falling:
			b.warnInPack(at.At, "this threshold never fires, since a resource cannot rise to 0: add falling = true")
		case at.Int() < 0:
			b.warnInPack(at.At, "this threshold never fires, since a resource is never under 0")
		}
	}
}

func (b *builder) checkVar(v *Var, f fields) {
	if !b.varsSet[v] {
		b.warnInPack(f.node.KeyAt(), `%q is always 0: write it with ["add-var", %[1]q, N] or set-var`, v.ID)
	}
}
