package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/smithy-go"
	"github.com/aws/smithy-go/logging"
	smithyhttp "github.com/aws/smithy-go/transport/http"
	"gocloud.dev/blob/s3blob"

	"triplemill/pipeline"
)

// buckets keeps one connection pool and one set of credentials for each bucket and endpoint.
var buckets sync.Map

func openBucket(ctx context.Context, address string) (*bucket, error) {
	name, prefix, _ := strings.Cut(strings.TrimPrefix(address, "s3://"), "/")
	if name == "" {
		return nil, errors.New("the bucket is missing: write s3://bucket/prefix/")
	}
	environment, err := config.NewEnvConfig()
	if err != nil {
		return nil, err
	}
	key := [...]string{name, environment.BaseEndpoint, environment.Credentials.AccessKeyID}
	if known, ok := buckets.Load(key); ok {
		return &bucket{objects: known.(*bucket).objects, prefix: prefix}, nil
	}
	settings, err := config.LoadDefaultConfig(ctx, config.WithDefaultRegion("us-east-1"), config.WithLogger(logging.Nop{}))
	if err != nil {
		return nil, err
	}
	if _, err := settings.Credentials.Retrieve(ctx); err != nil {
		return nil, fmt.Errorf("no AWS credentials: set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE (%w)", err)
	}
	client := s3.NewFromConfig(settings, func(options *s3.Options) {
		options.UsePathStyle = options.BaseEndpoint != nil // other servers seldom have a host name for each bucket
		options.Retryer = aws.NopRetryer{}
	})
	objects, err := s3blob.OpenBucket(ctx, client, name, &s3blob.Options{RequestChecksumCalculation: settings.RequestChecksumCalculation})
	if err != nil {
		return nil, err
	}
	opened := &bucket{objects: objects, prefix: prefix}
	buckets.Store(key, opened)
	return opened, nil
}

// A request that takes longer than these allow has stalled, and is made again.
const (
	requestTime           = time.Minute
	slowestBytesPerSecond = 100 << 10
)

// request repeats a call that moves about size bytes for as long as its faults may pass.
func request(ctx context.Context, doing string, size int64, call func(context.Context) error) error {
	return pipeline.Retry(ctx, doing+" on S3", func() error {
		limited, cancel := context.WithTimeout(ctx, requestTime+time.Duration(size/slowestBytesPerSecond)*time.Second)
		defer cancel()
		err := call(limited)
		if err != nil && ctx.Err() != nil {
			return context.Cause(ctx)
		}
		return classify(err)
	})
}

var errConditionFailed = errors.New("the request's condition failed")

func classify(err error) error {
	if err == nil {
		return nil
	}
	status, code := 0, ""
	if reply, ok := errors.AsType[*smithyhttp.ResponseError](err); ok {
		status = reply.HTTPStatusCode()
	}
	if refusal, ok := errors.AsType[smithy.APIError](err); ok {
		code = refusal.ErrorCode()
	}
	switch {
	case code == "NoSuchBucket":
		return errors.New("the bucket does not exist: create it, or check AWS_ENDPOINT_URL")
	case status == http.StatusNotFound:
		return fs.ErrNotExist
	case status == http.StatusPreconditionFailed:
		return errConditionFailed
	case status == http.StatusMovedPermanently:
		return errors.New("the bucket is in another region: set AWS_REGION")
	case status == http.StatusForbidden:
		return fmt.Errorf("access denied (%s): check the AWS credentials and the bucket's policy", code)
	case code == "ConditionalRequestConflict", status == http.StatusTooManyRequests,
		errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, context.DeadlineExceeded),
		retry.IsErrorRetryables(retry.DefaultRetryables).IsErrorRetryable(err).Bool():
		return pipeline.Passing(err)
	}
	return err
}
