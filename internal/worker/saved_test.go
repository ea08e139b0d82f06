package worker

import (
	"encoding/json"
	"maps"
	"os"
	"strings"
	"testing"

	"parlor/internal/refusal"
	"parlor/internal/storage/docstore"
)

func TestASavedFileIsOpenedBeforeItIsTrusted(t *testing.T) {
	var store docstore.Documents
	text, _ := os.ReadFile("testdata/store-2.json")
	if err := json.Unmarshal(text, &store); err != nil {
		t.Fatal(err)
	}
	// file returns a saved file, in which the documents under a prefix have been edited.
	file := func(prefix string, edit func(string) string) string {
		edited := maps.Clone(store)
		for key, document := range edited {
			if strings.HasPrefix(key, prefix) {
				edited[key] = edit(document)
			}
		}
		text, _ := json.MarshalIndent(savedFile{Player: []byte("{}"), Store: edited}, "", "  ")
		return string(text)
	}
	whole, p := file("", strings.Clone), new(browser).open(t)
	var got saved
	if err := p.ask("readSaved", whole, &got); err != nil || got.Name != "Ada" || got.Tables != 6 || !maps.Equal(got.Store, store) {
		t.Errorf("got %s with %d tables and %d documents: %v", got.Name, got.Tables, len(got.Store), err)
	}
	half := func(s string) string { return s[:len(s)/2] }
	for name, c := range map[string]struct{ file, want string }{
		"empty":          {"", "site.notSaved"},
		"another's JSON": {`{"name":"left-pad"}`, "site.notSaved"},
		"cut short":      {half(whole), "site.notSaved"},
		"a server's":     {`{"player":{"name":"Ada"},"tables":[]}`, "site.noStore"},
		"nobody's":       {file(me, func(string) string { return "" }), "site.damaged"},
		"a broken table": {file("table/", half), "site.damaged"},
		"a broken round": {file("round/", half), "site.damaged"},
		"a false move":   {file("round/", strings.NewReplacer(`"move":"b2"`, `"move":"z9"`).Replace), "site.damaged"},
		"a broken hand":  {file("kept/", half), "site.damaged"},
		"a later game":   {file("table/", strings.NewReplacer("gofish", "chess").Replace), "site.damaged"},
	} {
		if err := p.ask("readSaved", c.file, new(saved)); err == nil || refusal.Of(err).Message.ID != c.want {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
}
