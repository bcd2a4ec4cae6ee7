package main

import (
	"bytes"
	"context"
	"fmt"

	"triplemill/connectors/files/output"
	"triplemill/connectors/store"
	"triplemill/schemas"
)

// A parquetChain is the format of a stream's folder.
type parquetChain struct {
	folder *store.Folder
	run    schemas.Run
}

func (p parquetChain) Encode(ctx context.Context, results []schemas.Result, next int64) ([]byte, error) {
	var file bytes.Buffer
	writer, err := output.NewWriter(&file, output.Parquet, p.run)
	if err != nil {
		return nil, err
	}
	writer.SetNext(next)
	if err := writer.Write(ctx, results); err != nil {
		return nil, err
	}
	err = writer.Close()
	return file.Bytes(), err
}

func (p parquetChain) Next(ctx context.Context, name string) (int64, error) {
	footer, err := output.ReadFooter(ctx, p.folder, name)
	if err != nil {
		return 0, err
	}
	if footer.Next == nil {
		return 0, fmt.Errorf("%s was not written by a stream: restore the file that was, or choose another folder", p.folder.Address(name))
	}
	return *footer.Next, nil
}

func (parquetChain) EncodeRejected(document *schemas.Document) []byte {
	return output.AppendRejected(nil, document)
}
