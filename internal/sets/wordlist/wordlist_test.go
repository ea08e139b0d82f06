package wordlist

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// file returns a file's text as a browser's FileReader gives it to the editor.
func file(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	list, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	if err != nil {
		t.Fatal(err)
	}
	return list
}

// told writes the rows as "a/b", and then the id and the lines of each remark.
func told(l List) string {
	var parts []string
	for _, row := range l.Rows {
		parts = append(parts, row.A+"/"+row.B)
	}
	for _, r := range slices.Concat(l.Notes, l.Problems) {
		parts = append(parts, fmt.Sprint(strings.TrimPrefix(r.Message.ID, "sets."), r.Lines))
	}
	return strings.Join(parts, " | ")
}

const animals = "el perro/dog | la araña/spider | el pájaro/bird | el ratón/mouse, rat"

func TestFiles(t *testing.T) {
	for name, want := range map[string]string{
		"typed.txt": animals, "flashcards.txt": animals, "anki.txt": animals, "comma.csv": animals, "unicode-text.txt": animals,
		"numbered.txt":               animals + " | heading[1]",
		"semicolon-windows-1252.csv": "notUnicode[2]",
		"sums.txt":                   "7 × 8/56 | 12 - 5/7 | 1,5 + 1,5/3",
	} {
		list := file(t, name)
		if got := told(Read(list, Format{})); got != want {
			t.Errorf("%s: got %s", name, got)
		}
		if !strings.HasPrefix(want, animals) {
			continue
		}
		list = strings.ReplaceAll(list, "\r\n", "\n")
		for _, lineEnd := range []string{"\r\n", "\r", "\n\n", " \n ", "\u00A0\n\u200B", "\u2028"} {
			l := Read(strings.ReplaceAll(list, "\n", lineEnd), Format{})
			if l.Notes = nil; told(l) != animals {
				t.Errorf("%s with the line end %q: got %s", name, lineEnd, told(l))
			}
		}
	}
}

func TestLists(t *testing.T) {
	for list, want := range map[string]string{
		"":                                             "",
		"cat\n ice   cream \nyo-yo":                    "cat/cat | ice cream/ice cream | yo-yo/yo-yo",
		"cat\nmouse, rat\ndog":                         "cat/cat | mouse, rat/mouse, rat | dog/dog",
		"cat,\n\"mouse, rat\",\n,":                     "cat/cat | mouse, rat/mouse, rat",
		"a-b\nc-d":                                     "a-b/a-b | c-d/c-d | maybePairs[1]",
		"犬\u3000いぬ\n猫\u3000ねこ":                         "犬 いぬ/犬 いぬ | 猫 ねこ/猫 ねこ | maybePairs[1]",
		"el perro\nla araña":                           "el perro/el perro | la araña/la araña",
		"cat, dog, bird":                               "cat/cat | dog/dog | bird/bird",
		"10:30\n11:45":                                 "10:30/10:30 | 11:45/11:45",
		"10:30: half ten\n11:00: eleven":               "10:30/half ten | 11:00/eleven",
		"犬＝dog\n猫＝cat":                                 "犬/dog | 猫/cat",
		"犬、いぬ\n猫、ねこ":                                   "犬/いぬ | 猫/ねこ",
		"כלב - dog\nחתול - cat":                        "כלב/dog | חתול/cat",
		"a -> b\nc → d\ne => f":                        "a/b | c/d | e/f",
		"aran\u0303a=spider\n<b>=&lt;":                 "araña/spider | <b>/&lt;",
		"• a: b\n• c: d":                               "a/b | c/d",
		"1.\ta – b\n2.\tc – d":                         "a/b | c/d",
		"Spelling\n1) cat\n2) dog":                     "cat/cat | dog/dog | heading[1]",
		"1. Mai = May Day\n3. Oktober = Unity":         "1. Mai/May Day | 3. Oktober/Unity",
		"1. = first\n2. = second":                      "1./first | 2./second",
		"1.5 = 3/2\n2.5 = 5/2":                         "1.5/3/2 | 2.5/5/2",
		"1,one\n2,two":                                 "1/one | 2/two",
		"No,Word,Meaning\n1,a,b\n2,c,d":                "a/b | c/d | heading[1]",
		"Spanish;English\na;b\nc;d":                    "a/b | c/d | heading[1]",
		"Spanish = español\nFrench = francés":          "Spanish/español | French/francés",
		"sep=;\na,1;b\nc,2;d":                          "a,1/b | c,2/d",
		"\"two\nlines\" , b\nc, \"d, e\"":              "two lines/b | c/d, e",
		"\"Hi\" he said\tx\n5\" nail\ty":               `"Hi" he said/x | 5" nail/y`,
		"\"open\tx\nb\ty":                              `"open/x | b/y`,
		"a\tb\tnote\nc\td":                             "a/b | c/d | twoColumns[1]",
		"#html:true\na&amp;b<br>c\td[sound:x]":         "a&b c/d",
		"a,b,note\nc,d,":                               "a/b | c/d | twoColumns[1]",
		"a\tb\tx\nc\t\ty\n\t\tz\ne\tf\t":               "a/b | e/f | twoColumns[1] | oneSide[2]",
		"cat\t\tgato\nelephant\telefante":              "cat/gato | elephant/elefante",
		"a,b\nc,d" + strings.Repeat("\n,", 2*MaxLines): "a/b | c/d",
		strings.Repeat("a\n", MaxLines+1):              "manyLines[]",
		"a,b\n,d\n,f":                                  "a/b | oneSide[2] | oneSide[3]",
		"```\n| Word | Meaning |\n|---|:--|\n| a | b |\n| c | d |\n```": "a/b | c/d | heading[2]",
		"a = b\nc d\ne = f":                    "a/b | e/f | oneSide[2]",
		"a = b\nc =\ne = f":                    "a/b | e/f | oneSide[2]",
		"a =\nc = d\ne = f":                    "c/d | e/f | oneSide[1]",
		"cat\ndog\nbird\nfox\nperro = dog":     "perro/dog | oneSide[1] | oneSide[2] | oneSide[3] | oneSide[4]",
		"a,b\nratón,mouse, rat\nc,d":           "a/b | c/d | manySides[2]",
		"cat, dog, bird\nfish, cow, pig":       "manyColumns[1]",
		"e\x00l\x00 \x00p\x00e\x00r\x00r\x00o": "notUnicode[1]",
	} {
		if got := told(Read(list, Format{})); got != want {
			t.Errorf("%q\n got %s\nwant %s", list, got, want)
		}
	}
}

func TestAStatedFormatOverrulesTheGuess(t *testing.T) {
	for _, c := range []struct {
		list   string
		format Format
		want   string
	}{
		{"1,5\n2,5", Format{Separator: None}, "1,5/1,5 | 2,5/2,5"},
		{"a-b\nT-shirt - c", Format{Separator: Hyphen}, "a/b | T-shirt/c"},
		{"a / b\nc/d", Format{Separator: Slash}, "a/b | c/d"},
		{"犬\u3000いぬ\nel perro     dog\na b", Format{Separator: Space}, "犬/いぬ | el perro/dog | a/b"},
		{"a-b\nc-d", Format{Separator: None}, "a-b/a-b | c-d/c-d"},
		{"a = b; c\nd = e; f", Format{Separator: Semicolon}, "a = b/c | d = e/f"},
		{"a, b, x\nc, d, y", Format{Separator: Comma}, "a/b | c/d | twoColumns[1]"},
		{"Tiere = Animals\na = b", Format{Heading: new(true)}, "a/b | heading[1]"},
		{"word = Wort\na = b", Format{Heading: new(false)}, "word/Wort | a/b"},
	} {
		if got := told(Read(c.list, c.format)); got != c.want {
			t.Errorf("%q: got %s, want %s", c.list, got, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, list := range []string{"a = b\n1. c – d", "\"a\n,\"\"\tb", "#html:true\n<a\t[sound:", "1,a,b\n2,c,d"} {
		f.Add(list)
	}
	f.Fuzz(func(t *testing.T, list string) {
		for _, row := range Read(list, Format{}).Rows {
			if row.A == "" || row.B == "" || row.Line < 1 || strings.ContainsAny(row.A+row.B, "\n\t\x00") {
				t.Errorf("%q gives the row %+v", list, row)
			}
		}
	})
}
