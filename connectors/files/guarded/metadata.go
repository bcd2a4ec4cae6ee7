package guarded

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"

	flatbuffers "github.com/google/flatbuffers/go"
)

// Arrow's reader sizes slices by the counts in a file's metadata without checking them, so one damaged byte can
// end the process for lack of memory. This file checks those counts first. A bad one panics, for Recover.

// The slots of the fields in Arrow's Message.fbs, Schema.fbs and File.fbs.
const (
	messageKind, messageHeader, messageBodyLength, messagePairs  = 1, 2, 3, 4
	footerSchema, footerDictionaries, footerBatches, footerPairs = 1, 2, 3, 4
	schemaFields, schemaPairs                                    = 1, 2
	fieldChildren, fieldPairs                                    = 5, 6
	dictionaryBatch                                              = 1
	batchBuffers, batchViewBuffers                               = 2, 4

	schemaKind, dictionaryKind, batchKind = 1, 2, 3
)

// ArrowFileMagic opens and closes an IPC file, and not a stream.
const ArrowFileMagic = "ARROW1"

const (
	mostMetadataBytes = 64 << 20
	deepestField      = 64
	badMetadata       = "its metadata is inconsistent"
)

type flatTable struct{ flatbuffers.Table }

func rootTable(buffer []byte) flatTable {
	return flatTable{flatbuffers.Table{Bytes: buffer, Pos: flatbuffers.GetUOffsetT(buffer)}}
}

func slot(index int) flatbuffers.VOffsetT { return flatbuffers.VOffsetT(4 + 2*index) }

func (t flatTable) follow(position flatbuffers.UOffsetT) flatTable {
	return flatTable{flatbuffers.Table{Bytes: t.Bytes, Pos: t.Indirect(position)}}
}

func (t flatTable) child(index int) flatTable {
	offset := flatbuffers.UOffsetT(t.Offset(slot(index)))
	if offset == 0 {
		panic(badMetadata)
	}
	return t.follow(t.Pos + offset)
}

// vector returns the position of each element, having checked that they all fit in the buffer.
func (t flatTable) vector(index, elementSize int) (positions []flatbuffers.UOffsetT) {
	offset := flatbuffers.UOffsetT(t.Offset(slot(index)))
	if offset == 0 {
		return nil
	}
	start, count := int(t.Vector(offset)), t.VectorLen(offset)
	if start+count*elementSize > len(t.Bytes) {
		panic(badMetadata)
	}
	for i := range count {
		positions = append(positions, flatbuffers.UOffsetT(start+i*elementSize))
	}
	return positions
}

func (t flatTable) checkSchema() {
	// Offsets can form a loop, or reach one field in many ways.
	budget := len(t.Bytes)
	var check func(parent flatTable, children, pairs, depth int)
	check = func(parent flatTable, children, pairs, depth int) {
		if budget -= 1 + len(parent.vector(pairs, flatbuffers.SizeUOffsetT)); budget < 0 || depth > deepestField {
			panic(badMetadata)
		}
		for _, position := range parent.vector(children, flatbuffers.SizeUOffsetT) {
			check(parent.follow(position), fieldChildren, fieldPairs, depth+1)
		}
	}
	check(t, schemaFields, schemaPairs, 0)
}

func (t flatTable) checkBatch() {
	const bufferSize = 16
	buffers := len(t.vector(batchBuffers, bufferSize))
	for _, position := range t.vector(batchViewBuffers, flatbuffers.SizeInt64) {
		if t.GetUint64(position) > uint64(buffers) {
			panic(badMetadata)
		}
	}
}

var errNoEndMarker = errors.New("it is cut short, or its writer was not closed")

// readMessageHead reads and checks a message up to its body. It returns those bytes, and the body's length.
func readMessageHead(source io.Reader) (head []byte, body int64, err error) {
	var read bytes.Buffer
	length := uint32(math.MaxUint32) // the marker that comes before a length
	for i := 0; i < 2 && err == nil && length == math.MaxUint32; i++ {
		err = binary.Read(io.TeeReader(source, &read), binary.LittleEndian, &length)
	}
	if err == nil && length > mostMetadataBytes {
		err = errors.New(badMetadata)
	}
	prefix := read.Len()
	if err == nil {
		_, err = io.CopyN(&read, source, int64(length))
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errNoEndMarker
	}
	if err != nil || length == 0 {
		return read.Bytes(), 0, err
	}
	message := rootTable(read.Bytes()[prefix:])
	message.vector(messagePairs, flatbuffers.SizeUOffsetT)
	switch header := message.child(messageHeader); message.GetByteSlot(slot(messageKind), 0) {
	case schemaKind:
		header.checkSchema()
	case dictionaryKind:
		header.child(dictionaryBatch).checkBatch()
	case batchKind:
		header.checkBatch()
	}
	return read.Bytes(), message.GetInt64Slot(slot(messageBodyLength), 0), nil
}

// A checkedStream passes on an IPC stream, and checks each message as it is asked for.
type checkedStream struct{ source, message io.Reader }

func (s *checkedStream) Read(buffer []byte) (int, error) {
	n, err := s.message.Read(buffer)
	if n > 0 {
		return n, nil
	} else if !errors.Is(err, io.EOF) {
		return 0, err
	}
	head, body, err := readMessageHead(s.source)
	if err != nil {
		return 0, err
	}
	s.message = io.MultiReader(bytes.NewReader(head), io.LimitReader(s.source, body))
	return s.message.Read(buffer)
}

// checkFooter checks an IPC file's footer and dictionaries, and returns where each batch starts.
func checkFooter(file *io.SectionReader) (batches []int64, err error) {
	const blockSize = 24
	var tail [4 + len(ArrowFileMagic)]byte
	end := file.Size() - int64(len(tail))
	if _, err := file.ReadAt(tail[:], end); err != nil {
		return nil, err
	}
	length := int64(binary.LittleEndian.Uint32(tail[:]))
	if string(tail[4:]) != ArrowFileMagic || length > min(end, mostMetadataBytes) {
		return nil, errNoEndMarker
	}
	buffer := make([]byte, length)
	if _, err := file.ReadAt(buffer, end-length); err != nil {
		return nil, err
	}
	footer := rootTable(buffer)
	footer.vector(footerPairs, flatbuffers.SizeUOffsetT)
	footer.child(footerSchema).checkSchema()
	for _, block := range footer.vector(footerDictionaries, blockSize) {
		if err := checkMessageAt(file, footer.GetInt64(block)); err != nil {
			return nil, err
		}
	}
	for _, block := range footer.vector(footerBatches, blockSize) {
		batches = append(batches, footer.GetInt64(block))
	}
	return batches, nil
}

func checkMessageAt(file *io.SectionReader, offset int64) error {
	_, _, err := readMessageHead(io.NewSectionReader(file, offset, file.Size()-offset))
	return err
}
