package protocol

import (
	"fmt"
	"strings"
	"time"
)

// ChecklistRefPrefix begins the name of the state ref that stores a ChecklistRef.
const ChecklistRefPrefix = StatePrefix + "checklist-"

// ChecklistRef records that a comment was a pull request's checklist. It is how a run
// learns of a deletion that GitHub leaves out of the timeline.
type ChecklistRef struct {
	PullRequest int
	Comment     int64
	// These are Unix seconds. Closed is when the pull request was merged or closed, or when its hold was lifted
	// after that. It is zero while the ref must not expire, as when the pull request is open or on hold.
	// Deleted is zero until a run has found the comment gone.
	Created, Closed, Deleted int64
}

// Ref returns the name of the state ref that stores r.
func (r ChecklistRef) Ref() string {
	return fmt.Sprintf("%s%d-%d-%d-%d-%d", ChecklistRefPrefix, r.PullRequest, r.Comment, r.Created, r.Closed, r.Deleted)
}

// IsExpired reports whether all that r records happened before a time. A ref whose Closed is zero never expires.
func (r ChecklistRef) IsExpired(before time.Time) bool {
	return r.Closed != 0 && max(r.Created, r.Closed, r.Deleted) < before.Unix()
}

// ParseChecklistRefs returns the checklist refs among some names, by pull request. The map is never nil.
func ParseChecklistRefs(names []string) map[int][]ChecklistRef {
	refs := map[int][]ChecklistRef{}
	for _, name := range names {
		var r ChecklistRef
		fields := strings.ReplaceAll(strings.TrimPrefix(name, ChecklistRefPrefix), "-", " ")
		if _, err := fmt.Sscan(fields, &r.PullRequest, &r.Comment, &r.Created, &r.Closed, &r.Deleted); err == nil && r.Ref() == name {
			refs[r.PullRequest] = append(refs[r.PullRequest], r)
		}
	}
	return refs
}
