package output

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"strconv"

	"triplemill/schemas"
)

// The library writes no page checksums, so a Parquet file carries two of its own: its footer holds that of
// the rows, and checksumKey that of the footer's texts. Files of the first release have neither.
const checksumKey = footerKey + ".crc"

var (
	castagnoli  = crc32.MakeTable(crc32.Castagnoli)
	errChecksum = errors.New("it is damaged, since it does not match its checksum: restore it, or delete it and run again")
)

// A checksum is a CRC-32C. What goes into it is part of the stored format.
type checksum struct {
	sum     uint32
	scratch []byte
}

func (c *checksum) addText(text string) { c.sum = crc32.Update(c.sum, castagnoli, []byte(text)) }

func (c *checksum) String() string { return strconv.FormatUint(uint64(c.sum), 16) }

func (c *checksum) addRows(triples []schemas.Triple) {
	for i := range triples {
		triple, row := &triples[i], c.scratch[:0]
		for j := range schemas.Columns {
			switch column := &schemas.Columns[j]; {
			case column.Text != nil:
				row = append(append(row, valid(*column.Text(triple))...), 0xff) // a byte that UTF-8 never has
			case column.Integer != nil:
				row = binary.AppendVarint(row, *column.Integer(triple))
			default:
				row = binary.LittleEndian.AppendUint32(row, math.Float32bits(*column.Real(triple)))
			}
		}
		for _, kept := range triple.Kept {
			if kept != nil {
				row = append(append(row, valid(*kept)...), 0xff)
			}
			row = append(row, 0xfe)
		}
		c.sum, c.scratch = crc32.Update(c.sum, castagnoli, row), row
	}
}
