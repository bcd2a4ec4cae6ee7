package triplemill

import (
	"bytes"
	"context"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"triplemill/bench/measure"
	"triplemill/models"
	"triplemill/pipeline"
	"triplemill/schemas"
)

var (
	benchCorpus    = flag.String("corpus", "eval/cases/prose-test.jsonl", "what BenchmarkWithoutModel reads")
	benchRelations = flag.String("relations", "builtin", "its relation file")
	benchModel     = flag.String("model", "", "its bundle")
)

// BenchmarkWithoutModel takes a corpus from its file to a Parquet file, while a tape stands in for the network.
// The tape has the real model's tag logits and margins, so the mentions and the triples are the real ones.
func BenchmarkWithoutModel(b *testing.B) {
	check := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	e, err := New(b.Context(), Options{Relations: []string{*benchRelations}, Model: *benchModel, Device: "cpu", Threads: 2})
	check(err)
	defer e.Close()
	t := &tape{Extractor: e, real: e.network}
	e.network = t
	for i, real := range e.scorers {
		e.scorers[i] = func() (models.Scorer, error) { return tapedScorer{t, real}, nil }
	}
	live, replayed := filepath.Join(b.TempDir(), "live.parquet"), filepath.Join(b.TempDir(), "replayed.parquet")
	check(measure.ToParquet(b.Context(), *benchCorpus, t, live))

	t.replaying, t.sentences = true, 0
	b.ReportAllocs()
	cost, err := measure.Call(func() error {
		for b.Loop() {
			t.next = 0
			check(measure.ToParquet(b.Context(), *benchCorpus, t, replayed))
		}
		return nil
	})
	check(err)
	b.ReportMetric(float64(t.sentences)/cost.CPU.Seconds(), "sentences/CPU-s")

	want, err := os.ReadFile(live)
	check(err)
	if got, err := os.ReadFile(replayed); err != nil || !bytes.Equal(got, want) {
		b.Fatal("the replay wrote another file than the model did", err)
	}
}

// A tape records the network's answers, and later gives them in the same order. So it takes one batch at a time.
type tape struct {
	*Extractor
	real      network
	answers   []any
	replaying bool
	next      int
	sentences int
}

func (t *tape) PipelineOptions() pipeline.Options { return pipeline.Options{Workers: 1} }

func (t *tape) Process(ctx context.Context, documents []schemas.Document) ([]schemas.Result, error) {
	results, err := t.Extractor.Process(ctx, documents)
	for i := range results {
		t.sentences += results[i].Sentences
	}
	return results, err
}

func (t *tape) play() any {
	t.next++
	return t.answers[t.next-1]
}

func (t *tape) Read(ctx context.Context, texts []models.Text) ([]models.Reading, error) {
	if t.replaying {
		return t.play().([]models.Reading), nil
	}
	readings, err := t.real.Read(ctx, texts)
	kept := make([]models.Reading, len(readings))
	for i, reading := range readings {
		kept[i] = reading.TagsOnly()
	}
	t.answers = append(t.answers, kept)
	return readings, err
}

func (t *tape) PairVectors(ctx context.Context, queries []models.Query) ([]models.Vector, error) {
	if t.replaying {
		return make([]models.Vector, t.play().(int)), nil
	}
	vectors, err := t.real.PairVectors(ctx, queries)
	t.answers = append(t.answers, len(vectors))
	return vectors, err
}

type tapedScorer struct {
	*tape
	scorer func() (models.Scorer, error)
}

func (s tapedScorer) Score(ctx context.Context, queries []models.Vector) (models.Scores, error) {
	if s.replaying {
		return s.play().(models.Scores), nil
	}
	scorer, err := s.scorer()
	if err != nil {
		return models.Scores{}, err
	}
	scores, err := scorer.Score(ctx, queries)
	s.answers = append(s.answers, models.Scores{Margins: scores.Margins})
	return scores, err
}

func TestSentencesWithoutASuppliedPairAreNotRead(t *testing.T) {
	e, err := New(t.Context(), Options{SuppliedEntities: true, Threshold: new(0.0)})
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	recorder := &tape{real: e.network}
	e.network = recorder
	results, err := e.Process(t.Context(), []schemas.Document{{
		Text:     "It rained. Ana left. Tom was born in Oslo. It cleared.",
		Entities: []schemas.Entity{{Start: 11, End: 14, Type: "PER"}, {Start: 21, End: 24, Type: "PER"}, {Start: 37, End: 41, Type: "LOC"}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	triples := results[0].Triples
	if read := len(recorder.answers[0].([]models.Reading)); read != 1 || len(triples) == 0 || triples[0].Sentence != "Tom was born in Oslo." {
		t.Fatalf("%d sentences were read, which gave %+v", read, triples)
	}
}
