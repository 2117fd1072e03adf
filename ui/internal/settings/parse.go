package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/ui/internal/keys"
)

type reader struct {
	Settings
	faults []content.Fault
	chosen map[*keys.Action][]keys.Key
}

func (r *reader) errorf(at content.Position, format string, args ...any) {
	r.faults = append(r.faults, content.Fault{Position: at, Severity: content.Error, Message: fmt.Sprintf(format, args...)})
}

// parse takes the valid settings from a document, and reports the rest in line order.
func parse(doc content.Document) (Settings, []content.Fault) {
	r := reader{Settings: Defaults(), faults: doc.Faults, chosen: map[*keys.Action][]keys.Key{}}
	for _, part := range doc.Root.Parts {
		option, known := optionNamed(part.Key)
		switch {
		case known:
			r.option(option, part)
		case part.Key == "keys":
			r.bindings(part)
		case part.Key == "version":
			if part.Type != "number" {
				r.errorf(part.At, "version must be a number, without quotes, not %s", describe(part))
			} else if part.Text != strconv.Itoa(version) {
				r.errorf(part.At, "this game reads settings of version %d, not %s", version, describe(part))
			}
		case actionNamed(part.Key) != nil:
			r.errorf(part.KeyAt, "%q is an action, and belongs under [keys]", part.Key)
		default:
			names := []string{"version", "keys"}
			for _, o := range Options() {
				names = append(names, o.Name)
			}
			r.errorf(part.KeyAt, "unknown setting %q%s", part.Key, content.DidYouMean(part.Key, names))
		}
	}
	slices.SortStableFunc(r.faults, func(a, b content.Fault) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return r.Settings, r.faults
}

func optionNamed(name string) (Option, bool) {
	for _, o := range Options() {
		if o.Name == name {
			return o, true
		}
	}
	return Option{}, false
}

func actionNamed(name string) *keys.Action {
	for _, a := range keys.All() {
		if a.Name == name {
			return a
		}
	}
	return nil
}

func describe(w content.Written) string {
	switch w.Type {
	case "string":
		return strconv.Quote(w.Text)
	case "number", "boolean":
		return w.Text
	}
	return "a " + w.Type
}

func (r *reader) option(o Option, w content.Written) {
	switch {
	case o.toggles() && w.Type != "boolean":
		r.errorf(w.At, "%s must be true or false, without quotes, not %s", o.Name, describe(w))
	case !slices.Contains(o.Values, w.Text):
		r.errorf(w.At, "%s must be one of %s, not %s%s", o.Name, strings.Join(o.Values, ", "), describe(w),
			content.DidYouMean(w.Text, o.Values))
	default:
		o.set(&r.Settings, w.Text)
	}
}

// binding is one key that the file gives to an action.
type binding struct {
	action *keys.Action
	key    keys.Key
	at     content.Position
}

func (r *reader) bindings(table content.Written) {
	if table.Type != "table" {
		r.errorf(table.At, "keys must be a table, written [keys], not %s", describe(table))
		return
	}
	var all []binding
	for _, part := range table.Parts {
		if a := actionNamed(part.Key); a != nil {
			all = append(all, r.bind(a, part)...)
			continue
		}
		if _, known := optionNamed(part.Key); known {
			r.errorf(part.KeyAt, "%q is a setting, and belongs above [keys]", part.Key)
			continue
		}
		var names []string
		for _, a := range keys.All() {
			names = append(names, a.Name)
		}
		r.errorf(part.KeyAt, "unknown action %q%s", part.Key, content.DidYouMean(part.Key, names))
	}
	r.resolveConflicts(all)
}

// bind gives an action its keys if all of them are valid.
func (r *reader) bind(a *keys.Action, w content.Written) []binding {
	spellings := []content.Written{w}
	if w.Type == "list" {
		spellings = w.Parts
	}
	var bound []keys.Key
	if a == keys.Back {
		bound = slices.Clone(r.Keys.Keys(a))
	}
	var all []binding
	before := len(r.faults)
	for _, s := range spellings {
		key, ok := keys.Parse(s.Text)
		switch {
		case s.Type != "string":
			r.errorf(s.At, `a key is written in quotes, such as "o" or "Ctrl-P", not as %s`, describe(s))
		case !ok:
			r.errorf(s.At, "%q is not a key%s", s.Text, guessKey(s.Text))
		case slices.Contains(bound, key):
		case key.Reserved() != "":
			r.errorf(s.At, "%s cannot be rebound: %s", key, key.Reserved())
		default:
			bound, all = append(bound, key), append(all, binding{a, key, s.At})
		}
	}
	if len(spellings) == 0 && a.NeedsKey() {
		r.errorf(w.At, "%s needs a key, since no other key can %s", a.Name, a.Help)
	}
	if len(r.faults) > before {
		return nil
	}
	r.chosen[a] = bound
	return all
}

func guessKey(spelling string) string {
	candidates := keys.Names()
	if i := strings.LastIndexAny(spelling, "-+ "); i > 0 {
		for _, prefix := range []string{"Ctrl-", "Alt-", "Shift-"} {
			for _, last := range append(keys.Names(), spelling[i+1:]) {
				if _, ok := keys.Parse(prefix + last); ok {
					candidates = append(candidates, prefix+last)
				}
			}
		}
	}
	return cmp.Or(content.DidYouMean(spelling, candidates), `; write one character or a name, such as "o", "Space" or "Ctrl-P"`)
}

// resolveConflicts gives an action its default keys again if one of its new ones
// does something else on the same screen. Those may conflict in turn, so it goes
// on until nothing does.
func (r *reader) resolveConflicts(all []binding) {
	defaults := keys.Defaults()
	slices.SortStableFunc(all, func(a, b binding) int { return b.at.Line - a.at.Line }) // the later one gives way
	for {
		r.Keys = keys.New(r.chosen)
		i := slices.IndexFunc(all, func(b binding) bool {
			return r.Keys.Conflict(b.action, b.key) != nil && !slices.Contains(defaults.Keys(b.action), b.key)
		})
		if i < 0 {
			return
		}
		b := all[i]
		other := r.Keys.Conflict(b.action, b.key)
		r.errorf(b.at, "%q is also the key for %s on the same screen; give %s or %s another key",
			b.key, other.Name, b.action.Name, other.Name)
		delete(r.chosen, b.action)
		all = slices.DeleteFunc(all, func(c binding) bool { return c.action == b.action })
	}
}
