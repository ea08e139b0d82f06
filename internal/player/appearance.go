package player

import (
	"cmp"
	"slices"

	"parlor/internal/game"
	"parlor/internal/storage"
	"parlor/internal/table"
	"parlor/internal/text"
)

// Appearance is how whoever has a seat is shown.
type Appearance struct {
	Name    string       `json:"name" doc:"Empty for an open seat."`
	Message text.Message `json:"message,omitzero" doc:"The name for any language, where it is Parlor's and not a person's own."`
	Avatar  string       `json:"avatar"`
	Kind    SeatKind     `json:"kind" enum:"player,guest,bot,open" doc:"A guest shares the screen of the player in an earlier seat."`
	Bot     string       `json:"bot,omitempty" doc:"The level of the bot that has the seat, or that it is lent to."`
}

// SeatKind says what kind of holder a seat has.
type SeatKind string

// The kinds of seat.
const (
	SeatPlayer SeatKind = "player"
	SeatGuest  SeatKind = "guest"
	SeatBot    SeatKind = "bot"
	SeatOpen   SeatKind = "open"
)

// Cast is what it takes to show the holders of one round's seats.
type Cast struct {
	Game    *game.Game
	Options game.Options
	Holders []table.Holder

	// Players lacks, or has the zero value for, those who have been deleted.
	Players map[string]storage.Player
}

// Of returns how a holding appears.
func (c Cast) Of(h table.Holding) Appearance {
	player := c.Players[h.Player]
	switch {
	case h.Open():
		return Appearance{Kind: SeatOpen}
	case h.Player == "":
		return c.bot(h)
	case player.ID == "":
		return named(text.New("room.formerPlayer"), "mouse", SeatPlayer, h.Bot)
	case !h.Guest:
		return Appearance{Name: player.Name, Avatar: player.Avatar, Kind: SeatPlayer, Bot: h.Bot}
	}
	avatar := cmp.Or(h.Avatar, Avatars[(slices.Index(Avatars, player.Avatar)+1+h.Seat)%len(Avatars)])
	if h.Name == "" {
		return named(text.New("shell.animal."+avatar), avatar, SeatGuest, h.Bot)
	}
	return Appearance{Name: h.Name, Avatar: avatar, Kind: SeatGuest, Bot: h.Bot}
}

// All returns how each of holdings appears.
func (c Cast) All(holdings []table.Holding) []Appearance {
	all := make([]Appearance, len(holdings))
	for i, h := range holdings {
		all[i] = c.Of(h)
	}
	return all
}

// bot numbers the second and later bots of one level.
func (c Cast) bot(h table.Holding) Appearance {
	character := c.Game.Cast(c.Options, h.Seat)
	if character.Name.IsZero() {
		character = level(c.Game, h.Bot)
		number := 1
		for _, earlier := range c.Holders[:h.Seat] {
			if earlier.Player == "" && earlier.Bot == h.Bot {
				number++
			}
		}
		if number > 1 {
			character.Name = text.New("room.numberedBot", text.Args{"name": character.Name, "number": number})
		}
	}
	return named(character.Name, character.Avatar, SeatBot, h.Bot)
}

func named(name text.Message, avatar string, kind SeatKind, bot string) Appearance {
	return Appearance{Name: name.String(), Message: name, Avatar: avatar, Kind: kind, Bot: bot}
}

// ladder is the computer's characters, weakest first. No person can choose their avatars.
var ladder = []game.Character{
	{Name: text.New("room.bot.snail"), Avatar: "snail"},
	{Name: text.New("room.bot.duck"), Avatar: "duck"},
	{Name: text.New("room.bot.goat"), Avatar: "goat"},
	{Name: text.New("room.bot.seal"), Avatar: "seal"},
	{Name: text.New("room.bot.kangaroo"), Avatar: "kangaroo"},
	{Name: text.New("room.bot.parrot"), Avatar: "parrot"},
	{Name: text.New("room.bot.elephant"), Avatar: "elephant"},
	{Name: text.New("room.bot.wolf"), Avatar: "wolf"},
	{Name: text.New("room.bot.dragon"), Avatar: "dragon"},
	{Name: text.New("room.bot.robot"), Avatar: "robot"},
}

// Levels returns how each of a game's bots appears.
func Levels(g *game.Game) []Appearance {
	levels := make([]Appearance, len(g.Bots))
	for i, bot := range g.Bots {
		character := level(g, bot)
		levels[i] = named(character.Name, character.Avatar, SeatBot, bot)
	}
	return levels
}

// level returns the character of one of a game's bots. A game's levels are spread
// over the whole ladder, so the weakest and the strongest are the same in each.
func level(g *game.Game, bot string) game.Character {
	rank, top := max(slices.Index(g.Bots, bot), 0), max(len(g.Bots)-1, 1)
	return ladder[(rank*(len(ladder)-1)+top/2)/top]
}
