// Package tokens cuts text into BERT's word pieces. Its ids equal those of Hugging Face's BertWordPieceTokenizer,
// except that "[SEP]" and its like are read as text, and that decomposed accents are read as composed ones.
package tokens

import (
	"fmt"
	"hash/maphash"
	"strings"
	"unicode/utf8"

	"github.com/sugarme/tokenizer/model"
	"github.com/sugarme/tokenizer/model/wordpiece"

	"triplemill/schemas"
)

const unknownPiece = "[UNK]"

// A Token is one word piece. Its span covers the combining marks of its last letter. Where one character
// makes several pieces, as a Hangul syllable can, they share that character's span.
type Token struct {
	schemas.Span
	ID        int32
	Case      uint8 // of the word that it is a piece of
	OpensWord bool
}

// A Tokenizer is safe for concurrent use.
type Tokenizer struct {
	model     wordpiece.WordPiece
	unknown   int32
	lowercase bool
	cache     wordCache
}

// New reads a vocabulary of one piece a line. With lowercase, words lose their case and accents before look-up.
func New(vocabulary []byte, lowercase bool) (*Tokenizer, error) {
	lines := string(vocabulary)
	ids := make(model.Vocab, strings.Count(lines, "\n")+1)
	id := 0
	for line := range strings.Lines(lines) {
		ids[strings.TrimRight(line, "\r\n")] = id
		id++
	}
	t := &Tokenizer{model: wordpiece.NewWordPieceBuilder().Vocab(&ids).Build(), lowercase: lowercase}
	t.cache.seed = maphash.MakeSeed()
	var found bool
	if t.unknown, found = t.ID(unknownPiece); !found {
		return nil, fmt.Errorf("the vocabulary has no %s line: use the vocab.txt that the model was trained with", unknownPiece)
	}
	return t, nil
}

// ID returns the id of a piece of the vocabulary, such as "[CLS]".
func (t *Tokenizer) ID(piece string) (int32, bool) {
	id, found := t.model.TokenToId(piece)
	return int32(id), found
}

// Append adds the tokens of text[within.Start:within.End] to dst, without [CLS] and [SEP]. Spans refer to text.
func (t *Tokenizer) Append(dst []Token, text string, within schemas.Span) []Token {
	text = text[:within.End]
	for start := within.Start; start < len(text); {
		if isASCIISpace(text[start]) {
			start++
			continue
		}
		end := start + 1
		if isASCIIAlphanumeric(text[start]) {
			for end < len(text) && isASCIIAlphanumeric(text[end]) {
				end++
			}
		}
		if isPlain(text[start]) && endsPlainly(text[end:]) {
			dst = t.appendASCII(dst, text[start:end], start)
		} else {
			for end < len(text) && !isASCIISpace(text[end]) {
				end++
			}
			dst = t.appendUnicode(dst, text[:end], start)
		}
		start = end
	}
	return dst
}

// appendASCII is the fast path, for a word whose bytes are its characters.
func (t *Tokenizer) appendASCII(dst []Token, word string, start int) []Token {
	if len(word) > maxWordRunes {
		return append(dst, Token{schemas.Span{Start: start, End: start + len(word)}, t.unknown, letterCase(word), true})
	}
	var buffer [maxWordRunes]byte
	normal := append(buffer[:0], word...)
	if t.lowercase {
		for i, c := range normal {
			if 'A' <= c && c <= 'Z' {
				normal[i] = c | 0x20
			}
		}
	}
	wordCase, from := letterCase(word), 0
	for _, p := range t.pieces(normal) {
		dst = append(dst, Token{schemas.Span{Start: start + from, End: start + int(p.end)}, p.id, wordCase, from == 0})
		from = int(p.end)
	}
	return dst
}

// endsPlainly reports whether rest is sure to end the word before it. "=" may not: with a mark after it, it is "≠".
func endsPlainly(rest string) bool {
	return rest == "" || isASCIISpace(rest[0]) || isPlain(rest[0]) && (len(rest) == 1 || rest[1] < utf8.RuneSelf)
}

func isASCIISpace(c byte) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' }

func isASCIIAlphanumeric(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' }

// isPlain reports whether c is a whole character that normalizing neither drops nor joins to its neighbour.
func isPlain(c byte) bool { return ' ' <= c && c < utf8.RuneSelf-1 || isASCIISpace(c) }
