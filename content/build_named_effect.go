package content

import (
	"slices"
	"strings"
	"unicode"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// template is a named effect before its parameters are filled in.
type template struct {
	id       string
	params   []string
	paramsAt tree.Pos
	uses     []paramUse
	steps    *tree.Node
	scanned  bool
	broken   bool            // a fault keeps it from being called
	bodies   map[string]body // by the words passed
}

// paramUse is how a named effect uses a parameter. The highest use wins, so that in
// ["recover", "hp", "hp"] the first is the resource and the second the parameter.
type paramUse uint8

const (
	unused paramUse = iota
	asWord
	asNumber
)

type body struct {
	effects []Effect
	demands demands
}

func (b *builder) namedEffect(e *NamedEffect, f fields) {
	if spec.Reserved(e.ID) {
		b.report.Errorf(f.node.KeyAt(), "%q is a built-in effect, so a named effect needs another id", e.ID)
	}
	e.Params = f.words("params")
	for i, n := range f.get("params").Items() {
		first := []rune(n.Text + "_")[0]
		if n.Kind != tree.Bad && (strings.ContainsFunc(n.Text, endsName) || unicode.IsDigit(first)) {
			b.report.Errorf(n.At, "the parameter %s must be a name of letters, digits and underscores", n.Describe())
		} else if n.Kind != tree.Bad && slices.Index(e.Params, n.Text) < i {
			b.report.Errorf(n.At, "the parameter %s is listed twice", n.Describe())
		}
	}
	r := b.template(f.node)
	built := b.body(r, nil)
	if !slices.Contains(r.uses, asWord) {
		e.Body = built.effects
		b.gauges = built.demands.gauges
	}
}

func endsName(c rune) bool {
	return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '_' && c != '-'
}

// template works out how a named effect uses its parameters, and finds cycles.
func (b *builder) template(n *tree.Node) *template {
	if r := b.templates[n.Key]; r != nil {
		return r
	}
	f := fields{n, spec.Kind("effect")}
	r := &template{id: n.Key, params: f.words("params"), paramsAt: f.at("params"), steps: f.get("do"), bodies: map[string]body{}}
	r.uses = make([]paramUse, len(r.params))
	r.broken = !f.trusted("params") || f.has("params") && !f.get("params").Valid()
	b.templates[r.id] = r
	for _, step := range r.steps.Items() {
		if step.Kind == tree.List {
			b.scanStep(r, step)
		}
	}
	r.scanned = true
	return r
}

func (b *builder) scanStep(r *template, step *tree.Node) {
	name, args, options := splitEffect(step)
	for _, key := range []string{"when", "chance", "only"} {
		r.use(options.Get(key), asNumber)
	}
	if v := b.builtin(name, options); v != nil {
		for i, arg := range args {
			if i >= len(v.Args) || numeric(v.Args[i].Type) {
				r.use(arg, asNumber)
			} else if v.Args[i].Type.Of != "effect" { // a passed effect could hide a cycle
				r.use(arg, asWord)
			}
		}
		if !v.Rest || len(args) < len(v.Args) {
			return
		}
		name, args = args[len(v.Args)-1], nil
	}
	callee := b.Root.Get("effect").Get(name.Text)
	if callee == nil {
		return
	}
	b.calling = append(b.calling, name.Named(r.id))
	inner := b.template(callee)
	if !inner.scanned {
		b.reportRecursion(inner.id)
	}
	b.calling = b.calling[:len(b.calling)-1]
	for i, arg := range args[:min(len(args), len(inner.uses))] {
		r.use(arg, inner.uses[i])
	}
}

func (r *template) use(arg *tree.Node, as paramUse) {
	if !arg.Is(tree.String) {
		return
	}
	used := []string{arg.Text}
	if as == asNumber {
		used = strings.FieldsFunc(arg.Text, endsName)
		used = append(used, strings.FieldsFunc(arg.Text, func(c rune) bool { return c == '-' || endsName(c) })...)
	}
	for i, param := range r.params {
		if slices.Contains(used, param) {
			r.uses[i] = max(r.uses[i], as)
		}
	}
}

// reportRecursion reports the calls that lead from a named effect back to it, at the
// one that was written last. Each call's Key is its caller.
func (b *builder) reportRecursion(id string) {
	loop := b.calling[slices.IndexFunc(b.calling, func(call *tree.Node) bool { return call.Key == id }):]
	last := slices.MaxFunc(loop, func(a, b *tree.Node) int { return a.At.Compare(b.At) })
	start := slices.Index(loop, last)
	path := []string{last.Key}
	for i := range loop {
		path = append(path, loop[(start+i)%len(loop)].Text)
	}
	b.templates[id].broken = true
	b.report.Errorf(last.At, "the effect %q calls itself, in a cycle: %s", last.Key, cyclePath(path))
}

// cyclePath words a path round a cycle, without its middle if it is long.
func cyclePath(path []string) string {
	const shown = 6
	if len(path) > 2*shown {
		path = slices.Concat(path[:shown], []string{"..."}, path[len(path)-shown:])
	}
	return strings.Join(path, " -> ")
}

// body builds a named effect's steps for one call's arguments. Without any, it
// checks everything that does not depend on a word parameter.
func (b *builder) body(r *template, args []*tree.Node) body {
	s := &site{inTemplate: true, params: r.params, paramsAt: r.paramsAt, words: map[string]*tree.Node{}}
	var key strings.Builder
	for i, param := range r.params {
		if r.uses[i] == asWord {
			s.words[param] = &tree.Node{Kind: tree.Bad}
			if args != nil {
				s.words[param] = args[i]
			}
			key.WriteString(s.words[param].Describe() + s.words[param].Text + "\n")
		}
	}
	built, known := r.bodies[key.String()]
	if known {
		return built
	}
	faults := b.report.Count()
	callers := b.gauges
	b.gauges = 0
	built.effects = b.effects(r.steps, s)
	built.demands = s.demands
	built.demands.gauges, b.gauges = b.gauges, callers
	if args == nil || len(s.words) == 0 || b.report.Count() == faults { // a bad word is reported at each call
		r.bodies[key.String()] = built
	}
	return built
}

// call fills in a call of a named effect. Its arguments are read at the site
// `from`, and its steps run at the site `in`.
func (b *builder) call(e *Effect, name *tree.Node, args []*tree.Node, from, in *site) {
	callee := b.Root.Get("effect").Get(name.Text)
	if callee == nil {
		known := slices.Clip(b.cat.Effects.ids)
		for _, v := range spec.Verbs {
			known = append(known, v.Name)
		}
		b.unknownID("effect", name, known)
		return
	}
	r := b.template(callee)
	if r.broken {
		return
	}
	if len(args) != len(r.params) {
		usage := strings.Join(append([]string{r.id}, r.params...), " ")
		if params := callee.Get("params"); params != nil && params.At.InPack() && !name.At.InPack() {
			b.report.Errorf(params.At, "the standard content calls %q with %d arguments, so it needs that many params", r.id, len(args))
		} else {
			b.wrongArgumentCount(name, args, len(args) < len(r.params), usage)
		}
		return
	}
	e.Name, e.Numbers = r.id, make([]Amount, len(args))
	passed := make([]*tree.Node, len(args))
	for i, arg := range args {
		passed[i] = from.word(arg)
		if r.uses[i] == asNumber {
			label := r.params[i] + ` of "` + r.id + `"`
			e.Numbers[i] = b.effectNumber(spec.Check(arg, spec.Argument, label, b.report), from, true)
		}
	}
	built := b.body(r, passed)
	e.Body = built.effects
	if !e.ToOther {
		b.gauges |= built.demands.gauges
	}
	from.demands.steps += built.demands.steps
	for _, n := range built.demands.needs {
		if !in.inTemplate {
			n.what += " in the effect " + name.Describe()
		}
		b.require(in, name.At, n)
	}
	if built.demands.heals {
		b.noteHealing(in, name)
	}
}

func (b *builder) imbue(e *Effect, name *tree.Node, args []*tree.Node, s *site) {
	switch callee := b.Root.Get("effect").Get(name.Text); {
	case b.builtin(name, nil) != nil:
		b.report.Errorf(name.At, "imbue takes a named effect, and %s is built in: wrap it in an [effect.ID] table", name.Describe())
	case callee != nil && slices.Contains(b.template(callee).uses, asWord):
		b.report.Errorf(name.At, "imbue cannot take %s, since one of its parameters is a word", name.Describe())
	default:
		b.call(e, name, args, s, triggerSite(e.Trigger, spec.Items))
	}
}
