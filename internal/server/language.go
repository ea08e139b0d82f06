package server

import (
	"encoding/json"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"parlor/internal/text"
	"parlor/languages"
)

// offered lists the languages, with English first as the one to fall back on.
var offered = sync.OnceValues(func() (names []string, _ language.Matcher) {
	folders, _ := fs.ReadDir(languages.All, ".") // it is embedded
	names = []string{"en"}
	tags := []language.Tag{language.English}
	for _, folder := range folders {
		if name := folder.Name(); !slices.Contains(names, name) {
			names, tags = append(names, name), append(tags, language.Make(name))
		}
	}
	return names, language.NewMatcher(tags)
})

// languageOf returns the language that best suits the first of wishes that any suits.
// Each is a tag, or a list as in Accept-Language.
func languageOf(wishes ...string) string {
	names, matcher := offered()
	_, i := language.MatchStrings(matcher, wishes...)
	return names[i]
}

// catalogues holds a map from id to message for each file that has been asked for.
var catalogues sync.Map

// lookUp returns a message as its file has it, or "".
func lookUp(lang, id string) string {
	part, _, _ := strings.Cut(id, ".")
	file := lang + "/" + part + ".json"
	messages, ok := catalogues.Load(file)
	if !ok {
		var read map[string]string
		data, _ := languages.All.ReadFile(file)
		_ = json.Unmarshal(data, &read) // the build checks every file, and a missing one has no messages
		messages, _ = catalogues.LoadOrStore(file, read)
	}
	return messages.(map[string]string)[id]
}

// translate renders a message that has only plain arguments, as previews do.
func translate(lang string, m text.Message) string {
	var pairs []string
	for name, value := range m.Args {
		pairs = append(pairs, "{"+name+"}", value.(string))
	}
	return strings.NewReplacer(pairs...).Replace(lookUp(lang, m.ID))
}
