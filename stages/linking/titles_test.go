package linking

import (
	"strings"
	"testing"

	"triplemill/schemas"
)

func TestABareSurnameKeepsAWholeTitle(t *testing.T) {
	for text, want := range map[string]string{
		"Mrs. Reed left.": "Mrs. Reed", "They met President Reed.": "President Reed", "They met Vice President Reed.": "Reed",
		"They met the judge Reed named.": "Reed", "They met the Mayor. Reed left.": "Reed",
	} {
		at := strings.Index(text, "Reed")
		mentions := []schemas.Mention{{Span: schemas.Span{Start: at, End: at + 4}, Type: "PER", Tagged: true}}
		if Link("d", text, []schemas.Span{{End: len(text)}}, mentions); mentions[0].Name != want {
			t.Errorf("%s: got %q", text, mentions[0].Name)
		}
	}
}
