package main

import (
	"errors"
	"io"
	"math"
	"os"
	"slices"
	"strconv"

	"triplemill"
	"triplemill/bench/measure"
	"triplemill/connectors/files/output"
	"triplemill/schemas"
)

// library lists the rows that time the Go API. Readers and writers are among them, since in a command the
// model would hide them.
func (b bench) library() (rows []workload) {
	for _, format := range inputFormats {
		rows = append(rows,
			b.reader(format+", one document", "one."+format),
			b.reader(format+", prose", "long."+format),
			b.reader(format+", tweets", "short."+format))
	}
	rows = append(rows, b.reader("text files", "files"))
	for _, format := range []output.Format{output.Parquet, output.Arrow, output.JSONL, output.CSV, output.Table} {
		rows = append(rows, b.writer(format, 1), b.writer(format, scaled(storedTriples)))
		if format != output.Table {
			rows = append(rows, b.storedReader(format))
		}
	}
	return append(rows, b.process("prose in one call", "prose.jsonl", math.MaxInt), b.process("a call for each tweet", "tweets.jsonl", 1))
}

// called times some work that counts its units.
func called(work func(count *int64) error) (measure.Cost, int64, error) {
	var count int64
	cost, err := measure.Call(func() error { return work(&count) })
	return cost, count, err
}

func (b bench) reader(name, input string) workload {
	return workload{"read: " + name, "documents", func() (measure.Cost, int64, error) {
		return called(func(count *int64) error {
			reader, err := measure.Open(b.ctx, b.path(input))
			if err != nil {
				return err
			}
			defer reader.Close()
			for {
				documents, err := reader.Read(b.ctx)
				if errors.Is(err, io.EOF) {
					return nil
				} else if err != nil {
					return err
				}
				*count += int64(len(documents))
			}
		})
	}}
}

func (b bench) writer(format output.Format, size int) workload {
	return workload{"write: " + string(format), "triples", func() (measure.Cost, int64, error) {
		var results []schemas.Result
		if err := triples(size).Each(func(result schemas.Result) error { results = append(results, result); return nil }); err != nil {
			return measure.Cost{}, 0, err
		}
		return called(func(count *int64) error {
			file, err := os.Create(b.path("written." + string(format)))
			if err != nil {
				return err
			}
			writer, err := output.NewWriter(file, format, schemas.Run{})
			if err != nil {
				return errors.Join(err, file.Close())
			}
			for batch := range slices.Chunk(results, 64) {
				err = errors.Join(err, writer.Write(b.ctx, batch))
			}
			*count = int64(size)
			return errors.Join(err, writer.Close(), file.Close())
		})
	}}
}

// storedReader reads what the writer before it left.
func (b bench) storedReader(format output.Format) workload {
	return workload{"write: " + string(format) + ", read back", "triples", func() (measure.Cost, int64, error) {
		return called(func(count *int64) error {
			stored, err := output.Find(b.ctx, []string{b.path("written." + string(format))}, nil)
			if err != nil {
				return err
			}
			return stored[0].Read(b.ctx, nil, func(triples []schemas.Triple) error { *count += int64(len(triples)); return nil })
		})
	}}
}

func (b bench) process(name, input string, atOnce int) workload {
	return workload{"Process: " + name, "sentences", func() (_ measure.Cost, _ int64, err error) {
		texts, err := measure.ReadTexts(b.ctx, []string{b.path(input)}, math.MaxInt)
		if err != nil {
			return measure.Cost{}, 0, err
		}
		documents := make([]schemas.Document, len(texts))
		for i, text := range texts {
			documents[i] = schemas.Document{ID: strconv.Itoa(i), Text: text}
		}
		extractor, err := triplemill.New(b.ctx, triplemill.Options{})
		if err != nil {
			return measure.Cost{}, 0, err
		}
		defer func() { err = errors.Join(err, extractor.Close()) }()
		return called(func(count *int64) error {
			for some := range slices.Chunk(documents, min(atOnce, len(documents))) {
				results, err := extractor.Process(b.ctx, some)
				if err != nil {
					return err
				}
				for _, result := range results {
					*count += int64(result.Sentences)
				}
			}
			return nil
		})
	}}
}
