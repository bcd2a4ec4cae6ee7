package output

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"triplemill/connectors/files/guarded"
	"triplemill/connectors/store"
	"triplemill/schemas"
)

// readBytes is the size of one read, which on S3 is one request.
const readBytes = 1 << 20

// Stored is one file of triples, in any format but Table. It may be read any number of times.
type Stored struct {
	Address string
	folder  *store.Folder
	name    string
	spooled *io.SectionReader // in place of the folder, for what came through a pipe
}

// InFolder returns the stored triples that have this name.
func InFolder(folder *store.Folder, name string) Stored {
	return Stored{Address: folder.Address(name), folder: folder, name: name}
}

// ReadFooter returns the footer of a file that must have one.
func ReadFooter(ctx context.Context, folder *store.Folder, name string) (*Footer, error) {
	footer, err := InFolder(folder, name).Footer(ctx)
	if err == nil && footer == nil {
		err = fmt.Errorf("%s was not written by triplemill: move it out of the folder", folder.Address(name))
	}
	return footer, err
}

// Find resolves files, folders, their s3:// forms, and "-" for stdin. In a folder it takes, at any depth,
// the files with a format's extension that are not hidden by a leading "." or "_".
func Find(ctx context.Context, addresses []string, stdin io.Reader) (files []Stored, err error) {
	for _, address := range addresses {
		var found []Stored
		if address == "-" {
			found, err = spool("standard input", stdin)
		} else {
			found, err = find(ctx, address)
		}
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	return files, nil
}

func find(ctx context.Context, address string) ([]Stored, error) {
	if !store.IsS3(address) {
		info, err := os.Stat(address)
		if err != nil {
			return nil, err
		}
		if info.IsDir() {
			return findInFolder(ctx, address)
		}
		if !info.Mode().IsRegular() {
			pipe, err := os.Open(address)
			if err != nil {
				return nil, err
			}
			found, err := spool(address, pipe)
			return found, errors.Join(err, pipe.Close())
		}
	} else if strings.HasSuffix(address, "/") || strings.Count(address, "/") == 2 {
		return findInFolder(ctx, address)
	}
	folder, name, err := store.OpenParent(ctx, address)
	if err != nil {
		return nil, err
	}
	if _, err = folder.Stat(ctx, name); errors.Is(err, fs.ErrNotExist) {
		return findInFolder(ctx, address)
	}
	return []Stored{InFolder(folder, name)}, err
}

func findInFolder(ctx context.Context, address string) (files []Stored, err error) {
	folder, err := store.Open(ctx, address)
	if err != nil {
		return nil, err
	}
	names, err := folder.Names(ctx, "")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if hidden := strings.Contains("/"+name, "/.") || strings.Contains("/"+name, "/_"); !hidden && FormatOf(name) != "" {
			files = append(files, InFolder(folder, name))
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s holds no triples: name a file or a folder that extract or stream wrote", address)
	}
	return files, nil
}

// spool keeps a pipe's content in a scratch file, which the garbage collector closes.
func spool(address string, pipe io.Reader) ([]Stored, error) {
	scratch, err := store.Scratch()
	if err != nil {
		return nil, err
	}
	size, err := io.Copy(scratch, pipe)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("reading %s: %w", address, err), scratch.Close())
	}
	return []Stored{{Address: address, spooled: io.NewSectionReader(scratch, 0, size)}}, nil
}

// Footer returns what the file knows beyond its rows, or nil if it has no footer.
func (s Stored) Footer(ctx context.Context) (footer *Footer, err error) {
	err = s.with(ctx, func(content *io.SectionReader, format Format) (err error) {
		switch format {
		case Parquet:
			_, footer, err = openParquet(content)
		case Arrow, ArrowStream:
			_, footer, err = openArrow(content, format)
		default:
		}
		return err
	})
	return footer, err
}

// Read hands each batch of triples to each, in the file's order, with only the named columns set; nil means all.
// The slice is reused. Its strings stay valid, but share large buffers: clone the ones that are kept for long.
func (s Stored) Read(ctx context.Context, columns []string, each func([]schemas.Triple) error) error {
	var stopped error
	rows := &rowBatch{each: func(triples []schemas.Triple) error {
		if stopped = context.Cause(ctx); stopped == nil {
			stopped = each(triples)
		}
		return stopped
	}}
	err := s.with(ctx, func(content *io.SectionReader, format Format) error {
		switch format {
		case Parquet:
			return readParquet(ctx, content, columns, rows)
		case JSONL:
			return readJSONL(content, columns, rows)
		case CSV:
			return readCSV(content, columns, rows)
		default:
			records, _, err := openArrow(content, format)
			if err != nil {
				return err
			}
			return readRecords(records, columns, rows)
		}
	})
	if stopped != nil {
		return stopped
	}
	if err != nil {
		return err
	}
	return rows.flush()
}

// with opens the file and tells its format from its first bytes, since a pipe has no extension.
func (s Stored) with(ctx context.Context, read func(*io.SectionReader, Format) error) (err error) {
	content := s.spooled
	if content == nil {
		file, err := s.folder.Open(ctx, s.name)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		content = file.SectionReader
	}
	defer func() {
		if err != nil {
			err = fmt.Errorf("%s: %w", s.Address, err)
		}
	}()
	defer guarded.Recover(&err)
	start := make([]byte, min(content.Size(), 512))
	if _, err := io.ReadFull(io.NewSectionReader(content, 0, content.Size()), start); err != nil {
		return err
	}
	text := bytes.TrimPrefix(start, []byte("\uFEFF"))
	mark := int64(len(start) - len(text))
	format := CSV
	switch text = bytes.TrimSpace(text); {
	case bytes.HasPrefix(start, []byte("PAR1")):
		format = Parquet
	case bytes.HasPrefix(start, []byte(guarded.ArrowFileMagic)):
		format = Arrow
	case bytes.HasPrefix(start, []byte("\xff\xff\xff\xff")):
		format = ArrowStream
	case bytes.IndexByte(start[:min(len(start), 16)], 0) >= 0:
		return errors.New("it is not Parquet, Arrow or UTF-8 text: decompress it, or save it as UTF-8")
	case bytes.HasPrefix(text, []byte("{")), bytes.HasPrefix(text, []byte("[")):
		format = JSONL
	}
	return read(io.NewSectionReader(content, mark, content.Size()-mark), format)
}
