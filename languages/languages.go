// Package languages holds Parlor's sentences: a folder for each language, with
// a JSON file of ICU messages for each part of the program.
package languages

import "embed"

// English holds the files en/PART.json. Only the page renders other languages.
//
//go:embed en/*.json
var English embed.FS
