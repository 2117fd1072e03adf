package play

import (
	"encoding/json"
	"strconv"

	"gildfall/world"
)

// AppendEvents appends events as a JSON list, byte for byte as package json
// writes one that is not nil. Verifying a run does this for every command, and
// with package json the whole of `replay --verify` takes 8% more CPU time.
// A test names any field that is left out.
func AppendEvents(dst []byte, events []Event) []byte {
	out := append(buffer(dst), '[')
	for i := range events {
		if i > 0 {
			out = append(out, ',')
		}
		out = out.event(&events[i])
	}
	return append(out, ']')
}

// AppendCommand appends a command as JSON.
func AppendCommand(dst []byte, c Command) []byte {
	text, _ := json.Marshal(c) // plain data cannot fail
	return append(dst, text...)
}

// buffer is JSON being written. Its methods that take a key leave out a zero value.
type buffer []byte

func (b buffer) event(e *Event) buffer {
	return b.raw(`{"kind":`).quote(string(e.Kind)).
		who(`,"actor":`, &e.Actor).
		who(`,"target":`, &e.Target).
		ref(`,"thing":`, &e.Thing).
		ref(`,"source":`, &e.Source).
		point(`,"at":`, e.At).
		number(`,"amount":`, e.Amount).
		number(`,"rounds":`, e.Rounds).
		text(`,"type":`, e.Type).
		text(`,"resource":`, e.Resource).
		flag(`,"critical":`, e.Critical).
		text(`,"text":`, e.Text).
		rolls(`,"rolls":`, e.Rolls).
		work(`,"work":`, &e.Work).
		flag(`,"quiet":`, e.Quiet).raw(`}`)
}

func (b buffer) who(key string, w *Who) buffer {
	if *w == (Who{}) {
		return b
	}
	return b.raw(key).raw(`{"id":`).digits(int(w.ID)).
		text(`,"name":`, w.Name).flag(`,"hero":`, w.Hero).flag(`,"ally":`, w.Ally).raw(`}`)
}

func (b buffer) ref(key string, r *Ref) buffer {
	if *r == (Ref{}) {
		return b
	}
	return b.raw(key).raw(`{"kind":`).quote(r.Kind).raw(`,"id":`).quote(r.ID).text(`,"name":`, r.Name).raw(`}`)
}

func (b buffer) point(key string, p world.Point) buffer {
	if p == (world.Point{}) {
		return b
	}
	return b.raw(key).raw(`{"x":`).digits(p.X).raw(`,"y":`).digits(p.Y).raw(`}`)
}

func (b buffer) rolls(key string, rolls []Roll) buffer {
	if len(rolls) == 0 {
		return b
	}
	b = b.raw(key)
	start := len(b)
	for i := range rolls {
		r := &rolls[i]
		b = b.raw(`,{"check":`).quote(string(r.Check)).raw(`,"chance":`).digits(r.Chance).
			numbers(`,"terms":`, r.Terms).text(`,"certain":`, r.Certain).number(`,"most":`, r.Most).
			number(`,"rolled":`, r.Rolled).raw(`}`)
	}
	return b.enclose(start, '[', ']')
}

func (b buffer) numbers(key string, numbers []int) buffer {
	if len(numbers) == 0 {
		return b
	}
	b = b.raw(key)
	start := len(b)
	for _, n := range numbers {
		b = b.raw(`,`).digits(n)
	}
	return b.enclose(start, '[', ']')
}

func (b buffer) work(key string, w *Work) buffer {
	if *w == (Work{}) {
		return b
	}
	b = b.raw(key)
	return b.number(`,"power":`, w.Power).
		number(`,"attack":`, w.Attack).
		number(`,"bonus":`, w.Bonus).
		number(`,"defense":`, w.Defense).
		number(`,"resistance":`, w.Resistance).
		number(`,"result":`, w.Result).
		number(`,"factor":`, w.Factor).
		number(`,"absorbed":`, w.Absorbed).enclose(len(b), '{', '}')
}

// enclose brackets what follows start, where each member began with a comma.
func (b buffer) enclose(start int, opening, closing byte) buffer {
	b[start] = opening
	return append(b, closing)
}

func (b buffer) number(key string, n int) buffer {
	if n == 0 {
		return b
	}
	return b.raw(key).digits(n)
}

func (b buffer) text(key, s string) buffer {
	if s == "" {
		return b
	}
	return b.raw(key).quote(s)
}

func (b buffer) flag(key string, set bool) buffer {
	if !set {
		return b
	}
	return b.raw(key).raw("true")
}

func (b buffer) raw(s string) buffer { return append(b, s...) }

func (b buffer) digits(n int) buffer { return strconv.AppendInt(b, int64(n), 10) }

func (b buffer) quote(s string) buffer {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			escaped, _ := json.Marshal(s) // any string can be
			return append(b, escaped...)
		}
	}
	return append(append(append(b, '"'), s...), '"')
}
