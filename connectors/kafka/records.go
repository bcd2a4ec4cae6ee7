package kafka

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/segmentio/kafka-go/protocol"
	"github.com/segmentio/kafka-go/protocol/fetch"
)

// A record is one Kafka message. A nil value is a tombstone.
type record struct {
	offset     int64
	timestamp  int64 // milliseconds since 1970
	key, value []byte
	headers    []protocol.Header
}

// A batchHeader opens each batch of records. kafka-go hides the fields that give a batch's last offset, without
// which a reader sticks in a compacted topic, and the time at which the broker appended it.
type batchHeader struct {
	BaseOffset      int64
	Length          int32 // of what follows this field
	_               int32
	Magic           int8
	_               int32
	Attributes      protocol.Attributes
	LastOffsetDelta int32
	_               int64
	MaxTimestamp    int64
	ProducerID      int64
	_               [6]byte
	Count           int32
}

const (
	bytesToLength = 12
	logAppendTime = protocol.Attributes(1 << 3)
)

// batches holds what one fetch gave of one partition. It stays compressed until it is read, a batch at a time.
type batches struct {
	data     []byte
	upcoming []fetch.ResponseTransaction // the aborted transactions that are not yet reached, by first offset
	aborting map[int64]bool              // the producers that are inside an aborted transaction
}

func newBatches(data []byte, aborted []fetch.ResponseTransaction) *batches {
	slices.SortFunc(aborted, func(a, b fetch.ResponseTransaction) int { return cmp.Compare(a.FirstOffset, b.FirstOffset) })
	return &batches{data: data, upcoming: aborted, aborting: map[int64]bool{}}
}

// next returns the committed records of the next batch, and the first offset past it, or io.EOF.
// A broker cuts the last batch short where the fetch is full; that one comes again with the next fetch.
func (b *batches) next() (records []record, end int64, err error) {
	var header batchHeader
	if _, err := binary.Decode(b.data, binary.BigEndian, &header); err != nil || bytesToLength+int(header.Length) > len(b.data) {
		return nil, 0, io.EOF
	}
	if header.Magic != 2 || header.Length <= 0 {
		return nil, 0, fmt.Errorf("offset %d is in message format %d; only the format of Kafka 0.11 and later is read", header.BaseOffset, header.Magic)
	}
	batch := b.data[:bytesToLength+int(header.Length)]
	b.data = b.data[len(batch):]
	end = header.BaseOffset + int64(header.LastOffsetDelta) + 1

	for len(b.upcoming) > 0 && b.upcoming[0].FirstOffset < end {
		b.aborting[b.upcoming[0].ProducerID] = true
		b.upcoming = b.upcoming[1:]
	}
	if header.Attributes.Control() {
		delete(b.aborting, header.ProducerID)
		return nil, end, nil
	}
	if header.Count == 0 || header.Attributes.Transactional() && b.aborting[header.ProducerID] {
		return nil, end, nil
	}
	if records, err = unpack(batch, header); err != nil {
		return nil, 0, fmt.Errorf("the batch at offset %d is corrupt: %s", header.BaseOffset, err.Error())
	}
	return records, end, nil
}

func unpack(batch []byte, header batchHeader) ([]record, error) {
	var set protocol.RecordSet
	if _, err := set.ReadFrom(bytes.NewBuffer(append(binary.BigEndian.AppendUint32(nil, uint32(len(batch))), batch...))); err != nil {
		return nil, err
	}
	var records []record
	for range header.Count {
		read, err := set.Records.ReadRecord()
		if errors.Is(err, io.EOF) {
			return nil, errors.New("it holds fewer records than it says")
		}
		if err != nil {
			return nil, err
		}
		next := record{offset: read.Offset, timestamp: read.Time.UnixMilli(), key: take(read.Key), value: take(read.Value)}
		if header.Attributes&logAppendTime != 0 {
			next.timestamp = header.MaxTimestamp
		}
		records = append(records, next)
	}
	return records, nil
}

// take copies bytes out of kafka-go's pool. Null stays nil, and empty stays empty.
func take(pooled protocol.Bytes) []byte {
	if pooled == nil {
		return nil
	}
	defer pooled.Close()
	data := make([]byte, pooled.Len())
	_, _ = io.ReadFull(pooled, data) // from memory, of a known length
	return data
}
