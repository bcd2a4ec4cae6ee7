package schemas

import (
	"strings"
	"testing"
)

func TestCodePointsConvertBothWays(t *testing.T) {
	for _, text := range []string{"", "a", strings.Repeat("é", codePointStride), strings.Repeat("a🎉e\u0301契\r\n", 40)} {
		index, count := NewCodePoints(text), 0
		for at := range text + "." {
			if index.Byte(count) != at || index.At(at) != count {
				t.Fatalf("code point %d of %q is at byte %d", count, text, at)
			}
			count++
		}
		if index.Count() != count-1 {
			t.Errorf("%q has %d code points, not %d", text, count-1, index.Count())
		}
	}
}

func TestHashKeepsItsPartsApartAndNeverChanges(t *testing.T) {
	if Hash("ab", "c") == Hash("a", "bc") {
		t.Error("two lists share a hash")
	}
	// The first half of the SHA-256 of "\x02ab\x01c".
	if got := Hash("ab", "c"); got != "c150b536a0d7450f5d040d8dac8f6924" {
		t.Errorf("got %s", got)
	}
}
