package tokens

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"triplemill/schemas"
)

var (
	referencePath  = flag.String("reference", "testdata/reference.jsonl", "the output of testdata/reference.py")
	vocabularyPath = flag.String("vocabulary", "../../models/builtin/vocab.txt", "the vocabulary that it was made with")
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

func load(tb testing.TB, lowercase bool) *Tokenizer {
	tb.Helper()
	vocabulary, err := os.ReadFile(*vocabularyPath)
	if err != nil {
		tb.Fatal(err)
	}
	tokenizer, err := New(vocabulary, lowercase)
	if err != nil {
		tb.Fatal(err)
	}
	return tokenizer
}

func (t *Tokenizer) all(text string) []Token {
	return t.Append(nil, text, schemas.Span{End: len(text)})
}

func ids(tokens []Token) (ids []int32) {
	for _, token := range tokens {
		ids = append(ids, token.ID)
	}
	return ids
}

func TestAgreesWithTheReference(t *testing.T) {
	file, err := os.Open(*referencePath)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	tokenizers := map[bool]*Tokenizer{true: load(t, true), false: load(t, false)}
	rows, differing := 0, 0
	for decoder := json.NewDecoder(file); decoder.More(); rows++ {
		var want struct {
			Text      string
			Lowercase bool
			IDs       []int32
			Cases     []int
			Opens     []bool
		}
		if err := decoder.Decode(&want); err != nil {
			t.Fatal(err)
		}
		got := tokenizers[want.Lowercase].all(want.Text)
		same := slices.Equal(ids(got), want.IDs)
		for i := 0; same && i < len(got); i++ {
			same = int(got[i].Case) == want.Cases[i] && got[i].OpensWord == want.Opens[i]
		}
		if !same {
			differing++
			t.Errorf("lowercase %v: %q gave %v, want %v", want.Lowercase, want.Text, got, want)
		}
	}
	if t.Logf("%d of %d rows differ", differing, rows); rows == 0 {
		t.Error("the reference is empty")
	}
}

func TestSpans(t *testing.T) {
	tokenizer := load(t, true)
	for text, want := range map[string][]string{
		"Zoe\u0308 ran.":           {"Zoe\u0308", "ran", "."},
		"契卒，a\r\nb":                {"契", "卒", "，", "a", "b"},
		"❤\uFE0F it":               {"❤\uFE0F", "it"},
		"wa\u00ADter \xff ice\x00": {"wa\u00ADter", "ice"},
		"a [SEP] b":                {"a", "[", "SEP", "]", "b"},
		" \u0301\t":                nil,
	} {
		var got []string
		for _, token := range tokenizer.all(text) {
			got = append(got, text[token.Start:token.End])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestSpecialTokensInTextStayText(t *testing.T) {
	tokenizer := load(t, true)
	for _, special := range []string{"[SEP]", "[CLS]", "[MASK]", "[PAD]", "[UNK]"} {
		id, found := tokenizer.ID(special)
		if !found || slices.Contains(ids(tokenizer.all("a "+special+" b")), id) {
			t.Errorf("%s is missing from the vocabulary, or text produced it", special)
		}
	}
}

func TestAppendReadsOnlyItsSpan(t *testing.T) {
	tokenizer := load(t, true)
	got := tokenizer.Append([]Token{{ID: 7}}, "xxwaterxx", schemas.Span{Start: 2, End: 7})
	water, _ := tokenizer.ID("water")
	if want := []Token{{ID: 7}, {schemas.Span{Start: 2, End: 7}, water, Lower, true}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestVocabularies(t *testing.T) {
	if _, err := New([]byte("a\nb\n"), true); err == nil || !strings.Contains(err.Error(), "[UNK]") {
		t.Errorf("a vocabulary without [UNK] gave %v", err)
	}
	tokenizer, err := New([]byte("[UNK]\r\nZo\r\n##ë"), false)
	if err != nil {
		t.Fatal(err)
	}
	if got := ids(tokenizer.all("Zoë Zoe\u0308 zoë Zo≠ Zo=\u0338")); !slices.Equal(got, []int32{1, 2, 1, 2, 0, 0, 0}) {
		t.Errorf("a cased vocabulary with CRLF gave %v", got)
	}
}

func TestAMegabyteWithoutSpacesIsOneUnknownPiece(t *testing.T) {
	tokenizer := load(t, true)
	for _, letter := range []string{"a", "é"} {
		text := strings.Repeat(letter, 1<<20)
		if got := tokenizer.all(text); len(got) != 1 || got[0].ID != tokenizer.unknown || got[0].End != len(text) {
			t.Errorf("%s gave %d tokens", letter, len(got))
		}
	}
}

func TestWorkersShareTheCache(t *testing.T) {
	var text strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&text, "w%d ", i)
	}
	want, shared := load(t, true).all(text.String()), load(t, true)
	var workers sync.WaitGroup
	for range 3 {
		workers.Go(func() {
			if !slices.Equal(shared.all(text.String()), want) {
				t.Error("the tokens depend on what the cache holds")
			}
		})
	}
	workers.Wait()
}

// checkTokens holds for any bytes: spans are in order and whole, and the fast path agrees with the general one.
func checkTokens(t rapid.TB, tokenizer *Tokenizer, text string) {
	tokens := tokenizer.all(text)
	if general := tokenizer.appendUnicode(nil, text, 0); !slices.Equal(ids(tokens), ids(general)) {
		t.Fatalf("%q: the fast path gave %v, the general one %v", text, tokens, general)
	}
	var previous Token
	for _, token := range tokens {
		if token.Start < previous.Start || token.End < previous.End || token.Start >= token.End || token.End > len(text) {
			t.Fatalf("%q: %v follows %v", text, token, previous)
		}
		next, _ := utf8.DecodeRuneInString(text[token.End:])
		if utf8.ValidString(text) && !utf8.ValidString(text[token.Start:token.End]) || unicode.Is(unicode.Mn, next) {
			t.Fatalf("%q: %v cuts a character", text, token)
		}
		previous = token
	}
}

func TestAnyTextInEitherNormalForm(t *testing.T) {
	texts := rapid.StringOf(rapid.RuneFrom([]rune("abeZ19 .-=\r\n\x00\u00AD\u0301\u0308\u0323éÅñİß≠契한글がकिΣ🎉\uFE0F\u200D")))
	for _, lowercase := range []bool{true, false} {
		tokenizer := load(t, lowercase)
		rapid.Check(t, func(t *rapid.T) {
			text := texts.Draw(t, "text")
			checkTokens(t, tokenizer, text)
			if composed, decomposed := tokenizer.all(norm.NFC.String(text)), tokenizer.all(norm.NFD.String(text)); !slices.Equal(ids(composed), ids(decomposed)) {
				t.Fatalf("NFC gave %v, NFD %v", composed, decomposed)
			}
		})
	}
}

func FuzzAppend(f *testing.F) {
	uncased, cased := load(f, true), load(f, false)
	f.Add("Zoe\u0308's 契\xff\x00 [SEP]")
	f.Fuzz(func(t *testing.T, text string) {
		checkTokens(t, uncased, text)
		checkTokens(t, cased, text)
	})
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		load(b, true)
	}
}

func BenchmarkAppend(b *testing.B) {
	tokenizer := load(b, true)
	for name, text := range map[string]string{
		"sentence":  "In 1891, Marie Skłodowska followed her elder sister to Paris, where she earned two degrees and met a quiet physicist.",
		"no spaces": strings.Repeat("é.契", 1<<20/6),
	} {
		b.Run(name, func(b *testing.B) {
			var tokens []Token
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				tokens = tokenizer.Append(tokens[:0], text, schemas.Span{End: len(text)})
			}
		})
	}
}
