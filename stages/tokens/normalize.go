package tokens

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"triplemill/schemas"
)

// ideographs are the blocks whose characters Hugging Face reads as a word each.
var ideographs = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x3400, Hi: 0x4DBF, Stride: 1}, {Lo: 0x4E00, Hi: 0x9FFF, Stride: 1}, {Lo: 0xF900, Hi: 0xFAFF, Stride: 1}},
	R32: []unicode.Range32{
		{Lo: 0x20000, Hi: 0x2A6DF, Stride: 1}, {Lo: 0x2A700, Hi: 0x2B81F, Stride: 1},
		{Lo: 0x2B920, Hi: 0x2CEAF, Stride: 1}, {Lo: 0x2F800, Hi: 0x2FA1F, Stride: 1},
	},
}

// A word collects normalized runes, each with the span that it came from.
type word struct {
	normal  [maxWordRunes * utf8.UTFMax]byte
	sources [maxWordRunes]schemas.Span
	bytes   int
	runes   int // may pass maxWordRunes; the runes past it are only counted
	end     int
}

func (w *word) add(r rune, source schemas.Span) {
	if w.runes < maxWordRunes {
		w.bytes += utf8.EncodeRune(w.normal[w.bytes:], r)
		w.sources[w.runes] = source
	}
	w.runes++
	w.end = source.End
}

// appendUnicode is BERT's normalizer and pre-tokenizer, for text[start:].
func (t *Tokenizer) appendUnicode(dst []Token, text string, start int) []Token {
	form := norm.NFC
	if t.lowercase {
		form = norm.NFD
	}
	var current word
	var normal []byte
	for start < len(text) {
		source := schemas.Span{Start: start, End: characterEnd(text, start)}
		character := text[start:source.End]
		if form.QuickSpanString(character) != len(character) {
			normal = form.AppendString(normal[:0], character)
			character = string(normal)
		}
		for _, r := range character {
			switch {
			case isDropped(r) || t.lowercase && unicode.Is(unicode.Mn, r):
			case unicode.IsSpace(r):
				dst = t.flush(dst, text, &current)
			case standsAlone(r):
				dst = t.flush(dst, text, &current)
				current.add(r, source)
				dst = t.flush(dst, text, &current)
			case t.lowercase:
				current.add(unicode.ToLower(r), source)
			default:
				current.add(r, source)
			}
		}
		start = source.End
	}
	return t.flush(dst, text, &current)
}

// characterEnd passes one character: a rune, and all that marks it or composes with it.
func characterEnd(text string, start int) int {
	_, size := utf8.DecodeRuneInString(text[start:])
	end := start + size
	for end < len(text) && text[end] >= utf8.RuneSelf {
		r, size := utf8.DecodeRuneInString(text[end:])
		if r == utf8.RuneError || !unicode.Is(unicode.Mn, r) && norm.NFC.PropertiesString(text[end:]).BoundaryBefore() {
			break
		}
		end += size
	}
	return end
}

// flush adds the word's tokens to dst, and empties it.
func (t *Tokenizer) flush(dst []Token, text string, w *word) []Token {
	if w.runes == 0 {
		return dst
	}
	whole := schemas.Span{Start: w.sources[0].Start, End: w.end}
	wordCase := letterCase(text[whole.Start:whole.End])
	if w.runes > maxWordRunes {
		dst = append(dst, Token{whole, t.unknown, wordCase, true})
	} else {
		var from int32
		for _, p := range t.pieces(w.normal[:w.bytes]) {
			span := schemas.Span{Start: w.sources[from].Start, End: w.sources[p.end-1].End}
			dst = append(dst, Token{span, p.id, wordCase, from == 0})
			from = p.end
		}
	}
	w.bytes, w.runes = 0, 0
	return dst
}

// isDropped reports whether r vanishes without ending its word. Bytes that are not UTF-8 do.
func isDropped(r rune) bool {
	if r < utf8.RuneSelf {
		return !isPlain(byte(r))
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co)
}

func standsAlone(r rune) bool {
	if r < utf8.RuneSelf {
		return !isASCIIAlphanumeric(byte(r))
	}
	return unicode.Is(ideographs, r) || unicode.IsPunct(r)
}
