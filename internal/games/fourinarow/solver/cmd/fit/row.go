package main

import "parlor/internal/games/fourinarow/solver/network"

// A row is one number for each hidden unit.
type row [network.Hidden]float32

// add adds factor times other to r. Fitting spends most of its time here.
func (r *row) add(other *row, factor float32) {
	for i := 0; i < len(r)-3; i += 4 {
		r[i] += factor * other[i]
		r[i+1] += factor * other[i+1]
		r[i+2] += factor * other[i+2]
		r[i+3] += factor * other[i+3]
	}
}

func (r *row) dot(other *row) (sum float32) {
	for i := range r {
		sum += r[i] * other[i]
	}
	return sum
}

func (r *row) clamp(low, high float32) {
	for i := range r {
		r[i] = max(low, min(r[i], high))
	}
}
