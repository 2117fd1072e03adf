package play

import "encoding/json"

// AppendEvents appends events as a JSON list, which is never null.
func AppendEvents(dst []byte, events []Event) []byte {
	if len(events) == 0 {
		return append(dst, "[]"...)
	}
	return appendJSON(dst, events)
}

// AppendCommand appends a command as JSON.
func AppendCommand(dst []byte, c Command) []byte { return appendJSON(dst, c) }

func appendJSON(dst []byte, plainData any) []byte {
	text, _ := json.Marshal(plainData) // plain data cannot fail
	return append(dst, text...)
}
