package tree

import "encoding/binary"

// Flatten lays a tree out so that Unflatten has nothing to search for: the length of
// all its text, that text, the counts of nodes and of kids, and each node after its
// kids. Equal texts and equal nodes are there once. Every number is a varint.
//
// Positions are lost. The form is only for a cache, and may change in any release.
func Flatten(root *Node) []byte {
	f := flattener{offsets: map[string]int{}, indexes: map[string]int{}}
	f.add(root)
	out := append(appendNumbers(nil, len(f.text)), f.text...)
	return append(appendNumbers(out, len(f.indexes), f.kids), f.records...)
}

type flattener struct {
	text    []byte
	offsets map[string]int // in text
	records []byte
	indexes map[string]int // by record
	kids    int
}

// add returns the index of the node's record.
func (f *flattener) add(n *Node) int {
	record := appendNumbers(nil, int(n.Kind), f.offset(n.Key), len(n.Key), f.offset(n.Text), len(n.Text), len(n.Kids))
	for _, kid := range n.Kids {
		record = appendNumbers(record, f.add(kid))
	}
	index, known := f.indexes[string(record)]
	if !known {
		index = len(f.indexes)
		f.indexes[string(record)] = index
		f.records, f.kids = append(f.records, record...), f.kids+len(n.Kids)
	}
	return index
}

func (f *flattener) offset(s string) int {
	offset, known := f.offsets[s]
	if !known {
		offset = len(f.text)
		f.offsets[s], f.text = offset, append(f.text, s...)
	}
	return offset
}

func appendNumbers(out []byte, numbers ...int) []byte {
	for _, n := range numbers {
		out = binary.AppendUvarint(out, uint64(n)) //nolint:gosec // none is negative
	}
	return out
}

// Unflatten rebuilds a tree from just what Flatten wrote: it checks nothing.
func Unflatten(flat string) *Node {
	number := func() int {
		n, size := binary.Uvarint([]byte(flat))
		flat = flat[size:]
		return int(n) //nolint:gosec // it was an int
	}
	length := number()
	text := flat[:length]
	flat = flat[length:]
	nodes, kids := make([]Node, number()), make([]*Node, number())
	for i := range nodes {
		n := &nodes[i]
		n.Kind = Kind(number()) //nolint:gosec // it was a Kind
		n.Key = text[number():][:number()]
		n.Text = text[number():][:number()]
		count := number()
		n.Kids, kids = kids[:count:count], kids[count:]
		for k := range n.Kids {
			n.Kids[k] = &nodes[number()]
		}
	}
	return &nodes[len(nodes)-1]
}
