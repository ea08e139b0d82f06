// English reads a JSON list of messages and prints Go's English for each, so
// that english.test.ts can compare it with the page's.
package main

import (
	"encoding/json"
	"log"
	"os"

	"parlor/internal/text"
)

func main() {
	var messages []text.Message
	if err := json.NewDecoder(os.Stdin).Decode(&messages); err != nil {
		log.Fatal(err)
	}
	sentences := make([]string, len(messages))
	for i, m := range messages {
		sentences[i] = m.English([]string{"Ada", "Bo"})
	}
	if err := json.NewEncoder(os.Stdout).Encode(sentences); err != nil {
		log.Fatal(err)
	}
}
