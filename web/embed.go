// Package web holds the built browser client.
package web

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var dist embed.FS

// Files returns the client: index.html, and under assets/ the files that it
// loads, each named after a hash of its content.
func Files() fs.FS {
	files, err := fs.Sub(dist, "dist")
	if err != nil {
		panic(err) // only a malformed name fails
	}
	return files
}
