package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

const modulePath = "github.com/wavesan/wavesan"

// tagKeyByCodec gives the struct tag key that the functions of each package read.
var tagKeyByCodec = map[string]string{
	"encoding/json":                     "json",
	"encoding/json/v2":                  "json",
	"encoding/xml":                      "xml",
	"github.com/pelletier/go-toml/v2":   "toml",
	modulePath + "/hb/support/tomlfile": "toml",
}

// A serializedField is a struct field that is reachable from an argument of a codec.
type serializedField struct {
	field  *types.Var
	tagKey string
}

// serializedFields gives the key of each field in its struct tag, or "" if it has none.
type serializedFields map[serializedField]string

func (fields serializedFields) addType(serialized types.Type, tagKey string) {
	if named, ok := types.Unalias(serialized).(*types.Named); ok && named.Obj().Pkg() != nil && !strings.HasPrefix(named.Obj().Pkg().Path(), modulePath) {
		return
	}
	switch underlying := serialized.Underlying().(type) {
	case interface{ Elem() types.Type }:
		fields.addType(underlying.Elem(), tagKey)
	case *types.Struct:
		for i := range underlying.NumFields() {
			fields.addField(serializedField{underlying.Field(i), tagKey}, reflect.StructTag(underlying.Tag(i)).Get(tagKey))
		}
	}
}

func (fields serializedFields) addField(f serializedField, tag string) {
	if _, isVisited := fields[f]; isVisited || tag == "-" || !f.field.Exported() && !f.field.Embedded() {
		return
	}
	key, options, _ := strings.Cut(tag, ",")
	if f.field.Embedded() || options == "chardata" {
		key = "(inline)"
	}
	fields[f] = key
	fields.addType(f.field.Type(), f.tagKey)
}

func (fields serializedFields) addCall(info *types.Info, call *ast.CallExpr) {
	callee, ok := typeutil.Callee(info, call).(*types.Func)
	if !ok || callee.Pkg() == nil || tagKeyByCodec[callee.Pkg().Path()] == "" {
		return
	}
	parameters := callee.Signature().Params()
	for i, argument := range call.Args[:min(len(call.Args), parameters.Len())] {
		// Readers and writers are arguments too, but are not serialized.
		if parameter, ok := parameters.At(i).Type().Underlying().(*types.Interface); !ok || parameter.Empty() {
			fields.addType(info.TypeOf(argument), tagKeyByCodec[callee.Pkg().Path()])
		}
	}
}

// findSerializedFields returns the fields that the non-test code of the module passes to a codec.
func findSerializedFields(t *testing.T, files *token.FileSet) serializedFields {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Context: t.Context(), Mode: packages.LoadSyntax, Fset: files}, modulePath+"/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("loading the packages of %s failed: %v", modulePath, err)
	}
	fields := serializedFields{}
	for _, loadedPackage := range loaded {
		for _, file := range loadedPackage.Syntax {
			for node := range ast.Preorder(file) {
				if call, ok := node.(*ast.CallExpr); ok {
					fields.addCall(loadedPackage.TypesInfo, call)
				}
			}
		}
	}
	return fields
}

// Without a key in its tag, renaming a Go field would change a file format.
func TestSerializedFieldsHaveTags(t *testing.T) {
	files := token.NewFileSet()
	fields := findSerializedFields(t, files)
	var failures []string
	for f, key := range fields {
		if key == "" {
			failures = append(failures, fmt.Sprintf("%v: field %s needs a key in its %s tag", files.Position(f.field.Pos()), f.field.Name(), f.tagKey))
		}
	}
	if slices.Sort(failures); failures != nil {
		t.Error(strings.Join(failures, "\n"))
	}
	// One key each of scenarios, suppressions, object files, reports, traces and JUnit files.
	keys := slices.Collect(maps.Values(fields))
	for _, expected := range []string{"program-fails", "suppress", "IsWave64", "outcome_hashes", "parties", "classname"} {
		if !slices.Contains(keys, expected) {
			t.Errorf("found no field with key %q; tagKeyByCodec lacks the package that serializes it", expected)
		}
	}
}
