package main

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

// A progress is a status line on a terminal, drawn only while a position is
// being solved so that it never mixes with results. A nil progress does nothing.
type progress struct {
	terminal io.Writer
	total    int // positions in the input, or 0 if unknown
	start    time.Time

	mu    sync.Mutex
	done  int
	timer *time.Timer // non-nil between show and hide
	next  time.Time   // when to draw again
	width int         // of the text on the screen
}

// redraw is the time between two drawings, and before the first: quick runs show nothing.
const redraw = 250 * time.Millisecond

// newProgress returns nil unless stderr is a terminal.
func newProgress(stderr io.Writer, input io.Reader, read reader) *progress {
	if !isTerminal(stderr) {
		return nil
	}
	now := time.Now()
	return &progress{terminal: stderr, total: countPositions(input, read), start: now, next: now.Add(redraw)}
}

// countPositions returns the number of positions in input if it can be read without using it up.
func countPositions(input io.Reader, read reader) int {
	file, ok := input.(interface {
		io.ReaderAt
		io.Seeker
	})
	if !ok || isTerminal(input) {
		return 0
	}
	offset, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return 0
	}
	n := 0
	for range read(io.NewSectionReader(file, offset, 1<<62)) {
		n++
	}
	return n
}

// show keeps the status line up to date until hide is called.
func (p *progress) show(done int) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done = done
	p.timer = time.AfterFunc(time.Until(p.next), p.draw)
}

func (p *progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer == nil {
		return
	}
	text := progressText(p.done, p.total, time.Since(p.start))
	_, _ = fmt.Fprintf(p.terminal, "\r%-*s", p.width, text)
	p.width = max(p.width, len(text))
	p.next = time.Now().Add(redraw)
	p.timer.Reset(redraw)
}

// progressText describes a run that has solved done of total positions.
func progressText(done, total int, elapsed time.Duration) string {
	text := fmt.Sprintf("solving position %d", done+1)
	if total > done {
		text += fmt.Sprintf(" of %d", total)
	}
	text += fmt.Sprintf(", %v so far", elapsed.Round(time.Second))
	if total > done && done > 0 {
		left := elapsed / time.Duration(done) * time.Duration(total-done)
		text += fmt.Sprintf(", about %v left", left.Round(time.Second))
	}
	return text
}

// hide wipes the status line.
func (p *progress) hide() {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.timer.Stop()
		p.timer = nil
	}
	if p.width > 0 {
		_, _ = fmt.Fprintf(p.terminal, "\r%s\r", strings.Repeat(" ", p.width))
		p.width = 0
	}
}
