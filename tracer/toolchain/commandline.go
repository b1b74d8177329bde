package toolchain

// Reading the command line of a compiler, whichever vendor's flags it has.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/hb/trace"
)

// A commandLine is what a build asks of a compiler, less the vendors' offload flags.
type commandLine struct {
	// words holds what goes to the host's compiler, in order, sources included.
	words []word
	// stage is the flag that stops before the link, or empty.
	stage, output string
	llvm          string
	architectures []string
	// vendorChip stands in for a flag that names a vendor and no chip.
	vendorChip                        string
	opt                               int
	openMP, fullDebug, shared, wave64 bool
}

// A word is one flag with its value, or one input.
type word struct {
	text []string
	use  use
	// language is what -x says of an input.
	language string
}

// A use says which steps of a build a word is for.
type use uint8

const (
	forBothSides use = iota
	forHost          // such as the flags for dependency files
	forLink
	asSource
)

var (
	// takesValue matches the flags whose value is the next argument.
	takesValue = lazyregexp.Regexp(`^(-[oxIDULlJuzTeBF]|-M[FTQJ]|-include(-pch)?|-i(macros|system|dirafter|quote|sysroot|prefix)|-mllvm|-module(-dir)?|` +
		`-X(linker|clang|flang|assembler|preprocessor|compiler|ptxas|cuda-\w+|arch_\w+|openmp-target(=.*)?|offload-linker.*)|--?target|--sysroot|--param|` +
		`--llvm|-arch|-code|-gencode|--generate-code|--gpu-architecture|--?fmad|--?default-stream|-ccbin|-rpath|-fintrinsic-modules-path)$`)
	// choosesTarget matches the flags that may name a chip or a vendor.
	choosesTarget = lazyregexp.Regexp(`^(--offload-arch=|--cuda-gpu-arch=|--amdgpu-target=|-fopenmp-targets=|--offload-targets=|-Xopenmp-target|-foffload(-options)?=|` +
		`-gpu=|-arch\b|-code\b|-gencode|--generate-code|--gpu-architecture|-qtgtarch=|-m(arch|cpu)=(sm_|gfx))`)
	waveSizeFlag         = lazyregexp.Regexp(`^(-Xarch_device|-Xopenmp-target.*)?-m(no-)?wavefrontsize64$`)
	fusesMultiplyAdd     = lazyregexp.Regexp(`^--?fmad(=|$)`)
	choosesDefaultStream = lazyregexp.Regexp(`^(--?|-fgpu-)default-stream(=|$)`)
	enablesOpenMP        = lazyregexp.Regexp(`^(-fopenmp(=.*)?|-fiopenmp|-qopenmp|-mp(=.*)?|-qsmp=omp|-qoffload|-homp|-l(i?omp5?|gomp))$`)
	// isDropped matches what only a vendor's toolkit or a real offload link understands.
	isDropped = lazyregexp.Regexp(`^(-flto(=.*)?|-foffload-lto.*|--(no-)?offload-new-driver|--offload-link|--(cuda|rocm|hip)-path=.*|--hip-link|-f(no-)?gpu-rdc|-rdc=.*|` +
		`--libomptarget-.*|-X(ptxas|cuda-\w+|offload-linker.*)|-ccbin|-Minfo.*|-qnextgen|-lineinfo|-G|--?use_fast_math|--expt-.*|--extended-lambda|` +
		`-l(omptarget.*|cudart.*|cuda|cudadevrt|amdhip64)|-Wl,(--no-undefined|-z,defs))$`)
	// isGfortrans matches what flang refuses and can do without. An MPI that was built with gfortran adds such flags.
	isGfortrans = lazyregexp.Regexp(`^-f(allow-[a-z-]+|(file|debug|macro)-prefix-map=.*|(no-)?stack-(protector.*|clash-protection)|cf-protection.*|` +
		`free-line-length-.*|backtrace|(no-)?range-check|check=.*|bounds-check|(no-)?fat-lto-objects)$`)
	isForHost = lazyregexp.Regexp(`^(-M|-Wp,-M|-Werror|-v$|-###|-save-temps|-pg$|--coverage|-fprofile|-fsanitize|-ftest-coverage|-J|-module)`)
	isForLink = lazyregexp.Regexp(`^(-[lLuzT]|-e$|-Wl,|-Xlinker|-rpath|-shared|-static|-(no-)?pie|-rdynamic|-fuse-ld|-r$|-s$|-nostdlib$)`)
)

func (l *commandLine) chooseTarget(flag string) {
	l.openMP = l.openMP || strings.Contains(flag, "openmp")
	l.architectures = append(l.architectures, listArchitectures(flag)...)
	for vendor, chip := range map[string]string{"nvptx": defaultNVPTXTarget, "amdgcn": "gfx90a", "amdgpu-amd": "gfx90a", "spir": "intel"} {
		if strings.Contains(flag, vendor) {
			l.vendorChip = max(l.vendorChip, chip) // of several, the same wins in any order
		}
	}
}

func parseCommandLine(args []string) (*commandLine, error) {
	l, language := &commandLine{}, ""
	for len(args) > 0 {
		text := args[:1:1]
		if takesValue().MatchString(args[0]) {
			if len(args) == 1 {
				return nil, fmt.Errorf("%s needs a value", args[0])
			}
			text = args[:2:2]
		}
		flag, joined := args[0], strings.Join(text, "")
		args = args[len(text):]
		named, notAChip := trace.FindChip(strings.TrimPrefix(strings.TrimPrefix(joined, "--target"), "="))
		switch {
		case flag == "-Xcompiler":
			args = append(strings.FieldsFunc(text[1], func(r rune) bool { return r == ',' || r == ' ' }), args...)
		case strings.HasPrefix(flag, "--target") && notAChip == nil:
			l.architectures = append(l.architectures, named.Name)
		case strings.HasPrefix(flag, "--llvm"):
			l.llvm = strings.TrimPrefix(joined[len("--llvm"):], "=")
		case strings.HasPrefix(flag, "-x"):
			language = strings.TrimSuffix(joined[2:], "none")
		case strings.HasPrefix(flag, "-o") && !strings.HasPrefix(flag, "-obj"):
			l.output = joined[2:]
		case waveSizeFlag().MatchString(joined):
			l.wave64 = !strings.Contains(joined, "-mno-")
		case choosesDefaultStream().MatchString(flag):
			if strings.HasSuffix(joined, "per-thread") {
				args = append([]string{"-DCUDA_API_PER_THREAD_DEFAULT_STREAM", "-DHIP_API_PER_THREAD_DEFAULT_STREAM"}, args...)
			}
		case fusesMultiplyAdd().MatchString(flag):
			if strings.HasSuffix(joined, "false") {
				args = append([]string{"-ffp-contract=off"}, args...)
			}
		case choosesTarget().MatchString(flag):
			l.chooseTarget(strings.Join(text, " "))
		case enablesOpenMP().MatchString(joined):
			l.openMP = true
		case isDropped().MatchString(flag) || isDropped().MatchString(joined):
		default:
			l.add(word{text, l.classify(flag, language), language})
		}
	}
	return l, nil
}

func (l *commandLine) add(w word) {
	switch flag := w.text[0]; {
	case slices.Contains([]string{"-c", "-dc"}, flag):
		l.stage = cmp.Or(l.stage, "-c")
		return
	case slices.Contains([]string{"-E", "-S", "-M", "-MM", "-fsyntax-only"}, flag):
		l.stage = flag
	case strings.HasPrefix(flag, "-O"):
		l.opt = map[string]int{"": 1, "1": 1, "g": 1, "2": 2, "s": 2, "z": 2, "3": 3, "4": 3, "fast": 3}[flag[2:]]
	case debugLevel().MatchString(flag):
		l.fullDebug = !slices.Contains([]string{"-g0", "-g1", lineTables}, flag)
	}
	l.shared = l.shared || w.text[0] == "-shared"
	l.words = append(l.words, w)
}

var debugLevel = lazyregexp.Regexp(`^-g(\d|gdb\d?|dwarf(-\d)?|line-tables-only)?$`)

func (l *commandLine) classify(flag, language string) use {
	isFile := !strings.HasPrefix(flag, "-") && !strings.HasPrefix(flag, "@")
	switch {
	case flag == "-" || isFile && (language != "" || Driver(flag) != "" || hasSuffix(flag, ".s", ".i", ".ii", ".h", ".hpp", ".hxx")):
		return asSource
	case isForLink().MatchString(flag), isFile:
		return forLink
	case isForHost().MatchString(flag):
		return forHost
	}
	return forBothSides
}

// flags returns the words of some uses.
func (l *commandLine) flags(uses ...use) (flags []string) {
	for _, w := range l.words {
		if slices.Contains(uses, w.use) {
			flags = append(flags, w.text...)
		}
	}
	return flags
}
