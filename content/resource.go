package content

import (
	"strconv"

	"gildfall/content/formula"
)

// Resource is something that an actor spends and regains. Those that content
// defines come after Stress, in the order of Catalog.Resources.
type Resource uint8

// The built-in resources. Their order is that of formula.Ref.Index.
const (
	HP Resource = iota
	Stamina
	Mana
	AP
	Stress
)

var resourceNames = [...]string{"hp", "stamina", "mana", "ap", "stress"}

// Resources lists the built-in resources.
func Resources() [5]Resource { return [5]Resource{HP, Stamina, Mana, AP, Stress} }

// Builtin reports whether every game has the resource.
func (r Resource) Builtin() bool { return r <= Stress }

// String is the name that content uses for a built-in resource. The id of any
// other is in Catalog.Resource.
func (r Resource) String() string {
	if !r.Builtin() {
		return "resource " + strconv.Itoa(int(r))
	}
	return resourceNames[r]
}

// ResourceSet is a set of resources.
type ResourceSet uint64

// Has reports whether a resource is in the set.
func (s ResourceSet) Has(r Resource) bool { return s&(1<<r) != 0 }

func (s ResourceSet) with(r Resource) ResourceSet { return s | 1<<r }

// ResourceDef describes a resource. The rules give a built-in one its maximum and
// its start, so there Max and Start are nil.
type ResourceDef struct {
	Def
	Resource      Resource
	Max           *formula.Formula // `max`, default 100
	Start         *formula.Formula // `start`, default 0
	ResetInBattle bool             // `reset = "battle"`
	Thresholds    []Threshold      // `thresholds`, in rising order of At
	Color         string           // `color`
	Always        bool             // `always`: shown on every hero
	Harmful       bool             // `harmful`: more is worse, as it is of stress
}

// Resource returns the description of a resource, built in or not.
func (c *Catalog) Resource(r Resource) *ResourceDef {
	if r.Builtin() {
		return &c.builtinResources[r]
	}
	return c.Resources.all[r-Stress-1]
}

// FindResource returns the resource with that id, built in or not, or nil.
func (c *Catalog) FindResource(id string) *ResourceDef {
	for i := range c.builtinResources {
		if c.builtinResources[i].ID == id {
			return &c.builtinResources[i]
		}
	}
	return c.Resources.Get(id)
}

// Var is a number of the whole run, which starts at 0.
type Var struct {
	Def
	Thresholds []Threshold // `thresholds`, in rising order of At
	Color      string      // `color`
	Always     bool        // `always`: on screen even while it is 0
}

// Threshold fires effects each time that a value rises from under At to it or
// past it. A resource's fire on its actor, and a variable's on the first hero standing.
type Threshold struct {
	At      int      // `at`
	Falling bool     // `falling`: it fires on falling to At instead
	Party   bool     // `party`: a variable's fire on each hero
	Text    string   // `text`: what it brings, shown ahead
	Effects []Effect // `effects`
}

// Charge is a part of a `cost` that Cost cannot hold: a formula, or a resource
// other than ap, stamina and mana. Paying stress raises it.
type Charge struct {
	Resource Resource
	Amount   *formula.Formula
}
