package record

import (
	"bytes"
	"compress/flate"
	_ "embed"
	"encoding/base64"
	"fmt"
	"io"
)

// phrases is the preset dictionary of every compressed body. It is what makes a
// single command's events worth compressing, and it is part of the format: any
// change to it would garble every stored run.
//
//go:embed phrases.txt
var phrases []byte

const (
	// MaxBody bounds a body once it is inflated. It has room for the largest content.
	MaxBody = 64 << 20

	packedMark = 'z' // no JSON starts with it
	packAbove  = 200 // bytes; shorter bodies stay readable
	level      = 4   // higher ones double the time for a few percent
	// fastAbove is a size that only content reaches. Content is packed while the
	// player waits for the first screen, so it trades some room for time.
	fastAbove = 128 << 10
)

// Packer compresses and inflates bodies, reusing its large buffers. The zero
// Packer is ready.
type Packer struct {
	deflater *flate.Writer
	inflater io.Reader
	source   bytes.Reader
	buffer   bytes.Buffer
	raw      []byte
}

// Pack returns a new body that holds text.
func (p *Packer) Pack(text []byte) []byte {
	if len(text) <= packAbove && !bytes.ContainsAny(text, "\r\n") {
		return bytes.Clone(text)
	}
	// The levels are valid and a buffer takes every write, so nothing here can fail.
	p.buffer.Reset()
	w := p.deflater
	switch {
	case len(text) > fastAbove:
		w, _ = flate.NewWriter(&p.buffer, flate.BestSpeed)
	case w == nil:
		w, _ = flate.NewWriterDict(&p.buffer, level, phrases)
		p.deflater = w
	default:
		w.Reset(&p.buffer)
	}
	_, _ = w.Write(text)
	_ = w.Close()
	return base64.StdEncoding.AppendEncode([]byte{packedMark}, p.buffer.Bytes())
}

// Holds reports whether a body holds just this text.
func (p *Packer) Holds(body, text []byte) bool {
	held, err := p.Unpack(body)
	return err == nil && bytes.Equal(held, text)
}

// Unpack returns the text of a body. It is good until the Packer is next used.
func (p *Packer) Unpack(body []byte) (text []byte, err error) {
	if len(body) == 0 || body[0] != packedMark {
		return body, nil
	}
	p.raw, err = base64.StdEncoding.AppendDecode(p.raw[:0], body[1:])
	if err != nil {
		return nil, err
	}
	p.source.Reset(p.raw)
	if resetter, ok := p.inflater.(flate.Resetter); !ok {
		p.inflater = flate.NewReaderDict(&p.source, phrases)
	} else if err := resetter.Reset(&p.source, phrases); err != nil {
		return nil, err
	}
	p.buffer.Reset()
	const usualRatio = 5
	p.buffer.Grow(min(usualRatio*len(p.raw), MaxBody))
	if _, err := p.buffer.ReadFrom(io.LimitReader(p.inflater, MaxBody+1)); err != nil {
		return nil, err
	}
	if p.buffer.Len() > MaxBody {
		return nil, fmt.Errorf("it inflates past the limit of %d MiB", MaxBody>>20)
	}
	return p.buffer.Bytes(), nil
}
