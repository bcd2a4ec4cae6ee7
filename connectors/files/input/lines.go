package input

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// A line is valid until the next one is read.
type line struct {
	text    []byte // with its line end; only the start, if it is too long
	number  int64
	offset  int64
	tooLong bool
}

func (l line) blank() bool { return !l.tooLong && len(bytes.TrimSpace(l.text)) == 0 }

func trimLineEnd(text []byte) []byte { return bytes.TrimRight(text, "\r\n") }

// A lineReader splits at LF, CRLF and CR. Unlike bufio.Scanner, it goes on after a line that is too long.
type lineReader struct {
	source *bufio.Reader
	last   line
	offset int64
	unread []line // a stack of lines, with texts of their own, that come before the rest of the source
}

func (r *lineReader) next() (line, error) {
	if n := len(r.unread); n > 0 {
		next := r.unread[n-1]
		r.unread = r.unread[:n-1]
		return next, nil
	}
	r.last = line{text: r.last.text[:0], number: r.last.number + 1, offset: r.offset}
	for ended, afterCR := false, false; !ended; {
		if _, err := r.source.Peek(1); errors.Is(err, io.EOF) && r.offset > r.last.offset {
			break
		} else if err != nil {
			return line{}, err
		}
		piece, _ := r.source.Peek(min(r.source.Buffered(), 4<<10))
		if afterCR && piece[0] != '\n' {
			break
		}
		if end := bytes.IndexByte(piece, '\n'); end >= 0 {
			piece = piece[:end+1]
		}
		if end := bytes.IndexByte(piece, '\r'); end >= 0 {
			piece, afterCR = piece[:end+1], true
		}
		ended = piece[len(piece)-1] == '\n'
		if err := r.take(piece); err != nil {
			return line{}, err
		}
	}
	return r.last, nil
}

// skipEmpty passes the empty lines that are buffered, of which a small compressed file can hold millions.
func (r *lineReader) skipEmpty() {
	if len(r.unread) > 0 {
		return
	}
	run, _ := r.source.Peek(r.source.Buffered())
	run = run[:len(run)-len(bytes.TrimLeft(run, "\r\n"))]
	run = bytes.TrimSuffix(run, []byte("\r")) // its LF may be yet to come
	r.last.number += int64(len(run) - bytes.Count(run, []byte("\r\n")))
	skipped, _ := r.source.Discard(len(run)) // what is buffered cannot fail
	r.offset += int64(skipped)
}

func (r *lineReader) take(piece []byte) error {
	r.offset += int64(len(piece))
	switch length := r.offset - r.last.offset; {
	case length > maxLineBytes:
		return fmt.Errorf("line %d: %w", r.last.number, errLongRecord)
	case length > maxRecordBytes:
		r.last.text, r.last.tooLong = r.last.text[:excerptBytes], true
	default:
		r.last.text = appendDoubling(r.last.text, piece)
	}
	_, err := r.source.Discard(len(piece))
	return err
}

// appendDoubling leaves less garbage behind a very long record than append, which grows by a quarter.
func appendDoubling(text, piece []byte) []byte {
	if needed := len(text) + len(piece); needed > cap(text) {
		text = append(make([]byte, 0, max(needed, min(2*cap(text), maxRecordBytes))), text...)
	}
	return append(text, piece...)
}

// putBack makes the lines the next to be read. Their texts must not be the reader's own buffer.
func (r *lineReader) putBack(lines []line) {
	for i := len(lines) - 1; i >= 0; i-- {
		r.unread = append(r.unread, lines[i])
	}
}
