package describe

import (
	"errors"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
)

// Formula words the source of a formula.
func (w *Describer) Formula(source string) string {
	f, err := formula.Compile(source, anyName{w.cat})
	if err != nil {
		return source
	}
	return w.voice(you).unfolded().arithmetic(f.Tree(), loose)
}

// ReadsHidden reports whether the source of a formula reads anything that the player never sees.
func (w *Describer) ReadsHidden(source string) bool {
	f, err := formula.Compile(source, anyName{w.cat})
	return err == nil && w.voice(you).readsHidden(f.Tree())
}

// When words the source of a condition to follow what it governs.
func (w *Describer) When(source string) string {
	if source == "" {
		return ""
	}
	f, err := formula.Compile(source, anyName{w.cat})
	if err != nil {
		return "when " + source
	}
	return w.voice(you).when(f.Tree())
}

// OnlyWhen words the source of a condition as a limit: "only at night".
func (w *Describer) OnlyWhen(source string) string {
	f, err := formula.Compile(source, anyName{w.cat})
	if err != nil {
		return "only when " + source
	}
	return "only " + w.voice(you).only(f)
}

// anyName lets a formula that has already been checked be parsed again, for its
// shape alone.
type anyName struct{ cat *content.Catalog }

var specialNames = map[string]formula.Kind{
	"level": formula.Level, "depth": formula.Depth, "night": formula.Night, "age": formula.Age,
	"purse": formula.Gold, "stunned": formula.Stunned, "in_battle": formula.InBattle, "rounds_left": formula.RoundsLeft,
}

func (s anyName) Resolve(name string) (formula.Ref, error) {
	if strings.Contains(name, "-") && s.cat.Stats.Get(name) == nil && s.cat.Resources.Get(name) == nil {
		return formula.Ref{}, errors.New("a subtraction")
	}
	return formula.Ref{Kind: specialNames[name]}, nil
}

func (s anyName) Find(function, id string) (formula.Ref, error) {
	if function == "bears" && s.cat.Statuses.Get(id) != nil {
		return formula.Ref{Kind: formula.BearsStatus}, nil
	}
	return formula.Ref{Kind: functionsOfIDs[function]}, nil
}

var functionsOfIDs = map[string]formula.Kind{
	"var": formula.Var, "carries": formula.Carries, "bears": formula.BearsBlessing, "most": formula.ResourceMax, "resource": formula.Resource,
}

func (anyName) Word(string) (formula.Num, error) { return formula.Num{}, nil }
