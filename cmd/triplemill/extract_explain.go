package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"

	"triplemill/pipeline"
	"triplemill/schemas"
)

func (x *extraction) explainOne(ctx context.Context) error {
	if _, err := x.list(ctx); err != nil {
		return err
	}
	reader := x.listing.Read(x.listing.Ranges)
	defer reader.Close()
	document, err := onlyDocument(ctx, reader)
	if err != nil {
		return err
	}
	if document.Rejected != nil {
		return fmt.Errorf("%s: %w", document.Source, document.Rejected)
	}
	if err := x.load(ctx); err != nil {
		return err
	}
	if err := explain(ctx, x.extractor, document, os.Stdout); !errors.Is(err, syscall.EPIPE) {
		return err
	}
	return nil
}

func onlyDocument(ctx context.Context, source pipeline.Source) (schemas.Document, error) {
	var documents []schemas.Document
	for len(documents) < 2 {
		more, err := source.Read(ctx)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return schemas.Document{}, err
		}
		documents = append(documents, more...)
	}
	if len(documents) != 1 {
		return schemas.Document{}, usagef("--explain takes exactly one document: pipe in a text, or name a file that holds one")
	}
	return documents[0], nil
}
