package sets

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/sets/wordlist"
)

func numbered(pairs int) string {
	var list strings.Builder
	for i := range pairs {
		fmt.Fprintf(&list, "word %d = Wort %d\n", i, i)
	}
	return list.String()
}

func photoPair(label, id string) game.Pair {
	side := game.Side{Text: label, Photo: id}
	return game.Pair{A: side, B: side}
}

func TestCardsThatLookAlikeAreRefusedByLine(t *testing.T) {
	list, err := os.ReadFile("wordlist/testdata/two-answers.txt")
	if err != nil {
		t.Fatal(err)
	}
	problems := Draft{Text: string(list)}.Preview().Problems
	if len(problems) != 1 || !slices.Equal(problems[0].Lines, []int{1, 2}) || !strings.HasPrefix(problems[0].Detail, "Lines 1 and 2 both have “grande”") {
		t.Errorf("got %+v", problems)
	}
}

func TestProblems(t *testing.T) {
	const two = "a = b\nc = d\n"
	long := strings.Repeat("語", MaxText)
	var album []game.Pair
	for i := range MaxPhotos + 1 {
		album = append(album, photoPair(fmt.Sprint(i), fmt.Sprint("p", i)))
	}
	for i, c := range []struct {
		draft Draft
		want  string
	}{
		{Draft{Text: numbered(MaxPairs), Name: long[:3*MaxName]}, ""},
		{Draft{Text: two + long + " = e", Pairs: album[1:]}, ""},
		{Draft{Text: two + "a = b\nd = c"}, ""},
		{Draft{}, "sets.fewPairs"},
		{Draft{Text: "a = b\na = b"}, "sets.fewPairs"},
		{Draft{Text: numbered(MaxPairs + 1)}, "sets.manyPairs"},
		{Draft{Text: strings.Repeat("a", MaxListBytes+1)}, "sets.listLong"},
		{Draft{Text: two + "e = x" + long}, "sets.lineLong"},
		{Draft{Text: two + "b = e"}, "sets.linesAlike"},
		{Draft{Text: "ñu = gnu\nn\u0303\u200bu = wildebeest"}, "sets.linesAlike"},
		{Draft{Text: two, Name: long}, "sets.nameLong"},
		{Draft{Text: two, Languages: game.Languages{B: `es" onload="`}}, "sets.badLanguage"},
		{Draft{Text: two, Pairs: []game.Pair{photoPair(" ", "p")}}, "sets.noLabel"},
		{Draft{Text: two, Pairs: []game.Pair{photoPair("x"+long, "p")}}, "sets.cardLong"},
		{Draft{Text: two, Pairs: []game.Pair{{A: game.Side{Text: "e"}}}}, "sets.emptyCard"},
		{Draft{Pairs: []game.Pair{photoPair("Gran", "p"), photoPair("Gran", "q")}}, "sets.cardsAlike"},
		{Draft{Pairs: []game.Pair{photoPair("Gran", "p"), photoPair("Nan", "p")}}, "sets.photoTwice"},
		{Draft{Pairs: album}, "sets.manyPhotos"},
	} {
		var got []string
		for _, problem := range c.draft.Preview().Problems {
			got = append(got, problem.Message.ID)
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("case %d: got %v, want %q", i, got, c.want)
		}
	}
}

func TestASetIsNamedForItsTitleOrItsFirstWord(t *testing.T) {
	for want, draft := range map[string]Draft{
		"Mine":   {Name: " Mine\n", Text: "Week 3\na = b\nc = d"},
		"Week 3": {Text: "Week 3\na = b\nc = d"},
		"a":      {Text: "a = b\nc = d"},
	} {
		if got := draft.Preview().Name; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// The editor writes a stored set as a list in these three ways.
func TestWhatTheEditorWritesReadsBack(t *testing.T) {
	for _, c := range []struct {
		separator  wordlist.Separator
		list, want string
	}{
		{wordlist.None, "a, b\nc – d", "[{{a, b } {a, b }} {{c – d } {c – d }}]"},
		{wordlist.Equals, "word = Wort\ntaxi = taxi", "[{{word } {Wort }} {{taxi } {taxi }}]"},
		{wordlist.Semicolon, `"1. Mai"; "x = 2; y"` + "\n" + `"2. Mai"; "5"" nail"`, `[{{1. Mai } {x = 2; y }} {{2. Mai } {5" nail }}]`},
	} {
		p := Draft{Text: c.list, Format: wordlist.Format{Separator: c.separator, Heading: new(false)}}.Preview()
		if got := fmt.Sprint(p.Pairs); got != c.want || len(p.Problems) > 0 {
			t.Errorf("got %s with %v, want %s", got, p.Problems, c.want)
		}
	}
}

func BenchmarkPreview(b *testing.B) {
	for name, list := range map[string]string{
		"a full set":     numbered(MaxPairs),
		"too many lines": strings.Repeat("a\n", MaxListBytes/2),
		"the most cells": strings.Repeat(strings.Repeat("a,", MaxListBytes/wordlist.MaxLines/2-1)+"\n", wordlist.MaxLines),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Draft{Text: list}.Preview()
			}
		})
	}
}
