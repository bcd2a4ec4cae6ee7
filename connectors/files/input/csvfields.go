package input

import (
	"bytes"
	"errors"
	"io"
	"strings"
)

// A dialect is how a delimited file is written.
//
// The splitter is ours because encoding/csv turns CRLF inside a text into LF, which shifts every later offset,
// has no limit on a record, and loses the rows that follow a stray quote.
type dialect struct {
	separator   byte // 0 in a file of one column
	looseQuotes bool // a field that is not well quoted is literal, as in most TSV
	spaced      bool // a space follows each separator
	width       int  // the number of columns
}

var errQuotes = errors.New(`a quoted field does not end at its closing quote: write a quote inside it as ""`)

// split returns the fields of the record that starts with a line, and its bytes. It takes more lines, if there
// is a reader, while a quoted field is open. If the quotes are wrong, only the first line is used up.
func (d dialect) split(first line, lines *lineReader) (fields []string, raw []byte, err error) {
	s := splitter{dialect: d, lines: lines, raw: first.text}
	fields, err = s.fields()
	if !errors.Is(err, errQuotes) {
		return fields, s.raw, err
	}
	if lines != nil {
		lines.putBack(s.taken)
	}
	raw = s.raw[:len(first.text)]
	if !d.looseQuotes {
		return nil, raw, err
	}
	s = splitter{dialect: d, raw: raw, literal: true}
	fields, err = s.fields()
	return fields, raw, err
}

type splitter struct {
	dialect
	lines   *lineReader
	raw     []byte
	at      int
	taken   []line
	literal bool
}

func (s *splitter) fields() ([]string, error) {
	fields := make([]string, 0, s.width)
	for {
		field, err := s.field()
		if err != nil {
			return nil, err
		}
		// Giving up here bounds how often a line is read again after a stray quote.
		if len(fields) >= s.width && field != "" && len(s.taken) > 0 {
			return nil, errQuotes
		}
		// Past the header's width, one field that is not blank is enough to show that the row is wrong.
		if len(fields) < s.width || len(fields) == s.width && strings.TrimSpace(field) != "" {
			fields = append(fields, field)
		}
		if s.at == len(s.raw) || s.raw[s.at] != s.separator {
			return fields, nil
		}
		s.at++
		if s.spaced && s.at < len(s.raw) && s.raw[s.at] == ' ' {
			s.at++
		}
	}
}

// field stops at the separator or the line end that follows the field.
func (s *splitter) field() (string, error) {
	start := s.at
	if s.skipSpaces(); s.at < len(s.raw) && s.raw[s.at] == '"' {
		field, err := s.quoted()
		if err == nil || !s.literal {
			return field, err
		}
	}
	rest := s.raw[start:]
	if end := bytes.IndexByte(rest, s.separator); end >= 0 && s.separator != 0 {
		rest = rest[:end]
	} else {
		rest = trimLineEnd(rest)
	}
	s.at = start + len(rest)
	return string(rest), nil
}

func (s *splitter) skipSpaces() {
	for s.at < len(s.raw) && s.raw[s.at] == ' ' {
		s.at++
	}
}

func (s *splitter) quoted() (string, error) {
	s.at++
	for start := s.at; ; {
		next := bytes.IndexByte(s.raw[s.at:], '"')
		if next < 0 {
			s.at = len(s.raw)
			if err := s.takeLine(); err != nil {
				return "", err
			}
			continue
		}
		end := s.at + next
		if s.at = end + 1; s.at < len(s.raw) && s.raw[s.at] == '"' {
			s.at++
			continue
		}
		if s.skipSpaces(); s.at < len(s.raw) && s.raw[s.at] != s.separator && len(trimLineEnd(s.raw[s.at:])) > 0 {
			return "", errQuotes
		}
		return strings.ReplaceAll(string(s.raw[start:end]), `""`, `"`), nil
	}
}

func (s *splitter) takeLine() error {
	// The second bound is on the memory that a list of very short lines takes.
	if s.lines == nil || len(s.raw) > maxRecordBytes || len(s.taken) > maxRecordBytes/64 {
		return errQuotes
	}
	if len(s.taken) == 0 {
		s.raw = bytes.Clone(s.raw)
	}
	next, err := s.lines.next()
	if errors.Is(err, io.EOF) {
		return errQuotes
	} else if err != nil {
		return err
	}
	s.raw = appendDoubling(s.raw, next.text)
	next.text = s.raw[len(s.raw)-len(next.text):]
	if s.taken = append(s.taken, next); next.tooLong {
		return errQuotes
	}
	return nil
}
