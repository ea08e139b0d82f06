package server

// growStack gives a new goroutine the stack that playing a move or encoding a table
// needs, while it has almost nothing on it to copy. Left to grow by itself, it is
// copied several times over, at a twentieth of what a move costs.
//
//go:noinline
func growStack() {
	var frame [12 << 10]byte
	keep(frame[:])
}

//go:noinline
func keep([]byte) {}
