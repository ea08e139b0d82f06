package gametest

import (
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/text"
)

// peek is a game of four moves in which seat 0 holds a secret number. It breaks
// the contract in the way that fault names.
type peek struct {
	fault                 string
	secret, moves, stains int
}

func (p *peek) Turn() int {
	if p.moves == 4 {
		return game.Nobody
	}
	return p.moves % 2
}

func (p *peek) Play(move string, _ time.Duration) ([]game.Event[int], error) {
	if move != "go" && p.fault != "accepts anything" {
		if p.fault == "refusal leaves a mark" {
			p.stains++
		}
		return nil, errors.New("say go")
	}
	p.moves++
	if p.fault == "event leaks" {
		return []game.Event[int]{game.Public(p.secret)}, nil
	}
	return []game.Event[int]{game.Secret(0, p.secret, 0)}, nil
}

func (p *peek) View(eyes int) [2]int {
	if eyes == 0 || eyes == game.Referee || p.fault == "view leaks" {
		return [2]int{p.moves + p.stains, p.secret}
	}
	return [2]int{p.moves}
}

func (p *peek) Scores() []int  { return []int{0, 0} }
func (p *peek) Winners() []int { return []int{0, 1} }

func peekSuite(fault string) Suite[[2]int, int] {
	type sight = game.Sight[[2]int, int]
	choose := game.AtRandom[[2]int, int]
	if fault == "bot moves illegally" {
		choose = func(sight) game.Decision { return game.Decision{Move: "stop"} }
	}
	return Suite[[2]int, int]{
		Spec: game.Spec[[2]int, int]{
			Name: "Peek", Version: 1, Seats: game.Range{Min: 2, Max: 2},
			Start: func(setup game.Setup) (game.State[[2]int, int], []game.Event[int], error) {
				p := &peek{fault: fault, secret: setup.Seed.Dice().IntN(1e9)}
				switch fault {
				case "global dice":
					p.secret = rand.IntN(1e9)
				case "rules changed":
					p.secret++
				}
				return p, nil, nil
			},
			Legal: func([2]int) []string { return []string{"go"} },
			Bots:  []game.Bot[[2]int, int]{{Name: "easy", Choose: choose}, {Name: "medium", Choose: choose}, {Name: "hard", Choose: choose}},
			Hint:  func(sight) game.Hint { return game.Hint{Move: "go", Why: text.Message{ID: "sample.onlyMove"}} },
			Judge: func(sight, string) game.Judgement { return game.Judgement{Verdict: game.Best, Best: []string{"go"}} },
		},
		Disguise: func(state game.State[[2]int, int], eyes int, _ *rand.Rand) {
			if eyes != 0 {
				state.(*peek).secret++
			}
		},
	}
}

func TestPeek(t *testing.T) { Run(t, peekSuite(os.Getenv("PEEK_FAULT"))) }

func TestSuiteCatches(t *testing.T) {
	for fault, want := range map[string]string{
		"accepts anything":      "was accepted",
		"refusal leaves a mark": "refused moves changed the state",
		"event leaks":           "events tell",
		"view leaks":            "unseen cards change the view",
		"bot moves illegally":   `chose "stop"`,
		"global dice":           "replay differs",
		"rules changed":         "now replays as",
	} {
		cmd := exec.Command(os.Args[0], "-test.run=^TestPeek$")
		cmd.Env = append(os.Environ(), "PEEK_FAULT="+fault)
		if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
			t.Errorf("%s: got %v and no %q in:\n%s", fault, err, want, out)
		}
	}
}
