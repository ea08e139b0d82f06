package solver

// FollowUp and Holds ask the rules about the side that has just moved to p.

func FollowUp(p Position, target int) (int, bool) {
	return followUp(p, p.OtherThreats(), p.Discs(), target)
}

func Holds(p Position, allowed int) bool {
	return holds(p, p.OtherThreats(), p.OwnThreats(), p.Discs(), allowed)
}
