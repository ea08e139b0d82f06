// Package docstore keeps a room in the simplest storage that a browser has: text
// documents under text keys, which several tabs may share.
//
// Each document is JSON. Keys end in a slash, so that none is a prefix of another:
//
//	player/ID/         storage.Player
//	key/HASH/          storage.Key
//	kept/PLAYER/GAME/  storage.Kept
//	table/ID/          table.Header
//	round/ID/N/        table.Record
//	due/ID/            the time at which the table is due, if it is
//	result/PLAYER/ID/N/  table.Result
//	arrivals/PLAYER/   how often the player has come to a table, which settles races over that
//	code/CODE/         the id of the table that has a short code
//	set/ID/            storage.Set
//	sets/PLAYER/ID/    storage.SetOutline
//	photo/ID/          its file, in base64
//	photos/PLAYER/ID/  storage.Photo
//	setChanges/PLAYER/ how often their sets or photos have changed, which settles races over those
//	uptime/RUN/        table.Span
//	club/ID/           storage.ClubHead
//	clubPart/CLUB/TOURNAMENT/ID/  storage.ClubPart, under "-" unless it is a board
//	clubPlace/PART/    the part's club and name
//	clubCode/CODE/     the id of the club that has a short code
//	clubsOf/PLAYER/PART/  the id of a club in which the player holds a part
//
// Browsers hold these for ever, so the layout can only be added to.
package docstore

// Shelf holds documents by key. It is safe for concurrent use, and each call is
// one transaction.
type Shelf interface {
	// Read returns every document whose key starts with one of prefixes.
	Read(prefixes ...string) (Documents, error)

	// Swap stores put if all of expect still holds, and reports whether it did.
	Swap(expect, put Documents) (bool, error)
}

// Documents maps keys to documents. The empty text stands for none.
type Documents map[string]string
