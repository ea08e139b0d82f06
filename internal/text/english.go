package text

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"parlor/languages"
)

// English returns m in English, with names for the seats. A seat past the end
// of names is written {0}, {1} and so on, and an unknown message as its id.
func (m Message) English(names []string) string {
	p, ok := lookUp(m.ID)
	if !ok {
		return m.ID
	}
	return p.render(m.Args, names)
}

// parts holds a map from id to pattern for each file that has been asked for.
var parts sync.Map

func lookUp(id string) (pattern, bool) {
	name, _, _ := strings.Cut(id, ".")
	part, ok := parts.Load(name)
	if !ok {
		data, err := languages.English.ReadFile("en/" + name + ".json")
		if err != nil {
			return nil, false
		}
		if part, err = parsePart(data); err != nil {
			panic(fmt.Sprintf("languages/en/%s.json: %v", name, err))
		}
		parts.Store(name, part)
	}
	p, ok := part.(map[string]pattern)[id]
	return p, ok
}

func parsePart(data []byte) (map[string]pattern, error) {
	var sources map[string]string
	err := json.Unmarshal(data, &sources)
	if err != nil {
		return nil, err
	}
	part := make(map[string]pattern, len(sources))
	for id, source := range sources {
		if part[id], err = parse(source); err != nil {
			return nil, fmt.Errorf("%s: %w", id, err)
		}
	}
	return part, nil
}

func (p pattern) render(args Args, names []string) string {
	var out strings.Builder
	for _, piece := range p {
		switch value := args[piece.name]; piece.kind {
		case literalPiece:
			out.WriteString(piece.literal)
		case argumentPiece:
			out.WriteString(renderArgument(value, names))
		case countPiece:
			out.WriteString(grouped(value))
		case pluralPiece, selectPiece:
			out.WriteString(piece.branch(value).render(args, names))
		}
	}
	return out.String()
}

func (p piece) branch(value any) pattern {
	keys := []string{fmt.Sprint(value)}
	if p.kind == pluralPiece {
		if keys[0] = "=" + keys[0]; value == 1 || value == -1 {
			keys = append(keys, "one")
		}
	}
	for _, key := range keys {
		if branch, ok := p.branches[key]; ok {
			return branch
		}
	}
	return p.branches["other"]
}

func renderArgument(value any, names []string) string {
	switch v := value.(type) {
	case Seat:
		if v >= 0 && int(v) < len(names) {
			return names[v]
		}
		return "{" + strconv.Itoa(int(v)) + "}"
	case Message:
		return v.English(names)
	case List:
		words := make([]string, len(v.Items))
		for i, item := range v.Items {
			words[i] = renderArgument(item, names)
		}
		if last := len(words) - 1; last > 0 {
			return strings.Join(words[:last], ", ") + " " + v.Type + " " + words[last]
		}
		return strings.Join(words, "")
	}
	return fmt.Sprint(value)
}

// grouped writes a whole number with commas between its thousands.
func grouped(value any) string {
	digits := fmt.Sprint(value)
	if _, whole := value.(int); whole {
		for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
			digits = digits[:i] + "," + digits[i:]
		}
	}
	return digits
}
