//go:build !purego

package network

import "golang.org/x/sys/cpu"

// Fast reports whether ranking costs about as little as a look-up in memory.
var Fast = cpu.X86.HasAVX2

// Rank sets the rank of each move in q. The highest is the most promising.
func (n *Network) Rank(q *Query, ranks *[8]int32) {
	if Fast {
		rankAVX2(n, q, ranks)
	} else {
		n.rank(q, ranks)
	}
}

//go:noescape
func rankAVX2(n *Network, q *Query, ranks *[8]int32)
