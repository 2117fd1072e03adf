// Package dice holds seeded random streams that can be saved, and dice. A seed
// gives the same numbers on every platform.
package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strconv"
	"strings"
)

// Stream is a source of random numbers. It is a plain value: a copy goes on to
// give the same numbers, and two streams are equal if they will.
type Stream struct {
	pcg rand.PCG
}

// Seed turns what a player typed into a seed. A number stands for itself, and
// any other text for a digest of it. Surrounding space is ignored.
func Seed(text string) uint64 {
	text = strings.TrimSpace(text)
	if n, err := strconv.ParseUint(text, 10, 64); err == nil {
		return n
	}
	sum := sha256.Sum256([]byte(text))
	return binary.BigEndian.Uint64(sum[:])
}

// New returns the stream for one purpose, such as ("floor", 3), in the run with
// that seed. Streams that differ in any argument are unrelated.
func New(seed uint64, label string, n int) Stream {
	key := binary.BigEndian.AppendUint64(make([]byte, 0, 64), seed)
	key = binary.BigEndian.AppendUint64(key, uint64(int64(n)))
	sum := sha256.Sum256(append(key, label...))
	var s Stream
	s.pcg.Seed(binary.BigEndian.Uint64(sum[:8]), binary.BigEndian.Uint64(sum[8:]))
	return s
}

// below draws evenly from 0 to n-1 by Lemire's method. It is spelled out, since
// going through rand.Rand would move every stream to the heap.
func (s *Stream) below(n uint64) uint64 {
	hi, lo := bits.Mul64(s.pcg.Uint64(), n)
	if lo < n {
		for biased := -n % n; lo < biased; {
			hi, lo = bits.Mul64(s.pcg.Uint64(), n)
		}
	}
	return hi
}

// IntN draws from 0 to n-1. If n is under 2 it returns 0 and draws nothing.
func (s *Stream) IntN(n int) int {
	if n < 2 {
		return 0
	}
	return int(s.below(uint64(n)))
}

// Between draws from lo to hi inclusive. Unless hi is above lo it returns lo
// and draws nothing.
func (s *Stream) Between(lo, hi int) int {
	if hi <= lo {
		return lo
	}
	return int(int64(lo) + int64(s.below(uint64(int64(hi)-int64(lo))+1)))
}

// D100 draws from 1 to 100.
func (s *Stream) D100() int { return 1 + s.IntN(100) }

// Shuffle puts n things in a random order by calling swap.
func (s *Stream) Shuffle(n int, swap func(i, j int)) {
	for i := n - 1; i > 0; i-- {
		swap(i, s.IntN(i+1))
	}
}

// Weighted draws an index, each in proportion to its weight. It returns -1 and
// draws nothing if no weight is above 0.
func (s *Stream) Weighted(weights []int) int {
	var total uint64
	for _, w := range weights {
		total += uint64(max(w, 0))
	}
	if total == 0 {
		return -1
	}
	i := 0
	for left := s.below(total); left >= uint64(max(weights[i], 0)); i++ {
		left -= uint64(max(weights[i], 0))
	}
	return i
}

// pcgTag opens the binary form of a rand.PCG.
const pcgTag = "pcg:"

// MarshalText writes the stream as 32 hexadecimal digits.
func (s Stream) MarshalText() ([]byte, error) {
	state, err := s.pcg.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return hex.AppendEncode(nil, state[len(pcgTag):]), nil
}

// UnmarshalText reads what MarshalText wrote.
func (s *Stream) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode([]byte(pcgTag), text)
	if err != nil || s.pcg.UnmarshalBinary(state) != nil {
		return fmt.Errorf("%.40q is not the state of a random stream", text)
	}
	return nil
}
