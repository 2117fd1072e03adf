package record

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func step(n int) Record {
	return Record{Kind: Command, Stamp: Stamp{n, 40, 2, 1}, Data: []byte(`{"do":"skip"}`), Body: []byte(`[{"kind":"rested"}]`), Line: n}
}

func TestALineIsItsCRCAndFourFields(t *testing.T) {
	r := step(57)
	fields := "do\t57 40 2 1\t{\"do\":\"skip\"}\t[{\"kind\":\"rested\"}]"
	assert.Equal(t, fmt.Sprintf("%08x\t%s\n", crc32.ChecksumIEEE([]byte(fields)), fields), string(r.Append(nil)))
}

func scan(t *testing.T, data []byte) File {
	t.Helper()
	f, err := Scan(data)
	require.NoError(t, err)
	return f
}

func TestEveryFlippedBitIsNoticed(t *testing.T) {
	data := Join([]Record{step(1), step(2), step(3)})
	for bit := range (len(data) - 1) * 8 {
		changed := bytes.Clone(data)
		changed[bit/8] ^= 1 << (bit % 8)
		f := scan(t, changed)
		require.Equal(t, 1+bytes.Count(data[:bit/8], []byte("\n")), f.Damaged, "bit %d", bit)
		require.Less(t, len(f.Records), 3)
	}
}

func TestACutIsATornLineAndNeverDamage(t *testing.T) {
	records := []Record{step(1), step(2), step(3)}
	data := Join(records)
	for length := range len(data) + 1 {
		f := scan(t, data[:length])
		whole := bytes.Count(data[:min(length+1, len(data))], []byte("\n")) // a line needs no line feed
		require.Zero(t, f.Damaged)
		require.Equal(t, records[:whole], f.Records)
		require.Equal(t, length > len(Join(f.Records)), f.Torn)
	}
}

func TestWindowsLineEndsAreRead(t *testing.T) {
	records := []Record{step(1), step(2)}
	assert.Equal(t, records, scan(t, bytes.ReplaceAll(Join(records), []byte("\n"), []byte("\r\n"))).Records)
}

func TestBodiesComeBackAndLongOnesShrink(t *testing.T) {
	var p Packer
	for _, text := range []string{"", "[]", "{\n}", strings.Repeat(`{"kind":"rested"},`, 100), strings.Repeat("é\t", 5000)} {
		body := p.Pack([]byte(text))
		assert.NotContains(t, string(body), "\n")
		if len(text) > packAbove {
			assert.Less(t, len(body), len(text)/5)
		}
		back, err := p.Unpack(body)
		require.NoError(t, err)
		assert.Equal(t, text, string(back))
	}
}

func TestABodyHoldsItsOwnTextWithOrWithoutItsSeal(t *testing.T) {
	var p Packer
	text, other := bytes.Repeat([]byte(`{"kind":"rested"},`), 20), bytes.Repeat([]byte(`{"kind":"waited"},`), 20)
	streamOf := func(text []byte) (stream, seal []byte) {
		raw, err := base64.StdEncoding.AppendDecode(nil, p.Pack(text)[1:])
		require.NoError(t, err)
		return raw[:len(raw)-4], raw[len(raw)-4:]
	}
	body := func(parts ...[]byte) []byte {
		return base64.StdEncoding.AppendEncode([]byte("z"), bytes.Join(parts, nil))
	}
	stream, seal := streamOf(text)
	_, otherSeal := streamOf(other)
	for _, b := range [][]byte{text, body(stream), body(stream, seal), body(stream, otherSeal)} {
		assert.True(t, p.Holds(b, text))
		assert.False(t, p.Holds(b, other))
	}

	// The first release reads bodies with the standard library.
	inflated, err := io.ReadAll(flate.NewReaderDict(bytes.NewReader(slices.Concat(stream, seal)), phrases))
	require.NoError(t, err)
	assert.Equal(t, text, inflated)
}

func TestABodyCannotInflateWithoutBound(t *testing.T) {
	var p Packer
	_, err := p.Unpack(p.Pack(make([]byte, MaxBody+1)))
	require.ErrorContains(t, err, "limit of 64 MiB")
	for _, body := range []string{"z", "z!!!!", "zAAAA"} {
		_, err := p.Unpack([]byte(body))
		assert.Error(t, err, body)
	}
}
