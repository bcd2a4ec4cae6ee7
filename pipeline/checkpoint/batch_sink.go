package checkpoint

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"triplemill/pipeline"
	"triplemill/schemas"
)

// partsInFlight are being published while the next is written, so that a slow store does not idle the cores.
const partsInFlight = 4

// Write publishes the parts that Start found missing. It calls fill once, to send the results of all those pieces,
// in order, into a sink. A piece counts as read to its end when a result of a later one arrives, or fill succeeds.
// PieceOf gives a document's piece, as an index into what Start returned.
func (b *Batch) Write(ctx context.Context, pieceOf func(*schemas.Document) int, fill func(context.Context, pipeline.Sink) error) error {
	publishing, ctx := errgroup.WithContext(ctx)
	publishing.SetLimit(partsInFlight)
	sink := &partSink{Batch: b, pieceOf: pieceOf, publishing: publishing, lasting: ctx, todo: b.todo}
	err := fill(ctx, sink)
	for err == nil && len(sink.todo) > 0 {
		err = sink.advance()
	}
	if sink.open != nil {
		sink.open.Discard()
	}
	if failure := publishing.Wait(); failure != nil && (err == nil || errors.Is(err, context.Canceled)) {
		return failure
	}
	return err
}

type partSink struct {
	*Batch
	pieceOf    func(*schemas.Document) int
	publishing *errgroup.Group
	lasting    context.Context // outlives a failure of the input, so that the parts finished before it are kept

	todo     []missingPart // the first is being written
	first    int           // the index of its first piece
	open     Part
	rejected []byte
}

func (s *partSink) Write(ctx context.Context, results []schemas.Result) error {
	for i := range results {
		document := &results[i].Document
		piece := s.pieceOf(document)
		for piece >= s.first+len(s.todo[0].pieces) {
			if err := s.advance(); err != nil {
				return err
			}
		}
		s.todo[0].Pieces[piece-s.first].Count(&results[i])
		if document.Rejected != nil {
			s.rejected = s.format.AppendRejected(s.rejected, document)
			continue
		}
		if err := s.pin(ctx); err != nil {
			return err
		}
		if err := s.create(); err != nil {
			return err
		}
		if err := s.open.Write(ctx, results[i:i+1]); err != nil {
			return err
		}
	}
	return nil
}

func (s *partSink) create() (err error) {
	if s.open == nil {
		s.open, err = s.format.Create(s.todo[0].name)
	}
	return err
}

// advance sends the current part off to be published.
func (s *partSink) advance() error {
	if err := context.Cause(s.lasting); err != nil {
		return err
	}
	if err := s.create(); err != nil {
		return err
	}
	done, part, rejected := s.todo[0], s.open, s.rejected
	s.todo, s.first, s.open, s.rejected = s.todo[1:], s.first+len(done.pieces), nil, nil
	s.publishing.Go(func() error {
		defer part.Discard()
		if err := s.fingerprintFiles(s.lasting, done.receipt); err != nil {
			return err
		}
		return s.publish(s.lasting, done.receipt, rejected, part)
	})
	return nil
}
