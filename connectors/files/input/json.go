package input

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// openJSON goes by the content, since Spark calls its JSON Lines .json and people save arrays as .jsonl.
func openJSON(source *bufio.Reader, format Format, columns []column) table {
	if spansLines(source, format) {
		values := &jsonValues{columns: columns}
		read := &counter{source: source}
		values.decoder = jsontext.NewDecoder(readerFunc(func(buffer []byte) (int, error) {
			if read.count-values.decoder.InputOffset() > maxRecordBytes {
				return 0, errLongRecord
			}
			return read.Read(buffer)
		}), lenient...)
		return values
	}
	return &jsonLines{lines: lineReader{source: source}, columns: columns}
}

// spansLines reports whether the input starts with an array of objects, or with an object that its line does
// not finish. In JSON Lines, a first line that is merely cut short is one bad record.
func spansLines(source *bufio.Reader, format Format) bool {
	for start, n := 0, 1; ; n++ {
		head, err := source.Peek(n)
		if err != nil {
			return false
		}
		last := head[n-1]
		switch blank := len(bytes.TrimSpace(head[n-1:])) == 0; {
		case blank && start == n-1:
			start = n
		case head[start] == '[':
			if !blank && start < n-1 {
				return last == '{' || last == ']'
			}
		case last == '\n':
			head = bytes.TrimSpace(head)
			_, err := parseObject(head)
			return errors.Is(err, io.ErrUnexpectedEOF) && (string(head) == "{" || format == JSON && opensMore(head))
		}
	}
}

func opensMore(line []byte) bool { return bytes.ContainsAny(line[len(line)-1:], ",{[") }

// jsonLines has a record on each line, so a broken one harms no other.
type jsonLines struct {
	lines   lineReader
	columns []column
	records int64
}

func (t *jsonLines) next(from int64) (row, error) {
	for {
		next, err := t.lines.next()
		if err != nil {
			return row{}, err
		}
		// Files that were joined with cat have a byte-order mark at each seam.
		if next.text = bytes.TrimPrefix(next.text, []byte("\uFEFF")); next.blank() {
			t.lines.skipEmpty()
			continue
		}
		if t.records++; next.offset < from {
			continue
		}
		record := row{raw: next.text, broken: errLongRecord}
		if !next.tooLong {
			record = jsonRow(trimLineEnd(next.text), t.columns)
		}
		record.position, record.number, record.line = next.offset, t.records, next.number
		return record, nil
	}
}

// jsonValues has its records in arrays, or one after another. Nothing says where the record after a
// syntax error starts, so that is fatal.
type jsonValues struct {
	decoder *jsontext.Decoder
	columns []column
	records int64
}

func (t *jsonValues) next(from int64) (row, error) {
	for {
		if kind := t.decoder.PeekKind(); kind == ']' || kind == '[' && t.decoder.StackDepth() == 0 {
			if _, err := t.decoder.ReadToken(); err != nil {
				return row{}, notJSON(err)
			}
			continue
		}
		value, err := t.decoder.ReadValue()
		if errors.Is(err, io.EOF) {
			return row{}, io.EOF
		} else if err != nil {
			return row{}, notJSON(err)
		}
		t.records++
		if start := t.decoder.InputOffset() - int64(len(value)); start >= from {
			record := jsonRow(value, t.columns)
			record.position, record.number = start, t.records
			return record, nil
		}
	}
}
