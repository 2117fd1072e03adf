package card

import (
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/meter"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// reader words the moment with which some events begin.
type reader struct {
	cat    *content.Catalog
	view   *play.View
	events []play.Event
}

func (r reader) describer() *describe.Describer { return describe.New(r.cat).At(r.view) }

// isBoss reports whether a unit, which may be nil, is a boss that is still fighting.
func isBoss(u *play.Unit) bool { return u != nil && u.Boss && u.Fighting && u.Standing() }

// entrance introduces a boss. It leaves out the battle's aim, which stays above the log.
func (r reader) entrance(u *play.Unit) []Moment {
	if !isBoss(u) {
		return nil
	}
	m := Moment{
		Unit: u.ID, Entrance: true, Title: english.Capital(u.Name), corner: health(u),
		story: phrase.NonEmpty(r.flavor(u)), gist: phrase.NonEmpty(r.speech(u), r.describer().Defences(u.Kind)),
	}
	if len(m.story)+len(m.gist) == 0 {
		m.gist = phrase.NonEmpty(phrase.Plain("A boss joins the battle."))
	}
	return []Moment{m}
}

// phase tells what the boss says and does, up to the next action or phase.
func (r reader) phase(u *play.Unit) []Moment {
	if !isBoss(u) {
		return nil
	}
	began := r.events[0]
	ends := func(e play.Event) bool {
		return slices.Contains([]play.Kind{play.PhaseBegan, play.Used, play.Stepped, play.WoundUp, play.RoundBegan}, e.Kind)
	}
	if end := slices.IndexFunc(r.events[1:], ends); end >= 0 {
		r.events = r.events[:1+end]
	}
	m := Moment{Unit: u.ID, Title: english.Capital(began.Actor.Name) + ": phase " + strconv.Itoa(began.Amount+1), corner: health(u)}
	ownDoing := slices.DeleteFunc(slices.Clone(r.events), func(e play.Event) bool {
		own := e.Source.Kind == "monster" && (e.Source.ID == u.Kind || e.Source.Label() == began.Actor.Name)
		return e.Kind == play.Spoke || !own && (e.Kind != play.Transformed || e.Target.ID != u.ID)
	})
	for i := range ownDoing {
		ownDoing[i].Source = play.Ref{}
	}
	m.gist = phrase.NonEmpty(r.speech(u), r.tell(ownDoing...))
	if slices.ContainsFunc(ownDoing, func(e play.Event) bool { return e.Kind == play.Transformed && e.Target.ID == u.ID }) {
		m.gist = append(m.gist, phrase.NonEmpty(r.flavor(u), r.describer().Defences(u.Kind))...)
	}
	if len(m.gist) == 0 {
		m.gist = phrase.NonEmpty(phrase.Plain("The fight has changed."))
	}
	return []Moment{m}
}

// change tells what a threshold has made of a hero. The threshold is among the
// events before, unless the player has had a choice to make since.
func (r reader) change(before []play.Event) Moment {
	e := r.events[0]
	m := Moment{Unit: e.Target.ID, Title: e.Target.Name + ": a statue"}
	for _, crossed := range before {
		if crossed.Kind == play.Crossed && crossed.Target.ID == e.Target.ID && crossed.Thing.ID == e.Source.ID {
			m.story = phrase.NonEmpty(r.tell(crossed, e))
		}
	}
	if e.Kind == play.Petrified {
		m.gist = phrase.NonEmpty(phrase.SayIn(text.Bad, "{} is lost to the party.", text.Of(text.Hero, e.Target.Name)))
		return m
	}
	blessing := r.cat.Blessings.Get(e.Thing.ID)
	m.Title, m.corner = e.Target.Name+": "+e.Thing.Label(), phrase.Toned(text.Good, english.Series("and", blessing.Traits))
	if blessing.Harmful {
		m.corner = phrase.Toned(text.Bad, m.corner.String())
	}
	m.story = append(m.story, phrase.NonEmpty(phrase.Faint(english.OneLine(blessing.Flavor)))...)
	m.gist = phrase.NonEmpty(phrase.Sentence(r.describer().Gist("blessing", blessing.ID)), r.ahead(&e))
	return m
}

// ahead says what the resource that began a blessing's event brings next, or is nil.
func (r reader) ahead(gained *play.Event) text.Line {
	u := r.view.Unit(gained.Target.ID)
	if gained.Source.Kind != "event" {
		return nil
	}
	for _, reading := range meter.OfUnit(r.cat, u) {
		if reading.ID == resourceBehind(r.cat, gained.Source.ID).ID {
			return reading.Ahead()
		}
	}
	return nil
}

// tell words events as the log does, in one paragraph.
func (r reader) tell(events ...play.Event) text.Line {
	return phrase.Join(" ", phrase.Each(gamelog.New(r.cat).Log(events), func(e gamelog.Entry) text.Line { return e.Line })...)
}

func (r reader) flavor(u *play.Unit) text.Line {
	return phrase.Plain(english.OneLine(r.cat.Monsters.Get(u.Kind).Flavor))
}

// speech is all that a unit says.
func (r reader) speech(u *play.Unit) text.Line {
	var said []text.Line
	for _, e := range r.events {
		if e.Kind == play.Spoke && e.Actor.ID == u.ID && !e.Quiet {
			said = append(said, phrase.Strong("“"+english.OneLine(e.Text)+"”"))
		}
	}
	return phrase.Join(" ", said...)
}

func health(u *play.Unit) text.Line {
	return text.Line{}.Addf(text.Foe, "%d/%d hp", u.HP.Now, u.HP.Max)
}
