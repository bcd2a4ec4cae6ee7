package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"

	"triplemill/connectors/files/output"
	"triplemill/connectors/store"
	"triplemill/graph"
	"triplemill/schemas"
)

// A storedLog is the content of files of triples, ready to be read document by document.
type storedLog struct {
	*graph.Log
	Runs       []schemas.Run // the distinct ones in the files' footers
	Footerless bool          // some file says nothing of its run, as JSON Lines and CSV do not
	Rows       int64
	scratch    *os.File
}

// readLog reads files, folders, their s3:// forms and "-".
func readLog(ctx context.Context, paths []string) (*storedLog, error) {
	files, err := output.Find(ctx, paths, os.Stdin)
	if err != nil {
		return nil, err
	}
	scratch, err := store.Scratch()
	if err != nil {
		return nil, err
	}
	log := &storedLog{Log: graph.NewLog(interruptible{ctx, scratch}), scratch: scratch}
	for _, file := range files {
		if err := log.read(ctx, file); err != nil {
			return nil, errors.Join(err, log.Close())
		}
	}
	return log, nil
}

func (l *storedLog) read(ctx context.Context, file output.Stored) error {
	footer, err := file.Footer(ctx)
	if err != nil {
		return err
	}
	if footer == nil {
		l.Footerless = true
	} else {
		if !slices.ContainsFunc(l.Runs, func(run schemas.Run) bool { return reflect.DeepEqual(run, footer.Run) }) {
			l.Runs = append(l.Runs, footer.Run)
		}
		for _, document := range footer.Documents() {
			if err := l.Mark(document); err != nil {
				return err
			}
		}
	}
	before := l.Rows
	return file.Read(ctx, nil, func(triples []schemas.Triple) error {
		for i := range triples {
			l.Rows++
			if err := l.take(&triples[i]); err != nil {
				return fmt.Errorf("%s: row %d: %w", file.Address, l.Rows-before, err)
			}
		}
		return nil
	})
}

func (l *storedLog) take(row *schemas.Triple) error {
	if document, found := row.Revision(); found {
		return l.Mark(document)
	}
	return l.Add(row)
}

// Close frees the temporary file.
func (l *storedLog) Close() error { return l.scratch.Close() }

// interruptible lets a signal end a pass over a long log.
type interruptible struct {
	ctx context.Context
	*os.File
}

func (f interruptible) ReadAt(data []byte, offset int64) (int, error) {
	if err := context.Cause(f.ctx); err != nil {
		return 0, err
	}
	return f.File.ReadAt(data, offset)
}
