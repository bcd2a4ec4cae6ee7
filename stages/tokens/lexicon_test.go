package tokens

import (
	"hash/crc32"
	"slices"
	"testing"

	"triplemill/schemas"
)

func TestALexiconCutsWordsOrCharactersWithTheirMarks(t *testing.T) {
	for _, c := range []struct {
		characters bool
		text       string
		want       []string
	}{
		{false, "Zoe\u0308's 2nd\u00a0हिन्दी, \u0301a\u200bb", []string{"Zoe\u0308", "'", "s", "2nd", "हिन्दी", ",", "\u0301", "a", "b"}},
		{true, "\ufeff契卒， 𠀀\r\nที่a", []string{"契", "卒", "，", "𠀀", "ที่", "a"}},
	} {
		text := "skipped " + c.text
		var got []string
		for _, token := range NewLexicon(nil, 1, c.characters).Append(nil, text, schemas.Span{Start: len("skipped "), End: len(text)}) {
			got = append(got, text[token.Start:token.End])
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("got %q", got)
		}
	}
}

func TestALexiconIgnoresCaseAndCompositionAndHashesTheUnknown(t *testing.T) {
	const text = "ZOE\u0308 the Graz"
	got := NewLexicon([]byte("the\r\nzoë\r\n"), 100, false).Append(nil, text, schemas.Span{End: len(text)})
	if got[0].ID != 1 || got[0].Case != Upper || got[1].ID != 0 || got[2].ID != 2+int32(crc32.ChecksumIEEE([]byte("graz"))%100) {
		t.Fatalf("got %+v", got)
	}
}
