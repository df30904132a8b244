// Waxpack compiles a baseball season's statistics into player cards for
// tabletop dice games, and proves the cards by replaying the season.
package main

import "os"

func main() {
	exitOnInterrupt()
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}
