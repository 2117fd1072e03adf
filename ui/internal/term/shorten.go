package term

import "bytes"

// Wherever the style changes, tcell resets it and spells the new one out in full. On a
// map nearly every cell has another ink on the same paper, so that is half of a frame.

const (
	csi        = "\x1b["
	resetStyle = csi + "m"
	// resetCursor follows each frame that shows the cursor, and would undo the shape that the player chose.
	resetCursor = csi + "0 q"
)

// pen is a style, as the parameters that set it. An empty part is the terminal's default.
type pen struct{ ink, paper, effects []byte }

// appendShortened appends tcell's output, with each style but the first given as a
// change to the one before.
func appendShortened(dst, out []byte) []byte {
	var held pen
	for {
		next := bytes.IndexByte(out, esc)
		if next < 0 {
			return append(dst, out...)
		}
		dst, out = append(dst, out[:next]...), out[next:]
		_, _, setsStyle := cutStyle(out)
		switch {
		case bytes.HasPrefix(out, []byte(resetCursor)):
			out = out[len(resetCursor):]
		case bytes.HasPrefix(out, []byte(resetStyle)):
			var wanted pen
			wanted, out = readPen(out[len(resetStyle):])
			dst, held = wanted.appendAfter(held, dst), wanted
		case setsStyle:
			held = pen{}
			fallthrough
		default:
			dst, out = append(dst, esc), out[1:]
		}
	}
}

// cutStyle takes a leading "Esc [ parameters m" apart.
func cutStyle(out []byte) (parameters, rest []byte, found bool) {
	rest, found = bytes.CutPrefix(out, []byte(csi))
	end := bytes.IndexFunc(rest, func(r rune) bool { return r < '0' || r > ';' })
	if !found || end < 1 || rest[end] != 'm' {
		return nil, out, false
	}
	return rest[:end], rest[end+1:], true
}

// readPen reads the sequences that follow a reset.
func readPen(out []byte) (p pen, rest []byte) {
	for {
		parameters, rest, found := cutStyle(out)
		if !found {
			return p, out
		}
		for len(parameters) > 0 {
			var setting []byte
			setting, parameters = cutSetting(parameters)
			p.set(setting)
		}
		out = rest
	}
}

// cutSetting takes the first parameter, with those that spell its colour.
func cutSetting(parameters []byte) (setting, rest []byte) {
	count := 1
	if len(parameters) > 4 {
		switch string(parameters[1:5]) {
		case "8;5;":
			count = 3
		case "8;2;":
			count = 5
		}
	}
	for i, c := range parameters {
		if c == ';' {
			count--
		}
		if count == 0 {
			return parameters[:i], parameters[i+1:]
		}
	}
	return parameters, nil
}

func (p *pen) set(setting []byte) {
	code := 0
	for i := 0; i < len(setting) && setting[i] <= '9'; i++ {
		code = 10*code + int(setting[i]-'0')
	}
	switch code / 10 {
	case 3, 9:
		p.ink = setting
	case 4, 10:
		p.paper = setting
	default:
		p.effects = append(append(p.effects, setting...), ';')
	}
}

// appendAfter appends the sequence that changes the held pen into this one. It begins
// with a reset if something must be turned off, or if the held pen is blank, as an unknown one is.
func (p pen) appendAfter(held pen, dst []byte) []byte {
	start := len(dst)
	dst = append(dst, csi...)
	blank := held.ink == nil && held.paper == nil && held.effects == nil
	if blank || !bytes.HasPrefix(p.effects, held.effects) || p.ink == nil && held.ink != nil || p.paper == nil && held.paper != nil {
		dst, held = append(dst, "0;"...), pen{}
	}
	if !bytes.Equal(p.ink, held.ink) {
		dst = append(append(dst, p.ink...), ';')
	}
	if !bytes.Equal(p.paper, held.paper) {
		dst = append(append(dst, p.paper...), ';')
	}
	dst = append(dst, p.effects[len(held.effects):]...)
	if len(dst) == start+len(csi) {
		return dst[:start]
	}
	dst[len(dst)-1] = 'm'
	return dst
}
