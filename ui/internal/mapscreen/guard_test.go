package mapscreen

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
)

func TestAKeyTappedThroughTheStartOrEndOfABattleIsHeldBack(t *testing.T) {
	bound, foeInSight := keys.Defaults(), &play.View{Others: []play.Unit{{Foe: true}}}
	for action, event := range map[*keys.Action]play.Kind{keys.Attack: play.BattleEnded, keys.Skip: play.BattleBegan} {
		var g keyGuard
		key, now := bound.Keys(action)[0], time.Now()
		g.admit(key, now)
		g.holdAfter(foeInSight, []play.Event{{Kind: event}}, bound)
		assert.False(t, g.admit(key, now.Add(300*time.Millisecond)), event)
		assert.True(t, g.admit(key, now.Add(2*time.Second)), event)
	}
}
