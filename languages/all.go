package languages

import "embed"

// All holds every language's files, as LANGUAGE/PART.json. Only the server uses
// it, for the previews of links, so the linker leaves it out of the WebAssembly.
//
//go:embed */*.json
var All embed.FS
