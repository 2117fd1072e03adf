// Command generate checks the standard content, and rewrites its cache and the
// tables of the content reference. Run it as `go generate ./content`.
package main

import (
	"errors"
	"fmt"
	"os"

	"gildfall/content"
	"gildfall/content/internal/spec"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	if err := reference("../docs/content-reference.md"); err != nil {
		return err
	}
	pack, err := content.Check()
	if err != nil {
		return err
	}
	for _, f := range pack.Faults {
		fmt.Println(f)
	}
	if pack.Catalog == nil {
		return errors.New("the standard content in content/data has errors")
	}
	return os.WriteFile("standard.cache", pack.Cache(), 0o666)
}

func reference(path string) error {
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	page, err := spec.Regenerate(string(old))
	if err != nil {
		return err
	}
	return os.WriteFile(path, []byte(page), 0o666)
}
