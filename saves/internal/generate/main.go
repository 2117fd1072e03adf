// Command generate packs the standard content as a run file holds it.
// `go generate ./content` runs it.
package main

import (
	"log"
	"os"

	"gildfall/content"
	"gildfall/saves/internal/record"
)

func main() {
	cat, err := content.Standard()
	if err != nil {
		log.Fatal(err)
	}
	body := record.PackTightly(cat.Encode())
	if err := os.WriteFile("standard.body", append([]byte(cat.Digest()+"\n"), body...), 0o666); err != nil {
		log.Fatal(err)
	}
}
