package saves

import (
	"encoding/json"

	"gildfall/saves/internal/record"
)

// A migration rewrites a file's records from one format to the next. It works on
// their raw JSON and never on the game's types, which will have moved on.
type migration func([]record.Record) ([]record.Record, error)

// migrations holds the step from format 1 to 2, then from 2 to 3, and so on.
// Adding one is what raises the format.
var migrations []migration

// FormatVersion is the format of the run files that this program writes. It reads
// every earlier one.
func FormatVersion() int { return 1 + len(migrations) }

// migrate brings the records up to today's format, in memory.
func (f *runFile) migrate() (err error) {
	if f.header.Format == FormatVersion() {
		return nil
	}
	for _, step := range migrations[f.header.Format-1:] {
		f.records, err = step(f.records)
		if err != nil {
			return damagedBy(f.path, err)
		}
	}
	f.header = header{}
	if err := json.Unmarshal(f.records[0].Data, &f.header); err != nil {
		return damagedBy(f.path, err)
	}
	f.header.Format, f.migrated = FormatVersion(), true
	f.records[0].Data = marshal(f.header)
	return nil
}
