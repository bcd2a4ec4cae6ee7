// Package synthetic makes up triples for the benchmarks of what comes after extraction.
package synthetic

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"

	"triplemill/connectors/files/output"
	"triplemill/schemas"
)

// A Corpus has four triples to a document, each of its own sentence. As in news, a few facts and entities
// are very common, and most are rare.
type Corpus struct {
	Triples, Facts, Entities int
	Seed                     uint64
}

const (
	triplesPerDocument = 4
	relations          = 12
)

// Each visits the documents, whose ids all differ. The same corpus always gives the same ones.
func (c Corpus) Each(visit func(schemas.Result) error) error {
	random := rand.New(rand.NewPCG(c.Seed, 0))
	skewed := func(r *rand.Rand, n int) int { return int(r.Float64() * r.Float64() * float64(n)) }
	factSeed := rand.NewPCG(0, 0)
	ofFact := rand.New(factSeed)
	for row := 0; row < c.Triples; {
		id := fmt.Sprintf("article-%d-%d", c.Seed, row/triplesPerDocument)
		result := schemas.Result{Document: schemas.Document{ID: id, Source: "articles.parquet"}}
		for ; row < c.Triples && len(result.Triples) < triplesPerDocument; row++ {
			factSeed.Seed(c.Seed, uint64(skewed(random, c.Facts)))
			start := int64(200 * len(result.Triples))
			head, tail := c.entity(skewed(ofFact, c.Entities), start), c.entity(skewed(ofFact, c.Entities), start+40)
			result.Triples = append(result.Triples, schemas.Triple{
				ID: schemas.Hash(id, strconv.Itoa(row)), DocID: id, Source: result.Document.Source, Model: "synthetic",
				Relation: "relation_" + strconv.Itoa(ofFact.IntN(relations)), Score: 0.5 + random.Float32()/2,
				Head: head, Tail: tail, SentenceStart: start,
				Sentence: head.Name + " was reported to have dealings with " + tail.Name +
					", according to statement " + strconv.Itoa(row) + " that both published late on Tuesday.",
			})
		}
		if err := visit(result); err != nil {
			return err
		}
	}
	return nil
}

func (c Corpus) entity(n int, start int64) schemas.Argument {
	name, kind := "Entity "+strconv.FormatUint(c.Seed, 10)+"-"+strconv.Itoa(n), [...]string{"PER", "ORG", "LOC"}[n%3]
	return schemas.Argument{
		Text: name, Name: name, Type: kind, ID: schemas.Hash(kind, name), Start: start, End: start + int64(len(name)),
	}
}

// WriteParquet stores the triples as extract would.
func (c Corpus) WriteParquet(ctx context.Context, path string) (err error) {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	writer, err := output.NewWriter(file, output.Parquet, schemas.Run{Model: "synthetic"})
	if err != nil {
		return err
	}
	err = c.Each(func(result schemas.Result) error { return writer.Write(ctx, []schemas.Result{result}) })
	return errors.Join(err, writer.Close())
}
