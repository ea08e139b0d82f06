package sets

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/internal/game"
	"parlor/internal/sets/wordlist"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// Draft is a set as somebody sends it. Its pairs are those of Text, and then Pairs.
type Draft struct {
	Name string `json:"name,omitempty" doc:"By default the list's title, or else its first word."`
	Text string `json:"text,omitempty" doc:"A list with a pair or a single word on each line."`
	wordlist.Format
	Pairs     []game.Pair    `json:"pairs,omitempty" doc:"Pairs that need no reading, such as those with photos."`
	Languages game.Languages `json:"languages,omitzero"`
}

// Preview is what a draft would become.
type Preview struct {
	game.Set
	Separator wordlist.Separator `json:"separator" doc:"The one by which the text was read."`
	Heading   bool               `json:"heading" doc:"Whether anything above the pairs was left out."`
	Notes     []Remark           `json:"notes" doc:"What was left out."`
	Problems  []Remark           `json:"problems" doc:"What keeps the draft from being saved."`
}

// Remark is a sentence about a part of a draft.
type Remark struct {
	Lines   []int        `json:"lines" doc:"Of the text, counted from 1."`
	Detail  string       `json:"detail"`
	Message text.Message `json:"message"`
}

// maxRemarks bounds the notes, and the problems, of one preview.
const maxRemarks = 20

// Preview reads the draft. It looks at no photo.
func (d Draft) Preview() Preview {
	r := reading{owners: map[string]placed{}}
	r.Preview = Preview{Separator: wordlist.None, Notes: []Remark{}, Problems: []Remark{}}
	r.Pairs, r.Languages = []game.Pair{}, d.Languages
	if len(d.Text) > MaxListBytes {
		r.refuse(text.New("sets.listLong", text.Args{"most": MaxPairs}))
		return r.Preview
	}

	list := wordlist.Read(d.Text, d.Format)
	r.Separator, r.Heading = list.Separator, list.Heading
	for _, note := range list.Notes {
		r.Notes = remark(r.Notes, note.Message, note.Lines...)
	}
	for _, problem := range list.Problems {
		r.refuse(problem.Message, problem.Lines...)
	}
	for _, row := range list.Rows {
		r.add(placed{game.Pair{A: game.Side{Text: row.A}, B: game.Side{Text: row.B}}, row.Line})
	}
	for _, pair := range d.Pairs {
		pair.A.Text, pair.B.Text = wordlist.Clean(pair.A.Text), wordlist.Clean(pair.B.Text)
		r.add(placed{Pair: pair})
	}

	r.Name = wordlist.Clean(d.Name)
	r.checkWhole()
	if r.Name == "" && len(r.Pairs) > 0 {
		r.Name = shorten(cmp.Or(list.Title, r.Pairs[0].A.Text), MaxName)
	}
	return r.Preview
}

// placed is a pair with its line in the text, or 0 if it came by itself.
type placed struct {
	game.Pair
	line int
}

// reading is a preview that is being made.
type reading struct {
	Preview
	owners map[string]placed // the pair that shows each text
}

// add takes a pair into the set, or says why not.
func (r *reading) add(p placed) {
	for _, side := range []game.Side{p.A, p.B} {
		owner, taken := r.owners[side.Text]
		switch {
		case side.Text == "" && side.Photo != "":
			r.refuse(text.New("sets.noLabel"))
		case side.Text == "":
			r.refuse(text.New("sets.emptyCard"))
		case utf8.RuneCountInString(side.Text) > MaxText && p.line > 0:
			r.refuse(text.New("sets.lineLong", text.Args{"line": p.line, "most": MaxText}), p.line)
		case utf8.RuneCountInString(side.Text) > MaxText:
			r.refuse(text.New("sets.cardLong", text.Args{"card": shorten(side.Text, 20), "most": MaxText}))
		case !taken:
			continue
		case owner.Pair == p.Pair || owner.Pair == game.Pair{A: p.B, B: p.A}:
			if p.line > 0 {
				r.Notes = remark(r.Notes, text.New("sets.repeated", text.Args{"line": p.line, "first": owner.line}), p.line)
			}
		case p.line > 0:
			r.refuse(text.New("sets.linesAlike", text.Args{"first": owner.line, "second": p.line, "card": side.Text}), owner.line, p.line)
		default:
			r.refuse(text.New("sets.cardsAlike", text.Args{"card": side.Text}))
		}
		return
	}
	r.owners[p.A.Text], r.owners[p.B.Text] = p, p
	r.Pairs = append(r.Pairs, p.Pair)
}

// checkWhole checks what no single pair decides.
func (r *reading) checkWhole() {
	switch count := len(r.Pairs); {
	case count > MaxPairs:
		r.refuse(text.New("sets.manyPairs", text.Args{"count": count, "most": MaxPairs}))
		r.Pairs = r.Pairs[:MaxPairs]
	case count < MinPairs && len(r.Problems) == 0:
		r.refuse(text.New("sets.fewPairs", text.Args{"least": MinPairs}))
	}
	if utf8.RuneCountInString(r.Name) > MaxName {
		r.refuse(text.New("sets.nameLong", text.Args{"most": MaxName}))
	}
	if !isLanguage(r.Languages.A) || !isLanguage(r.Languages.B) {
		r.refuse(text.New("sets.badLanguage"))
	}
	holders := map[string]int{} // the pair that shows each photo
	for i, pair := range r.Pairs {
		for _, id := range storage.PhotosIn(pair) {
			if holder, taken := holders[id]; taken && holder != i {
				r.refuse(text.New("sets.photoTwice", text.Args{"card": pair.A.Text}))
			}
			holders[id] = i
		}
	}
	if len(holders) > MaxPhotos {
		r.refuse(text.New("sets.manyPhotos", text.Args{"count": len(holders), "most": MaxPhotos}))
	}
}

func (r *reading) refuse(why text.Message, lines ...int) {
	r.Problems = remark(r.Problems, why, lines...)
}

// remark adds a sentence to a list, unless the list is full or has it already.
func remark(remarks []Remark, m text.Message, lines ...int) []Remark {
	if len(remarks) == maxRemarks {
		return remarks
	}
	detail := m.Error()
	if slices.ContainsFunc(remarks, func(r Remark) bool { return r.Detail == detail }) {
		return remarks
	}
	return append(remarks, Remark{game.Listed(lines), detail, m})
}

func shorten(s string, most int) string {
	if runes := []rune(s); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return s
}

// isLanguage reports whether tag is empty or has the letters of a language tag.
func isLanguage(tag string) bool {
	const longest = 35 // as RFC 5646 advises
	return len(tag) <= longest && strings.Trim(strings.ToLower(tag), "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}
