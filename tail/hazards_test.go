package tail_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"tail-issues/internal/outcome"
	"tail-issues/internal/sandbox"
	"tail-issues/tail"
)

func TestAFiledFindingThatGetsItsFirstWordsBackIsNotFiledAgain(t *testing.T) {
	conversationScenario(t, func(w *world) {
		pr := w.Pull(time.Hour).OpenedBy(owner, askedText)
		w.run()
		pr.Click(askedTitle).Click(askedTitle) // a chosen row is recovered from the checklist's history
		pr.Describe(strings.Replace(askedText, "crashed", "dead", 1))
		w.run()
		w.Advance(time.Minute)
		pr.Merge()
		w.run().leaves(outcome.Created)
		w.Advance(time.Minute)
		pr.Describe(askedText)
		w.run().wroteNothing()
	})
}

func TestAChecklistThatIsDeletedDuringAnEditStaysDeleted(t *testing.T) {
	conversationScenario(t, func(w *world) {
		pr := w.Pull(time.Hour).Say(askedText)
		w.run()
		pr.Merge()
		w.before(write("edit"), func(*run) { pr.Delete(pr.Checklist(), owner) })
		w.run().wrote("ref", "issue", "edit")
		w.atRest()
	})
}

func TestTheSecondRefOfARewordedFindingIsAskedForTwice(t *testing.T) {
	eachSource(t, listSources, func(w *world) {
		pr, list := w.mergedWith(askedText)
		w.rewrite(pr, list, "crashed", "dead")
		w.after(write("ref"), func(*run) {}) // lets the first through
		w.on(write("ref"), 1, answering(sandbox.Refuse(http.StatusBadGateway, "")))
		w.equal("the refs sent", w.run().ends(tail.Done).leaves(outcome.Created).count(write("ref")), 3)
	})
}

func TestAnUntickAfterTheRef(t *testing.T) {
	t.Run("is too late for a first attempt, and the checklist shows the issue", func(t *testing.T) {
		conversationScenario(t, func(w *world) {
			pr := w.Pull(time.Hour).Say(askedText)
			w.run()
			pr.Merge()
			w.after(write("ref"), func(*run) { pr.Click(askedTitle) })
			w.run().leaves(outcome.Created)
			w.boxes(pr, sandbox.NoBox)
		})
	})
	t.Run("stops a later attempt", func(t *testing.T) {
		conversationScenario(t, func(w *world) {
			pr := w.dueFence()
			w.after(write("ref"), func(*run) { pr.Click(askedTitle) })
			w.run()
			w.hasFiled()
			w.boxes(pr, sandbox.Unticked)
		})
	})
}

// dueFence adds a pull request whose finding has a recorded fence, which the next run may heal.
func (w *world) dueFence() *sandbox.Entry {
	pr, _ := w.fenced()
	w.run()
	w.Advance(fenceRetry)
	return pr
}

func TestAnUntickOutlivesItsChecklist(t *testing.T) {
	conversationScenario(t, func(w *world) {
		pr := w.Pull(time.Hour).Say(askedText)
		w.run()
		pr.Click(askedTitle).Delete(pr.Checklist(), owner)
		w.run()
		w.boxes(pr, sandbox.Unticked)
	})
}

func TestTheRecordOfALiftedFenceDoesNotStandForTheNextAttempt(t *testing.T) {
	conversationScenario(t, func(w *world) {
		w.dueFence()
		clear(w.Refs)
		w.ListLag = time.Hour
		w.after(write("issue"), crash)
		w.run()
		w.run().wrote("edit").leaves(outcome.Waiting)
		w.attempts("-2")
		w.Advance(fenceRetry)
		w.run().wrote("edit").leaves(outcome.Linked)
	})
}

func TestALaterAttemptIsNotSentOnceItsRecordIsDeleted(t *testing.T) {
	conversationScenario(t, func(w *world) {
		pr := w.dueFence()
		clear(w.Refs)
		w.ListLag = time.Hour
		w.before(write("ref"), func(*run) {
			pr.Delete(pr.Checklist(), owner)
			w.run()
			pr.Click(askedTitle)
			w.after(write("issue"), crash)
			w.run() // finds neither a ref nor a record
		})
		w.equal("the issues sent", w.run().count(write("issue")), 0)
		w.hasFiled(askedTitle)
	})
}

func TestAnIssueOnRecordIsNotFiledAgainWhenItAndItsRefAreGone(t *testing.T) {
	eachConversation(t, map[string]func(*sandbox.Entry) *sandbox.Entry{
		"deleted": (*sandbox.Entry).DeleteIssue, "transferred": (*sandbox.Entry).Transfer,
	}, func(w *world, remove func(*sandbox.Entry) *sandbox.Entry) {
		w.mergedWith(askedText)
		w.run().leaves(outcome.Created)
		remove(w.Filed()[0])
		clear(w.Refs)
		w.Advance(2 * fenceRetry)
		w.atRest()
	})
}
