package deviceio

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// An ArgumentList gives the next argument, which has a size in bytes.
type ArgumentList func(size uint64) uint64

// SkipArgument returns the end of the next argument after offset in a va_list. It has size bytes, and is aligned to that size within alignmentMask.
func SkipArgument(offset, size, alignmentMask uint64) uint64 {
	return offset + -offset&(size-1)&alignmentMask + size
}

var conversionPattern = lazyregexp.Regexp(`%([-+ #0]*)(\*|\d{0,6})(\.(?:\*|\d{0,6}))?(hh|h|ll|l|z|j|t|L)?([a-zA-Z%])`)

// FormatPrintf formats as C's printf does. readString returns the string at an address. The error names an unsupported conversion.
func FormatPrintf(format string, next ArgumentList, readString func(address uint64) string) (output string, err error) {
	output = conversionPattern().ReplaceAllStringFunc(format, func(spec string) (text string) {
		parts := conversionPattern().FindStringSubmatch(spec)
		if parts[5] == "%" || err != nil {
			return "%"
		}
		for _, i := range []int{2, 3} {
			if strings.HasSuffix(parts[i], "*") {
				parts[i] = strings.Replace(parts[i], "*", strconv.Itoa(int(int32(next(4)))), 1)
			}
		}
		text, err = formatArgument("%"+parts[1]+parts[2], parts[3], parts[4], parts[5], next, readString)
		return text
	})
	return output, err
}

func formatArgument(flags, precision, length, verb string, next ArgumentList, readString func(address uint64) string) (string, error) {
	size := map[string]uint64{"": 4, "h": 4, "hh": 4}[length]
	if size == 0 {
		size = 8
	}
	paddingBits := map[string]uint8{"": 32, "h": 48, "hh": 56}[length]
	switch verb {
	case "d", "i":
		return fmt.Sprintf(flags+precision+"d", int64(simd.SignExtend(next(size), paddingBits))), nil
	case "u", "o", "x", "X":
		return fmt.Sprintf(flags+precision+strings.Replace(verb, "u", "d", 1), simd.ZeroExtend(next(size), paddingBits)), nil
	case "c":
		return fmt.Sprintf(flags+"s", []byte{byte(next(4))}), nil
	case "s":
		return fmt.Sprintf(flags+precision+"s", readString(next(8))), nil
	case "p":
		return fmt.Sprintf(flags+"s", "0x"+strconv.FormatUint(next(8), 16)), nil
	case "f", "F", "e", "E", "g", "G":
		if precision == "" {
			precision = ".6"
		}
		return strings.NewReplacer("+Inf", "inf", "Inf", "inf", "NaN", "nan").Replace(fmt.Sprintf(flags+precision+verb, simd.AsDouble(next(8)))), nil
	}
	return "", errors.New("the printf conversion %" + verb)
}
