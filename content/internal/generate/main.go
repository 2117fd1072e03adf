// Command generate checks the standard content and rewrites what is made from it.
// Run it as `go generate ./content`.
package main

import (
	"fmt"
	"os"

	"gildfall/content"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	pack, err := content.Check()
	if err != nil {
		return err
	}
	for _, f := range pack.Faults {
		fmt.Println(f)
	}
	if pack.Catalog == nil {
		return fmt.Errorf("the standard content in content/data has errors")
	}
	return os.WriteFile("standard.cache", pack.Cache(), 0o666)
}
