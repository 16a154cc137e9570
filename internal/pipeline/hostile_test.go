package pipeline

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkHostileTails reads each review at GitHub's largest size, and at ten times that.
// The reader is linear if its MB/s is about the same at both.
func BenchmarkHostileTails(b *testing.B) {
	for name, piece := range map[string]string{
		"separators": "→ заголовок:", "quotes": "«»", "lines": "\n a", "fences": "\n ```", "nesting": "\n - - - >",
	} {
		for _, times := range []int{1, 10} {
			review := "Хвост:\n1. [заявка] a " + strings.Repeat(piece, times*(64<<10)/len(piece)) + " → заголовок: b\nВердикт: c"
			b.Run(fmt.Sprintf("%s/%dx", name, times), func(b *testing.B) {
				b.SetBytes(int64(len(review)))
				for b.Loop() {
					_, _ = parseTail(review, 1)
				}
			})
		}
	}
}
