// Package entities finds the mentions that users define: by a dictionary of names, or by patterns.
package entities

import (
	"cmp"
	"slices"
	"sort"

	"triplemill/schemas"
)

// FindPatterns returns the matches in order, without white space at their ends. Of matches that overlap,
// the one that starts first stands, then the longest, then that of the earlier pattern.
func FindPatterns(patterns []schemas.Pattern, text string) []schemas.Mention {
	var found []schemas.Mention
	for _, pattern := range patterns {
		for _, match := range pattern.Regexp.FindAllStringIndex(text, -1) {
			if span := (schemas.Span{Start: match[0], End: match[1]}).Trimmed(text); span.Start < span.End {
				found = append(found, schemas.Mention{Span: span, Type: pattern.Type})
			}
		}
	}
	slices.SortStableFunc(found, byPlace)
	kept := found[:0]
	for _, mention := range found {
		if len(kept) == 0 || kept[len(kept)-1].End <= mention.Start {
			kept = append(kept, mention)
		}
	}
	return kept
}

// Merge returns all the winners, and the others that overlap no winner, by start and then longest first.
// It changes neither argument.
func Merge(winners, others []schemas.Mention) []schemas.Mention {
	merged := append(make([]schemas.Mention, 0, len(winners)+len(others)), winners...)
	slices.SortStableFunc(merged, byPlace)
	if len(others) == 0 {
		return merged
	}
	reach := make([]int, len(winners)) // the furthest end so far, since winners may nest
	for i := range merged {
		reach[i] = max(merged[i].End, reach[max(0, i-1)])
	}
	for _, other := range others {
		before := sort.Search(len(winners), func(i int) bool { return merged[i].Start >= other.End })
		if before == 0 || reach[before-1] <= other.Start {
			merged = append(merged, other)
		}
	}
	slices.SortStableFunc(merged, byPlace)
	return merged
}

func byPlace(a, b schemas.Mention) int {
	return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(b.End, a.End))
}
