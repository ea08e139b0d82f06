package wordlist

import (
	"slices"
	"strings"
)

// inColumns reports whether records are a table's rows: cut by tabs, or all of one
// width, with no space after a comma as someone typing would put.
func (s Separator) inColumns(records []record, lines []string) bool {
	if s == Tab || s == None || len(records) < 2 {
		return s == Tab
	}
	typed := !slices.ContainsFunc(records, func(r record) bool { return !strings.Contains(lines[r.line-1], spellings[s][0]+" ") })
	return evenlyWide(records) && (s == Bar || ((s == Comma || s == Semicolon) && !typed))
}

func evenlyWide(records []record) bool {
	return !slices.ContainsFunc(records, func(r record) bool { return r.width != records[0].width })
}

// alignColumns keeps a remark in a later column from standing in for a card that is
// missing. Such a row is left with the card that it has, and one with neither goes.
func alignColumns(records []record) []record {
	var used []int
	for _, r := range records {
		used = append(used, r.at[:min(len(r.at), 2)]...)
	}
	slices.Sort(used)
	if used = slices.Compact(used); len(used) < 3 {
		return records
	}
	for i, r := range records {
		if isPair(r) && r.at[1] > used[1] {
			records[i].cells = r.cells[:1]
		}
	}
	return slices.DeleteFunc(records, func(r record) bool { return r.at[0] > used[1] })
}
