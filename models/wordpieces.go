package models

import (
	"errors"

	"triplemill/stages/tokens"
)

const vocabularyName = "vocab.txt"

// wordPieces are the vocabulary of a BERT.
type wordPieces struct {
	*tokens.Tokenizer
	opening, closing int64 // the ids of [CLS] and [SEP]
}

func (b *Bundle) wordPieces() (wordPieces, error) {
	vocabulary, err := b.read(vocabularyName)
	if err != nil {
		return wordPieces{}, err
	}
	tokenizer, err := tokens.New(vocabulary, b.Lowercase)
	if err != nil {
		return wordPieces{}, b.damaged(vocabularyName, err)
	}
	opening, hasOpening := tokenizer.ID("[CLS]")
	closing, hasClosing := tokenizer.ID("[SEP]")
	if !hasOpening || !hasClosing {
		return wordPieces{}, b.damaged(vocabularyName, errors.New("it lacks [CLS] or [SEP]"))
	}
	return wordPieces{tokenizer, int64(opening), int64(closing)}, nil
}
