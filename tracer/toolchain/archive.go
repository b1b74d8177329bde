package toolchain

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const archiveMagic = "!<arch>\n"

// listBitcodeMembers returns the members of a static library in GNU's format, which must all be bitcode.
func listBitcodeMembers(archive []byte) (members [][]byte, err error) {
	const headerSize, nameEnd, sizeStart, sizeEnd = 60, 16, 48, 58
	for offset := len(archiveMagic); offset < len(archive); {
		header := string(archive[offset:min(offset+headerSize, len(archive))])
		if len(header) < headerSize {
			return nil, fmt.Errorf("the archive ends inside the header at offset %d", offset)
		}
		size, err := strconv.Atoi(strings.TrimSpace(header[sizeStart:sizeEnd]))
		if err != nil || size < 0 || size > len(archive)-offset-headerSize {
			return nil, fmt.Errorf("the archive member at offset %d has the invalid size %q", offset, header[sizeStart:sizeEnd])
		}
		switch name, data := strings.TrimSpace(header[:nameEnd]), archive[offset+headerSize:][:size]; {
		case name == "/" || name == "//" || name == "/SYM64/": // the tables of symbols and of long names
		case IsBitcode(data):
			members = append(members, data)
		default:
			return nil, fmt.Errorf("the archive member at offset %d is not LLVM bitcode", offset)
		}
		offset += headerSize + size + size%2
	}
	if members == nil {
		return nil, errors.New("the archive is empty")
	}
	return members, nil
}

func isArchive(data []byte) bool { return bytes.HasPrefix(data, []byte(archiveMagic)) }
