package tokens

import (
	"bytes"
	"hash/maphash"
	"sync/atomic"
	"unicode/utf8"
)

const (
	maxWordRunes    = 100 // BERT reads a longer word as one unknown piece
	cacheSlots      = 1 << 17
	maxCachedBytes  = 22
	maxCachedPieces = 5
)

// A piece ends after end runes of its normalized word.
type piece struct{ id, end int32 }

// A wordCache keeps the last two words that hashed to each pair of slots: its size is bounded, and it takes no lock.
type wordCache struct {
	seed  maphash.Seed
	slots [cacheSlots]atomic.Pointer[cachedWord]
}

// A cachedWord is one line of the processor's cache, since fetching it is most of what a word costs.
type cachedWord struct {
	pieces      [maxCachedPieces]piece
	word        [maxCachedBytes]byte
	size, count uint8
}

// pieces cuts a normalized word. The result is shared, so the caller must not change it.
func (t *Tokenizer) pieces(word []byte) []piece {
	slots := t.cache.slots[maphash.Bytes(t.cache.seed, word)%(cacheSlots/2)*2:][:2]
	for i := range slots {
		if cached := slots[i].Load(); cached != nil && bytes.Equal(cached.word[:cached.size], word) {
			return cached.pieces[:cached.count]
		}
	}
	found, err := t.model.Tokenize(string(word))
	if err != nil { // the model fails only where it would have said "unknown"
		return []piece{{t.unknown, int32(utf8.RuneCount(word))}}
	}
	cut := &cachedWord{size: uint8(len(word)), count: uint8(len(found))}
	pieces := cut.pieces[:0]
	for _, token := range found {
		pieces = append(pieces, piece{int32(token.Id), int32(token.Offsets[1])})
	}
	if copy(cut.word[:], word) == len(word) && len(pieces) <= maxCachedPieces {
		slots[1].Store(slots[0].Swap(cut))
	}
	return pieces
}
