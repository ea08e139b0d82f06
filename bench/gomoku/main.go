// Gomoku plays a match between two engines that speak the Piskvork protocol:
//
//	go build ./cmd/parlor
//	go run ./bench/gomoku PEER [ARGUMENT...]
//
// Each opening is played from both sides, one move at a time. The peer gets the
// same time for every move. Engines use different parts of their time, and a busy
// machine takes some of it, so Parlor's is set before each round to keep its CPU
// time a move just under the peer's.
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"strings"
	"time"
)

// openings holds balanced openings, one a line. The command that fits the engine prints them.
//
//go:embed openings.txt
var openings string

func main() {
	log.SetFlags(0)
	own := flag.String("engine", "./parlor engine gomoku", "the `COMMAND` that starts Parlor's side")
	rounds := flag.Int("rounds", 200, "how many rounds to play: two for each opening")
	skip := flag.Int("skip", 0, "how many openings to leave out at the start of the list")
	turn := flag.Duration("turn", 100*time.Millisecond, "the peer's time for a move")
	flag.Parse()
	list := strings.Split(strings.TrimSpace(openings), "\n")
	if flag.NArg() == 0 || *own == "" || *rounds < 2 || *skip < 0 || *skip+*rounds/2 > len(list) {
		log.Printf("usage: gomoku [flags] PEER [ARGUMENT...], for 2 to %d rounds", 2*len(list))
		flag.PrintDefaults()
		os.Exit(2)
	}
	m := match{turn: *turn}
	for side, command := range [][]string{strings.Fields(*own), flag.Args()} {
		e, err := startEngine(command)
		if err != nil {
			log.Fatal(err)
		}
		m.engines[side] = e
	}
	err := m.play(list[*skip:][:*rounds/2])
	for _, e := range m.engines {
		e.stop()
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(m.report())
}

// share returns the mean of the pairs' shares of the points, and half the width
// of its 95% interval. The two rounds of an opening are not independent; pairs are.
func share(pairs []float64) (mean, margin float64) {
	n := float64(len(pairs))
	for _, p := range pairs {
		mean += p / n
	}
	var squares float64
	for _, p := range pairs {
		squares += (p - mean) * (p - mean)
	}
	return mean, 1.96 * math.Sqrt(squares/(n-1)/n)
}

func (m *match) report() string {
	mean, margin := share(m.pairs)
	var text strings.Builder
	fmt.Fprintf(&text, "%d rounds: %d won, %d drawn, %d lost; %.1f%% ± %.1f of the points\n",
		2*len(m.pairs), m.outcomes[won], m.outcomes[drawn], m.outcomes[lost], 100*mean, 100*margin)
	for _, e := range m.engines {
		fmt.Fprintf(&text, "%s: %d moves, %.1f ms of %s a move\n", e.name, e.moves, e.perMove().Seconds()*1000, clockName)
	}
	return text.String()
}
