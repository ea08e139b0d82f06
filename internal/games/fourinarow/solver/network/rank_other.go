//go:build !amd64 || purego

package network

// Fast reports whether ranking costs about as little as a look-up in memory.
var Fast = false

// Rank sets the rank of each move in q. The highest is the most promising.
func (n *Network) Rank(q *Query, ranks *[8]int32) { n.rank(q, ranks) }
