package main

import (
	"embed"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/spf13/cobra"

	"github.com/wavesan/wavesan/hb/report"
)

//go:embed explanations
var explanations embed.FS

// An explanation is the prose for a kind of finding, and a program that has one.
type explanation struct {
	kind, prose string
	// suffix gives the program's language.
	suffix string
	// diff is the program. A line starts with - if only the broken one has it, and with + if only the mended one.
	diff string
}

// The two forms of an explanation's program.
const (
	broken = "broken"
	mended = "mended"
)

func explainCommand() *cobra.Command {
	var form string
	command := &cobra.Command{
		Use:   "explain [KIND]",
		Short: "Explain a kind of finding, with a broken and a mended example",
		Long:  "Explain says what a kind of finding means and how to mend it. With no KIND it lists the kinds.",
		Example: "  wavesan explain\n  wavesan explain missing-edge\n" +
			"  wavesan explain lost-update --example broken > broken.c",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: report.Kinds(),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 && form != "" {
				return errors.New("--example needs a KIND; `wavesan explain` lists them")
			}
			if len(args) == 0 {
				return listKinds()
			}
			e, err := findExplanation(args[0])
			if err != nil {
				return err
			}
			switch form = strings.ToLower(form); form {
			case "":
				_, err = fmt.Print(e)
			case broken, mended:
				_, err = fmt.Print(e.program(form))
			default:
				err = fmt.Errorf("--example takes %s or %s, not %q", broken, mended, form)
			}
			return err
		},
	}
	command.Flags().StringVar(&form, "example", "", "print only the example's source, in the `FORM` broken or mended")
	return command
}

func listKinds() error {
	var rows [][]string
	for _, kind := range report.Kinds() {
		rows = append(rows, []string{kind, report.Summaries[kind]})
	}
	return printTable(rows)
}

func findExplanation(name string) (*explanation, error) {
	kind := strings.ToLower(name)
	if !slices.Contains(report.Kinds(), kind) {
		return nil, fmt.Errorf("unknown kind %q; the kinds are %s", name, strings.Join(report.Kinds(), ", "))
	}
	data, err := explanations.ReadFile("explanations/" + kind + ".txtar")
	if err != nil {
		return nil, err
	}
	archive := txtar.Parse(data)
	example := archive.Files[0]
	return &explanation{kind: kind, prose: string(archive.Comment), suffix: path.Ext(example.Name), diff: string(example.Data)}, nil
}

// program returns the source of the broken or the mended example.
func (e *explanation) program(form string) string {
	absent := map[string]byte{broken: '+', mended: '-'}[form]
	var source strings.Builder
	for line := range strings.Lines(e.diff) {
		if line[0] != absent {
			source.WriteString(line[1:])
		}
	}
	return source.String()
}

func (e *explanation) String() string {
	text := fmt.Sprintf("%s: %s.\n\n%s\nAn example, broken (-) and mended (+):\n\n", e.kind, report.Summaries[e.kind], e.prose)
	for line := range strings.Lines(e.diff) {
		text += "  " + line[:1] + " " + line[1:]
	}
	text += "\nTry both:\n\n"
	for _, form := range []string{broken, mended} {
		text += fmt.Sprintf("  wavesan explain %s --example %s > %[3]s && wavesan run %[3]s\n", e.kind, form, form+e.suffix)
	}
	return text
}
