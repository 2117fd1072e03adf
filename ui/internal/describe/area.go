package describe

import (
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
)

// reached is whom an effect reaches, once `most` and `only` have narrowed its shape.
func (v voice) reached(e *content.Effect, centre party) party {
	who := v.within(e.Area, centre)
	if e.Area.Shape == "" {
		return who
	}
	if e.Most == 1 && e.Only == nil {
		return party{"the nearest " + v.side(e.Area.Affects) + " " + areaAround(e.Area, centre), "its", false}
	}
	if v.together && e.Area.Shape == content.Burst && e.Area.Affects == content.Allies && e.Most == 0 && e.Only == nil {
		return eachHero
	}
	if e.Most > 0 {
		who.name = "the nearest " + strconv.Itoa(e.Most) + " of " + english.Pick(strings.HasPrefix(who.name, "all "), "", "the ") + who.name
	}
	if e.Only != nil {
		who.name += " (" + v.askedOf(party{"they", "their", true}).when(e.Only.Tree()) + ")"
	}
	return who
}

// askedOf is the voice for an effect's `only` condition. There a bare name reads the
// unit being tested, who, and `other` reads the actor.
func (v voice) askedOf(who party) voice {
	if who != v.self && who != (party{}) {
		v.self, v.other, v.nameSelf, v.level = who, v.self, true, 0
	}
	return v
}

// within is whom an area reaches. Without a shape, that is its centre.
func (v voice) within(a content.Area, centre party) party {
	if a.Shape == "" {
		return centre
	}
	who := "all"
	if a.Affects == content.Foes || a.Affects == content.Allies {
		who = plural.Of(v.side(a.Affects))
	}
	return party{who + " " + areaAround(a, centre), "their", true}
}

// side names one of those whom an area affects.
func (v voice) side(affects content.Affects) string {
	switch affects {
	case content.Foes:
		return english.Pick(v.self == you, "foe", "enemy")
	case content.Allies:
		return "ally"
	}
	return "one"
}

func isDirected(a content.Area) bool { return a.Shape == content.Line || a.Shape == content.Cone }

// areaAround words "within 2 cells of the target".
func areaAround(a content.Area, centre party) string {
	cells := plural.Count(a.Size, "cell")
	switch {
	case a.Shape == content.Ring && a.Size == 1:
		return "beside " + centre.name
	case a.Shape == content.Ring:
		return "up to " + cells + " around " + centre.name
	case a.Shape == content.Cross:
		return "in a cross " + strconv.Itoa(a.Size*2+1) + " cells wide on " + centre.name
	case isDirected(a):
		return "in a " + string(a.Shape) + " of " + cells
	}
	return "within " + cells + " of " + centre.name
}
