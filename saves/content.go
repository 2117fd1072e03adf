package saves

import (
	"bytes"
	_ "embed"
	"errors"
	"sync"

	"gildfall/content"
	"gildfall/game"
	"gildfall/saves/internal/record"
)

//go:generate go run ./internal/generate

// standardBody is the standard content's digest, a line end, and its record's body.
// Packing that for each new run would be an eighth of a launch.
//
//go:embed standard.body
var standardBody []byte

// packedAhead returns the body that holds a catalog, if the program came with it.
func packedAhead(cat *content.Catalog) (body []byte, found bool) {
	return bytes.CutPrefix(standardBody, []byte(cat.Digest()+"\n"))
}

// loadContent decodes the second record. If that is lost and held the standard
// content, the program's own copy takes its place.
func (f *runFile) loadContent() error {
	err := errors.New("the line that holds its content cannot be read")
	if len(f.records) > 1 && f.records[1].Kind == record.Content {
		f.catalog, err = decodeContent(&f.packer, f.records[1].Body)
		if err == nil {
			return nil
		}
		if f.header.Rules > game.RulesVersion {
			return newerRules(f.path, f.header.Rules)
		}
		f.records = append(f.records[:1], f.records[2:]...)
	}
	standard, standardErr := content.Standard()
	if standardErr != nil || standard.Digest() != f.header.Content {
		return damagedBy(f.path, err)
	}
	f.noteDamage(2)
	f.catalog = standard
	f.records = append([]record.Record{f.records[0], contentRecord(&f.packer, standard, f.records[0].Stamp)}, f.records[1:]...)
	return nil
}

// lastContent spares a batch of recordings from decoding the same content for each.
// Those that are read at once wait for the first.
var lastContent struct {
	sync.Mutex
	body    []byte
	catalog *content.Catalog
}

func decodeContent(p *record.Packer, body []byte) (*content.Catalog, error) {
	if digest, ahead, _ := bytes.Cut(standardBody, []byte("\n")); bytes.Equal(ahead, body) {
		if standard, err := content.Standard(); err == nil && standard.Digest() == string(digest) {
			return standard, nil
		}
	}
	last := &lastContent
	last.Lock()
	defer last.Unlock()
	if last.catalog != nil && bytes.Equal(last.body, body) {
		return last.catalog, nil
	}
	text, err := p.Unpack(body)
	if err != nil {
		return nil, err
	}
	cat, err := content.Decode(text)
	if err == nil {
		last.body, last.catalog = bytes.Clone(body), cat
	}
	return cat, err
}

func contentRecord(p *record.Packer, cat *content.Catalog, at record.Stamp) record.Record {
	body, found := packedAhead(cat)
	if !found {
		body = p.Pack(cat.Encode())
	}
	return record.Record{Kind: record.Content, Stamp: at, Data: []byte("{}"), Body: body}
}
