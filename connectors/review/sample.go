package review

import (
	"cmp"
	"container/heap"
	"maps"
	"slices"
	"strconv"
	"strings"

	"triplemill/schemas"
)

// A sample shuffles each relation's triples by a seeded hash, lets the relations take turns, and keeps the first
// of that order. So rare relations are whole, common ones share the rest evenly, and arrival order changes nothing.
type sample struct {
	room   int
	seed   string
	strata map[string]*stratum
	last   *stratum // once there is no room, the one whose turn came last
}

// A stratum is one relation's share: a heap, with the latest in the shuffle on top.
type stratum struct {
	relation string
	draws    []draw
}

type draw struct {
	key  string
	card *card
}

func (s *stratum) Len() int           { return len(s.draws) }
func (s *stratum) Less(i, j int) bool { return s.draws[i].key > s.draws[j].key }
func (s *stratum) Swap(i, j int)      { s.draws[i], s.draws[j] = s.draws[j], s.draws[i] }
func (s *stratum) Push(d any)         { s.draws = append(s.draws, d.(draw)) }

func (s *stratum) Pop() any {
	s.draws = slices.Delete(s.draws, len(s.draws)-1, len(s.draws))
	return nil
}

func newSample(size int, seed uint64) sample {
	return sample{room: size, seed: strconv.FormatUint(seed, 10), strata: map[string]*stratum{}}
}

// offer calls build only for a triple that enters the sample.
func (s *sample) offer(relation, id string, build func() *card) {
	own := s.strata[relation]
	if own == nil {
		own = &stratum{relation: strings.Clone(relation)}
		s.strata[own.relation] = own
	}
	key := schemas.Hash(s.seed, id)
	switch {
	case s.room > 0:
		s.room--
	case compareTurns(own.Len()+1, relation, s.lastTurn().Len(), s.lastTurn().relation) < 0:
		heap.Pop(s.last)
		s.last = nil
	case own.Len() > 0 && key < own.draws[0].key:
		heap.Pop(own)
	default:
		return
	}
	heap.Push(own, draw{key, build()})
}

func compareTurns(round int, relation string, otherRound int, otherRelation string) int {
	return cmp.Or(cmp.Compare(round, otherRound), cmp.Compare(relation, otherRelation))
}

func (s *sample) lastTurn() *stratum {
	if s.last == nil {
		s.last = slices.MaxFunc(slices.Collect(maps.Values(s.strata)), func(a, b *stratum) int {
			return compareTurns(a.Len(), a.relation, b.Len(), b.relation)
		})
	}
	return s.last
}

// inTurns lists the sample in its order, which is the order that the page offers.
func (s *sample) inTurns() (cards []*card) {
	rounds := map[*card]int{}
	for _, stratum := range s.strata {
		byKey := func(a, b draw) int { return cmp.Compare(a.key, b.key) }
		for round, d := range slices.SortedFunc(slices.Values(stratum.draws), byKey) {
			cards, rounds[d.card] = append(cards, d.card), round
		}
	}
	slices.SortFunc(cards, func(a, b *card) int { return compareTurns(rounds[a], a.relation, rounds[b], b.relation) })
	return cards
}
