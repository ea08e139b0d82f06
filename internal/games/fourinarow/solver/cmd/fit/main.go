// Fit learns the network that orders the solver's moves:
//
//	go run ./internal/games/fourinarow/solver/cmd/fit SAMPLES WEIGHTS
//
// It adds samples from searches of random openings to the file SAMPLES until
// that has enough, fits a new network to them all, and writes it to WEIGHTS.
// Copy that to ../../network/weights.bin. Searches use the network that is
// built in, so each round of fitting learns from the one before.
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"

	"parlor/internal/games/fourinarow/solver"
)

func main() {
	count := flag.Int("samples", 1_000_000, "samples to fit to")
	epochs := flag.Int("epochs", 8, "passes over the samples")
	flag.Parse()
	if flag.NArg() != 2 || *count < 1000 || *epochs < 1 {
		fmt.Fprintln(os.Stderr, "usage: fit [-samples N] [-epochs N] SAMPLES WEIGHTS, with at least 1000 samples")
		os.Exit(2)
	}
	if err := run(flag.Arg(0), flag.Arg(1), *count, *epochs); err != nil {
		log.Fatal(err)
	}
}

func run(samplesPath, weightsPath string, count, epochs int) error {
	samples, err := load(samplesPath)
	if err != nil {
		return err
	}
	for len(samples) < count {
		// Seeding by the number so far keeps a resumed run from repeating openings.
		more := draw(rand.New(rand.NewPCG(uint64(len(samples)), 1)), min(count-len(samples), 20_000))
		if err := appendTo(samplesPath, more); err != nil {
			return err
		}
		samples = append(samples, more...)
		log.Printf("%d of %d samples", len(samples), count)
	}
	var sides [2][]solver.Sample
	for _, s := range samples {
		side := (s.Own | s.Other).Count() % 2
		sides[side] = append(sides[side], s)
	}
	var weights []byte
	for _, side := range sides {
		weights = train(side, epochs, rand.New(rand.NewPCG(0, 2))).appendWeights(weights)
	}
	return os.WriteFile(weightsPath, weights, 0o644)
}

func load(path string) ([]solver.Sample, error) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	size := binary.Size(solver.Sample{})
	if len(data)%size != 0 {
		return nil, fmt.Errorf("%s does not hold whole samples", path)
	}
	samples := make([]solver.Sample, len(data)/size)
	return samples, binary.Read(bytes.NewReader(data), binary.LittleEndian, samples)
}

func appendTo(path string, samples []solver.Sample) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	return errors.Join(binary.Write(file, binary.LittleEndian, samples), file.Close())
}
