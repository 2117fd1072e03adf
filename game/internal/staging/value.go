package staging

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// value is JSON with its keys in the order written.
type value struct {
	key    string     // in the object that holds it
	opens  json.Delim // '{' or '[' if it has parts
	parts  []value
	text   string // of a string, number or boolean
	quoted bool
}

// parse reads JSON that is known to be valid.
func parse(text []byte) value {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	return nextValue(decoder)
}

func nextValue(decoder *json.Decoder) (v value) {
	token, _ := decoder.Token()
	v.opens, _ = token.(json.Delim)
	if v.opens == 0 {
		_, v.quoted = token.(string)
		v.text = fmt.Sprint(token)
		return v
	}
	for decoder.More() {
		key := ""
		if v.opens == '{' {
			key = nextValue(decoder).text
		}
		part := nextValue(decoder)
		part.key = key
		v.parts = append(v.parts, part)
	}
	_, _ = decoder.Token() // the closing bracket
	return v
}
