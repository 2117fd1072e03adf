package term

import (
	"bytes"
	"slices"
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	// maxKeyGap is how long the halves of one key may be apart on a slow line.
	maxKeyGap = 100 * time.Millisecond
	// fullRead is the length from which a read may have been cut short by some buffer.
	fullRead = 255

	pasteStart, pasteEnd = "\x1b[200~", "\x1b[201~"
	// maxPaste is how many bytes of a paste are kept. No field holds as many.
	maxPaste = 4096
	// A paste whose end never comes is ended by a key: a read of at most maxKeyBytes
	// after a pause of pasteGap. A paste that has only stalled goes on in longer reads.
	maxKeyBytes = 16
	pasteGap    = 500 * time.Millisecond
)

// inputFilter rewrites input so that tcell's parser reads it rightly. It passes on
// only whole keys and whole pastes, so the parser is never left in the middle of one.
type inputFilter struct {
	held    []byte // the start of a key or of a paste's end, with which the last read ended
	escSent bool   // held is a lone Esc, and has been passed on as that key

	pasting bool
	paste   []byte
}

// rewrite filters one read, which had to wait that long for its input.
func (f *inputFilter) rewrite(in []byte, waited time.Duration) (out []byte) {
	full := len(in) >= fullRead
	joined := slices.Concat(f.held, in)
	switch {
	case len(in) == 0:
		return nil
	case f.pasting && waited >= pasteGap && len(in) <= maxKeyBytes && !bytes.Contains(joined, []byte(pasteEnd)):
		out = f.endPaste()
	case f.pasting || f.continuesKey(joined, waited):
		in = joined
	}
	f.held, f.escSent = nil, false
	for len(in) > 0 {
		spelling, size := f.next(in)
		if size == 0 {
			break
		}
		out, in = append(out, spelling...), in[size:]
	}
	f.held = bytes.Clone(in)
	if string(in) == "\x1b" && !full && !f.pasting { // Esc must not wait to see what follows it
		out, f.escSent = append(out, escKey...), true
	}
	return out
}

// continuesKey reports whether a read completes the held bytes, given the two joined.
func (f *inputFilter) continuesKey(joined []byte, waited time.Duration) bool {
	couldBeAKey := len(f.held) <= 2 && bytes.HasPrefix(f.held, []byte{esc}) // Esc, Alt-[ or Alt-O
	switch {
	case !couldBeAKey || bytes.HasPrefix(joined, []byte(pasteStart)):
		return true
	case waited > maxKeyGap:
		return false
	}
	return !f.escSent || joined[1] == '[' || joined[1] == 'O'
}

// next takes a key or some pasted text from the input. It returns what to pass on,
// and how many bytes it took: 0 if it needs more.
func (f *inputFilter) next(in []byte) (spelling string, size int) {
	switch {
	case !f.pasting && bytes.HasPrefix(in, []byte(pasteStart)):
		f.pasting = true
		return "", len(pasteStart)
	case !f.pasting:
		return firstKey(in)
	case bytes.HasPrefix(in, []byte(pasteEnd)):
		return string(f.endPaste()), len(pasteEnd)
	case len(in) < len(pasteEnd) && string(in) == pasteEnd[:len(in)]:
		return "", 0
	case len(f.paste) < maxPaste:
		f.paste = append(f.paste, in[0])
	}
	return "", 1
}

// endPaste returns the paste in its brackets, as valid text without control
// characters. tcell keeps a line end only as a carriage return.
func (f *inputFilter) endPaste() []byte {
	text := bytes.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\r':
			return '\r'
		case r == utf8.RuneError || unicode.IsControl(r) && r != '\t':
			return -1
		}
		return r
	}, bytes.ReplaceAll(f.paste, []byte("\r\n"), []byte("\n")))
	f.pasting, f.paste = false, nil
	return []byte(pasteStart + string(text) + pasteEnd)
}
