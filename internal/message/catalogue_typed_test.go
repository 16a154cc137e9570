package message

import (
	"go/ast"
	"strings"
	"testing"

	"tail-issues/internal/pipeline/record"
	"tail-issues/proof"
)

func TestEveryCauseOfABadRecordHasWords(t *testing.T) {
	found := 0
	inspect(t, "../pipeline/record/record.go", func(n ast.Node) {
		spec, ok := n.(*ast.ValueSpec)
		if !ok {
			return
		}
		kind, _ := spec.Type.(*ast.Ident)
		if kind == nil || kind.Name != "Cause" {
			return
		}
		found++
		cause, _ := literal(spec.Values[0])
		got := BadRecord(&proof.BadRecord{Comment: 7000000001, Cause: record.Cause(cause)}).String()
		if !strings.Contains(got, "7000000001") || strings.HasSuffix(got, ": ") {
			t.Errorf("%s is worded %q", spec.Names[0], got)
		}
	})
	if found != len(recordCauses) {
		t.Errorf("%d causes have %d wordings", found, len(recordCauses))
	}
}
