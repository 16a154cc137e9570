package read

import "tail-issues/internal/finding"

// The causes of problems, besides those of package finding.
const (
	EmptyCommand     finding.Cause = "a command with neither title nor quote"
	HiddenList       finding.Cause = "a list in a hidden comment"
	HiddenThread     finding.Cause = "the thread's first comment is hidden"
	OpenUnderTicked  finding.Cause = "open tasks under a ticked item"
	OnlyConversation finding.Cause = "only the conversation source reads it"
)
