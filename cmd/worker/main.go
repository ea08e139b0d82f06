//go:build js

// Worker is the engine of Parlor's static site: the room, the games and their
// bots, as WebAssembly for a browser's web worker. `make site` builds it.
package main

import (
	"cmp"
	"syscall/js"

	"parlor/internal/games"
	"parlor/internal/worker"
)

// release is set by `make site`, through the linker.
var release string

func main() {
	self := js.Global()
	w := worker.New(worker.Config{
		Games:   games.All(),
		Version: cmp.Or(release, "0.0.0-dev"),
		Post:    func(message string) { self.Call("postMessage", message) },
		Report:  func(doing string, err error) { self.Get("console").Call("error", doing+": "+err.Error()) },
	})
	self.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		w.Receive(args[0].Get("data").String())
		return nil
	}))
	select {}
}
