package saves

import (
	"encoding/json"
	"fmt"
	"io"

	"gildfall/saves/internal/record"
)

// exported is a record as plain JSON.
type exported struct {
	Line     int             `json:"line"`
	Kind     record.Kind     `json:"kind"`
	Commands int             `json:"commands"`
	Turn     int             `json:"turn"`
	Depth    int             `json:"depth"`
	Battles  int             `json:"battles"`
	Data     json.RawMessage `json:"data"`
	Body     json.RawMessage `json:"body"`
}

// Export writes a run file's records as a JSON object a line, with their bodies
// inflated. Of a damaged file it writes what can be read, and then says so.
func Export(w io.Writer, file string) error {
	f, err := readRun(file)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for _, r := range f.records {
		body, err := f.packer.Unpack(r.Body)
		if err != nil {
			f.noteDamage(r.Line)
			continue
		}
		line := exported{r.Line, r.Kind, r.Commands, r.Turn, r.Depth, r.Battles, rawJSON(r.Data), rawJSON(body)}
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	if f.damaged != 0 {
		return fmt.Errorf("%s: %w at line %d", file, ErrDamaged, f.damaged)
	}
	return nil
}
