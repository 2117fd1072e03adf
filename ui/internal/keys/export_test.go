package keys

import "testing"

// DefineForTest adds an action until the test ends, as a later release might.
func DefineForTest(t *testing.T, screens Screen, defaults string) *Action {
	before := actions
	t.Cleanup(func() { actions = before })
	return define("later", screens, defaults, "")
}

// Original lists the defaults that are not marked as new.
func (a *Action) Original() []Key { return a.defaults[:a.original] }
