package tail_test

import (
	"testing"
	"time"

	"tail-issues/tail"
)

func TestTickingOffAFiledItemInItsListLeavesTheChecklistAlone(t *testing.T) {
	each(t, map[string]string{"ticked": "- [x] Expire the locks", "struck out": "- ~~Expire the locks~~"}, func(w *world, closed string) {
		w.plainLists()
		w.config.Source = tail.Conversation
		pr := w.Pull(day).Say("Follow-ups:\n- [ ] Expire the locks")
		list := pr.Last()
		pr.Merge()
		w.run().wrote("ref", "issue", "checklist")
		w.Advance(time.Minute)
		pr.Edit(list, "Follow-ups:\n"+closed)
		w.run().ends(tail.Empty).wroteNothing()
	})
}
