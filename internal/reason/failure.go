package reason

import "time"

// Why a request or a whole run failed.
const (
	RateLimit        Code = "rate limit"
	Archived         Code = "archived"
	IssuesOff        Code = "issues off"
	NoTrustedAuthors Code = "no trusted authors"
)

type (
	// Answered is GitHub's refusal of a request, in its own words.
	Answered struct {
		Request string
		Status  int
		Words   string
	}
	// NoReply is a request whose connection failed.
	NoReply struct{ Request, Cause string }
	// MalformedReply is a reply that is empty, partial or no JSON.
	MalformedReply struct{ Detail string }
	// ReplyTooLarge is a reply that was not read to its end.
	ReplyTooLarge struct {
		Request string
		MiB     int
	}
	// Redirected is a request that was sent on to another host, and not followed.
	Redirected struct{ Host string }
	// MissingPermission is a refusal that a line of `permissions:` would cure.
	MissingPermission struct {
		Permission string
		Refusal    Reason
	}
	// CannotCheckAccess is a refusal to say who has write access.
	CannotCheckAccess struct{ Refusal Reason }
	// BudgetShort is a rate limit with less left than the work needs.
	BudgetShort struct {
		API          string
		Left, Needed int
	}
	// NoBudget is a limit that lasts too long to be waited out. Wait is zero if unknown.
	NoBudget struct {
		Limit Reason
		Wait  time.Duration
	}
	// IssueListTooLong is a list that takes more requests than the hour has left.
	IssueListTooLong struct{ Requests, Hourly int }
	// ScanCutShort is a scan that the budget ended before the window did.
	ScanCutShort struct{ ReadBackTo time.Time }
	// BacklogLeft is a scan that has left the updates since a time to the next.
	BacklogLeft struct{ From time.Time }
	// PlaceNotKept is a scan whose state refs could not be read or written.
	PlaceNotKept struct{ Failure Reason }
	// Unsettled is a pull request whose reads never agreed.
	Unsettled struct{ PullRequest, Tries int }
	// CommentAltered is a comment that GitHub stored otherwise than it was sent.
	CommentAltered struct{ ID int64 }
	// IssueAltered is the same of an issue.
	IssueAltered struct{ Issue int }
	// NoSuchBranch is a base-branch that the repository lacks.
	NoSuchBranch struct{ Name string }
	// NoCutover is a cutover-pr that gives no time.
	NoCutover struct {
		PullRequest int
		Cause       Reason
	}
	// UnknownName is a value of an input, such as a milestone, that the repository lacks.
	UnknownName struct{ Input, Name string }
	// NoTarget is a target-repository that cannot be read.
	NoTarget struct{ Cause Reason }
	// PublicTarget is a public tracker for a private repository.
	PublicTarget struct{ Name string }
	// Panicked is a fault of this program.
	Panicked struct{ Cause string }
)

func (Answered) isReason()          {}
func (NoReply) isReason()           {}
func (MalformedReply) isReason()    {}
func (ReplyTooLarge) isReason()     {}
func (Redirected) isReason()        {}
func (MissingPermission) isReason() {}
func (CannotCheckAccess) isReason() {}
func (BudgetShort) isReason()       {}
func (NoBudget) isReason()          {}
func (IssueListTooLong) isReason()  {}
func (ScanCutShort) isReason()      {}
func (BacklogLeft) isReason()       {}
func (PlaceNotKept) isReason()      {}
func (Unsettled) isReason()         {}
func (CommentAltered) isReason()    {}
func (IssueAltered) isReason()      {}
func (NoSuchBranch) isReason()      {}
func (NoCutover) isReason()         {}
func (UnknownName) isReason()       {}
func (NoTarget) isReason()          {}
func (PublicTarget) isReason()      {}
func (Panicked) isReason()          {}
