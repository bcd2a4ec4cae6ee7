package scoring

import "math"

// Rivalry is how much of its lag behind a stronger fact of its sentence a fact loses, for each kind of rival.
// So the best reading of a pair stands, and a second one only if it is strong too.
// The trainer's calibration fits these weights, and mirrors Compete.
type Rivalry struct {
	SamePair         float32 `json:"same_pair"`          // another relation, from the same head to the same tail
	ReversedPair     float32 `json:"reversed_pair"`      // any relation, from the tail to the head
	SameFactReversed float32 `json:"same_fact_reversed"` // the same relation, from the tail to the head
	SharedMention    float32 `json:"shared_mention"`     // the same relation, with only the head or the tail in common
}

// Compete sets each fact's Score from its Margin and those of its rivals.
// Only a stronger fact is a rival, so facts under the Floor may be left out.
func (r *Rules) Compete(facts []Fact) {
	best := newStrongest(facts, len(r.relations))
	for i := range facts {
		f := &facts[i]
		lag := func(head, relation, tail int) float32 {
			if rival := best.of(head, relation, tail); rival.pattern != 0 {
				return max(0, rival.margin-f.Margin)
			}
			return 0
		}
		lost := r.rivalry.SamePair*lag(f.Head, anything, f.Tail) +
			r.rivalry.SharedMention*max(lag(f.Head, f.Relation, anything), lag(anything, f.Relation, f.Tail))
		if !r.relations[f.Relation].Symmetric {
			lost += r.rivalry.ReversedPair*lag(f.Tail, anything, f.Head) + r.rivalry.SameFactReversed*lag(f.Tail, f.Relation, f.Head)
		}
		f.Score = Probability(f.Margin - lost)
	}
}

// Floor is the margin under which a fact can neither reach its threshold nor weigh on one that does.
func (r *Rules) Floor() float32 {
	lowest := 0.999
	for relation := range r.relations {
		lowest = min(lowest, r.Threshold(relation))
	}
	return float32(math.Log(lowest/(1-lowest))) - 1e-3 // clear of rounding
}

// Probability turns log-odds into a score.
func Probability(margin float32) float32 { return float32(1 / (1 + math.Exp(-float64(margin)))) }
