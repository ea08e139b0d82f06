package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func runSolve(t *testing.T, game, input string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, messages strings.Builder
	root := newRootCommand()
	root.SetArgs(append([]string{"solve", game}, args...))
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	root.SetErr(&messages)
	status = run(t.Context(), root)
	return out.String(), messages.String(), status
}

func TestSolveFourInARow(t *testing.T) {
	const plain, scored = "44553\n121212\n", "44553 -18\n121212 18\n"
	picture := strings.Repeat(".......\n", 4) + "OOO....\nXXX....\n"
	dataRow := strings.Repeat("x,o,b,b,b,b,", 3) + strings.Repeat("b,", 24)
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(plain)
		return text
	}
	for _, c := range []struct {
		name, flags, input, stdout, stderr string
		status                             int
	}{
		{name: "plain", input: plain, stdout: scored},
		{name: "nothing", input: "# empty\n", stderr: "no positions"},
		{name: "typed forms", input: "D d e,e c\n1, 2, 1, 2, 1, 2", stdout: scored},
		{name: "untidy", input: "\ufeff# a \"title\r\n\r\n  44553\t# lost\r\n\ufeff121212 \r\n", stdout: scored},
		{name: "pasted", input: "```text\n\"44553\"\n[1, 2, 1, 2, 1, 2]\n```", stdout: scored},
		{name: "spreadsheet", flags: "--check", input: "\"44553\",\"-18\"\n,\n121212;18.0;", stdout: scored},
		{name: "empty board", input: "-", stdout: "- 1\n"},
		{name: "CR", input: "44553\r121212\r", stdout: scored},
		{name: "UTF-16LE", input: utf16(unicode.LittleEndian), stdout: scored},
		{name: "UTF-16BE", input: utf16(unicode.BigEndian), stdout: scored},
		{name: "long comment", input: "#" + strings.Repeat("x", 2*maxLine) + "\n" + plain, stdout: scored},
		{name: "threads", flags: "--threads 2 --no-book", input: plain, stdout: scored},
		{name: "weak", flags: "--weak", input: plain, stdout: "44553 -1\n121212 1\n"},
		{name: "all", flags: "--all", input: "11111144553", stdout: "11111144553 x -15 -15 -15 -15 -15 -15\n"},
		{name: "all weak", flags: "--all --weak", input: "11111144553", stdout: "11111144553 x -1 -1 -1 -1 -1 -1\n"},
		{name: "check", flags: "--check", input: "44553 -18\n1,2,1,2,1,2,18", stdout: scored},
		{name: "check weak", flags: "--check --weak", input: "44553 -18\n121212 1", stdout: "44553 -1\n121212 1\n"},
		{name: "check all", flags: "--check --all", input: "1212121 -18", stdout: "1212121 x x x x x x x\n"},

		{name: "link", input: "https://parlor.example/#/g/fourinarow/analysis?position=44553 # lost\n121212", stdout: scored},
		{name: "pictures", input: "+---+\n" + picture + "+---+\n1 2 3 4 5 6 7\n" + picture + "\n1234567", stdout: "112233 18\n112233 18\n1234567 2\n"},
		{name: "data set", flags: "--check", input: dataRow + "win", stdout: "112233 18\n"},

		{name: "wrong outcome", flags: "--check", input: dataRow + "draw", stdout: "112233 18\n", stderr: "line 1: it is a win", status: 1},
		{name: "short picture", input: picture[8:] + plain, stdout: scored, stderr: "line 1: a board has 42 cells, in six rows of seven, but this one has 35", status: 1},
		{name: "spreadsheet error", flags: "--check", input: "44553,-18\n#N/A,7\n121212,18", stdout: scored, stderr: "line 2: #N/A is a spreadsheet's error", status: 1},
		{name: "mismatch", flags: "--check", input: "44553 3\n121212 18", stdout: scored, stderr: "line 1: the score is -18, but the line expects 3", status: 1},
		{name: "no score", flags: "--check", input: "44553", stderr: "line 1: --check needs", status: 1},
		{name: "score or move", input: "4453 2", stderr: "--check", status: 1},
		{name: "bad line", input: "44553\r\n\r\n440\r\n121212", stdout: scored, stderr: "line 3: move 3: '0' is not a column", status: 1},
		{name: "cells", input: "d1 d2 e1 c1\n" + plain, stdout: scored, stderr: "line 1: move 2: letters and digits are mixed", status: 1},
		{name: "long line", input: strings.Repeat("4", 2*maxLine) + "\n" + plain, stdout: scored, stderr: "line 1: longer than 64 KB", status: 1},
		{name: "no file", flags: "missing.txt", stderr: "missing.txt", status: 1},
		{name: "no threads", flags: "--threads 0", stderr: "--threads must be", status: 2},
		{name: "two files", flags: "a b", stderr: "at most 1", status: 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			stdout, stderr, status := runSolve(t, "fourinarow", c.input, strings.Fields(c.flags)...)
			if stdout != c.stdout || status != c.status || !strings.Contains(stderr, c.stderr) || (stderr == "") != (c.stderr == "") {
				t.Errorf("got %q, %q and status %d, want %q, %q and %d", stdout, stderr, status, c.stdout, c.stderr, c.status)
			}
		})
	}
}

func TestSolveReadsAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "positions.txt")
	if err := os.WriteFile(path, []byte("121212\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if stdout, stderr, _ := runSolve(t, "fourinarow", "44553", path); stdout != "121212 18\n" {
		t.Errorf("got %q and %q, want the file's position", stdout, stderr)
	}
}

func TestSolveReadsPositionsAsPeopleBringThem(t *testing.T) {
	const folder = "../../internal/games/fourinarow/testdata/positions/"
	for _, file := range []string{"four-link.txt", "four-picture.txt", "four-uci.csv"} {
		if stdout, stderr, _ := runSolve(t, "fourinarow", "", folder+file); stdout != "112233 18\n" {
			t.Errorf("%s: got %q and %q", file, stdout, stderr)
		}
	}
	if _, stderr, status := runSolve(t, "fourinarow", "", folder+"four-from-zero.txt"); status != 1 || !strings.Contains(stderr, "count the columns from 0") {
		t.Errorf("got %q and status %d", stderr, status)
	}
}

func TestAnArrayOnOneLineCanBeLong(t *testing.T) {
	array := "[" + strings.Repeat(`{"a":"`+strings.Repeat("x", 300)+`"},`, 999) + "{}]"
	if got := countPositions(strings.NewReader(array), readObjects); got != 1000 {
		t.Errorf("counted %d objects, want 1000", got)
	}
}

func TestSolveAnswersEachLineBeforeTheNext(t *testing.T) {
	input, questions := io.Pipe()
	answers, output := io.Pipe()
	root := newRootCommand()
	root.SetArgs([]string{"solve", "fourinarow"})
	root.SetIn(input)
	root.SetOut(output)
	status := make(chan int)
	go func() { status <- run(t.Context(), root) }()

	_, _ = fmt.Fprint(questions, "121212\r")
	if got, _ := bufio.NewReader(answers).ReadString('\n'); got != "121212 18\n" {
		t.Errorf("got %q", got)
	}
	_ = questions.Close()
	if got := <-status; got != 0 {
		t.Errorf("status %d", got)
	}
}

func TestProgressCountsAFileWithoutUsingItUp(t *testing.T) {
	input := strings.NewReader("# two\n4\n\n44\n")
	if got := countPositions(input, readLines); got != 2 || int64(input.Len()) != input.Size() {
		t.Errorf("counted %d lines and left %d bytes", got, input.Len())
	}
	if got := countPositions(strings.NewReader("[\n{\n},\n{\n}\n]"), readObjects); got != 2 {
		t.Errorf("counted %d indented objects, want 2", got)
	}
}
