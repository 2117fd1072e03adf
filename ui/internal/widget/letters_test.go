package widget

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gildfall/ui/internal/text"
)

func lettersOf(l *Letters, free string, names ...string) string {
	rows := make([]Row, len(names))
	for i, name := range names {
		rows[i] = Row{ID: name, Line: text.Of(text.Plain, name)}
	}
	l.Assign(rows, []rune(free))
	letters := ""
	for _, row := range rows {
		letters += string(row.Letter)
	}
	return letters
}

func TestALetterWaitsForItsThingUntilTheLettersRunOut(t *testing.T) {
	var l Letters
	assert.Equal(t, "ab", lettersOf(&l, "abc", "axe", "bow"))
	assert.Equal(t, "cb", lettersOf(&l, "abc", "arrow", "bow"), "the axe's letter is kept for it")
	assert.Equal(t, "bac", lettersOf(&l, "abc", "bow", "axe", "arrow"))
	assert.Equal(t, "ba", lettersOf(&l, "abc", "bow", "axe"))
	assert.Equal(t, "cb", lettersOf(&l, "abc", "dart", "bow"), "the arrow has been away longest")
	assert.Equal(t, "acb ", lettersOf(&l, "abc", "egg", "dart", "bow", "fig"), "nothing listed loses its letter")
}

func TestASignInANameIsNotItsKeyWhileALetterIsFree(t *testing.T) {
	assert.Equal(t, "z*", lettersOf(&Letters{}, "z*", "axe*", "bow*"))
}
