package entities

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// dictionary reads rows written as name/type or name/type/id.
func dictionary(t rapid.TB, rows ...string) *Dictionary {
	t.Helper()
	var entries []Entry
	for _, row := range rows {
		fields := append(strings.Split(row, "/"), "")
		entries = append(entries, Entry{fields[0], fields[1], fields[2]})
	}
	d, err := NewDictionary(entries)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestFind(t *testing.T) {
	for _, c := range []struct{ name, rows, text, want string }{
		{"longest", "Bank/A|Bank of Japan/B|Japan/C|Bank of Japan Tower/D", "Bank of Japan, Bank of Italy, Japan", "Bank of Japan/B|Bank/A|Japan/C"},
		{"whole words", "Ann/P|B12/V", "Anna, Joann, Ann\u0301, B123, Ann's (B12)", "Ann/P|B12/V"},
		{"signs", "C/L/1|C++/L/2|C#/L/3|.NET/L|AT&T/O", "C, C++11, C#, C+D, .NET, AT&T", "C/L/1|C++/L/2|C#/L/3|C/L/1|.NET/L|AT&T/O"},
		{"a sign makes another word", "C/L", "C++ or C#", ""},
		{"no spaces", "契/P|昭明/P|昭/P|東京/L|Sony/O|서울/L|กรุงเทพ/L", "契卒，子昭\n明立。Sonyは東京に 서울에서 ไปกรุงเทพมา", "契/P|昭\n明/P|Sony/O|東京/L|서울/L|กรุงเทพ/L"},
		{"normal forms", "Zoë/P|Mu\u0308ller/P|서울/L", "Zoe\u0308 Müller \u1109\u1165\u110B\u116E\u11AF", "Zoe\u0308/P|Müller/P|\u1109\u1165\u110B\u116E\u11AF/L"},
		{"white space", " New  York / L ", "New\r\n York, New\u00A0York, NewYork, New\n\nYork", "New\r\n York/L|New\u00A0York/L"},
		{"typography", "O'Neil-Ray/P", "O’Neil‑Ray", "O’Neil‑Ray/P"},
		{"lower case matches any", "aspirin/D", "aspirin Aspirin ASPIRIN", "aspirin/D|Aspirin/D|ASPIRIN/D"},
		{"capitals are needed", "US/L|Apple/O|AIDS/D", "us Us US apple APPLE aids Aids", "US/L|APPLE/O"},
		{"registers in capitals", "BANK OF JAPAN/O|The Times/O", "Bank of Japan, bank of japan, the Times, the times", "Bank of Japan/O|the Times/O"},
		{"the nearest case wins", "turkey/FOOD|Turkey/LOC", "Turkey turkey", "Turkey/LOC|turkey/FOOD"},
		{"rows that agree", "Oslo/L|Oslo/L/Q1|Oslo/L/Q1|Oslo/L", "Oslo", "Oslo/L/Q1"},
		{"rows that disagree", "Paris/L/Q1|Paris/L/Q2|Paris/L/Q1|Jordan/L/Q3|Jordan/P/Q4", "Paris Jordan", "Paris/L|Jordan/L"},
		{"a tie in case", "aB1cd/X/1|Ab1cd/X/2", "AB1cd", "AB1cd/X"},
	} {
		got := strings.Join(show(c.text, dictionary(t, strings.Split(c.rows, "|")...).Find(c.text)), "|")
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestBadRowsAreNamed(t *testing.T) {
	for want, entry := range map[string]Entry{
		"is empty": {" ", "ORG", ""}, "no type": {"Acme", "", ""}, "not UTF-8": {"Z\xfcrich", "LOC", ""},
		"longer than": {strings.Repeat("a", MaxNameBytes+1), "ORG", ""},
	} {
		_, err := NewDictionary([]Entry{{"Oslo", "LOC", ""}, entry})
		if err == nil || !strings.Contains(err.Error(), "row 2") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want row 2 and %q", err, want)
		}
	}
}

func TestTypesAndFingerprint(t *testing.T) {
	d := dictionary(t, "Oslo/LOC", "aspirin/DRUG/1", "Rome/LOC")
	if got := d.Types(); !slices.Equal(got, []string{"DRUG", "LOC"}) {
		t.Errorf("the types are %q", got)
	}
	if d.Fingerprint() != dictionary(t, "Oslo/LOC", "aspirin/DRUG/1", "Rome/LOC").Fingerprint() ||
		d.Fingerprint() == dictionary(t, "Oslo/LOC", "aspirin/DRUG/2", "Rome/LOC").Fingerprint() {
		t.Error("the fingerprint does not follow the rows")
	}
	if found := dictionary(t).Find("Oslo"); found != nil {
		t.Errorf("an empty dictionary found %v", found)
	}
}

func TestFindAgreesWithAPlainSearch(t *testing.T) {
	word := rapid.SampledFrom([]string{"a", "b", "ab", "é", "1"})
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(rapid.SliceOfN(word, 1, 4), 1, 12).Draw(t, "names")
		words := rapid.SliceOfN(word, 0, 30).Draw(t, "words")
		var rows, want []string
		for _, name := range names {
			rows = append(rows, strings.Join(name, " ")+"/X")
		}
		for rest := words; len(rest) > 0; {
			longest := 0
			for _, name := range names {
				if len(name) <= len(rest) && slices.Equal(name, rest[:len(name)]) {
					longest = max(longest, len(name))
				}
			}
			if longest > 0 {
				want = append(want, strings.Join(rest[:longest], " ")+"/X")
			}
			rest = rest[max(1, longest):]
		}
		text := strings.Join(words, " ")
		if got := show(text, dictionary(t, rows...).Find(text)); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func FuzzFind(f *testing.F) {
	f.Add("Zoë C++", "契 Zoe\u0308  C++ \xff")
	f.Fuzz(func(t *testing.T, name, text string) {
		d, err := NewDictionary([]Entry{{name, "X", ""}})
		if err != nil {
			return
		}
		end := 0
		for _, m := range d.Find(text) {
			if m.Start < end || m.Start >= m.End || m.End > len(text) {
				t.Fatalf("%v follows %d", m, end)
			}
			end = m.End
		}
		if strings.Count(name, "\n") < 2 && len(d.Find(name)) != 1 {
			t.Fatalf("%q does not find itself", name)
		}
	})
}

func millionNames() []Entry {
	entries := make([]Entry, 1_000_000)
	for i := range entries {
		entries[i] = Entry{fmt.Sprintf("Given%d Family%d", i%5000, i), "PER", fmt.Sprint("Q", i)}
	}
	return entries
}

func BenchmarkAMillionNames(b *testing.B) {
	var d *Dictionary
	b.Run("build", func(b *testing.B) {
		entries := millionNames()
		for b.Loop() {
			d, _ = NewDictionary(entries)
		}
	})
	b.Run("find", func(b *testing.B) {
		for b.Loop() {
			d.Find("In 1891, Given7 Family5007 followed her elder sister to Paris, where she earned two degrees and met Given9.")
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.HeapAlloc>>20), "MB-held")
	})
}
