package game

import "reflect"

// folds is what has been worked out from one seat's events so far, by its type.
type folds map[reflect.Type]*fold

type fold struct {
	value  any
	events int // how many have gone into it
}

// Fold returns the T that step makes of each of the sight's events in turn,
// starting from what start returns. It goes on from the seat's last sight of the
// round, so that a turn costs no more late in a long round than early.
//
// Each T must have only one start and step, and they must look at nothing that
// changes during the round. The caller must not change the result.
func Fold[T, V, E any](s Sight[V, E], start func() *T, step func(*T, E)) *T {
	f := s.folds[reflect.TypeFor[T]()]
	if f == nil {
		if f = (&fold{value: start()}); s.folds != nil {
			s.folds[reflect.TypeFor[T]()] = f
		}
	}
	value := f.value.(*T)
	for ; f.events < len(s.Events); f.events++ {
		step(value, s.Events[f.events])
	}
	return value
}
