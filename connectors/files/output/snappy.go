package output

import (
	"github.com/apache/arrow-go/v18/parquet/compress"
	"github.com/klauspost/compress/s2"
)

// quickSnappy writes ordinary Snappy. Arrow's own codec searches harder for a few percent of the size, which made it
// the largest single cost outside the model, and it takes no level.
type quickSnappy struct{ compress.Codec }

func (quickSnappy) Encode(dst, src []byte) []byte { return s2.EncodeSnappy(dst, src) }

func (q quickSnappy) EncodeLevel(dst, src []byte, _ int) []byte { return q.Encode(dst, src) }

func init() {
	if own, err := compress.GetCodec(compress.Codecs.Snappy); err == nil {
		compress.RegisterCodec(compress.Codecs.Snappy, quickSnappy{own})
	}
}
