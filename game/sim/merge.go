package sim

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// longestLine bounds a line of results. A detailed run takes about 15 KB.
const longestLine = 16 << 20

// Merger reads results that were printed as JSON back into a Report.
type Merger struct {
	report *Report
	seen   map[string]string // where each seed was read
}

// NewMerger returns a Merger that adds to a report.
func NewMerger(report *Report) *Merger { return &Merger{report, map[string]string{}} }

// Read adds a file's lines. It refuses a seed that it has read before, and
// results of another bot, party or content, since either would skew the figures.
func (m *Merger) Read(name string, file io.Reader) error {
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, longestLine)
	var results []Result
	for n := 1; lines.Scan(); n++ {
		line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")))
		if len(line) == 0 {
			continue
		}
		place := fmt.Sprintf("%s:%d", name, n)
		r, err := m.parse(line, results)
		results = append(results, r)
		if err == nil && len(results) == len(m.report.tallies) {
			m.seen[r.Seed] = place
			err, results = m.report.Add(results), nil
		}
		if err != nil {
			return fmt.Errorf("%s: %w", place, err)
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if len(results) > 0 {
		return fmt.Errorf("%s: seed %s has no second result to compare", name, results[0].Seed)
	}
	return nil
}

// parse reads a line, given the results that its seed has so far.
func (m *Merger) parse(line []byte, earlier []Result) (r Result, err error) {
	err = json.Unmarshal(line, &r)
	switch {
	case err != nil || r.Seed == "" || r.Outcome != Won && r.Outcome != Lost && r.Outcome != Stuck:
		return r, errors.New("this is not a line that sim --json prints")
	case strings.ContainsFunc(r.Seed, unicode.IsControl):
		return r, errors.New("its seed holds a control character")
	case r.Against && !m.report.compares():
		return r, errors.New("this is half of a comparison: merge it with the same --against")
	case r.Against != (len(earlier) > 0) || r.Against && earlier[0].Seed != r.Seed:
		return r, errors.New("a comparison needs two results for each seed, one after the other")
	case m.seen[r.Seed] != "":
		return r, fmt.Errorf("seed %s is also at %s", r.Seed, m.seen[r.Seed])
	}
	if digest := m.report.tallies[len(earlier)].cat.Digest(); r.Detail != nil && !strings.HasSuffix(r.Detail.Setting, contentMark(digest)) {
		return r, fmt.Errorf("it was played on other content (%q): merge it with the same --content", r.Detail.Setting)
	}
	return r, nil
}

// contentMark is how a Setting ends.
func contentMark(digest string) string { return fmt.Sprintf("content %.8s", digest) }
