package player

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Avatars names the pictures that a person can choose from.
var Avatars = strings.Fields(`fox panda owl frog cat dog rabbit bear koala lion tiger monkey
	penguin pig cow mouse hedgehog otter turtle octopus whale unicorn bee ladybird`)

// MaxNameLength is the most characters in a name.
const MaxNameLength = 40

var adjectives = strings.Fields(`Brave Bright Calm Cheery Clever Cosy Curious Daring Gentle Happy
	Jolly Kind Lively Lucky Merry Nimble Plucky Quick Sunny Witty`)

// Profile is a name and an avatar. An empty field asks for no change or, for a
// new player, for a friendly one at random.
type Profile struct {
	Name   string `json:"name,omitempty"`
	Avatar string `json:"avatar,omitempty"`
}

func randomProfile() Profile {
	avatar := Avatars[rand.IntN(len(Avatars))]
	return Profile{Name: adjectives[rand.IntN(len(adjectives))] + " " + animal(avatar), Avatar: avatar}
}

func animal(avatar string) string { return strings.ToUpper(avatar[:1]) + avatar[1:] }

// Over checks p, and returns it with what it lacks taken from old. Apart from
// the spaces around it, a name is kept exactly as typed.
func (p Profile) Over(old Profile) (Profile, error) {
	name := strings.TrimSpace(p.Name)
	switch {
	case p.Avatar != "" && !slices.Contains(Avatars, p.Avatar):
		return p, refusal.Invalid.New(text.New("room.unknownAvatar", text.Args{"avatar": text.Quote(p.Avatar), "avatars": text.Or(Avatars...)}))
	case utf8.RuneCountInString(name) > MaxNameLength:
		return p, refusal.Invalid.New(text.New("room.nameTooLong", text.Args{"limit": MaxNameLength}))
	case !utf8.ValidString(name) || strings.ContainsFunc(name, disturbsText):
		return p, refusal.Invalid.New(text.New("room.nameControl"))
	case p.Name != "" && !strings.ContainsFunc(name, visible):
		return p, refusal.Invalid.New(text.New("room.nameInvisible"))
	}
	return Profile{Name: cmp.Or(name, old.Name), Avatar: cmp.Or(p.Avatar, old.Avatar)}, nil
}

// disturbsText reports whether c would break a line, or reorder the text after it.
func disturbsText(c rune) bool {
	return unicode.IsControl(c) || (c >= '\u2028' && c <= '\u202e') || (c >= '\u2066' && c <= '\u2069')
}

func visible(c rune) bool { return !unicode.IsSpace(c) && !unicode.In(c, unicode.Cf, unicode.Mn) }
