package server

import (
	"fmt"
	"html"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"

	"parlor/internal/refusal"
	"parlor/internal/room"
	"parlor/internal/text"
)

// preview is what a chat app shows of a link.
type preview struct{ title, description string }

var homePreview = preview{"Parlor", "Games to play with family and friends, or against the computer."}

// servePage answers every address of the client with its one page. The client
// knows its own addresses, and says so when it has no such one.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	if path.Ext(r.URL.Path) != "" && r.Header.Get("Sec-Fetch-Dest") != "document" && !strings.HasPrefix(r.URL.Path, "/t/") {
		s.refuse(w, refusal.NotFound.New(text.Untranslated("there is no such file")))
		return
	}
	p := s.preview(r)
	head := fmt.Sprintf(`<title>%[1]s</title>
    <meta name="description" content="%[2]s">
    <meta property="og:site_name" content="Parlor">
    <meta property="og:title" content="%[1]s">
    <meta property="og:description" content="%[2]s">
    <meta name="parlor-build" content="%[3]s">`, html.EscapeString(p.title), html.EscapeString(p.description), s.client.build)
	page := strings.NewReplacer(
		`<base href="./">`, `<base href="`+html.EscapeString(s.base)+`">`,
		`<title>Parlor</title>`, head,
	).Replace(s.client.page)

	h := w.Header()
	h.Set("Content-Type", "text/html; charset=utf-8")
	h.Set("Cache-Control", "private, no-cache")
	if r.URL.Path != "/" {
		h.Set("X-Robots-Tag", "noindex")
	}
	_, _ = io.WriteString(w, page) // fails only if the caller has gone
}

// preview names a table's host and game, unless the room is locked to the caller.
func (s *Server) preview(r *http.Request) preview {
	rest, isTable := strings.CutPrefix(r.URL.Path, "/t/")
	if !isTable || !s.lock.passes(r) || s.limits.request("", s.network(r)) != nil {
		return homePreview
	}
	id, _, _ := strings.Cut(rest, "/")
	view, err := s.room.Table(r.Context(), "", id)
	if err != nil {
		return homePreview // the client explains what is wrong
	}
	name := view.Game
	if g, err := s.config.Games.Find(view.Game); err == nil {
		name = g.Name
	}
	if slices.ContainsFunc(view.Seats, func(seat room.SeatView) bool { return seat.Kind == room.SeatOpen }) {
		return preview{view.HostName + " invites you to play " + name, "Tap Join to take a seat. There is nothing to install or sign up for."}
	}
	return preview{name + " at " + view.HostName + "’s table", "Take your seat again, or watch."}
}
