package input

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/decimal128"
)

// A fieldPath is the index of a column, and then of a field in each struct below it. It is nil for a missing column.
type fieldPath []int

// bindFields finds each column among a schema's fields.
func bindFields(fields []arrow.Field, columns []column) ([]fieldPath, error) {
	paths := make([]fieldPath, len(columns))
	for i, wanted := range columns {
		path, kind, err := findField(fields, wanted.name)
		switch {
		case err != nil:
			return nil, err
		case path == nil && wanted.required:
			return nil, wanted.notAmong(fieldNames(fields, ""))
		case path != nil && wanted.prose && !holdsText(kind):
			return nil, fmt.Errorf("the column %q holds %s, not text: the columns are %s; choose one with %s",
				wanted.name, kind.Name(), quoteAll(fieldNames(fields, "")), wanted.flag)
		}
		paths[i] = path
	}
	return paths, nil
}

func findField(fields []arrow.Field, dotted string) (fieldPath, arrow.DataType, error) {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Name
	}
	index, rest, err := findColumn(names, dotted)
	if index < 0 {
		return nil, nil, err
	}
	if rest == "" {
		return fieldPath{index}, fields[index].Type, nil
	}
	parent, ok := fields[index].Type.(*arrow.StructType)
	if !ok {
		return nil, nil, nil
	}
	below, kind, err := findField(parent.Fields(), rest)
	if below == nil {
		return nil, nil, err
	}
	return slices.Insert(below, 0, index), kind, nil
}

func fieldNames(fields []arrow.Field, prefix string) (names []string) {
	for _, field := range fields {
		names = append(names, prefix+field.Name)
		if parent, ok := field.Type.(*arrow.StructType); ok {
			names = append(names, fieldNames(parent.Fields(), prefix+field.Name+".")...)
		}
	}
	return names
}

func holdsText(kind arrow.DataType) bool {
	switch kind := kind.(type) {
	case *arrow.DictionaryType:
		return holdsText(kind.ValueType)
	case arrow.BinaryDataType, *arrow.NullType:
		return true
	}
	return false
}

// arrowCell returns a value of an array, or of the struct field that the path leads to. It shares no memory with it.
func arrowCell(values arrow.Array, path fieldPath, i int) (cell, error) {
	if values.DataType().ID() == arrow.NULL || values.IsNull(i) {
		return cell{kind: nullCell}, nil
	}
	if parent, ok := values.(*array.Struct); ok && len(path) > 0 {
		return arrowCell(parent.Field(path[0]), path[1:], i)
	}
	switch values := values.(type) {
	case *array.Dictionary:
		return arrowCell(values.Dictionary(), nil, values.GetValueIndex(i))
	case interface{ Value(int) string }:
		return cell{stringCell, strings.Clone(values.Value(i))}, nil
	case *array.FixedSizeBinary:
		return cell{scalarCell, fmt.Sprintf("%x", values.Value(i))}, nil
	case interface{ Value(int) []byte }:
		return cell{stringCell, string(values.Value(i))}, nil
	case array.ExtensionArray:
		return cell{scalarCell, strings.Clone(values.ValueStr(i))}, nil
	case *array.Float32:
		return floatCell(float64(values.Value(i)), 32), nil
	case *array.Float64:
		return floatCell(values.Value(i), 64), nil
	}
	switch kind := values.DataType().(type) {
	case *arrow.TimestampType:
		layout := "2006-01-02T15:04:05.999999999"
		if kind.TimeZone != "" {
			layout += "Z"
		}
		moment := arrow.GetValues[arrow.Timestamp](values.Data(), 1)[i]
		return cell{scalarCell, moment.ToTime(kind.Unit).Format(layout)}, nil
	case *arrow.Decimal128Type: // its ValueStr turns to exponents and drops zeros
		if max(kind.Scale, -kind.Scale) > decimal128.MaxPrecision {
			panic("its metadata is inconsistent")
		}
		return cell{scalarCell, values.(*array.Decimal128).Value(i).ToString(kind.Scale)}, nil
	case arrow.NestedType:
		text, err := json.Marshal(values.GetOneForMarshal(i))
		return cell{nestedCell, string(text)}, err
	}
	return cell{scalarCell, strings.Clone(values.ValueStr(i))}, nil
}

// floatCell takes NaN for a null, as pandas does.
func floatCell(value float64, bits int) cell {
	if math.IsNaN(value) {
		return cell{kind: nullCell}
	}
	return cell{scalarCell, strconv.FormatFloat(value, 'f', -1, bits)}
}

// arrowCells returns row i of a batch that has an array, or nil, for each wanted column.
func arrowCells(arrays []arrow.Array, paths []fieldPath, i int) (cells []cell, err error) {
	cells = make([]cell, len(arrays))
	for c, values := range arrays {
		if values == nil {
			continue
		}
		if cells[c], err = arrowCell(values, paths[c][1:], i); err != nil {
			return nil, err
		}
	}
	return cells, nil
}
