package pipeline

import (
	"maps"
	"sync"
	"time"

	"triplemill/schemas"
)

// Counts say what the sink has taken so far, and where the time went.
type Counts struct {
	Documents  int64 // the rejected and deleted ones too
	Rejected   int64
	Deleted    int64
	Sentences  int64
	Triples    int64
	ByRelation map[string]int64

	Batches   int64
	BatchFill float64 // the sum of each batch's share of Options.BatchBytes

	Reading, Processing, Writing time.Duration // Processing adds up over the workers
}

// Metrics gather the counts of one run or several. The zero value is ready, and safe for concurrent use.
type Metrics struct {
	mutex  sync.Mutex
	counts Counts
}

// Counts returns a copy of the current counts.
func (m *Metrics) Counts() Counts {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	counts := m.counts
	counts.ByRelation = maps.Clone(counts.ByRelation)
	return counts
}

func (m *Metrics) update(change func(*Counts)) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	change(&m.counts)
}

func (m *Metrics) written(results []schemas.Result, took time.Duration) {
	m.update(func(c *Counts) {
		if c.ByRelation == nil {
			c.ByRelation = map[string]int64{}
		}
		c.Writing += took
		c.Documents += int64(len(results))
		for i := range results {
			result := &results[i]
			if result.Document.Rejected != nil {
				c.Rejected++
			} else if result.Document.Deleted {
				c.Deleted++
			}
			c.Sentences += int64(result.Sentences)
			c.Triples += int64(len(result.Triples))
			for j := range result.Triples {
				c.ByRelation[result.Triples[j].Relation]++
			}
		}
	})
}
