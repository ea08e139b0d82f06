package api

import (
	"time"

	"parlor/internal/sets"
	"parlor/internal/sets/photo"
	"parlor/internal/text"
)

// setBodyBytes holds the longest list, or the heaviest photo in base64.
const setBodyBytes = 1 << 20

// Decoding a photo costs far more than any other short request. A whole class can
// each fill a set at once.
var (
	photosByPlayer  = &Limit{Burst: 2 * sets.MaxPhotos, Refill: time.Second, Refusal: text.New("sets.photosTooFast")}
	photosByAddress = &Limit{Burst: 30 * sets.MaxPhotos, Refill: time.Second, Refusal: text.New("sets.photosTooFast"), ByAddress: true}
)

type atSet struct {
	ID string `path:"id"`
}

type atSetWithDraft struct {
	ID   string `path:"id"`
	Body sets.Draft
}

// NewPhoto is a picture as it is sent.
type NewPhoto struct {
	Data []byte `json:"data" doc:"A JPEG or PNG file, upright. Only its pixels are kept."`
}

// AddedPhoto names a photo that has been stored.
type AddedPhoto struct {
	ID string `json:"id" doc:"For the photo of a side. It is dropped unless a set that shows it is saved within a day."`
}

func setRoutes() []Route {
	return []Route{
		route("GET /sets", "listSets", "List the sets that you have made", func(c *Call, _ *none) (*sets.SetList, error) {
			return c.Room.Sets.List(c, c.Player)
		}),
		route("POST /sets/preview", "previewSet", "Read a list into pairs, and store nothing", func(_ *Call, in *with[sets.Draft]) (sets.Preview, error) {
			return in.Body.Preview(), nil
		}).upTo(setBodyBytes).costly(),
		route("POST /sets", "createSet", "Make a set", func(c *Call, in *with[sets.Draft]) (*sets.SavedSet, error) {
			return c.Room.Sets.Create(c, c.Player, in.Body)
		}).upTo(setBodyBytes).created().costly(),
		route("GET /sets/{id}", "getSet", "Read a set", func(c *Call, in *atSet) (*sets.SavedSet, error) {
			return c.Room.Sets.Get(c, c.Player, in.ID)
		}),
		route("PUT /sets/{id}", "replaceSet", "Change a set that you made", func(c *Call, in *atSetWithDraft) (*sets.SavedSet, error) {
			return c.Room.Sets.Replace(c, c.Player, in.ID, in.Body)
		}).upTo(setBodyBytes).costly(),
		action("DELETE /sets/{id}", "deleteSet", "Delete a set that you made, with its photos", func(c *Call, in *atSet) error {
			return c.Room.Sets.Delete(c, c.Player, in.ID)
		}),
		route("POST /photos", "addPhoto", "Store a photo for a set", func(c *Call, in *with[NewPhoto]) (AddedPhoto, error) {
			id, err := c.Room.Sets.AddPhoto(c, c.Player, in.Body.Data)
			return AddedPhoto{id}, err
		}).upTo(setBodyBytes).created().costly().limited(photosByPlayer, photosByAddress),
		route("GET /photos/{id}", "getPhoto", "Read a photo", func(c *Call, in *atSet) (File, error) {
			file, err := c.Room.Sets.Photo(c, in.ID)
			return File{Type: photo.MediaType, Data: file}, err
		}),
	}
}

func (r Route) upTo(bodyBytes int) Route { r.MaxBodyBytes = bodyBytes; return r }
