package kafka

import (
	"errors"
	"log/slog"
	"unicode/utf8"

	"triplemill/pipeline/checkpoint"
	"triplemill/schemas"
)

// A Decoder turns the bytes of a message into a document.
type Decoder interface {
	Decode(key, value []byte, source string) schemas.Document
}

func (s *source) document(partition checkpoint.Partition, record record) schemas.Document {
	message := checkpoint.Message{Partition: partition, Offset: record.offset, Key: record.key}
	document := schemas.Document{Source: message.String()}
	switch {
	case record.value != nil:
		document = s.settings.Decoder.Decode(record.key, record.value, document.Source)
		if !s.warned && len(record.key) > 0 && document.Rejected == nil && document.ID == document.Source {
			s.warned = true
			slog.Warn("a message has a key but no id, so no update or tombstone can replace it; if the key is its id, give --id-column @key",
				"source", document.Source)
		}
	case len(record.key) == 0 || !utf8.Valid(record.key):
		document.Rejected = errors.New("a tombstone needs the id of the document to delete as its key, in UTF-8")
	default:
		document.ID, document.Deleted = string(record.key), true
	}
	if s.settings.VersionByTimestamp {
		document.Version, document.Versioned = record.timestamp, true
	}
	document.Raw, document.Place = record.value, message
	return document
}
