package scoring

import "math/bits"

// anything, as a pattern's head, relation or tail, matches every fact.
const anything = -1

// strongest holds the best margin of the facts that match each pattern. It is a hash table with open addressing,
// since a fact asks it nine times, and a map made that a twentieth of all the time outside the model.
type strongest struct {
	slots               []slot
	mentions, relations int
}

type slot struct {
	pattern uint64 // 0 in a free slot
	margin  float32
}

func newStrongest(facts []Fact, relations int) strongest {
	s := strongest{slots: make([]slot, 6*len(facts)), relations: relations}
	for i := range facts {
		s.mentions = max(s.mentions, facts[i].Head+1, facts[i].Tail+1)
	}
	for i := range facts {
		f := &facts[i]
		for _, p := range [...][3]int{
			{f.Head, anything, f.Tail}, {f.Head, f.Relation, f.Tail}, {f.Head, f.Relation, anything}, {anything, f.Relation, f.Tail},
		} {
			if known := s.of(p[0], p[1], p[2]); known.pattern == 0 || f.Margin > known.margin {
				*known = slot{s.pattern(p[0], p[1], p[2]), f.Margin}
			}
		}
	}
	return s
}

func (s *strongest) pattern(head, relation, tail int) uint64 {
	return uint64(((head+1)*(s.mentions+1)+tail+1)*(s.relations+1) + relation + 1)
}

// of returns the pattern's slot, or else the free one that would be.
func (s *strongest) of(head, relation, tail int) *slot {
	const goldenRatio = 0x9E3779B97F4A7C15
	pattern := s.pattern(head, relation, tail)
	hash := pattern * goldenRatio
	at, _ := bits.Mul64((hash^hash>>32)*goldenRatio, uint64(len(s.slots)))
	for s.slots[at].pattern != 0 && s.slots[at].pattern != pattern {
		if at++; at == uint64(len(s.slots)) {
			at = 0
		}
	}
	return &s.slots[at]
}
