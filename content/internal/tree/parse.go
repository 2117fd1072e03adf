package tree

import (
	"fmt"

	"github.com/tidwall/gjson"
)

// ParseJSON makes a tree of what AppendJSON wrote. The text must be valid JSON.
// gjson takes under half the time of encoding/json.
func ParseJSON(text string) (*Node, error) { return fromJSON(gjson.Parse(text), 0) }

// maxJSONDepth is deeper than a file can nest.
const maxJSONDepth = 40

func fromJSON(value gjson.Result, depth int) (*Node, error) {
	switch {
	case value.Type == gjson.String:
		return NewString(value.Str), nil
	case value.IsBool():
		return NewBool(value.Bool()), nil
	case value.Type == gjson.Number && IsDecimal(value.Raw):
		return &Node{Kind: Number, Text: value.Raw}, nil
	case value.Type != gjson.JSON || depth > maxJSONDepth:
		return nil, fmt.Errorf("unexpected value %s", Quote(value.Raw))
	}
	n := &Node{Kind: List}
	if value.IsObject() {
		n.Kind = Table
	}
	for key, inner := range value.ForEach {
		kid, err := fromJSON(inner, depth+1)
		if err != nil {
			return nil, err
		}
		kid.Key = key.Str
		if last := len(n.Kids) - 1; n.Kind == Table && last >= 0 && n.Kids[last].Key >= kid.Key {
			return nil, fmt.Errorf("the key %s is out of order", Quote(kid.Key))
		}
		n.Kids = append(n.Kids, kid)
	}
	return n, nil
}
