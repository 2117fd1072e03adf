package term

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	esc = '\x1b'
	// escKey spells Esc in a way that cannot run into what follows it.
	escKey = "\x1b[27u"
	// maxKeyGap is how long the halves of one key may be apart on a slow line.
	maxKeyGap = 100 * time.Millisecond
	// fullRead is the length from which a read may have been cut short by some buffer.
	fullRead = 255
)

// inputFilter rewrites the input that tcell misreads. It takes Alt-] and a few
// others for the start of a string that never ends, loses two Escs in a row,
// waits before reporting a single one, and spins on bytes that are not UTF-8.
type inputFilter struct {
	held []byte // the start of a key, with which the last read ended
	told bool   // it was a lone Esc, and has been passed on as one
}

// rewrite rewrites one read, which had to wait that long for its input.
func (s *inputFilter) rewrite(in []byte, waited time.Duration) []byte {
	cut := len(in) >= fullRead
	if s.continues(in, waited) {
		in = append(s.held, in...)
	}
	s.held, s.told = nil, false
	out := make([]byte, 0, len(in)+len(escKey))
	for len(in) > 0 {
		spelling, size := firstKey(in)
		if size == 0 {
			s.held = append([]byte(nil), in...)
			if s.told = !cut && string(in) == string(esc); s.told {
				out = append(out, escKey...)
			}
			break
		}
		out, in = append(out, spelling...), in[size:]
	}
	return out
}

func (s *inputFilter) continues(in []byte, waited time.Duration) bool {
	if len(s.held) == 0 || len(in) == 0 || waited > maxKeyGap {
		return false
	}
	return !s.told || len(in) > 1 && (in[0] == '[' || in[0] == 'O')
}

// firstKey returns a safe spelling of the first key and how many bytes it took,
// or 0 if they are not all there.
func firstKey(in []byte) (spelling string, size int) {
	if in[0] == esc {
		return escaped(in)
	}
	if !utf8.FullRune(in) {
		return "", 0
	}
	r, size := utf8.DecodeRune(in)
	if r == utf8.RuneError {
		return "", size
	}
	return string(r), size
}

// The numpad's keys as a terminal left in application mode sends them after
// "Esc O", and what they stand for.
const (
	keypadCodes = "Mjklmnopqrstuvwxy"
	keypadKeys  = "\r*+,-./0123456789"
)

func escaped(in []byte) (spelling string, size int) {
	switch {
	case len(in) == 1, len(in) == 2 && (in[1] == '[' || in[1] == 'O'):
		return "", 0
	case in[1] == 'O' && strings.IndexByte(keypadCodes, in[2]) >= 0:
		return string(keypadKeys[strings.IndexByte(keypadCodes, in[2])]), 3
	case (in[1] == '[' || in[1] == 'O') && printable(in[2]):
		return string(in[:2]), 2
	case printable(in[1]):
		return fmt.Sprintf("\x1b[%d;3u", in[1]), 2
	}
	return escKey, 1
}

func printable(b byte) bool { return b >= ' ' && b <= '~' }
