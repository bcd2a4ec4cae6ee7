package output

import (
	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/bitutil"
	"github.com/apache/arrow-go/v18/arrow/memory"

	"triplemill/schemas"
)

// A batcher gathers triples into Arrow record batches. It fills the same buffers again and again, where Arrow's
// builders would allocate and clear new ones for each batch. So emit must keep nothing of a record.
type batcher struct {
	schema      *arrow.Schema
	columns     []columnBuffers
	rows, bytes int
	limit       int // counts text, so that long sentences or kept columns cannot swell memory
	emit        func(record arrow.RecordBatch, bytes int) error
}

// columnBuffers hold one column in Arrow's layout. Only those of its type are used.
type columnBuffers struct {
	integers []int64
	reals    []float32
	text     []byte
	starts   []int32 // of each row's text
	present  []byte  // a bit for each row of a kept column
}

func newBatcher(schema *arrow.Schema, limit int, emit func(arrow.RecordBatch, int) error) batcher {
	return batcher{schema: schema, columns: make([]columnBuffers, schema.NumFields()), limit: limit, emit: emit}
}

func (b *batcher) add(result *schemas.Result) error {
	for i := range result.Triples {
		triple := &result.Triples[i]
		for c := range schemas.Columns {
			switch column, buffers := &schemas.Columns[c], &b.columns[c]; {
			case column.Text != nil:
				b.appendText(buffers, *column.Text(triple))
			case column.Integer != nil:
				buffers.integers = append(buffers.integers, *column.Integer(triple))
			default:
				buffers.reals = append(buffers.reals, *column.Real(triple))
			}
		}
		for k := range b.columns[len(schemas.Columns):] {
			b.appendKept(&b.columns[len(schemas.Columns)+k], triple.Kept[k])
		}
		if b.rows++; b.bytes >= b.limit {
			if err := b.flush(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *batcher) appendText(to *columnBuffers, text string) {
	to.starts, to.text = append(to.starts, int32(len(to.text))), append(to.text, valid(text)...)
	b.bytes += len(text) + arrow.Int32SizeBytes
}

func (b *batcher) appendKept(to *columnBuffers, text *string) {
	if b.rows%8 == 0 {
		to.present = append(to.present, 0)
	}
	if text == nil {
		b.appendText(to, "")
		return
	}
	to.present[b.rows/8] |= 1 << (b.rows % 8)
	b.appendText(to, *text)
}

func (b *batcher) flush() error {
	rows, bytes := b.rows, b.bytes
	if rows == 0 {
		return nil
	}
	arrays := make([]arrow.Array, len(b.columns))
	for c := range b.columns {
		arrays[c] = b.columns[c].take(b.schema.Field(c), rows)
	}
	b.rows, b.bytes = 0, 0
	return b.emit(array.NewRecordBatch(b.schema, arrays, int64(rows)), bytes)
}

// take empties the buffers into an array, which is valid until they are filled again.
func (c *columnBuffers) take(field arrow.Field, rows int) arrow.Array {
	buffers, nulls := []*memory.Buffer{nil}, 0
	if field.Nullable {
		buffers[0], nulls = memory.NewBufferBytes(c.present), rows-bitutil.CountSetBits(c.present, 0, rows)
	}
	switch field.Type.ID() {
	case arrow.INT64:
		buffers = append(buffers, memory.NewBufferBytes(arrow.GetBytes(c.integers)))
	case arrow.FLOAT32:
		buffers = append(buffers, memory.NewBufferBytes(arrow.GetBytes(c.reals)))
	default:
		c.starts = append(c.starts, int32(len(c.text)))
		buffers = append(buffers, memory.NewBufferBytes(arrow.GetBytes(c.starts)), memory.NewBufferBytes(c.text))
	}
	*c = columnBuffers{c.integers[:0], c.reals[:0], c.text[:0], c.starts[:0], c.present[:0]}
	return array.MakeFromData(array.NewData(field.Type, rows, buffers, nil, nulls, 0))
}
