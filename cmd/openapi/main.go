// Openapi prints the description of Parlor's API, from which `make types` writes
// the client's types. It embeds no client, so it builds before there is one.
package main

import (
	"fmt"
	"log"

	"parlor/internal/games"
	"parlor/internal/server"
)

func main() {
	description, err := server.Describe(games.All())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n", description)
}
