package input_test

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"triplemill/connectors/files/input"
	"triplemill/schemas"
)

// endless repeats one byte.
type endless byte

func (e endless) Read(buffer []byte) (int, error) {
	for i := range buffer {
		buffer[i] = byte(e)
	}
	return len(buffer), nil
}

func TestLimits(t *testing.T) {
	around := func(before string, size int64, after string) io.Reader {
		return io.MultiReader(strings.NewReader(before), io.LimitReader(endless('a'), size), strings.NewReader(after))
	}
	const next = `"}` + "\n" + `{"id":2,"text":"Bo"}`
	for _, c := range []struct {
		format       input.Format
		stdin        io.Reader
		want, reason string
	}{
		{input.Text, endless('a'), "row 1!", "limit of 64 MiB"},
		{input.JSONL, around(`{"text":"`, schemas.MaxDocumentBytes+1, next), "line 1! | 2=Bo", "limit of 64 MiB"},
		{input.JSONL, around(`{"text":"`, 129<<20, next), "line 1! | 2=Bo", "limit of 128 MiB"},
		{input.CSV, around("id,text\n1,", 129<<20, "\n2,Bo"), "line 2! | 2=Bo", "limit of 128 MiB"},
	} {
		documents := mustRead(t, input.Options{Format: c.format, Stdin: c.stdin})
		if got := brief(documents); got != c.want {
			t.Fatalf("%s: got %.80q, want %q", c.format, got, c.want)
		}
		wantError(t, documents[0].Rejected, c.reason)
	}

	_, err := read(t, input.Options{Format: input.JSON, Stdin: io.MultiReader(strings.NewReader(`[{"text":"`), endless('a'))})
	wantError(t, err, "limit of 128 MiB")

	encoder, err := zstd.NewWriter(nil)
	must(t, err)
	bomb := bytes.Repeat(encoder.EncodeAll(bytes.Repeat([]byte{' '}, 1<<20), nil), 100_000)
	_, err = read(t, input.Options{Format: input.JSONL, Stdin: bytes.NewReader(bomb)})
	wantError(t, err, "expands past the limit")
}

// Each row opens a quote that the next one seems to close and open again.
func TestStrayQuotesAreNotReadOverAndOver(t *testing.T) {
	const rows = 50_000
	stdin := strings.NewReader("id,text\n" + strings.Repeat("a\",\"b\n", rows))
	if documents := mustRead(t, input.Options{Format: input.CSV, Stdin: stdin}); len(documents) != rows {
		t.Errorf("got %d documents", len(documents))
	}
}
