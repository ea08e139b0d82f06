package server

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/validation"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

const problemType = "application/problem+json"

// Kinds of refusal that only a network can give rise to.
const (
	malformed   refusal.Kind = http.StatusBadRequest
	wrongMethod refusal.Kind = http.StatusMethodNotAllowed
	tooLarge    refusal.Kind = http.StatusRequestEntityTooLarge
	notASocket  refusal.Kind = http.StatusUpgradeRequired
)

// problem is a refusal in the form of RFC 9457.
type problem struct {
	Title   string       `json:"title"`
	Status  int          `json:"status"`
	Detail  string       `json:"detail" doc:"Why nothing was changed, in words for a player."`
	Message text.Message `json:"message" doc:"The same as detail, for any language."`
}

func (p *problem) Error() string { return p.Detail }

// GetStatus implements [huma.StatusError].
func (p *problem) GetStatus() int { return p.Status }

// ContentType implements [huma.ContentTypeFilter].
func (p *problem) ContentType(string) string { return problemType }

// GetHeaders implements [huma.HeadersError].
func (p *problem) GetHeaders() http.Header {
	switch p.Status {
	case http.StatusUnauthorized:
		return http.Header{"Www-Authenticate": {"Bearer"}}
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		return http.Header{"Retry-After": {"5"}}
	}
	return nil
}

func newProblem(err error) *problem {
	refused := refusal.Of(err)
	return &problem{Title: http.StatusText(int(refused.Kind)), Status: int(refused.Kind), Detail: refused.Detail, Message: refused.Message}
}

// problem returns what a player is told of err, and logs any failure behind it.
func (s *Server) problem(err error) *problem {
	if cause := refusal.Of(err).Unwrap(); cause != nil {
		s.report("answering a request", cause)
	}
	return newProblem(err)
}

func (s *Server) refuse(w http.ResponseWriter, err error) { s.problem(err).write(w) }

func (p *problem) write(w http.ResponseWriter) {
	maps.Copy(w.Header(), p.GetHeaders())
	w.Header().Set("Content-Type", problemType)
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // fails only if the caller has gone
}

// explainMisses answers with a problem where mux has no route.
func explainMisses(mux *http.ServeMux) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, pattern := mux.Handler(r); pattern != "" {
			mux.ServeHTTP(w, r)
			return
		}
		var allowed []string
		for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
			if _, pattern := mux.Handler(&http.Request{Method: method, URL: r.URL}); pattern != "" {
				allowed = append(allowed, method)
			}
		}
		err := refusal.NotFound.New(text.Untranslated("there is no such route; %s/openapi.json lists them all", apiPath))
		if allowed != nil {
			w.Header().Set("Allow", strings.Join(allowed, ", "))
			err = wrongMethod.New(text.Untranslated("this route takes %s, not %.20s", strings.Join(allowed, " or "), r.Method))
		}
		newProblem(err).write(w)
	})
}

// badRequest stands in for [huma.NewError], so that a request which huma turns
// away gets its reason in the detail, where a player sees it.
func badRequest(status int, message string, errs ...error) huma.StatusError {
	const maxReasons = 3
	var reasons []string
	for _, err := range errs[:min(len(errs), maxReasons)] {
		if detail, ok := errors.AsType[*huma.ErrorDetail](err); ok {
			reasons = append(reasons, explain(detail))
		}
	}
	switch {
	case status == http.StatusRequestEntityTooLarge:
		return newProblem(tooLarge.New(text.Untranslated("a request can have at most %d KiB", maxBodyBytes>>10)))
	case status == http.StatusBadRequest && reasons != nil:
		detail, _ := errors.AsType[*huma.ErrorDetail](errs[0])
		return newProblem(malformed.New(text.Untranslated("the request is not valid JSON: %.100s", detail.Message)))
	}
	return newProblem(refusal.Kind(status).New(text.Untranslated("%s", cmp.Or(strings.Join(reasons, "; "), message))))
}

// wanted words huma's complaints about a value's type.
var wanted = map[string]string{
	validation.MsgExpectedBoolean: "true or false",
	validation.MsgExpectedInteger: "a whole number",
	validation.MsgExpectedNumber:  "a number",
	validation.MsgExpectedString:  "text in quotes",
	validation.MsgExpectedArray:   "a list",
	validation.MsgExpectedObject:  "a JSON object",
	"invalid integer":             "a whole number",
}

func explain(d *huma.ErrorDetail) string {
	subject := "the request"
	if _, field, ok := strings.Cut(d.Location, "."); ok {
		subject = fmt.Sprintf("%.40q", field)
	}
	var missing string
	if _, err := fmt.Sscanf(d.Message, validation.MsgExpectedRequiredProperty, &missing); err == nil {
		return fmt.Sprintf("%s needs the field %q", subject, missing)
	}
	switch {
	case strings.HasPrefix(d.Message, "json: cannot unmarshal number"):
		return "a number in the request is too large, or is not written in plain digits"
	case d.Message == validation.MsgUnexpectedProperty:
		return "there is no field " + subject
	case wanted[d.Message] != "":
		return subject + " must be " + wanted[d.Message]
	}
	return fmt.Sprintf("%s is not acceptable: %.200s", subject, d.Message)
}
