package input

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/bits"

	"golang.org/x/sync/errgroup"
)

const (
	// rangeBytes is the text in a range: about ten seconds of work for one core.
	rangeBytes = 512 << 10
	// mostRanges keeps the output of a very large file to a number of parts that folders and readers cope with.
	mostRanges = 1024
	// A file up to smallFile is one range, and is not opened to be measured.
	smallFile = 32 << 10
	// sampleBytes of a compressed file are unpacked to estimate the whole.
	sampleBytes     = 128 << 10
	measuringAtOnce = 8
)

// A Range is a run of a file's records. Path, Version, Start and End identify it: they depend on the file
// and the text column alone. A range may turn out to hold no record.
type Range struct {
	Path    string // absolute, or an s3:// address
	Name    string // as documents' Source shows it
	Version string // changes when the file does
	// Start and End are rows in Parquet and otherwise bytes. A file's last range takes all that follows its Start.
	Start, End int64
	Size       int64 // of the whole file; 0 for a pipe
	Bytes      int64 // an estimate of the work, for showing progress; 0 for a pipe
	Pipe       bool  // it has no version, and can be read only once
}

// A Listing is a run's input, as it was when it was listed.
type Listing struct {
	// Ranges are in order of Path and Start. Every file has at least one.
	Ranges []Range

	options Options
	files   []*file
}

// List finds the files that paths, folders, globs and s3:// addresses stand for, and cuts them into ranges.
// No name, or "-", is standard input. It reads no more of a file than its footer or its first bytes.
func List(ctx context.Context, names []string, options Options) (*Listing, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	if len(names) == 0 {
		names = []string{stdinPath}
	}
	files, err := findFiles(ctx, names, options,
		"name its format with --input-format, or choose the files to read with a glob such as 'corpus/**/*.txt'")
	if err != nil {
		return nil, err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(measuringAtOnce)
	for _, f := range files {
		group.Go(func() error {
			if err := f.measure(ctx, options); err != nil {
				return fmt.Errorf("%s: %w", f.name, err)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	listing := &Listing{options: options, files: files}
	for _, f := range files {
		// A power of two, so that a file of few ranges still falls evenly to two, four or eight shards.
		count := int64(1) << bits.Len64(uint64(max(0, f.work-1)/rangeBytes))
		count = max(1, min(count, mostRanges, f.extent))
		for i := range count {
			listing.Ranges = append(listing.Ranges, Range{
				Path: f.path, Name: f.name, Version: f.version, Size: f.size, Pipe: f.pipe,
				Start: share(f.extent, i, count), End: share(f.extent, i+1, count), Bytes: f.work / count,
			})
		}
	}
	return listing, nil
}

// share returns total*part/parts without overflow, for a part up to parts.
func share(total, part, parts int64) int64 {
	high, low := bits.Mul64(uint64(total), uint64(part))
	quotient, _ := bits.Div64(high, low, uint64(parts))
	return int64(quotient)
}

// measure sets the file's extent and work. A wrong estimate makes the ranges uneven, and does no other harm.
func (f *file) measure(ctx context.Context, options Options) error {
	f.extent, f.work = 1, f.size
	if f.pipe || f.format == Text || f.size <= smallFile {
		return nil
	}
	content, err := f.openAt(ctx)
	if err != nil {
		return err
	}
	defer content.Close()
	var magic [4]byte
	if _, err := content.ReadAt(magic[:], 0); err != nil {
		return err
	}
	if f.format == Parquet && string(magic[:]) == "PAR1" {
		columns, _ := partitionCells(f.path, options.Columns.wanted())
		table, err := openParquet(io.NewSectionReader(content, 0, f.size), columns)
		if err != nil {
			return err
		}
		f.extent, f.work, err = table.measure()
		return err
	}
	if f.format == Parquet {
		return nil
	}
	f.extent = f.size
	if head := bufio.NewReader(bytes.NewReader(magic[:])); isGzip(head) || isZstd(head) {
		expansion, err := sampleExpansion(content, min(f.size, sampleBytes))
		f.extent, f.work = f.size*expansion, f.size*expansion
		return err
	}
	if f.format == Arrow {
		f.work *= 2 // its batches are often compressed, and only reading them would tell
	}
	return nil
}

// sampleExpansion returns how many times the start of a compressed file grows, as a whole number.
func sampleExpansion(content io.ReaderAt, size int64) (int64, error) {
	sample := make([]byte, size)
	if _, err := content.ReadAt(sample, 0); err != nil && !errors.Is(err, io.EOF) {
		return 0, err
	}
	unpacked, _, err := decompress(bufio.NewReader(bytes.NewReader(sample)))
	if err != nil {
		return 0, err
	}
	grown, _ := io.CopyN(io.Discard, unpacked, maxExpansion*size) // it fails where the sample is cut off
	return max(1, (grown+size-1)/size), nil
}
