package server

import (
	"cmp"
	"fmt"
	"html"
	"net/http"
	"path"
	"slices"
	"strings"

	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// preview is what a chat app shows of a link.
type preview struct{ title, description string }

// servePage answers every address of the client with its one page. The client
// knows its own addresses, and says so when it has no such one.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	if path.Ext(r.URL.Path) != "" && r.Header.Get("Sec-Fetch-Dest") != "document" && !strings.HasPrefix(r.URL.Path, "/t/") {
		s.refuse(w, refusal.NotFound.New(text.New("server.noFile")))
		return
	}
	// A chat app fetches the preview, so the link carries its sender's language.
	lang := languageOf(r.URL.Query().Get("lang"), r.Header.Get("Accept-Language"))
	p := s.preview(r, lang)
	head := fmt.Sprintf(`<title>%[1]s</title>
    <meta name="description" content="%[2]s">
    <meta property="og:site_name" content="Parlor">
    <meta property="og:title" content="%[1]s">
    <meta property="og:description" content="%[2]s">
    <meta name="parlor-build" content="%[3]s">`, html.EscapeString(p.title), html.EscapeString(p.description), s.client.build)
	page := strings.NewReplacer(
		`<base href="./">`, `<base href="`+html.EscapeString(s.base)+`">`,
		`<html lang="en">`, `<html lang="`+lang+`">`,
		`<title>Parlor</title>`, head,
	).Replace(s.client.page)

	h := w.Header()
	h.Set("Content-Type", "text/html; charset=utf-8")
	h.Set("Content-Security-Policy", contentPolicy)
	h.Set("Referrer-Policy", "same-origin") // a table's address is its invitation
	h.Set("Cache-Control", "private, no-cache")
	if r.URL.Path != "/" {
		h.Set("X-Robots-Tag", "noindex")
	}
	content := []byte(page)
	h.Add("Vary", "Accept-Encoding")
	if acceptsGzip(r) {
		content = smallestGzip(content)
		h.Set("Content-Encoding", "gzip")
	}
	if strings.HasPrefix(r.URL.Path+"/", "/owner/") && !s.hasOwner() {
		w.WriteHeader(http.StatusNotFound)
	}
	_, _ = w.Write(content) // fails only if the caller has gone
}

// preview names a table's host and game, unless the room is locked to the caller.
func (s *Server) preview(r *http.Request, lang string) preview {
	home := preview{"Parlor", translate(lang, text.New("preview.home"))}
	rest, isTable := strings.CutPrefix(r.URL.Path, "/t/")
	if !isTable || !s.lock.passes(r) || s.limits.request("", s.network(r)) != nil {
		return home
	}
	id, _, _ := strings.Cut(rest, "/")
	view, err := s.room.Tables.View(r.Context(), "", id)
	if err != nil {
		return home // the client explains what is wrong
	}
	host, name := view.HostName, view.Game
	if g, err := s.config.Games.Find(view.Game); err == nil {
		name = cmp.Or(lookUp(lang, g.ID+".name"), g.Name)
	}
	title, description := text.New("preview.table", text.Args{"host": host, "game": name}), text.New("preview.watch")
	if slices.ContainsFunc(view.Seats, func(seat live.SeatView) bool { return seat.Kind == player.SeatOpen }) {
		title, description = text.New("preview.invitation", text.Args{"host": host, "game": name}), text.New("preview.join")
	}
	return preview{translate(lang, title), translate(lang, description)}
}
