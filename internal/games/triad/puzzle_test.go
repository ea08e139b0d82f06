package triad

import (
	"slices"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
)

func TestShortPuzzlesAcceptExactlyWhatMeetsTheGoal(t *testing.T) {
	all := Game.Puzzles.All()
	if len(all) < 200 {
		t.Fatalf("there are only %d puzzles", len(all))
	}
	for _, puzzle := range all {
		p := position(t, puzzle.Position)
		if p.Free() > 3 {
			continue
		}
		var right []string
		for _, m := range p.Moves() {
			next, _ := p.After(m)
			own, move := minimax(next, p.Turn), placeMove(p.Hands[p.Turn][m.Card], m.Cell)
			meets := own > 5 || own == 5 && puzzle.Goal == game.GoalSave
			if tried := must(Game.Puzzles.Try(puzzle, []string{move})); tried.Right != meets {
				t.Errorf("%s: %s scores %d, and gets %+v", puzzle.ID, move, own, tried)
			}
			if meets {
				right = append(right, move)
			}
		}
		if !slices.Equal(right, puzzle.Solution[:1]) {
			t.Errorf("%s is solved by %v, and lists %v", puzzle.ID, right, puzzle.Solution)
		}
	}
}

func TestMirrorImagesShareAKey(t *testing.T) {
	key := func(turn, hands, cells string) string {
		return must(board.Parse([]byte(`{"turn":` + turn + `,"hands":` + hands + `,"board":` + cells + `}`))).Canonical()
	}
	const rest = `"1111","1111","1111"`
	original := key("0", `[["1234","1111",`+rest+`],["2222",`+rest+`]]`, `[{"card":"5678","owner":1},null,null,null,null,null,null,null,null]`)
	turned := key("1", `[["2222",`+rest+`],["1111","4123",`+rest+`]]`, `[null,null,{"card":"8567","owner":0},null,null,null,null,null,null]`)
	moved := key("0", `[["1234","1111",`+rest+`],["2222",`+rest+`]]`, `[null,null,{"card":"5678","owner":1},null,null,null,null,null,null]`)
	if turned != original || moved == original {
		t.Errorf("the keys are\n%s\n%s\n%s", original, turned, moved)
	}
}
