// Package cluster is what nodes say to each other: the servers that share a
// database, or the tabs that share a browser's storage.
package cluster

import (
	"context"

	"parlor/internal/table"
)

// Link joins the nodes that share a store. Signals are only hints: any of
// them may be lost, and the store alone says what happened.
type Link interface {
	// Send queues a signal for every node, and never blocks.
	Send(Signal)

	// Listen passes on the signals of all nodes until ctx ends. Whenever it may
	// have missed some, as on reconnecting, it passes a [Gap]. hear does not block.
	Listen(ctx context.Context, hear func(Signal))

	// Heads returns how far each of the given tables has got, if it exists.
	Heads(ctx context.Context, ids []string) (map[string]Head, error)
}

// Head is how far a table has got.
type Head struct {
	Version int // of the header
	Ply     int // of the current round
}

// Kind says what a signal is about.
type Kind string

// The kinds of signal.
const (
	Changed  Kind = "changed"  // Table reached Version and Ply
	Hello    Kind = "hello"    // Players are at Table on Node, which asks who is elsewhere
	Here     Kind = "here"     // Players are at Table on Node
	Reacted  Kind = "reaction" // at Table
	Renamed  Kind = "renamed"  // Players have new profiles
	Thinking Kind = "thinking" // Node is at work on the bot's turn at Table
	Gap      Kind = "gap"      // signals may have been lost
)

// Signal is a message between nodes.
type Signal struct {
	Kind     Kind      `json:"kind"`
	Node     string    `json:"node,omitempty"`
	Table    string    `json:"table,omitempty"`
	Version  int       `json:"version,omitempty"`
	Ply      int       `json:"ply,omitempty"`
	Players  []string  `json:"players,omitempty"`
	Serial   int64     `json:"serial,omitempty"` // rises with each word of Node on who is there
	Reaction *Reaction `json:"reaction,omitempty"`

	// Entry is the one that took Table to Ply, if the commit changed nothing else.
	Entry *table.Entry `json:"entry,omitempty"`
}

// Reaction is a picture that a seat sent. It is not stored.
type Reaction struct {
	Seat int    `json:"seat"`
	Name string `json:"name"`
}
