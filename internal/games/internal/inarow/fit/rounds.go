package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"slices"

	"parlor/internal/games/internal/inarow"
)

type round struct {
	Opening []inarow.Cell
	Turns   []turn
}

// A turn is what a search found, and the move that was played.
type turn struct {
	Best, Played inarow.Cell
	Value        int
}

func readRounds(path string) (rounds []round, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	for in := json.NewDecoder(file); in.More(); {
		var r round
		if err := in.Decode(&r); err != nil {
			return nil, err
		}
		rounds = append(rounds, r)
	}
	return rounds, nil
}

func appendRounds(path string, rounds []round) error {
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	out := json.NewEncoder(file)
	for _, r := range rounds {
		err = errors.Join(err, out.Encode(r))
	}
	return errors.Join(err, file.Close())
}

// A valueSample is a position, as the patterns of the mover and of the other side, and the mover's prospects.
type valueSample struct {
	counts [2][]count
	target float32
}

type count struct{ pattern, cells uint16 }

// A choiceSample is the policy's terms for each move of a position, and which move was best.
type choiceSample struct {
	terms [][5]uint16
	best  int
}

// targets returns the mover's prospects at each turn: the search's value, blended
// with those that followed it (Richard Sutton's temporal differences, 1988).
func (r round) targets() []float64 {
	const lambda = 0.8
	targets := make([]float64, len(r.Turns))
	for i, t := range slices.Backward(r.Turns) {
		targets[i] = inarow.Prospects(t.Value)
		if i+1 < len(targets) && t.Played == t.Best && max(t.Value, -t.Value) < inarow.Decisive {
			targets[i] += lambda * (1 - targets[i+1] - targets[i])
		}
	}
	return targets
}

// samples returns the positions of rounds that a search would have to weigh or to order.
func samples(m *inarow.Model, rounds []round) (values []valueSample, choices []choiceSample) {
	for _, r := range rounds {
		b, targets := m.NewBoard(rules), r.targets()
		for _, c := range r.Opening {
			b.Play(c)
		}
		for i, t := range r.Turns {
			if b.IsQuiet() {
				values = append(values, valueSample{[2][]count{counts(b, b.Side()), counts(b, 1-b.Side())}, float32(targets[i])})
				cells, terms := b.PolicyTerms()
				if best := slices.Index(cells, t.Best); best >= 0 && len(cells) > 1 && t.Value > -inarow.Decisive {
					choices = append(choices, choiceSample{terms, best})
				}
			}
			b.Play(t.Played)
		}
	}
	return values, choices
}

func counts(b *inarow.Board, side int) []count {
	var cells [inarow.Patterns]uint16
	list := make([]count, 0, 256)
	for _, c := range b.Free() {
		p := b.Pattern(side, c)
		if cells[p]++; cells[p] == 1 && counted[p] {
			list = append(list, count{pattern: uint16(p)})
		}
	}
	for i := range list {
		list[i].cells = cells[list[i].pattern]
	}
	return slices.Clone(list)
}

// counted says which patterns the evaluation has a row for.
var counted = func() (is [inarow.Patterns]bool) {
	for p := range is {
		_, is[p] = inarow.PatternShapes(p)
	}
	return is
}()
