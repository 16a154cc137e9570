package tail

import (
	"context"
	"slices"

	"tail-issues/internal/closing"
	"tail-issues/internal/github"
	"tail-issues/internal/message"
	"tail-issues/internal/plan"
	"tail-issues/internal/queue"
	"tail-issues/internal/read"
)

// offersClosing reports whether checklists ask which earlier follow-ups a pull request finishes.
func (r *run) offersClosing() bool {
	return r.source.Live && r.stage.Checklist != plan.Never && slices.Contains(r.stage.Offers, read.Closes)
}

// readTracker reads the repository that has the issues.
func (r *run) readTracker(ctx context.Context) (github.Repository, error) {
	if r.offersClosing() {
		return r.trackerClient().RepositoryWithTitles(ctx)
	}
	return r.trackerClient().Repository(ctx)
}

func (r *run) newCloser() closing.Closer {
	closer := closing.Closer{Home: r.stage.GitHub, Tracker: r.trackerClient(), Latch: r.stage.Latch, Wait: r.stage.FenceWait}
	if r.elsewhere() != "" {
		closer.Repository = r.home.Name
	}
	return closer
}

// closeAll closes the issues that a job's pull request has finished. A dry run only lists them.
func (w *worker) closeAll(ctx context.Context, j *queue.Job) error {
	if j.Pull.Setup.DryRun {
		j.Closed = j.Pull.Plan.DueIssues()
		return nil
	}
	for _, issue := range j.Pull.Plan.DueIssues() {
		if err := w.latch.Ask(ctx); err != nil || w.halted {
			return err
		}
		closed, err := w.closer.Close(ctx, j.Pull, issue)
		if closed {
			j.Closed = append(j.Closed, issue)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// closings gives the report the issues that the run closed, and returns the final line's words for them.
func (r *run) closings(report *Report) message.Text {
	var issues []int
	for _, j := range r.queue.Jobs {
		issues = append(issues, j.Closed...)
	}
	switch {
	case issues == nil:
		return message.Text{}
	case report.DryRun:
		return message.IssuesToClose(message.Issues(r.elsewhere(), issues))
	}
	report.Closed = issues
	return message.IssuesClosed(message.Issues(r.elsewhere(), issues))
}
