package toolchain

// Reading files of device code with clang.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
)

// An IR is the text of a module, with a name for messages.
type IR struct{ Name, Text string }

func readIR(name, path string) (IR, error) {
	text, err := os.ReadFile(path)
	return IR{name, string(text)}, err
}

// An IRFile is a file of IR or bitcode, or an archive of bitcode.
type IRFile struct {
	path string
	// Triple is empty, and Major is 0, if the file does not give its target or the version of LLVM that wrote it.
	Triple string
	Major  int
	// members holds the modules of an archive.
	members [][]byte
}

var (
	tripleLine      = lazyregexp.Regexp(`(?m)^target triple = "([^"]*)"`)
	bitcodeProducer = lazyregexp.Regexp(`^LLVM(\d+)\.`)
	textProducer    = lazyregexp.Regexp(`lang version (\d+)\.`)
)

// getFirstGroup returns the first group of a result of FindStringSubmatch, or "".
func getFirstGroup(match []string) string {
	if match == nil {
		return ""
	}
	return match[1]
}

// OpenIRFile reads what is needed to choose a toolchain for the file at path.
func OpenIRFile(path string) (file *IRFile, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if file = (&IRFile{path: path}); isArchive(data) {
		if file.members, err = listBitcodeMembers(data); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		data = file.members[0]
	}
	var version string
	if IsBitcode(data) {
		version, file.Triple = readBitcodeHeader(data)
		version = getFirstGroup(bitcodeProducer().FindStringSubmatch(version))
	} else {
		text := string(data)
		version, file.Triple = getFirstGroup(textProducer().FindStringSubmatch(text)), findTriple(text)
	}
	file.Major, _ = strconv.Atoi(version) // unknown is 0
	return file, nil
}

// Disassemble returns the module in file as LLVM prints it. The members of an archive become one module.
func (b *Build) Disassemble(ctx context.Context, file *IRFile) (IR, error) {
	absolute, err := filepath.Abs(file.path)
	if err != nil {
		return IR{}, err
	}
	text, err := b.cached([]string{ownVersion(), "disassembly", absolute}, func(output string) (string, []string, error) {
		input, flags := absolute, []string{"-emit-llvm", "-disable-llvm-passes"}
		for i, member := range file.members {
			path := output + strconv.Itoa(i) + ".bc"
			if err := os.WriteFile(path, member, 0o600); err != nil {
				return "", nil, err
			}
			if i == 0 {
				input = path
			} else {
				flags = append(flags, "-mlink-bitcode-file", path)
			}
		}
		return "", []string{absolute}, b.transformIR(ctx, "reading "+file.path, file.Triple, input, output, flags...)
	})
	if _, isFailure := errors.AsType[*CommandError](err); isFailure && file.Major > b.Major {
		return IR{}, fmt.Errorf("%s is from LLVM %d, and the toolchain is LLVM %d: %w", file.path, file.Major, b.Major, err)
	} else if err != nil {
		return IR{}, err
	}
	return readIR(file.path, text.Path)
}

// transformIR runs clang on the IR or bitcode at input. flags choose the passes and the format of output.
// Clang overwrites the module's triple, with that of the chip if triple is empty.
func (b *Build) transformIR(ctx context.Context, step, triple, input, output string, flags ...string) error {
	// The verifier rejects the calls that flang leaves without a location, and the locations that OpenMPOpt leaves in functions that it copies.
	args := []string{
		"-cc1", "-triple", cmp.Or(triple, getTriple(b.Chip)), "-w", "-disable-free", "-disable-llvm-verifier", "-mllvm", "-disable-auto-upgrade-debug-info", "-o", output,
	}
	_, err := b.run(ctx, step, "clang", slices.Concat(args, flags, []string{"-x", "ir", input})...)
	return err
}
