package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
	"gocloud.dev/blob"
)

type bucket struct {
	objects *blob.Bucket
	prefix  string // empty, or ends in a slash
}

func (b *bucket) list(ctx context.Context, prefix string) (entries []Entry, err error) {
	for token := blob.FirstPageToken; len(token) > 0; {
		var page []*blob.ListObject
		var next []byte
		if err := request(ctx, "listing", 0, func(ctx context.Context) (err error) {
			page, next, err = b.objects.ListPage(ctx, token, 1000, &blob.ListOptions{Prefix: b.prefix + prefix})
			return err
		}); err != nil {
			return nil, err
		}
		for _, object := range page {
			var listed types.Object
			if object.As(&listed) && !strings.HasSuffix(object.Key, "/") {
				name := strings.TrimPrefix(object.Key, b.prefix)
				entries = append(entries, Entry{name, object.Size, object.ModTime, unquote(aws.ToString(listed.ETag))})
			}
		}
		token = next
	}
	return entries, nil
}

func unquote(etag string) string { return strings.Trim(etag, `"`) }

func (b *bucket) stat(ctx context.Context, name string) (entry Entry, err error) {
	err = request(ctx, "reading", 0, func(ctx context.Context) error {
		found, err := b.objects.Attributes(ctx, b.prefix+name)
		if err == nil {
			entry = Entry{name, found.Size, found.ModTime, unquote(found.ETag)}
		}
		return err
	})
	return entry, err
}

func (b *bucket) read(ctx context.Context, name string) (data []byte, err error) {
	err = request(ctx, "reading", 0, func(ctx context.Context) error {
		data, err = b.objects.ReadAll(ctx, b.prefix+name)
		return err
	})
	return data, err
}

func (b *bucket) readAt(ctx context.Context, entry Entry, into []byte, offset int64) error {
	pinned := &blob.ReaderOptions{BeforeRead: func(as func(any) bool) error {
		var get *s3.GetObjectInput
		if as(&get) {
			get.IfMatch = aws.String(`"` + entry.Version + `"`)
		}
		return nil
	}}
	err := request(ctx, "reading", int64(len(into)), func(ctx context.Context) error {
		body, err := b.objects.NewRangeReader(ctx, b.prefix+entry.Name, offset, int64(len(into)), pinned)
		if err != nil {
			return err
		}
		_, err = io.ReadFull(body, into)
		return errors.Join(err, body.Close())
	})
	if errors.Is(err, errConditionFailed) {
		return errors.New("it changed while it was being read")
	}
	return err
}

// writeKey marks an object with the call that wrote it. When a reply is lost, the repeated request finds
// the name taken, and the mark tells whether that was by itself.
const writeKey = "triplemill-write"

func (b *bucket) upload(ctx context.Context, name string, content io.ReaderAt, size int64, replace bool) error {
	mark, attempts := rand.Text(), 0
	options := &blob.WriterOptions{
		ContentType: "application/octet-stream",
		IfNotExist:  !replace,
		Metadata:    map[string]string{writeKey: mark},
	}
	err := request(ctx, "writing", size, func(ctx context.Context) error {
		attempts++
		err := b.objects.Upload(ctx, b.prefix+name, io.NewSectionReader(content, 0, size), options)
		if attempts > 1 && errors.Is(classify(err), errConditionFailed) {
			if found, failure := b.objects.Attributes(ctx, b.prefix+name); failure != nil {
				return failure
			} else if found.Metadata[writeKey] == mark {
				return nil
			}
		}
		return err
	})
	if errors.Is(err, errConditionFailed) {
		return fs.ErrExist
	}
	return err
}

func (b *bucket) delete(ctx context.Context, name string) error {
	return request(ctx, "deleting", 0, func(ctx context.Context) error { return b.objects.Delete(ctx, b.prefix+name) })
}

// probeName stays in the folder, so that workers which start together cannot disturb each other's probes.
// It is empty, so every reader skips it.
const probeName = "_probe"

// probe catches a server that ignores If-None-Match, on which two workers would overwrite each other.
func (b *bucket) probe(ctx context.Context) error {
	for range 2 {
		if err := b.upload(ctx, probeName, strings.NewReader(""), 0, false); errors.Is(err, fs.ErrExist) {
			return nil
		} else if err != nil {
			return fmt.Errorf("trying a conditional write: %w", err)
		}
	}
	return errors.New("the server ignores If-None-Match, which exactly-once output needs: upgrade it, or write to a disk")
}
