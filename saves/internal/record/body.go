package record

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/flate" // it packs in half the time of the standard one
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
	level      = 5   // higher ones double the time for a few percent
	// fastAbove is a size that only content reaches. A pack's is packed while the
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
	p.buffer.Grow(len(text) / 3) // more than it usually takes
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
	return p.packWith(w, text)
}

// PackTightly returns the smallest body that holds a long text, and takes its time.
func PackTightly(text []byte) []byte {
	var p Packer
	w, _ := flate.NewWriter(&p.buffer, flate.BestCompression) // the level is valid
	return p.packWith(w, text)
}

// packWith takes a deflater that writes to the empty buffer.
func (p *Packer) packWith(w *flate.Writer, text []byte) []byte {
	_, _ = w.Write(text)
	_ = w.Close()
	stream := p.buffer.Bytes()
	return base64.StdEncoding.AppendEncode([]byte{packedMark}, binary.BigEndian.AppendUint32(stream, seal(stream, text)))
}

// seal follows a deflate stream, where an inflater never reads. It vouches that the
// stream holds the text, and is broken by a change to either.
func seal(stream, text []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(stream), crc32.IEEETable, text)
}

// Holds reports whether a body holds just this text. It inflates the body only if
// its seal does not say so, as when it has none.
func (p *Packer) Holds(body, text []byte) bool {
	if isPacked(body) && p.decode(body) == nil {
		end := len(p.raw) - crc32.Size
		if end > 0 && binary.BigEndian.Uint32(p.raw[end:]) == seal(p.raw[:end], text) {
			return true
		}
	}
	held, err := p.Unpack(body)
	return err == nil && bytes.Equal(held, text)
}

func isPacked(body []byte) bool { return len(body) > 0 && body[0] == packedMark }

// decode leaves a packed body's bytes in raw.
func (p *Packer) decode(body []byte) (err error) {
	p.raw, err = base64.StdEncoding.AppendDecode(p.raw[:0], body[1:])
	return err
}

// Unpack returns the text of a body. It is good until the Packer is next used.
func (p *Packer) Unpack(body []byte) ([]byte, error) {
	if !isPacked(body) {
		return body, nil
	}
	if err := p.decode(body); err != nil {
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
