package game

// Event is one thing that happened: public, or secret to one seat with a cover
// that the others see in its place. E is sent to browsers as a JSON object with
// a "type" field, and is never changed once it is in an Event.
type Event[E any] struct {
	data   E
	secret *secret[E]
}

type secret[E any] struct {
	seat  int
	cover E
}

// Public returns an event that everyone sees.
func Public[E any](data E) Event[E] { return Event[E]{data: data} }

// Secret returns an event that only seat sees. The others see cover.
func Secret[E any](seat int, data, cover E) Event[E] {
	return Event[E]{data: data, secret: &secret[E]{seat: seat, cover: cover}}
}

// SeenBy returns the event as a seat, a [Spectator] or the [Referee] sees it.
func (e Event[E]) SeenBy(eyes int) E {
	if e.secret == nil || eyes == Referee || (eyes >= 0 && eyes == e.secret.seat) {
		return e.data
	}
	return e.secret.cover
}

// SeenBy returns all of events as a seat, a [Spectator] or the [Referee] sees them.
func SeenBy[E any](events []Event[E], eyes int) []E {
	seen := make([]E, len(events))
	for i, e := range events {
		seen[i] = e.SeenBy(eyes)
	}
	return seen
}

func eraseEvents[E any](events []Event[E]) []Event[any] {
	erased := make([]Event[any], len(events))
	for i, e := range events {
		erased[i].data = e.data
		if e.secret != nil {
			erased[i].secret = &secret[any]{seat: e.secret.seat, cover: e.secret.cover}
		}
	}
	return erased
}
