package proof

import "time"

// Kind is the type of a timeline event. The values are GitHub's type names.
type Kind string

// The events that matter to a tail.
const (
	Commented       Kind = "IssueComment"
	ReviewSubmitted Kind = "PullRequestReview"
	CommentDeleted  Kind = "CommentDeletedEvent"
	Committed       Kind = "PullRequestCommit"
	HeadForcePushed Kind = "HeadRefForcePushedEvent"
	HeadDeleted     Kind = "HeadRefDeletedEvent"
	HeadRestored    Kind = "HeadRefRestoredEvent"
	BaseChanged     Kind = "BaseRefChangedEvent"
	BaseForcePushed Kind = "BaseRefForcePushedEvent"
	BaseDeleted     Kind = "BaseRefDeletedEvent"
	Merged          Kind = "MergedEvent"
)

// lifecycle reports whether the event changes what the pull request would merge.
func (k Kind) lifecycle() bool {
	switch k {
	case Committed, HeadForcePushed, HeadDeleted, HeadRestored, BaseChanged, BaseForcePushed, BaseDeleted:
		return true
	default:
		return false
	}
}

// Event is one edge of a pull request's timeline. Only the order of edges
// says what came first: times are whole seconds, and tie.
type Event struct {
	Kind    Kind
	NodeID  string
	Commit  string  // Committed, HeadForcePushed: the commit that it leads to
	Actor   string  // CommentDeleted: who deleted it
	Comment Comment // Commented, ReviewSubmitted; CommentDeleted has the Author alone
}

// Comment is a comment, or the summary of a submitted review.
type Comment struct {
	ID      int64
	Author  string // as REST spells it, so an app is "name[bot]"
	Body    string
	Created time.Time
	Updated time.Time // moves on an edit, and also when the comment is hidden
	Edited  time.Time // zero if it never was
}
