package output

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"triplemill/schemas"
)

func csvHeader(kept []string) (line []byte) {
	for c, field := range schemas.ArrowSchema(kept, nil).Fields() {
		if c < len(schemas.Columns) {
			line = append(append(line, field.Name...), ',')
		} else {
			line = append(appendCSVText(line, field.Name), ',')
		}
	}
	return append(line[:len(line)-1], '\n')
}

// appendCSV quotes all text, so that a null is the only empty cell without quotes.
func appendCSV(dst []byte, triple *schemas.Triple) []byte {
	for _, column := range schemas.Columns {
		dst = append(appendCell(dst, column, triple, appendCSVText), ',')
	}
	for _, text := range triple.Kept {
		if text != nil {
			dst = appendCSVText(dst, *text)
		}
		dst = append(dst, ',')
	}
	return dst[:len(dst)-1]
}

func appendCSVText(dst []byte, text string) []byte {
	dst = append(dst, '"')
	if looksLikeFormula(text) {
		dst = append(dst, '\'')
	}
	return append(append(dst, strings.ReplaceAll(valid(text), `"`, `""`)...), '"')
}

var signedNumber = regexp.MustCompile(`^[-+][0-9]+(\.[0-9]+)?$`)

// looksLikeFormula reports whether a cell needs the apostrophe that makes a spreadsheet show it as text.
// It looks past apostrophes that are there already, so that a reader can always tell which one was added.
func looksLikeFormula(text string) bool {
	text = strings.TrimLeft(text, "' ")
	return text != "" && strings.IndexByte("=+-@\t\r\n", text[0]) >= 0 && !signedNumber.MatchString(text)
}

// readCSV does not use encoding/csv, which turns CRLF inside a cell into LF and so would shift a sentence's offsets.
func readCSV(r io.Reader, wanted projection, rows *rowBatch) error {
	lines := bufio.NewReaderSize(r, readBytes)
	var layout layout
	var cells []cell
	for row := 0; ; row++ {
		record, err := readCSVRecord(lines)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			cells, err = splitCSV(cells[:0], record)
		}
		switch {
		case err != nil:
		case !slices.ContainsFunc(cells, func(c cell) bool { return strings.TrimSpace(c.text) != "" }):
		case layout == nil:
			names := make([]string, len(cells))
			for i, name := range cells {
				names[i] = name.text
			}
			if layout, err = wanted.match(names); err != nil && strings.ContainsAny(record, ";\t\r") {
				return errors.New("its header has semicolons, tabs or bare carriage returns: save it as comma-separated CSV")
			} else if err != nil {
				return err
			}
		case len(cells) != len(layout):
			err = fmt.Errorf("it has %d cells, and the header has %d", len(cells), len(layout))
		default:
			err = layout.fill(rows.next(), cells)
		}
		if err != nil {
			return fmt.Errorf("row %d: %w", row, err)
		}
		if err := rows.flushIfFull(); err != nil {
			return err
		}
	}
}

var errOpenQuote = errors.New("a quote is never closed")

// readCSVRecord reads up to a line end that is outside quotes.
func readCSVRecord(lines *bufio.Reader) (string, error) {
	var record strings.Builder
	for quotes := 0; ; {
		line, err := lines.ReadString('\n')
		record.WriteString(line)
		quotes += strings.Count(line, `"`)
		ended := errors.Is(err, io.EOF)
		switch {
		case ended && quotes%2 == 1:
			return "", errOpenQuote
		case err != nil && (!ended || record.Len() == 0):
			return "", err
		case quotes%2 == 0:
			return strings.TrimRight(record.String(), "\r\n"), nil
		}
	}
}

func splitCSV(cells []cell, record string) ([]cell, error) {
	for more := true; more; {
		var value cell
		if strings.HasPrefix(record, `"`) {
			end := 0
			for end < len(record) && record[end] == '"' {
				closing := strings.IndexByte(record[end+1:], '"')
				if closing < 0 {
					return nil, errOpenQuote
				}
				end += closing + 2
			}
			value.text = strings.ReplaceAll(record[1:end-1], `""`, `"`)
			if record, more = strings.CutPrefix(record[end:], ","); !more && record != "" {
				return nil, errors.New("a quoted cell is not followed by a comma")
			}
		} else {
			value.text, record, more = strings.Cut(record, ",")
			value.null = value.text == ""
		}
		if strings.HasPrefix(value.text, "'") && looksLikeFormula(value.text) {
			value.text = value.text[1:]
		}
		cells = append(cells, value)
	}
	return cells, nil
}
