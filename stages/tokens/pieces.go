package tokens

import (
	"hash/maphash"
	"sync/atomic"
	"unicode/utf8"
)

const (
	maxWordRunes   = 100 // BERT reads a longer word as one unknown piece
	cacheSlots     = 1 << 16
	maxCachedBytes = 32
)

// A piece ends after end runes of its normalized word.
type piece struct{ id, end int32 }

// A wordCache keeps the last word that hashed to each slot: its size is bounded, and it takes no lock.
type wordCache struct {
	seed  maphash.Seed
	slots [cacheSlots]atomic.Pointer[cachedWord]
}

type cachedWord struct {
	word   string
	pieces []piece
}

// pieces cuts a normalized word. The result is shared, so the caller must not change it.
func (t *Tokenizer) pieces(word []byte) []piece {
	slot := &t.cache.slots[maphash.Bytes(t.cache.seed, word)%cacheSlots]
	if cached := slot.Load(); cached != nil && cached.word == string(word) {
		return cached.pieces
	}
	cut := &cachedWord{word: string(word)}
	found, err := t.model.Tokenize(cut.word)
	if err != nil { // the model fails only where it would have said "unknown"
		return []piece{{t.unknown, int32(utf8.RuneCount(word))}}
	}
	cut.pieces = make([]piece, len(found))
	for i, token := range found {
		cut.pieces[i] = piece{int32(token.Id), int32(token.Offsets[1])}
	}
	if len(word) <= maxCachedBytes {
		slot.Store(cut)
	}
	return cut.pieces
}
