package main

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
)

// figure names something measured, with its unit.
type figure string

const (
	movesASecond figure = "moves a second"
	cpuAMove     figure = "CPU a move, µs"
	peakMemory   figure = "peak memory, MiB"
	medianDelay  figure = "median delay, ms"
	tailDelay    figure = "99th percentile, ms"
	startUp      figure = "start-up, ms"
)

// usualFigures are those that every saturated run shows.
var usualFigures = []figure{movesASecond, cpuAMove, peakMemory, medianDelay, tailDelay}

// figures is the outcome of one run.
type figures map[figure]float64

// trial is one side of a comparison.
type trial struct {
	name string
	run  func() (figures, error)
}

// report runs the trials by turns, so that a change in the machine's mood falls
// on all alike. It prints each figure's median and range, and of two trials the ratio.
func (b *bench) report(shown []figure, trials ...trial) error {
	runs := make([][]figures, len(trials))
	for range b.runs {
		for i, t := range trials {
			f, err := t.run()
			if err != nil {
				return fmt.Errorf("%s: %w", t.name, err)
			}
			runs[i] = append(runs[i], f)
		}
	}
	heading := []string{""}
	for _, t := range trials {
		heading = append(heading, t.name)
	}
	if len(trials) == 2 {
		heading = append(heading, "ratio")
	}
	lines := []string{strings.Join(heading, "\t")}
	for _, name := range shown {
		lines = append(lines, strings.Join(row(name, runs), "\t"))
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	if _, err := fmt.Fprintln(table, strings.Join(lines, "\n")); err != nil {
		return err
	}
	return table.Flush()
}

// row returns the cells of one figure, given the runs of each trial.
func row(name figure, trials [][]figures) []string {
	cells := []string{string(name)}
	var medians []float64
	for _, runs := range trials {
		var values []float64
		for _, f := range runs {
			values = append(values, f[name])
		}
		slices.Sort(values)
		median := (values[(len(values)-1)/2] + values[len(values)/2]) / 2
		medians = append(medians, median)
		cells = append(cells, fmt.Sprintf("%s (%s to %s)", rounded(median), rounded(values[0]), rounded(slices.Max(values))))
	}
	if len(medians) == 2 && medians[0] > 0 {
		cells = append(cells, fmt.Sprintf("%.2f", medians[1]/medians[0]))
	}
	return cells
}

func rounded(value float64) string {
	if value < 100 && value != math.Trunc(value) {
		return fmt.Sprintf("%.1f", value)
	}
	return fmt.Sprintf("%.0f", value)
}
