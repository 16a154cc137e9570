package tail_test

import (
	"strings"
	"testing"
	"time"

	"tail-issues/internal/sandbox"
)

// silenced are the ways in which a group comes to be merged and to draw no more attention.
var silenced = map[string]func(*world, *sandbox.Entry){
	"filed long ago": func(w *world, pr *sandbox.Entry) {
		pr.Merge()
		w.later()
		w.Advance(30 * day)
	},
	"filed long ago, and its checklist deleted": func(w *world, pr *sandbox.Entry) {
		pr.Merge()
		w.later()
		w.Advance(30 * day)
		pr.Delete(pr.Checklist(), owner)
	},
	"filed, and its checklist deleted": func(w *world, pr *sandbox.Entry) {
		pr.Merge()
		w.later()
		pr.Delete(pr.Checklist(), owner)
	},
	"its line deleted": func(w *world, pr *sandbox.Entry) { pr.DeleteLine("Harden").Merge() },
	"its line deleted long ago": func(w *world, pr *sandbox.Entry) {
		pr.DeleteLine("Harden").Merge()
		w.later()
		w.Advance(30 * day)
	},
}

func (w *world) silencedGroup(silence func(*world, *sandbox.Entry)) (*sandbox.Entry, *sandbox.Event) {
	pr := w.Pull(time.Hour).Say(groupText)
	comment := pr.Last()
	w.later()
	silence(w, pr)
	w.later()
	return pr, comment
}

func TestAnItemAddedToASilencedGroupGetsItsOwnLine(t *testing.T) {
	eachConversation(t, silenced, func(w *world, silence func(*world, *sandbox.Entry)) {
		pr, comment := w.silencedGroup(silence)
		filed := len(w.Filed())
		w.rewrite(pr, comment, groupText, groupText+"\n- Lock expiry")
		w.later()
		w.atRest()
		pr.Click("Lock expiry")
		w.later()
		w.equal("the new issues", w.titles()[filed:], []string{"Lock expiry"})
		w.atRest()
	})
}

func TestAMendedTypoInASilencedGroupGetsNoLine(t *testing.T) {
	eachConversation(t, silenced, func(w *world, silence func(*world, *sandbox.Entry)) {
		pr, comment := w.silencedGroup(silence)
		filed := len(w.Filed())
		w.rewrite(pr, comment, "identifiers", "identifier")
		said := w.later().line()
		w.equal("the issues, and whether "+said+" has an offer", []any{len(w.Filed()), strings.Contains(said, "a tick")}, []any{filed, false})
	})
}

func TestADeletedChecklistDrawsOneWarning(t *testing.T) {
	eachConversation(t, map[string]func(*world, *sandbox.Entry){
		"it is posted again": func(*world, *sandbox.Entry) {},
		"all was filed":      func(w *world, pr *sandbox.Entry) { pr.Merge(); w.later() },
		"the merge is old":   func(w *world, pr *sandbox.Entry) { pr.Merge(); w.later(); w.Advance(30 * day) },
	}, func(w *world, before func(*world, *sandbox.Entry)) {
		pr := w.previewed()
		before(w, pr)
		pr.AddLine(offeredTitle, "- [x] Pin the image").Delete(pr.Checklist(), owner)
		for _, warns := range []bool{true, false} {
			w.Advance(time.Hour)
			w.equal("whether it warns", strings.Contains(w.run().said(), "added lines went with it"), warns)
		}
	})
}
