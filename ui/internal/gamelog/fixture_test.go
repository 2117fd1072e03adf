package gamelog

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/phrase/phrasetest"
)

func told(entries []Entry) string {
	return strings.Join(phrase.Each(entries, func(e Entry) string { return e.Line.String() }), "\n")
}

var (
	bram = play.Who{ID: 1, Name: "Bram", Hero: true}
	edda = play.Who{ID: 2, Name: "Edda", Hero: true}
	fenn = play.Who{ID: 3, Name: "Fenn", Hero: true}
	hob  = play.Who{ID: 4, Name: "hob", Hero: true}
	wolf = play.Who{ID: 5, Name: "grey wolf"}
	mate = play.Who{ID: 6, Name: "grey wolf"}
	ogre = play.Who{ID: 7, Name: "ogre"}
	king = play.Who{ID: 8, Name: "King Log"}

	sword  = play.Ref{Kind: "item", ID: "t-sword", Name: "sabre"}
	spark  = play.Ref{Kind: "item", ID: "t-spark", Name: "spark"}
	salve  = play.Ref{Kind: "item", ID: "t-salve", Name: "ointment"}
	nails  = play.Ref{Kind: "tile", ID: "t-nails", Name: "nails"}
	pool   = play.Ref{Kind: "tile", ID: "t-pool", Name: "pool"}
	soaked = play.Ref{Kind: "status", ID: "t-soaked", Name: "soaked"}
)

func used(actor play.Who, item play.Ref, target play.Who) play.Event {
	return play.Event{Kind: play.Used, Actor: actor, Thing: item, Target: target}
}

func blow(actor play.Who, item play.Ref, target play.Who, amount int, damage string) play.Event {
	return play.Event{
		Kind: play.Damaged, Text: "blow", Actor: actor, Thing: item, Target: target, Amount: amount, Type: damage, Resource: "hp",
		Work: play.Work{Power: amount, Result: amount},
	}
}

func missed(actor play.Who, item play.Ref, target play.Who) play.Event {
	return play.Event{Kind: play.Missed, Actor: actor, Thing: item, Target: target}
}

func trap(target play.Who, amount int) play.Event {
	return play.Event{Kind: play.Damaged, Text: "effect", Source: nails, Target: target, Amount: amount, Type: "stabbing", Resource: "hp"}
}

func fixture(t testing.TB) *Narrator { return New(phrasetest.Catalog(t)) }

func standard(t testing.TB) *Narrator {
	cat, err := content.Standard()
	require.NoError(t, err)
	return New(cat)
}
