// Gildfall is a party-based roguelike for the terminal.
package main

import (
	"os"

	"gildfall/ui/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
