// Package web holds the built browser client.
package web

import (
	"embed"
	"io/fs"
)

// The pattern also matches this file, so that the package compiles before dist is built.
//
//go:embed all:[de][im][sb][te]*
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
