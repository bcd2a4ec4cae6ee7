package checkpoint

import (
	"context"
	"slices"
)

// Inputs returns the pieces of input that a batch's folder stands for, those that gave no triples too.
// Its error is fs.ErrNotExist unless the folder is complete and has its receipts.
func Inputs(ctx context.Context, records Reader) ([]Piece, error) {
	var success partList
	if err := readRecord(ctx, records, SuccessName, &success); err != nil {
		return nil, err
	}
	pieces := make([][]Piece, len(success.Parts))
	err := inParallel(ctx, success.Parts, func(ctx context.Context, i int, part string) error {
		var r receipt
		err := readRecord(ctx, records, receiptName(part), &r)
		for _, piece := range r.Pieces {
			pieces[i] = append(pieces[i], piece.Piece)
		}
		return err
	})
	return slices.Concat(pieces...), err
}
