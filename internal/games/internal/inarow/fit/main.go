// Fit makes the engine's weights from its own play, starting from a rough guess.
//
// Each generation plays rounds against itself, tunes the search by their results,
// and fits the evaluation and the policy to the latest of all rounds so far. The
// rounds are kept in a file, so that a fit can be stopped and taken up again.
package main

import (
	"encoding/binary"
	"errors"
	"flag"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"

	"parlor/internal/games/internal/inarow"
)

var (
	weightsPath = flag.String("weights", "weights.bin", "the model to improve; it is started afresh if there is none")
	roundsPath  = flag.String("rounds", "rounds.jsonl", "the file that keeps the rounds played")
	generations = flag.Int("generations", 1, "how many times to play and fit")
	play        = flag.Int("play", 2000, "rounds in each generation")
	nodes       = flag.Int64("nodes", 3000, "nodes for each move")
	window      = flag.Int("window", 20000, "how many of the latest rounds to fit to")
	epochs      = flag.Int("epochs", 6, "passes over those rounds")
	openings    = flag.Int("openings", 0, "only print so many balanced openings")
)

var rules = inarow.Rules{Width: 15, Height: 15, Line: 5}

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	model := guess()
	data, err := os.ReadFile(*weightsPath)
	if err == nil {
		model, err = inarow.DecodeModel(data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if *openings > 0 {
		printOpenings(model, *openings, *nodes)
		return nil
	}
	rounds, err := readRounds(*roundsPath)
	if err != nil {
		return err
	}
	for range *generations {
		dice := rand.New(rand.NewPCG(1, uint64(len(rounds))))
		fresh := playAndTune(model, dice, *play, *nodes)
		if err := appendRounds(*roundsPath, fresh); err != nil {
			return err
		}
		rounds = append(rounds, fresh...)
		values, choices := samples(model, rounds[max(0, len(rounds)-*window):])
		valueLoss, policyLoss := fitValue(model, values, dice, *epochs), fitPolicy(model, choices, dice, (*epochs+2)/3)
		log.Printf("%d rounds, %d positions: held-out loss %.5f (value), %.4f (policy); tuning %v", len(rounds), len(values), valueLoss, policyLoss, model.Tuning)
		if data, err = binary.Append(nil, binary.LittleEndian, model); err != nil {
			return err
		}
		if err := os.WriteFile(*weightsPath, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// guess returns a model that only knows that longer and more open lines are better.
func guess() *inarow.Model {
	worth := [16]int16{0, 0, 0, 0, 1, 1, 3, 4, 5, 5, 6, 12, 14, 14, 30, 30}
	m := &inarow.Model{Tuning: inarow.FirstTuning}
	m.Output[0] = inarow.OutputScale
	for p := range inarow.Patterns {
		shapes, _ := inarow.PatternShapes(p)
		sum := worth[shapes[0]] + worth[shapes[1]] + 2*worth[shapes[2]] + worth[shapes[3]]
		m.Rows[p][0], m.Rows[p][inarow.Units] = 3*sum, -2*sum
		for part := 0; part < inarow.PolicyWeights; part += inarow.PolicyPart {
			m.Policy[part+inarow.OwnPatterns+p], m.Policy[part+inarow.OtherPatterns+p] = 12*sum, 8*sum
		}
	}
	return m
}
