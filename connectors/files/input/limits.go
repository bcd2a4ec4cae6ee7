package input

import (
	"fmt"

	"triplemill/schemas"
)

const (
	// maxRecordBytes bounds a line, a CSV row or a JSON value. It leaves the longest text room for escapes.
	maxRecordBytes = 2 * schemas.MaxDocumentBytes
	// maxLineBytes bounds the search for the end of a line that is too long.
	maxLineBytes = 1 << 30
	// Compressed input may grow to freeExpansion bytes, or to maxExpansion times its size if that is more.
	freeExpansion = 256 << 20
	maxExpansion  = 200
	// excerptBytes is how much is set aside of a record that is too long.
	excerptBytes = 4 << 10
)

var (
	errLongText   = fmt.Errorf("its text is longer than the limit of %d MiB: split it", schemas.MaxDocumentBytes>>20)
	errLongRecord = fmt.Errorf("a record is longer than the limit of %d MiB: split it", maxRecordBytes>>20)
	errExpansion  = fmt.Errorf("it expands past the limit of %d MiB and %d times its size: if that is right, decompress it first",
		freeExpansion>>20, maxExpansion)
)
