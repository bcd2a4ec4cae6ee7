package sentences

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestWord bounds every look at a neighbouring word, which keeps the cost linear on text without spaces.
const longestWord = 24

var (
	// leading abbreviations always have more of their sentence after them.
	leading = set(`Mr Mrs Ms Mx Messrs Mme Mlle Prof vs Vs v e.g i.e E.g I.e eg ie cf Cf viz approx ca incl esp feat ft
		lit transl z.B bzw`)
	// ambiguous abbreviations end a sentence only before a word that typically opens one.
	ambiguous = set(`Dr Drs St Ste Sts Mt Ft Pt Jr Sr Jnr Snr Esq Gen Sen Sens Rep Reps Gov Lt Lieut Col Capt Cpt Cmdr Cdr Sgt
		Cpl Pvt Pfc Maj Brig Adm Rev Revd Fr Br Msgr Hon Rt Pres Supt Insp Det Atty Amb Sec Asst Assoc Assn Dept Univ Inst
		Bros Mfg Intl Natl Govt Ave Blvd Rd Hwy Ln Sq Sra Srta Dra Ing Dipl Wm Chas Geo Thos Jas Ph Ed Eds ed eds al
		dept govt est Est var subsp ssp sp spp syn fl pron abbr Ala Ariz Ark Calif Colo Conn Del Fla Ga Ill Ind Kan Ky La
		Md Mass Mich Minn Miss Mo Mont Neb Nev Okla Ore Pa Tenn Tex Va Vt Wash Wis Wyo Ont Que`)
	// trailing abbreviations close a name or a list, and so often a sentence too.
	trailing = set(`Inc Corp Ltd Co Cos Plc Pty Pte Cie Bhd inc corp ltd co etc`)
	// continuesName are capitalised words that carry a sentence on after a company's name.
	continuesName = set(`Chairman Chairwoman Chair President Chief Executive Vice Senior Managing Director Founder Board
		Limited Company Group Holdings International Monday Tuesday Wednesday Thursday Friday Saturday Sunday`)
	// precedesNumber are abbreviations only where a number follows.
	precedesNumber = set(`no nos nr vol vols pp pg fig figs eq art ch chap sec sect para op opp ref tel ext apt rs pop ep
		pt min max avg jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri sat sun`)
	// openers are capitalised only at the start of a sentence, or in the title of a work.
	openers = set(`The A An This That These Those There Here He She It They We You I His Her Its Their Our My Your In On At
		By For From With Without After Before During Since Until As When While Where What Why How Who Which If Although
		Though Because But And Or So Yet However Meanwhile Then Thus Therefore Later Today Also Both Each Some Many Most
		All Other Another Such Despite According Following Under Among Between Upon Once Now Not Please Thanks Thank To
		Is Are Was Were Do Does Did Can Born One Two Several Additionally Moreover Nevertheless Instead Finally Mr Mrs Ms`)
)

func set(words string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		members[word] = true
	}
	return members
}

// isAbbreviated reports whether a full stop after before may belong to its last word, or to a list item's number.
func isAbbreviated(before string) bool {
	word := lastWord(before)
	return leading[word] || ambiguous[word] || trailing[word] || isInitials(word) || isItemNumber(before)
}

func (s stop) endsAfterAbbreviation() bool {
	word, next := lastWord(s.before), firstWord(strings.TrimLeft(s.after[:min(len(s.after), 2*longestWord)], `"“‘'`))
	first, _ := utf8.DecodeRuneInString(next)
	switch {
	case !unicode.IsUpper(first), leading[word], isItemNumber(s.before):
		return false
	case strings.HasPrefix(s.after, next+".") && (isInitials(next) || trailing[next]):
		return false
	case trailing[word]:
		return !continuesName[next] && strings.ContainsFunc(next, unicode.IsLower) || openers[next]
	default:
		return openers[next] || strings.HasSuffix(s.before, "War I")
	}
}

// isInitials reports whether word is like "J", "U.S", "Ph.D" or "p.m".
func isInitials(word string) bool {
	if _, last, found := strings.Cut(word, "/"); found && strings.Contains(last, ".") { // "UK/U.S", but not "km/h"
		word = last
	}
	parts := 0
	for part := range strings.FieldsFuncSeq(word, func(r rune) bool { return r == '.' || r == '-' }) {
		letters := 0
		for _, r := range part {
			switch {
			case unicode.IsUpper(r) || unicode.IsLower(r):
				letters++
			case !unicode.IsMark(r):
				return false
			}
		}
		if letters > 2 || letters == 2 && !strings.Contains(word, ".") {
			return false
		}
		parts++
	}
	return parts > 0
}

// isItemNumber reports whether text is only a number such as "3" or "2.1", after any heading marks.
func isItemNumber(text string) bool {
	if len(text) > longestWord {
		return false
	}
	for part := range strings.SplitSeq(strings.TrimLeft(text, "#*> "), ".") {
		if part == "" || len(part) > 3 || strings.Trim(part, "0123456789") != "" && strings.Trim(part, "IVX") != "" {
			return false
		}
	}
	return true
}

func isInWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '-'
}

// lastWord keeps inner full stops and apostrophes, so that "U.S" and "Reed's" are whole.
func lastWord(text string) string {
	text = text[max(0, len(text)-longestWord):]
	return text[len(strings.TrimRightFunc(text, func(r rune) bool { return isInWord(r) || strings.ContainsRune(".'’&/", r) })):]
}

func firstWord(text string) string {
	text = text[:min(len(text), longestWord)]
	return text[:skip(text, 0, isInWord)]
}

// PastAbbreviation returns where a name that was cut at end really ends: "N." of "N.C." and "Calif" of "Calif."
// are not whole. A lone letter keeps its stop out, since that of "Henry V." ends the sentence.
func PastAbbreviation(text string, end int) int {
	at := end
	for at < len(text) && at-end < longestWord && (text[at] == '.' || text[at-1] == '.' && isLoneCapital(text, at)) {
		at++
	}
	if at == end {
		return end
	}
	whole := strings.TrimRight(text[:at], ".")
	word := lastWord(whole)
	if !ambiguous[word] && !trailing[word] && (!strings.Contains(word, ".") || !isInitials(word)) {
		return end
	}
	return max(end, min(at, len(whole)+1))
}

func isLoneCapital(text string, at int) bool {
	return len(firstWord(text[at:])) == 1 && 'A' <= text[at] && text[at] <= 'Z'
}
