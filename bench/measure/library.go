package measure

import (
	"context"
	"errors"
	"io"

	"triplemill/connectors/files/output"
	"triplemill/connectors/store"
	"triplemill/pipeline"
	"triplemill/schemas"
)

// ToParquet takes a file through a stage into a Parquet file, as extract does.
func ToParquet(ctx context.Context, from string, stage Extractor, to string) error {
	reader, err := Open(ctx, from)
	if err != nil {
		return err
	}
	defer reader.Close()
	return store.WriteFile(ctx, to, func(w io.Writer) error {
		writer, err := output.NewWriter(w, output.Parquet, stage.Run())
		if err != nil {
			return err
		}
		return errors.Join(pipeline.Run(ctx, reader, stage, writer, stage.PipelineOptions()), writer.Close())
	})
}

// An Extractor is a triplemill.Extractor, whose own benchmark imports this package.
type Extractor interface {
	pipeline.Stage
	Run() schemas.Run
	PipelineOptions() pipeline.Options
}
