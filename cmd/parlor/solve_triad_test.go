package main

import (
	"fmt"
	"strings"
	"testing"
)

const ending = `{"turn":0,"hands":[["9119","9119"],["2222","1181"]],"board":[` +
	`{"card":"5555","owner":0},{"card":"5555","owner":1},{"card":"5555","owner":0},{"card":"5555","owner":1},` +
	`null,{"card":"5555","owner":0},{"card":"5555","owner":1},null,null]}`

func TestSolveTriad(t *testing.T) {
	input := "\ufeff# endings\r\n" + strings.Replace(ending, "1181", "11B1", 1) + "\r\n\r\n " + ending + " \r\n"
	stdout, stderr, status := runSolve(t, "triad", input, "--all", "--threads", "2")
	if status != exitFailed {
		t.Errorf("exit status %d, want %d", status, exitFailed)
	}
	if want := `{"score":4,"best":[{"card":"9119","cell":4},{"card":"9119","cell":8}]}` + "\n"; stdout != want {
		t.Errorf("printed %s, want %s", stdout, want)
	}
	if want := `line 2: In the second (red) hand: The card "11B1" has the rank "B"`; !strings.Contains(stderr, want) {
		t.Errorf("reported %s, want %s", stderr, want)
	}
}

func TestElementsWithoutElementalGetAWarning(t *testing.T) {
	input := strings.Replace(ending, `"turn"`, `"elements":[null,null,null,null,"fire",null,null,null,null],"turn"`, 1)
	stdout, stderr, status := runSolve(t, "triad", input)
	if !strings.HasPrefix(stdout, `{"score":4,`) || !strings.HasPrefix(stderr, "line 1: warning: ") || status != 0 {
		t.Errorf("got %q, %q and status %d", stdout, stderr, status)
	}
}

func TestReadObjects(t *testing.T) {
	for input, want := range map[string]string{
		"[\n {\n  \"a\": {},\n  \"b\": \"}\\\"\"\n },\n {}\n]": `2:{"a": {},"b": "}\""} 6:{}`,
		`[{"a":1}, {"a":2}]`:                   `1:{"a":1} 1:{"a":2}`,
		"```json\n// note\n{}\n```":            `3:{}`,
		"{\"hands\":[\n{\"hands\":1}\n{\"a\":": `1:{"hands":[ 2:{"hands":1} 3:{"a":`,
		"{\n\"a\":[\n{}\n],\n{\n\"a\":\n{}\n}": `1:{"a":[{}], 5:{"a":{}}`,
		"4453\n{} x":                           `1:4453 2:{} 2:x`,
	} {
		var got []string
		for l, err := range readObjects(strings.NewReader(input)) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, fmt.Sprint(l.number, ":", l.text))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q splits into %q, want %s", input, got, want)
		}
	}
}
