package relationfile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"triplemill/schemas"
)

// A literal <h> is written &lt;h&gt;, and a literal &lt;h&gt; is written &amp;lt;h&gt;, and so on.
// No other < or & is special.
var (
	mark        = regexp.MustCompile(`<(/?[ht])>`)
	escapedMark = regexp.MustCompile(`&((?:amp;)*lt;/?[ht]&gt;)`)
	escapedOnce = regexp.MustCompile(`&lt;(/?[ht])&gt;`)
	escapedMore = regexp.MustCompile(`&amp;((?:amp;)*lt;/?[ht]&gt;)`)
)

func escape(text string) string {
	return mark.ReplaceAllString(escapedMark.ReplaceAllString(text, "&amp;$1"), "&lt;$1&gt;")
}

func unescape(text string) string {
	return escapedMore.ReplaceAllString(escapedOnce.ReplaceAllString(text, "<$1>"), "&$1")
}

// Mark writes an example as a relation file has it, before any YAML quoting. It parses back to the same
// example, less the space around the text and its arguments, unless the head and the tail cross or are the same.
func Mark(example schemas.Example) string {
	type cut struct {
		at   int
		mark string
	}
	head, tail := example.Head, example.Tail
	// Where marks meet, closing comes before opening, and the longer argument encloses the shorter.
	cuts := []cut{{tail.End, "</t>"}, {head.End, "</h>"}, {head.Start, "<h>"}, {tail.Start, "<t>"}}
	if head.End-head.Start < tail.End-tail.Start {
		cuts = []cut{cuts[1], cuts[0], cuts[3], cuts[2]}
	}
	slices.SortStableFunc(cuts, func(a, b cut) int { return cmp.Compare(a.at, b.at) })
	var marked strings.Builder
	from := 0
	for _, c := range cuts {
		marked.WriteString(escape(example.Text[from:c.at]) + c.mark)
		from = c.at
	}
	return marked.String() + escape(example.Text[from:])
}

// One argument may lie within the other, as supplied spans do: <h>Bank of <t>Ghana</t></h>.
var markOrders = []string{"<h></h><t></t>", "<t></t><h></h>", "<h><t></t></h>", "<t><h></h></t>"}

// parseExample takes the marks out of a sentence.
func parseExample(marked string) (schemas.Example, error) {
	var text strings.Builder
	offsets := map[string]int{}
	order, from := "", 0
	for _, found := range mark.FindAllStringIndex(marked, 5) { // a fifth is sure to be a repeat
		name := marked[found[0]:found[1]]
		if _, repeated := offsets[name]; repeated {
			return schemas.Example{}, fmt.Errorf("the example has %s twice: mark one <h>head</h> and one <t>tail</t>, "+
				"and repeat the sentence for another pair", name)
		}
		text.WriteString(unescape(marked[from:found[0]]))
		offsets[name], order, from = text.Len(), order+name, found[1]
	}
	text.WriteString(unescape(marked[from:]))
	for _, name := range []string{"<h>", "</h>", "<t>", "</t>"} {
		if _, found := offsets[name]; !found {
			return schemas.Example{}, fmt.Errorf("the example has no %s: mark both entities, "+
				"as in <h>Kestrel</h> bought <t>Dunmore</t>", name)
		}
	}
	if !slices.Contains(markOrders, order) {
		return schemas.Example{}, fmt.Errorf("the example's marks overlap or are out of order (%s): "+
			"open and close one before the other", order)
	}

	whole := schemas.Span{End: text.Len()}.Trimmed(text.String())
	head := schemas.Span{Start: offsets["<h>"], End: offsets["</h>"]}.Trimmed(text.String())
	tail := schemas.Span{Start: offsets["<t>"], End: offsets["</t>"]}.Trimmed(text.String())
	if head.Start == head.End || tail.Start == tail.End {
		return schemas.Example{}, errors.New("the example has an empty mark: put the entity's words inside it")
	}
	if head == tail {
		return schemas.Example{}, errors.New("the example's head and tail are the same words: mark two entities")
	}
	return schemas.Example{
		Text: text.String()[whole.Start:whole.End],
		Head: schemas.Span{Start: head.Start - whole.Start, End: head.End - whole.Start},
		Tail: schemas.Span{Start: tail.Start - whole.Start, End: tail.End - whole.Start},
	}, nil
}
