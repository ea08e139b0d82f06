package text

import (
	"fmt"
	"strings"
)

// UntranslatedID is the id of the messages that [Untranslated] returns.
const UntranslatedID = "untranslated"

// Untranslated returns English that is not in the catalogues yet, with {0}, {1}
// and so on for the seats' names. It goes once every caller uses [New].
func Untranslated(format string, args ...any) Message {
	return Message{ID: UntranslatedID, Args: Args{"text": fmt.Sprintf(format, args...)}}
}

func (m Message) fillUntranslated(names []string) string {
	var pairs []string
	for seat, name := range names {
		pairs = append(pairs, fmt.Sprintf("{%d}", seat), name)
	}
	return strings.NewReplacer(pairs...).Replace(fmt.Sprint(m.Args["text"]))
}
