package review

import (
	"regexp"
	"strings"

	"triplemill/schemas"
	"triplemill/stages/markup"
)

// cleanSentence gives a triple's sentence without its markup, and false if the mentions do not lie in it.
func cleanSentence(triple *schemas.Triple, markupName string) (schemas.Example, bool) {
	head, headFound := locate(triple, triple.Head)
	tail, tailFound := locate(triple, triple.Tail)
	if !headFound || !tailFound {
		return schemas.Example{}, false
	}
	if mode, _ := markup.ParseMode(markupName); mode == markup.HTML || mode == markup.Auto && cameFromHTML(triple) {
		text := markup.Strip(triple.Sentence, markup.HTML)
		cleanHead, headFound := text.FromOriginal(head)
		cleanTail, tailFound := text.FromOriginal(tail)
		if headFound && tailFound {
			return schemas.Example{Text: text.Plain, Head: cleanHead, Tail: cleanTail}, true
		}
	}
	return schemas.Example{Text: triple.Sentence, Head: head, Tail: tail}, true
}

// locate turns an argument's code points in the document into bytes in the sentence.
func locate(triple *schemas.Triple, argument schemas.Argument) (schemas.Span, bool) {
	at := triple.SentenceStart
	for i := range triple.Sentence {
		if at == argument.Start {
			found := strings.HasPrefix(triple.Sentence[i:], argument.Text) && strings.TrimSpace(argument.Text) != ""
			return schemas.Span{Start: i, End: i + len(argument.Text)}, found
		}
		at++
	}
	return schemas.Span{}, false
}

var inlineMarkup = regexp.MustCompile(
	`</[A-Za-z][\w:-]*>|<[A-Za-z][\w:-]*\s+[\w:-]+=|<(?i:b|br|em|i|span|strong|sup|u)\s*/?>|<!--|&#?\w{2,};`)

// cameFromHTML judges by the sentence, as a triple does not keep the opening tag that --markup auto judged by.
// Such a tag comes before every sentence, and markup never stays in a name.
func cameFromHTML(triple *schemas.Triple) bool {
	keptMarkup := func(a schemas.Argument) bool { return a.Name == a.Text && inlineMarkup.MatchString(a.Name) }
	return triple.SentenceStart > 0 && inlineMarkup.MatchString(triple.Sentence) &&
		!keptMarkup(triple.Head) && !keptMarkup(triple.Tail)
}
