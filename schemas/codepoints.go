package schemas

import (
	"fmt"
	"sort"
	"unicode/utf8"
)

const codePointStride = 64

// CodePoints converts between a text's bytes, which the stages count, and its code points, which users count.
type CodePoints struct {
	text   string
	starts []int // the byte of every codePointStride-th code point
	count  int
}

// NewCodePoints indexes a text that is valid UTF-8.
func NewCodePoints(text string) CodePoints {
	index := CodePoints{text: text}
	for at := range text {
		if index.count%codePointStride == 0 {
			index.starts = append(index.starts, at)
		}
		index.count++
	}
	if index.count%codePointStride == 0 {
		index.starts = append(index.starts, len(text))
	}
	return index
}

// Count is the number of code points.
func (c CodePoints) Count() int { return c.count }

// Byte returns where a code point starts. Count gives the end of the text.
func (c CodePoints) Byte(codePoint int) int {
	at := c.starts[codePoint/codePointStride]
	for range codePoint % codePointStride {
		_, size := utf8.DecodeRuneInString(c.text[at:])
		at += size
	}
	return at
}

// Spans returns the bytes of each entity. It fails if one is not within the text.
func (c CodePoints) Spans(entities []Entity) ([]Span, error) {
	spans := make([]Span, len(entities))
	for i, entity := range entities {
		if entity.Start < 0 || entity.End <= entity.Start || entity.End > c.count {
			return nil, fmt.Errorf("entity %d runs from %d to %d, which is no span of a text of %d code points",
				i+1, entity.Start, entity.End, c.count)
		}
		spans[i] = Span{c.Byte(entity.Start), c.Byte(entity.End)}
	}
	return spans, nil
}

// At returns the number of code points before a byte.
func (c CodePoints) At(offset int) int {
	if c.count == len(c.text) {
		return offset
	}
	block := sort.SearchInts(c.starts, offset+1) - 1
	return block*codePointStride + utf8.RuneCountInString(c.text[c.starts[block]:offset])
}
