package input

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// fetchBytes is one read from a file, and so one request to S3.
	fetchBytes = 1 << 20
	peekBytes  = 64 << 10
)

// readerFunc makes a function an io.Reader.
type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(buffer []byte) (int, error) { return f(buffer) }

// hideWrappedEOF keeps a failure that wraps io.EOF, such as a dropped connection, from passing for the end of the input.
func hideWrappedEOF(err error) error {
	if err != io.EOF && errors.Is(err, io.EOF) { //nolint:errorlint // only the bare value is the end
		return errors.New(err.Error())
	}
	return err
}

// A counter counts the bytes that pass through it.
type counter struct {
	source io.Reader
	count  int64
}

func (c *counter) Read(buffer []byte) (int, error) {
	n, err := c.source.Read(buffer)
	c.count += int64(n)
	return n, err
}

// startsWith waits for no more bytes than it needs to answer. A failure is left for the next read to meet.
func startsWith(source *bufio.Reader, prefix string) bool {
	for n := 1; n <= len(prefix); n++ {
		if head, _ := source.Peek(n); !bytes.Equal(head, []byte(prefix[:n])) {
			return false
		}
	}
	return true
}

func isGzip(source *bufio.Reader) bool { return startsWith(source, "\x1f\x8b") }

// isZstd also knows the skippable frame that pzstd starts with.
func isZstd(source *bufio.Reader) bool {
	return startsWith(source, "\x28\xb5\x2f\xfd") || startsWith(source, "\x50\x2a\x4d\x18")
}

// decompress returns the content of a gzip or zstd stream, and any other stream as it is. It goes by the
// first bytes, since a pipe has no name and a file called x.parquet.gz is often plain Parquet.
func decompress(source *bufio.Reader) (content io.Reader, compressed bool, err error) {
	packed := &counter{source: source}
	switch {
	case isGzip(source):
		content, err = gzip.NewReader(packed)
	case isZstd(source):
		// With a concurrency of one it starts no goroutine, and so needs no closing.
		content, err = zstd.NewReader(packed, zstd.WithDecoderConcurrency(1))
	default:
		return source, false, nil
	}
	if err != nil {
		return nil, true, fmt.Errorf("it cannot be decompressed: %w", err)
	}
	unpacked := &counter{source: content}
	return readerFunc(func(buffer []byte) (int, error) {
		if unpacked.count > max(freeExpansion, maxExpansion*packed.count) {
			return 0, errExpansion
		}
		n, err := unpacked.Read(buffer)
		if err != nil && !errors.Is(err, io.EOF) {
			err = fmt.Errorf("it cannot be decompressed: %w", err)
		}
		return n, err
	}), true, nil
}

// findEncoding passes UTF-8 through untouched, so that a bad byte rejects its record and is not replaced.
func findEncoding(label string) (encoding.Encoding, error) {
	if label == "" {
		return encoding.Nop, nil
	}
	found, err := htmlindex.Get(label)
	switch {
	case err != nil || found == encoding.Replacement:
		return nil, fmt.Errorf("unknown encoding %q: use a name such as windows-1252, latin1, utf-16le, shift_jis or gbk", label)
	case found == unicode.UTF8:
		return encoding.Nop, nil
	}
	return found, nil
}

func toUTF8(from encoding.Encoding) transform.Transformer {
	return unicode.BOMOverride(from.NewDecoder())
}
