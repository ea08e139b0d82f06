package inarow

// Line returns both sides' moves of a proof that p has just given, up to the
// winning line, with the defence that holds out longest.
func (p *Prover) Line(proof Proof) (line []Cell) {
	b := p.board
	p.threes = !proof.ByFours
	for c, left := proof.First, proof.Moves-1; b.Threat(b.side, c) != Five; c, left = p.winningMove(), left-1 {
		b.Play(c)
		answer := b.Candidates()[0].Cell // for when every move loses at once
		longest := 0
		for _, a := range b.Rate(p.appendAnswers(nil)) {
			b.Play(a.Cell)
			p.limit = b.nodes + lineNodes
			moves := 1
			for !p.attack(moves) && moves < left {
				moves++
			}
			if b.Undo(); moves > longest {
				answer, longest = a.Cell, moves
			}
		}
		b.Play(answer)
		line = append(line, c, answer)
		defer b.Undo()
		defer b.Undo()
	}
	if line == nil {
		return []Cell{proof.First}
	}
	return append(line, p.winningMove())
}

// lineNodes bounds the search for a shorter win after each defence in a line.
const lineNodes = 1500
