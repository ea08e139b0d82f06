package room

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/table"
	"parlor/internal/text"
)

// Avatars names the pictures that a person can choose from.
var Avatars = strings.Fields(`fox panda owl frog cat dog rabbit bear koala lion tiger monkey
	penguin pig cow mouse hedgehog otter turtle octopus whale unicorn bee ladybird`)

var (
	adjectives = strings.Fields(`Brave Bright Calm Cheery Clever Cosy Curious Daring Gentle Happy
		Jolly Kind Lively Lucky Merry Nimble Plucky Quick Sunny Witty`)
	botNames = strings.Fields("Widget Pip Bolt Gizmo Dot Sprocket")
)

const botAvatar = "robot"

// formerPlayer stands in old rounds for someone who has deleted their data.
var formerPlayer = Player{Name: "A former player", Avatar: "mouse"}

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

// over checks p, and returns it with what it lacks taken from old. Apart from
// the spaces around it, a name is kept exactly as typed.
func (p Profile) over(old Profile) (Profile, error) {
	name := strings.TrimSpace(p.Name)
	switch {
	case p.Avatar != "" && !slices.Contains(Avatars, p.Avatar):
		return p, refusal.Invalid.New(text.Untranslated("there is no avatar %.40q; choose one of %s", p.Avatar, strings.Join(Avatars, ", ")))
	case utf8.RuneCountInString(name) > MaxNameLength:
		return p, refusal.Invalid.New(text.Untranslated("a name can have at most %d characters", MaxNameLength))
	case !utf8.ValidString(name) || strings.ContainsFunc(name, disturbsText):
		return p, refusal.Invalid.New(text.Untranslated("a name cannot hold line breaks or control characters"))
	case p.Name != "" && !strings.ContainsFunc(name, visible):
		return p, refusal.Invalid.New(text.Untranslated("a name needs at least one visible character"))
	}
	return Profile{Name: cmp.Or(name, old.Name), Avatar: cmp.Or(p.Avatar, old.Avatar)}, nil
}

// disturbsText reports whether c would break a line, or reorder the text after it.
func disturbsText(c rune) bool {
	return unicode.IsControl(c) || (c >= '\u2028' && c <= '\u202e') || (c >= '\u2066' && c <= '\u2069')
}

func visible(c rune) bool { return !unicode.IsSpace(c) && !unicode.In(c, unicode.Cf, unicode.Mn) }

// face returns how a seat appears, given its player if it has one.
func face(g *game.Game, options game.Options, holders []table.Holder, seat int, player Player) Face {
	h := holders[seat]
	switch {
	case h.Open():
		return Face{Kind: SeatOpen}
	case h.Player == "":
		cast := g.Cast(options, seat)
		return Face{cmp.Or(cast.Name.String(), botNames[seat%len(botNames)]), cmp.Or(cast.Avatar, botAvatar), SeatBot, h.Bot}
	case table.Guest(holders, seat) && player != formerPlayer:
		avatar := cmp.Or(h.Avatar, Avatars[(slices.Index(Avatars, player.Avatar)+1+seat)%len(Avatars)])
		return Face{cmp.Or(h.Name, animal(avatar)), avatar, SeatGuest, h.Bot}
	}
	return Face{player.Name, player.Avatar, SeatPlayer, h.Bot}
}

func names(faces []Face) []string {
	all := make([]string, len(faces))
	for seat, f := range faces {
		all[seat] = f.Name
	}
	return all
}
