package text

import (
	"errors"
	"fmt"
	"go/ast"
	goparser "go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/languages"
)

func TestEveryEnglishFileParses(t *testing.T) {
	files, _ := fs.Glob(languages.English, "en/*.json")
	for _, file := range files {
		data, _ := languages.English.ReadFile(file)
		if _, err := parsePart(data); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestEveryCallFitsTheEnglishCatalogue(t *testing.T) {
	files, calls := token.NewFileSet(), 0
	visit := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := goparser.ParseFile(files, path, nil, goparser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && callsNew(file, call) {
				calls++
				if err := checkCall(call); err != nil {
					t.Errorf("%s: %v", files.Position(call.Pos()), err)
				}
			}
		}
		return nil
	}
	for _, root := range []string{"../../cmd", "../../internal"} {
		if err := filepath.WalkDir(root, visit); err != nil {
			t.Fatal(err)
		}
	}
	if calls == 0 {
		t.Error("no calls were found")
	}
}

func TestWrongCallsAreCaught(t *testing.T) {
	for source, want := range map[string]string{
		`text.New(id)`:                             "literal",
		`text.New("game.absent")`:                  "not in",
		`text.New("game.otherError")`:              "takes [detail], not []",
		`text.New("game.otherError", args)`:        "literal",
		`text.New("game.over", text.Args{"n": 1})`: "takes [], not [n]",
	} {
		call, _ := goparser.ParseExpr(source)
		if err := checkCall(call.(*ast.CallExpr)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}

func callsNew(file *ast.File, call *ast.CallExpr) bool {
	switch f := call.Fun.(type) {
	case *ast.Ident:
		return file.Name.Name == "text" && f.Name == "New"
	case *ast.SelectorExpr:
		pkg, ok := f.X.(*ast.Ident)
		return ok && pkg.Name == "text" && f.Sel.Name == "New"
	}
	return false
}

func checkCall(call *ast.CallExpr) error {
	// One of a family of names, "part.family."+name, is for its own package's tests to check.
	if family, ok := call.Args[0].(*ast.BinaryExpr); ok && len(call.Args) == 1 && strings.Count(stringLiteral(family.X), ".") == 2 {
		return nil
	}
	id := stringLiteral(call.Args[0])
	if id == "" {
		return errors.New("the id must be a string literal")
	}
	p, ok := lookUp(id)
	if !ok {
		return fmt.Errorf("%s is not in the English catalogue", id)
	}
	var given []string
	for _, arg := range call.Args[1:] {
		args, ok := arg.(*ast.CompositeLit)
		if !ok {
			return fmt.Errorf("the arguments of %s must be a text.Args literal", id)
		}
		for _, pair := range args.Elts {
			given = append(given, stringLiteral(pair.(*ast.KeyValueExpr).Key))
		}
	}
	slices.Sort(given)
	if wanted := slices.Sorted(maps.Keys(argumentNames(p))); !slices.Equal(given, wanted) {
		return fmt.Errorf("%s takes %v, not %v", id, wanted, given)
	}
	return nil
}

func stringLiteral(e ast.Expr) (s string) {
	if literal, ok := e.(*ast.BasicLit); ok {
		s, _ = strconv.Unquote(literal.Value)
	}
	return s
}

func argumentNames(p pattern) map[string]bool {
	names := map[string]bool{}
	for _, piece := range p {
		if piece.kind != literalPiece {
			names[piece.name] = true
		}
		for _, branch := range piece.branches {
			maps.Copy(names, argumentNames(branch))
		}
	}
	return names
}
