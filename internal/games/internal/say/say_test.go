package say

import "testing"

func TestWords(t *testing.T) {
	for want, got := range map[string]string{
		"":           List(nil, "and"),
		"a":          List([]string{"a"}, "and"),
		"a or b":     List([]string{"a", "b"}, "or"),
		"a, b and c": List([]string{"a", "b", "c"}, "and"),
		"no moves":   Count(0, "move"),
		"one move":   Count(1, "move"),
		"ten moves":  Count(10, "move"),
		"11 moves":   Count(11, "move"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
