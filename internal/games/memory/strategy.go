package memory

// An aim is the purpose of the next card.
type aim int

const (
	take    aim = iota // a known card, towards a match that is certain
	explore            // a fresh card
	hide               // a known card, to end a turn without showing the others more
	pass               // a known card, to spend the whole turn showing nothing
)

// A strategy decides the aim of the next card when no match is certain.
type strategy func(r recall, s sight) aim

// plan returns the aim of the next card, and the cards that serve it equally well.
func (choose strategy) plan(r recall, s sight) (aim, []int) {
	if sure := r.sure(); len(sure) > 0 {
		return take, sure
	}
	if a := choose(r, s); a != explore && len(r.known) > 0 {
		return a, r.known
	}
	if len(r.fresh) == 0 { // only in a turn that is already spoilt
		return hide, r.known
	}
	return explore, r.fresh
}

// curious always turns a fresh card, which is best for a seat that plays alone.
func curious(recall, sight) aim { return explore }

// wary weighs what a fresh card would show to the other seats.
func wary(r recall, s sight) aim {
	switch {
	case r.solo(), r.cannotMiss():
		return explore
	case r.spoilt():
		return hide
	case r.Match > 2 || len(r.Scores) > 2:
		return explore
	}

	n, k := r.facesLeft(), len(r.known)
	if len(r.open) == 0 {
		if freshCards(n, k) == 0 && !stalled(s) {
			return pass
		}
		return explore
	}
	if r.seen[r.open[0]].times > 1 { // the turn began with a known card
		if freshCards(n, k+1) == 0 {
			return hide
		}
		return explore
	}
	if freshCards(n, k) == 1 {
		return hide
	}
	return explore
}

// freshCards returns how many fresh cards a turn should open when two perfect
// memories play for n pairs, of which k single cards are known. It is the optimal
// strategy of Uri Zwick and Michael Paterson, "The memory game" (1993).
func freshCards(n, k int) int {
	switch odd := (n+k)%2 == 1; {
	case odd && 3*k >= 2*(n+1):
		return 0
	case !odd && k >= 1, n == 6 && k == 1:
		return 1
	}
	return 2
}

// stalled reports whether the seat has passed since a card was last turned for the
// first time. Passing again could go on for ever.
func stalled(s sight) bool { return historyOf(s).passed }
