package content

import (
	"slices"

	"gildfall/content/formula"
	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// usage is what the definitions do with one another, gathered as they are
// built for the checks that need all of them.
type usage struct {
	read       map[*Stat]bool
	set        map[*Stat]tree.Pos    // the first place that gives each a value
	named      map[layer.Name]bool   // the definitions that another refers to
	words      map[Verb][]*tree.Node // the tags and traits that each verb is given
	raised     ResourceSet           // the resources that something raises
	varsSet    map[*Var]bool
	readsNight bool
	edges      []edge
	graph      map[formulaInput][]edge // the edges of the game itself, by what they lead from
	asked      []*tree.Node            // the traits that formulas ask about
	reported   map[tree.Pos]bool       // the edges at which a cycle has been reported
}

func newUsage() usage {
	return usage{varsSet: map[*Var]bool{}, words: map[Verb][]*tree.Node{}, named: map[layer.Name]bool{}, read: map[*Stat]bool{}, set: map[*Stat]tree.Pos{}, reported: map[tree.Pos]bool{}}
}

func (b *builder) noteSet(s *Stat, at tree.Pos) {
	if first, seen := b.set[s]; !seen || at.Compare(first) < 0 {
		b.set[s] = at
	}
}

func (b *builder) noteReads(f *formula.Formula, n *tree.Node) {
	for _, ref := range f.Refs() {
		if ref.Kind == formula.Stat || ref.Kind == formula.Base {
			b.read[b.cat.Stats.all[ref.Index]] = true
		}
		if (ref.Kind == formula.Resource || ref.Kind == formula.ResourceMax) && !ref.Other {
			b.noteGauge(Resource(ref.Index)) //nolint:gosec // there are few resources
		}
		b.readsNight = b.readsNight || ref.Kind == formula.Night
	}
	for _, trait := range slices.Concat(f.Traits(), f.NearTraits(), f.UsedTraits()) {
		b.asked = append(b.asked, n.As(tree.String, trait))
	}
}

func (b *builder) checkUnread() {
	var read []string
	for _, s := range b.cat.Stats.all {
		if b.read[s] {
			read = append(read, s.ID)
		}
	}
	for _, s := range b.cat.Stats.all {
		at, set := b.set[s]
		first := at
		if table := b.Root.Get("stat").Get(s.ID); table != nil {
			first = table.KeyAt()
		}
		switch {
		case findName(s.ID) != nil && whyReserved(s.ID) == "":
			b.warnInPack(first, "%q is built in, so a formula (%s) reads that and not this stat: give the stat another id",
				s.ID, findName(s.ID).Where)
		case b.cat.Resources.Get(s.ID) != nil && !b.isPackResource(s.ID):
			b.warnInPack(first, "%q is also a standard resource: formulas in packs read this stat, and resource(%[1]q) reads that", s.ID)
		case set && !b.read[s] && !b.report.MaybeUnread(s.ID):
			b.report.Warnf(at, "the stat %s is set and never read%s", tree.Quote(s.ID), b.report.Suggest(s.ID, read))
		}
	}
}

// checkTraits warns of a trait that nothing has if it is close to one that
// something has, and of the reverse. Any other may be meant for a later pack.
func (b *builder) checkTraits() {
	given := givenTraits(b.Root)
	for _, word := range slices.Concat(spec.Kind("item").Key("kind").Type.Choices, b.cat.Damage.ids) {
		given = append(given, tree.NewString(word)) // using() takes these for traits
	}
	asked := append(slices.Clip(b.asked), tree.NewString(flyingTrait))
	givenWords, askedWords := sortedTexts(given), sortedTexts(asked)
	missing := func(n *tree.Node, words []string) bool {
		_, found := slices.BinarySearch(words, n.Text)
		return !found && n.At.InPack() && !b.report.MaybeUnread(n.Text)
	}
	warned := false
	for _, n := range asked {
		if !missing(n, givenWords) {
			continue
		}
		if hint := b.report.Suggest(n.Text, givenWords); hint != "" {
			b.report.Warnf(n.At, "nothing has the trait %s%s", n.Describe(), hint)
			warned = true
		}
	}
	uses := map[string]int{}
	for _, n := range given {
		uses[n.Text]++
	}
	for _, n := range given {
		if warned || uses[n.Text] > 1 || !missing(n, askedWords) || b.report.Suggest(n.Text, askedWords) == "" {
			continue
		}
		if meant := tree.Typos(n.Text, askedWords); meant != nil {
			b.report.Warnf(n.At, "nothing asks about the trait %s%s", n.Describe(), tree.DidYouMean(n.Text, meant))
		}
	}
}

// flyingTrait is the one trait that the rules ask about.
const flyingTrait = "flying"

// givenTraits lists the words under `traits`, in a `grant` and in a modifier on traits.
func givenTraits(n *tree.Node) []*tree.Node {
	switch on := n.Get("on"); {
	case n.Key == "traits" && n.Kind != tree.Table:
		return append([]*tree.Node{n}, n.Kids...)
	case n.Kind == tree.List && len(n.Kids) > 1 && n.Kids[0].Text == string(Grant):
		return n.Kids[1:2]
	case on != nil && on.Text == "traits" && firstOperand(n) != nil:
		return givenTraits(firstOperand(n).Named("traits"))
	}
	var all []*tree.Node
	for _, kid := range n.Kids {
		all = append(all, givenTraits(kid)...)
	}
	return all
}

func sortedTexts(nodes []*tree.Node) []string {
	var texts []string
	for _, n := range nodes {
		texts = append(texts, n.Text)
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

func (b *builder) checkAmmunition() {
	var supplied []string
	for _, i := range b.cat.Items.all {
		if i.Kind == Ammunition {
			supplied = append(supplied, i.Ammunition)
		}
	}
	slices.Sort(supplied)
	for _, i := range b.cat.Items.all {
		if _, found := slices.BinarySearch(supplied, i.Ammunition); !found && i.Kind == Weapon && i.Ammunition != "" && !b.report.MaybeUnread(i.Ammunition) {
			b.report.Warnf(b.Root.Get("item").Get(i.ID).Get("ammunition").At, "no ammunition has the word %q, so this weapon cannot be fired%s",
				i.Ammunition, b.report.Suggest(i.Ammunition, supplied))
		}
	}
}
