package tail

import (
	"context"
	"strings"

	"tail-issues/internal/github"
	"tail-issues/internal/message"
)

// trust knows the two roles. Trusted authors may write every marker. Workers
// count only for the transaction's, since any workflow can post as one.
type trust struct {
	authors, workers map[string]bool
	// canWrite is set under role:write, and writers holds its answers.
	canWrite func(context.Context, string) (bool, error)
	writers  map[string]bool
}

func newTrust(c Config, repo github.Repository, canWrite func(context.Context, string) (bool, error)) (*trust, error) {
	t := &trust{authors: logins(c.Authors), workers: logins(c.Workers), writers: map[string]bool{}}
	t.workers[strings.ToLower(repo.Viewer)] = true
	switch {
	case c.TrustWriters:
		t.canWrite = canWrite
	case len(c.Authors) > 0:
	case repo.InOrganization:
		return nil, &failure{reason: message.NoTrustedAuthors.With()}
	default:
		t.authors[strings.ToLower(repo.Owner)] = true
	}
	return t, nil
}

func logins(list []string) map[string]bool {
	set := map[string]bool{}
	for _, login := range list {
		set[strings.ToLower(login)] = true
	}
	return set
}

// named reports whether a login is trusted by name.
func (t *trust) named(login string) bool  { return t.authors[strings.ToLower(login)] }
func (t *trust) worker(login string) bool { return t.workers[strings.ToLower(login)] }

// author reports whether a login is trusted, by name or by role. The role
// costs a request, once, so ask only where the answer decides something.
func (t *trust) author(ctx context.Context, login string) (bool, error) {
	if t.named(login) || t.canWrite == nil || login == "" {
		return t.named(login), nil
	}
	if can, known := t.writers[strings.ToLower(login)]; known {
		return can, nil
	}
	can, err := t.canWrite(ctx, login)
	if err == nil {
		t.writers[strings.ToLower(login)] = can
	}
	return can, err
}

// files reports whether a login's issues are ours.
func (t *trust) files(ctx context.Context, login string) (bool, error) {
	if t.worker(login) {
		return true, nil
	}
	return t.author(ctx, login)
}
