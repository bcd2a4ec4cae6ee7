package triplemill_test

import (
	"context"
	"fmt"
	"io"
	"log"

	"triplemill"
	"triplemill/pipeline"
	"triplemill/schemas"
)

// texts is a pipeline.Source.
type texts []string

func (t *texts) Read(context.Context) ([]schemas.Document, error) {
	if len(*t) == 0 {
		return nil, io.EOF
	}
	document := schemas.Document{ID: fmt.Sprint(len(*t)), Text: (*t)[0]}
	*t = (*t)[1:]
	return []schemas.Document{document}, nil
}

// printer is a pipeline.Sink.
type printer struct{}

func (printer) Write(_ context.Context, results []schemas.Result) error {
	for _, result := range results {
		for _, triple := range result.Triples {
			fmt.Println(triple.Head.Name, triple.Relation, triple.Tail.Name)
		}
	}
	return nil
}

func Example() {
	ctx := context.Background()
	extractor, err := triplemill.New(ctx, triplemill.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer extractor.Close()

	source := &texts{"Marie Curie was born in Warsaw.", "Nokia is headquartered in Espoo."}
	if err := pipeline.Run(ctx, source, extractor, printer{}, extractor.PipelineOptions()); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Marie Curie born_in Warsaw
	// Nokia headquartered_in Espoo
}
