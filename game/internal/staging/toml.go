package staging

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// widest is the length past which a line is broken up, if it can be.
const widest = 110

// toml lays a table out for people to read: a line for each key, and a header for each actor.
func (t table) toml(name, steps string) string {
	encoded, _ := json.Marshal(t) // it is plain data
	var out strings.Builder
	fmt.Fprintf(&out, "[scenario.%s]\n", Key(name))
	for _, v := range parse(encoded).parts {
		if v.key != "actor" {
			out.WriteString(assignment(v.key, v))
			continue
		}
		out.WriteString(steps)
		for _, actor := range v.parts {
			fmt.Fprintf(&out, "\n[scenario.%s.actor.%s]\n", Key(name), actor.key)
			for _, v := range actor.parts {
				if v.key == "start" {
					out.WriteString(assignments("", v))
				} else {
					out.WriteString(assignment(v.key, v))
				}
			}
		}
	}
	return out.String()
}

func assignments(prefix string, table value) (lines string) {
	for _, v := range table.parts {
		key := Key(v.key)
		if prefix == "legend." {
			key = strconv.Quote(v.key)
		}
		lines += assignment(prefix+key, v)
	}
	return lines
}

func assignment(key string, v value) string {
	line := key + " = " + inline(v) + "\n"
	hasDrawing := slices.ContainsFunc(v.parts, func(part value) bool { return part.key == "field" })
	switch {
	case key == "map" || key == "battle.field":
		return key + " = '''\n" + strings.Join(each(v.parts, func(row value) string { return row.text }), "\n") + "'''\n"
	case v.opens == '{' && (len(line) > widest || key == "legend" || hasDrawing):
		return assignments(key+".", v)
	case v.opens == '[':
		return key + " = " + List(each(v.parts, inline), len(key)) + "\n"
	}
	return line
}

// List spells a list of values that follows a key of some length, over several lines if it must.
func List(values []string, key int) string {
	line := "[" + strings.Join(values, ", ") + "]"
	if key+len(line) <= widest {
		return line
	}
	var rows []string
	for _, value := range values {
		if last := len(rows) - 1; last >= 0 && len(rows[last])+len(value) < widest {
			rows[last] += " " + value + ","
		} else {
			rows = append(rows, "  "+value+",")
		}
	}
	return "[\n" + strings.Join(rows, "\n") + "\n]"
}

// loneKeys are those for which a table with no other key is written as its value.
var loneKeys = []string{"item", "blessing", "tile", "event"}

func inline(v value) string {
	switch {
	case v.opens == '[':
		return "[" + strings.Join(each(v.parts, inline), ", ") + "]"
	case len(v.parts) == 1 && slices.Contains(loneKeys, v.parts[0].key) && v.parts[0].quoted:
		return inline(v.parts[0])
	case len(v.parts) > 0:
		return "{ " + strings.Join(each(v.parts, func(part value) string { return Key(part.key) + " = " + inline(part) }), ", ") + " }"
	case v.opens == '{':
		return "{}"
	case v.quoted:
		return strconv.Quote(v.text)
	}
	return v.text
}

const bareKey = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-"

// Key spells a key as TOML needs it.
func Key(key string) string {
	if key != "" && strings.Trim(key, bareKey) == "" {
		return key
	}
	return strconv.Quote(key)
}
