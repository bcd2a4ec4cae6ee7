package tokens

import "unicode"

// The values of Token.Case, which the trainer shares.
const (
	NoCase      uint8 = iota // digits, punctuation, and scripts without case
	Lower                    // "warsaw"
	Capitalised              // "Warsaw", "I"
	Upper                    // "NATO"
	Mixed                    // "iPhone"
)

func letterCase(word string) uint8 {
	var cased, upper int
	var firstUpper bool
	for _, r := range word {
		switch {
		case 'a' <= r && r <= 'z' || unicode.IsLower(r) || r > unicode.MaxASCII && unicode.Is(unicode.Other_Lowercase, r):
			cased++
		case unicode.IsUpper(r) || r > unicode.MaxASCII && unicode.Is(unicode.Other_Uppercase, r):
			firstUpper = firstUpper || cased == 0
			cased++
			upper++
		}
	}
	switch {
	case cased == 0:
		return NoCase
	case upper == 0:
		return Lower
	case upper == 1 && firstUpper:
		return Capitalised
	case upper == cased:
		return Upper
	default:
		return Mixed
	}
}
