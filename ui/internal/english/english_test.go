package english

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"gildfall/internal/plural"
)

func TestNamesTakeTheRightArticlesAndPlurals(t *testing.T) {
	for one, many := range map[string]string{
		"a rat": "rats", "an ogre": "ogres", "a leech": "leeches", "a harpy": "harpies", "a drayman": "draymen", "a shaman": "shamans",
		"a lady in waiting": "ladies in waiting", "a ring of thorns": "rings of thorns", "a unicorn": "unicorns", "an abbess": "abbesses",
		"arrows": "arrows", "an hourglass": "hourglasses", "a thief": "thieves", "an honest weight": "honest weights", "a hone": "hones",
	} {
		name := regexp.MustCompile(`^an? `).ReplaceAllString(one, "")
		assert.Equal(t, one, Article(name)+name)
		assert.Equal(t, many, plural.Of(name))
	}
}

func TestOneOfAResourceIsSingular(t *testing.T) {
	assert.Equal(t, []string{"1 dose", "2 doses", "1 stress"}, []string{Amount("1", "doses"), Amount("2", "doses"), Amount("1", "stress")})
}
